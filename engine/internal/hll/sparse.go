package hll

import (
	"encoding/binary"
	"math/bits"

	"redisim/engine/internal/undo"
)

// The sparse form is a row of codes, each for a run of equal registers:
//
//	00llllll           1 to 64 zeros
//	01llllll llllllll  1 to 16,384 zeros
//	1vvvvvll           1 to 4 registers of value 1 to 32
const (
	longZeros     = 0x40
	valued        = 0x80
	maxShortZeros = 64
	maxValuedRun  = 4
)

// run is one decoded code.
type run struct {
	value        byte
	length, size int // in registers, and in bytes
}

func runAt(data []byte, at int) run {
	switch code := data[at]; {
	case code >= valued:
		return run{code>>2&31 + 1, int(code&3) + 1, 1}
	case code < longZeros:
		return run{0, int(code) + 1, 1}
	case at+1 == len(data): // cut short: Redis reads the zero byte that ends its strings
		return run{0, int(code-longZeros)<<8 + 1, 1}
	default:
		return run{0, int(code-longZeros)<<8 + int(data[at+1]) + 1, 2}
	}
}

func appendRun(codes []byte, value byte, length int) []byte {
	switch {
	case length == 0:
		return codes
	case value > 0:
		return append(codes, valued|(value-1)<<2|byte(length-1))
	case length <= maxShortZeros:
		return append(codes, byte(length-1))
	default:
		return append(codes, longZeros|byte((length-1)>>8), byte(length-1))
	}
}

// eachValuedRun visits the runs that are not zeros, and checks that all runs together cover
// the registers exactly.
func eachValuedRun(data []byte, visit func(first int, r run)) error {
	first := 0
	for at := HeaderSize; at < len(data); {
		r := runAt(data, at)
		if first+r.length > RegisterCount {
			return ErrCorrupt
		}
		if r.value > 0 {
			visit(first, r)
		}
		first, at = first+r.length, at+r.size
	}
	if first != RegisterCount {
		return ErrCorrupt
	}
	return nil
}

// findRun gives the place of the code that covers a register, how many of the code's registers
// come before it, and the place of the code before (or of the first code).
func findRun(data []byte, index int) (at, before, previous int) {
	at, before, previous = HeaderSize, index, HeaderSize
	for at+8 <= len(data) {
		size, length := shortRuns(binary.LittleEndian.Uint64(data[at:]))
		last := at + size - 1
		if size == 0 {
			r := runAt(data, at)
			size, length, last = r.size, r.length, at
		}
		if length > before {
			break
		}
		at, before, previous = at+size, before-length, last
	}
	for at < len(data) {
		r := runAt(data, at)
		if r.length > before {
			break
		}
		at, before, previous = at+r.size, before-r.length, at
	}
	return at, before, previous
}

// shortRuns adds up the one-byte codes that start a word, all at once: the search for a register
// is most of the cost of adding to a sparse HyperLogLog.
func shortRuns(word uint64) (size, length int) {
	size = bits.TrailingZeros64(word&^(word>>1)&(longZeros*everyByte)) / 8
	lengths := word & (0x3f*everyByte - word>>7&everyByte*0x3c) & (1<<(8*size) - 1)
	const evenBytes = 0x00ff00ff00ff00ff
	pairs := lengths&evenBytes + lengths>>8&evenBytes
	return size, size + int(pairs*0x0001000100010001>>48)
}

func raiseSparse(t *undo.Trail, data *[]byte, index int, value byte, limit int) (bool, error) {
	if value > MaxSparseValue {
		return false, Outgrown{Value: value}
	}
	at, before, previous := findRun(*data, index)
	if at == len(*data) {
		return false, ErrCorrupt
	}
	old := runAt(*data, at)
	if old.value >= value {
		return false, nil
	}
	var room [5]byte
	codes := appendRun(room[:0], old.value, before)
	codes = appendRun(codes, value, 1)
	codes = appendRun(codes, old.value, old.length-before-1)
	if size := len(*data) - old.size + len(codes); size > len(*data) && size > limit {
		return false, Outgrown{Bytes: size}
	}
	copy(undo.Splice(t, data, at, old.size, len(codes)), codes)
	joinRuns(t, data, previous)
	return true, nil
}

// joinRuns joins equal neighbours near an edit. Redis looks only five steps ahead, which shows
// in the bytes.
func joinRuns(t *undo.Trail, data *[]byte, at int) {
	for range 5 {
		if at+1 >= len(*data) {
			return
		}
		left, right := runAt(*data, at), runAt(*data, at+1)
		if length := left.length + right.length; left.value > 0 && left.value == right.value && length <= maxValuedRun {
			appendRun(undo.Splice(t, data, at, 2, 1)[:0], left.value, length)
		} else {
			at += left.size
		}
	}
}
