package bitmap

import (
	"math"
	"math/bits"

	"redisim/engine/internal/undo"
)

// Field is an integer of 1 to 64 bits at any offset, highest bit first.
// An unsigned field has at most 63 bits.
type Field struct {
	Offset int64
	Width  int
	Signed bool
}

// Bytes gives how long a string must be to hold the field.
func (f Field) Bytes() int64 { return (f.Offset + int64(f.Width) + 7) / 8 }

// Get reads the field.
func (f Field) Get(data []byte) int64 {
	var value uint64
	for at, left := f.Offset, f.Width; left > 0; {
		width, shift := piece(at, left)
		value <<= width
		if at/8 < int64(len(data)) {
			value |= uint64(data[at/8]>>shift) & (1<<width - 1)
		}
		at, left = at+int64(width), left-width
	}
	return f.wrap(int64(value))
}

// Set writes the low bits of value. The field must lie inside data.
func (f Field) Set(t *undo.Trail, data []byte, value int64) {
	undo.SaveElements(t, data[f.Offset/8:f.Bytes()])
	for at, left := f.Offset, f.Width; left > 0; {
		width, shift := piece(at, left)
		mask := byte(1<<width-1) << shift
		data[at/8] = data[at/8]&^mask | byte(value>>(left-width))<<shift&mask
		at, left = at+int64(width), left-width
	}
}

// Ones counts the bits that are 1 in the field when it holds value.
func (f Field) Ones(value int64) int64 {
	return int64(bits.OnesCount64(uint64(value) << (64 - f.Width)))
}

// piece gives how many of the bits left lie in the byte of bit at, and how far from its low end.
func piece(at int64, left int) (width, shift int) {
	room := 8 - int(at&7)
	width = min(room, left)
	return width, room - width
}

// Overflow says what becomes of a number that does not fit its field.
type Overflow uint8

// The choices of BITFIELD's OVERFLOW.
const (
	Wrap Overflow = iota
	Saturate
	Fail
)

// Fit gives what to store for value. Redis reads a negative value for an unsigned field as a
// huge one, so it saturates upwards; so does a value too far below the top to subtract from it.
func (f Field) Fit(value int64, overflow Overflow) (stored int64, ok bool) {
	tooLow := f.Signed && value < 0 && f.top()-value > 0
	return f.settle(value, f.wrap(value) == value, tooLow, overflow)
}

// Add gives what to store for the field's old value plus step.
func (f Field) Add(old, step int64, overflow Overflow) (stored int64, ok bool) {
	sum := old + step
	return f.settle(sum, f.wrap(sum) == sum && (sum < old) == (step < 0), step < 0, overflow)
}

func (f Field) settle(value int64, fits, tooLow bool, overflow Overflow) (int64, bool) {
	switch {
	case fits || overflow != Saturate:
		return f.wrap(value), fits || overflow == Wrap
	case !tooLow:
		return f.top(), true
	case f.Signed:
		return ^f.top(), true
	default:
		return 0, true
	}
}

// top gives the greatest value of the field.
func (f Field) top() int64 {
	if f.Signed {
		return math.MaxInt64 >> (64 - f.Width)
	}
	return f.wrap(-1)
}

// wrap keeps the bits of value that the field has room for.
func (f Field) wrap(value int64) int64 {
	spare := 64 - f.Width
	if f.Signed {
		return value << spare >> spare
	}
	return int64(uint64(value) << spare >> spare)
}
