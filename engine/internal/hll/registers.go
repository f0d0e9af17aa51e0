package hll

import (
	"encoding/binary"

	"redisim/engine/internal/undo"
)

// Registers holds a byte for each register. The zero value is the empty set.
type Registers [RegisterCount]byte

// Merge makes r the union of itself and a HyperLogLog.
func (r *Registers) Merge(data []byte) error {
	if !Dense(data) {
		return r.mergeSparse(data)
	}
	packed := (*[DenseSize - HeaderSize]byte)(data[HeaderSize:])
	for group := range RegisterCount / 8 {
		eight := r[group*8:][:8]
		theirs := spread(loadGroup(packed[group*groupBytes:][:groupBytes]))
		binary.LittleEndian.PutUint64(eight, maxBytes(binary.LittleEndian.Uint64(eight), theirs))
	}
	return nil
}

// Pack overwrites the registers of a dense HyperLogLog with r.
func (r *Registers) Pack(t *undo.Trail, dense []byte) {
	packed := dense[HeaderSize:]
	undo.SaveElements(t, packed)
	for group := range RegisterCount / 8 {
		storeGroup(packed[group*groupBytes:], squeeze(binary.LittleEndian.Uint64(r[group*8:])))
	}
}

// Histogram counts the registers of each value.
func (r *Registers) Histogram() Histogram {
	var counts tally
	for at := 0; at < RegisterCount; at += 8 {
		if word := binary.LittleEndian.Uint64(r[at:]); word != 0 {
			counts.addFour(word, 8)
			counts.addFour(word>>32, 8)
		}
	}
	return counts.total()
}

// Histogram holds how many registers have each value.
type Histogram [registerMask + 1]int

// HistogramOf counts the registers of each value in a HyperLogLog.
func HistogramOf(data []byte) (Histogram, error) {
	if !Dense(data) {
		return sparseHistogram(data)
	}
	var counts tally
	for packed := data[HeaderSize:]; len(packed) >= groupBytes; packed = packed[groupBytes:] {
		word := loadGroup(packed)
		counts.addFour(word, registerBits)
		counts.addFour(word>>(4*registerBits), registerBits)
	}
	return counts.total(), nil
}

// tally keeps several rows of counts, so that an increment seldom waits for the one before.
type tally [4][registerMask + 1]uint32

// addFour counts four registers that lie stride bits apart.
func (t *tally) addFour(word uint64, stride uint) {
	t[0][word&registerMask]++
	t[1][word>>stride&registerMask]++
	t[2][word>>(2*stride)&registerMask]++
	t[3][word>>(3*stride)&registerMask]++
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
