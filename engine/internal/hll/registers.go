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
		return eachValuedRun(data, func(first int, found run) {
			for i := first; i < first+found.length; i++ {
				r[i] = max(r[i], found.value)
			}
		})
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
			counts.add(word)
		}
	}
	return counts.total()
}

// Histogram holds how many registers have each value.
type Histogram [registerMask + 1]int

// HistogramOf counts the registers of each value in a HyperLogLog.
func HistogramOf(data []byte) (Histogram, error) {
	if Dense(data) {
		var registers Registers
		err := registers.Merge(data)
		return registers.Histogram(), err
	}
	histogram := Histogram{RegisterCount}
	err := eachValuedRun(data, func(_ int, r run) {
		histogram[r.value] += r.length
		histogram[0] -= r.length
	})
	return histogram, err
}

// tally keeps a row of counts for each byte of a word, so that no increment waits for the last.
type tally [8][registerMask + 1]uint32

func (t *tally) add(word uint64) {
	t[0][word&registerMask]++
	t[1][word>>8&registerMask]++
	t[2][word>>16&registerMask]++
	t[3][word>>24&registerMask]++
	t[4][word>>32&registerMask]++
	t[5][word>>40&registerMask]++
	t[6][word>>48&registerMask]++
	t[7][word>>56&registerMask]++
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
