package hll

import (
	"encoding/binary"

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
	case isShort(code):
		return shortRun(code)
	case at+1 == len(data): // cut short: Redis reads the zero byte that ends its strings
		return run{0, int(code-longZeros)<<8 + 1, 1}
	default:
		return run{0, int(code-longZeros)<<8 + int(data[at+1]) + 1, 2}
	}
}

func isShort(code byte) bool { return code&(valued|longZeros) != longZeros }

// shortRun decodes a one-byte code. Zeros and values alternate beyond prediction, so it has no branch.
func shortRun(code byte) run {
	hasValue := -(code >> 7)
	return run{(code>>2&31 + 1) & hasValue, int(code&0x3f&^(0x3c&hasValue)) + 1, 1}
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

// mergeSparse and sparseHistogram both check that the runs cover the registers exactly.
func (r *Registers) mergeSparse(data []byte) error {
	index := 0
	for at := HeaderSize; at < len(data); {
		found := runAt(data, at)
		for i := index; found.value > 0 && i < min(index+found.length, RegisterCount); i++ {
			raiseDense(nil, r.packed[:], i, found.value)
		}
		index, at = index+found.length, at+found.size
	}
	return checkCover(index)
}

func sparseHistogram(data []byte) (histogram Histogram, err error) {
	covered := 0
	for at := HeaderSize; at < len(data); {
		found := shortRun(data[at])
		if !isShort(data[at]) {
			found = runAt(data, at)
		}
		histogram[found.value&registerMask] += found.length
		covered, at = covered+found.length, at+found.size
	}
	return histogram, checkCover(covered)
}

func checkCover(registers int) error {
	if registers != RegisterCount {
		return ErrCorrupt
	}
	return nil
}

// findRun gives the place of the code that covers a register, how many of the code's registers
// come before it, and the place of the code before (or of the first code).
func findRun(data []byte, index int) (at, before, previous int) {
	at, before, previous = passWords(data, index)
	for at < len(data) {
		r := runAt(data, at)
		if r.length > before {
			break
		}
		at, before, previous = at+r.size, before-r.length, at
	}
	return at, before, previous
}

// passWords does most of findRun, and so most of an addition, eight bytes at a time and with no
// branch for the kind of code. The sets of bytes below have the lowest bit of each member set.
func passWords(data []byte, index int) (at, before, previous int) {
	var firsts, seconds uint64 // the two halves of long codes
	for at, before = HeaderSize, index; at+9 <= len(data); at += 8 {
		word, following := binary.LittleEndian.Uint64(data[at:]), binary.LittleEndian.Uint64(data[at+1:])
		alike := word >> 6 &^ (word >> 7) & everyByte &^ (firsts >> 56) // a second half can look like a first
		first := alike &^ (alike << 8)
		second := first<<8 | firsts>>56
		short := word & (0x3f*everyByte - word>>7&everyByte*0x3c) &^ ((first | second) * 0xff)
		length := sumBytes(short|following&(first*0xff)) + sumSmallBytes(word&(first*0x3f))<<8 + 8 - sumSmallBytes(second)
		// Three alike in a row are two long codes in a row, which only a forger writes.
		if length > before || alike&^(first|second) != 0 {
			break
		}
		before, firsts, seconds = before-length, first, second
	}
	at += int(firsts >> 56)
	return at, before, max(at-1-int((firsts|seconds)>>56), HeaderSize)
}

// sumSmallBytes adds up bytes whose sum is under 256.
func sumSmallBytes(word uint64) int { return int(word * everyByte >> 56) }

func sumBytes(word uint64) int {
	const evenBytes = 0x00ff00ff00ff00ff
	return int((word&evenBytes + word>>8&evenBytes) * 0x0001000100010001 >> 48)
}

func raiseSparse(t *undo.Trail, data *[]byte, index int, value byte, limit int) (was byte, _ error) {
	if value > MaxSparseValue {
		return 0, Outgrown{Value: value}
	}
	at, before, previous := findRun(*data, index)
	if at == len(*data) {
		return 0, ErrCorrupt
	}
	old := runAt(*data, at)
	if old.value >= value {
		return old.value, nil
	}
	var room [5]byte
	codes := appendRun(room[:0], old.value, before)
	codes = appendRun(codes, value, 1)
	codes = appendRun(codes, old.value, old.length-before-1)
	if size := len(*data) - old.size + len(codes); size > len(*data) && size > limit {
		return 0, Outgrown{Bytes: size}
	}
	copy(undo.Splice(t, data, at, old.size, len(codes)), codes)
	joinRuns(t, data, previous)
	return old.value, nil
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
