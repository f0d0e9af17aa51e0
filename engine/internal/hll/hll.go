// Package hll is Redis's HyperLogLog, which lives in the bytes of a string value: a header of 16
// bytes, then 16,384 registers, either run-length coded (sparse) or six bits each (dense). The
// bytes equal a real server's, so GET and SET carry a HyperLogLog between the two.
// It may import undo.
package hll

import (
	"encoding/binary"
	"errors"

	"redisim/engine/internal/undo"
)

const (
	indexBits = 14
	// RegisterCount is how many registers a HyperLogLog has.
	RegisterCount = 1 << indexBits
	// HeaderSize is the length of the magic word, the form, three spare bytes and the cached count.
	HeaderSize = 16
	// DenseSize is the length of every dense HyperLogLog.
	DenseSize = HeaderSize + RegisterCount*registerBits/8
	// MaxSparseValue is the largest register that the sparse form can spell.
	MaxSparseValue = 32

	magic   = "HYLL"
	formAt  = 4
	cacheAt = 8
	// staleBit, in the header's last byte, says that a register has changed since the last count.
	staleBit = 0x80

	formDense  = 0
	formSparse = 1
)

// Redis's errors for a string that is no HyperLogLog, and for one whose registers are damaged.
var (
	ErrNotHLL  = errors.New("WRONGTYPE Key is not a valid HyperLogLog string value.")
	ErrCorrupt = errors.New("INVALIDOBJ Corrupted HLL object detected")
)

// Empty gives the bytes of a HyperLogLog that has seen nothing.
func Empty() []byte {
	data := make([]byte, HeaderSize, HeaderSize+2)
	copy(data, magic)
	data[formAt] = formSparse
	return appendRun(data, 0, RegisterCount)
}

// Valid reports whether data has a HyperLogLog's header. The other functions need one.
func Valid(data []byte) bool {
	if len(data) < HeaderSize || string(data[:len(magic)]) != magic {
		return false
	}
	return data[formAt] == formSparse || Dense(data) && len(data) == DenseSize
}

// Dense reports whether data is in the dense form.
func Dense(data []byte) bool { return data[formAt] == formDense }

// Cached gives the count in the header, and whether it still holds.
func Cached(data []byte) (count int64, fresh bool) {
	return int64(binary.LittleEndian.Uint64(data[cacheAt:])), data[HeaderSize-1]&staleBit == 0
}

// Cache stores a count in the header.
func Cache(t *undo.Trail, data []byte, count int64) {
	undo.SaveElements(t, data[cacheAt:HeaderSize])
	binary.LittleEndian.PutUint64(data[cacheAt:], uint64(count))
}

// MarkStale says that the cached count no longer holds.
func MarkStale(t *undo.Trail, data []byte) {
	if flags := &data[HeaderSize-1]; *flags&staleBit == 0 {
		undo.Set(t, flags, *flags|staleBit)
	}
}

// Raise makes the register at index at least value, and gives what it was.
// When the sparse form would pass sparseLimit bytes or cannot spell the value, Raise leaves the
// registers alone and gives the size that was needed in an Outgrown: call MakeDense and try again.
func Raise(t *undo.Trail, data *[]byte, index int, value byte, sparseLimit int) (was byte, err error) {
	if Dense(*data) {
		was = raiseDense(t, (*data)[HeaderSize:], index, value)
	} else {
		was, err = raiseSparse(t, data, index, value, sparseLimit)
	}
	if err == nil && was < value {
		MarkStale(t, *data)
	}
	return was, err
}

// Outgrown says why a register does not fit the sparse form. One of its fields is set.
type Outgrown struct {
	Bytes int  // the size that the sparse form would have had
	Value byte // a register over MaxSparseValue
}

func (Outgrown) Error() string { return "the sparse form is outgrown" }

// MakeDense rewrites a sparse HyperLogLog in the dense form. There is no way back.
func MakeDense(t *undo.Trail, data *[]byte) error {
	var registers Registers
	if err := registers.Merge(*data); err != nil {
		return err
	}
	dense := make([]byte, DenseSize)
	copy(dense, (*data)[:HeaderSize])
	dense[formAt] = formDense
	registers.Pack(nil, dense)
	undo.Set(t, data, dense)
	return nil
}
