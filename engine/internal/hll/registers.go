package hll

import "redisim/engine/internal/undo"

// Registers is a union of HyperLogLogs, packed as the dense form is. The zero value is the empty set.
type Registers struct {
	packed [DenseSize - HeaderSize]byte
	filled bool
}

// Merge makes r the union of itself and a HyperLogLog.
func (r *Registers) Merge(data []byte) error {
	filled := r.filled
	if r.filled = true; !Dense(data) {
		return r.mergeSparse(data)
	}
	theirs := (*[len(r.packed)]byte)(data[HeaderSize:])
	if !filled {
		r.packed = *theirs
		return nil
	}
	for at := 0; at <= len(theirs)-groupBytes; at += groupBytes {
		ours := r.packed[at : at+groupBytes]
		storeGroup(ours, maxRegisters(loadGroup(ours), loadGroup(theirs[at:at+groupBytes])))
	}
	return nil
}

// Raised yields the index and the value of each register that is not 0.
func (r *Registers) Raised(yield func(index int, value byte) bool) {
	for group := range RegisterCount / 8 {
		for index, word := 8*group, loadGroup(r.packed[group*groupBytes:]); word != 0; index, word = index+1, word>>registerBits {
			if value := byte(word & registerMask); value > 0 && !yield(index, value) {
				return
			}
		}
	}
}

// Pack overwrites the registers of a dense HyperLogLog with r.
func (r *Registers) Pack(t *undo.Trail, dense []byte) {
	undo.SaveElements(t, dense[HeaderSize:])
	copy(dense[HeaderSize:], r.packed[:])
}

// Histogram counts the registers of each value.
func (r *Registers) Histogram() Histogram { return denseHistogram(r.packed[:]) }

// Histogram holds how many registers have each value.
type Histogram [registerMask + 1]int

// HistogramOf counts the registers of each value in a HyperLogLog.
func HistogramOf(data []byte) (Histogram, error) {
	if !Dense(data) {
		return sparseHistogram(data)
	}
	return denseHistogram(data[HeaderSize:]), nil
}

func denseHistogram(packed []byte) Histogram {
	var counts tally
	for ; len(packed) >= groupBytes; packed = packed[groupBytes:] {
		if word := loadGroup(packed); word != 0 {
			counts.addFour(word)
			counts.addFour(word >> (4 * registerBits))
		}
	}
	return counts.total()
}

// tally keeps several rows of counts, so that an increment seldom waits for the one before.
type tally [4][registerMask + 1]uint32

// addFour counts the four lowest registers of a word.
func (t *tally) addFour(word uint64) {
	t[0][word&registerMask]++
	t[1][word>>registerBits&registerMask]++
	t[2][word>>(2*registerBits)&registerMask]++
	t[3][word>>(3*registerBits)&registerMask]++
}

// total takes every register that was not counted for a zero.
func (t *tally) total() Histogram {
	histogram := Histogram{RegisterCount}
	for value := 1; value < len(histogram); value++ {
		for row := range t {
			histogram[value] += int(t[row][value])
		}
		histogram[0] -= histogram[value]
	}
	return histogram
}
