package block

import (
	"bytes"
	"math/bits"
	"strconv"

	"redisim/engine/internal/num"
)

// Entry is a string, or an integer when Text is nil. Make one with Text or Int, so that a string
// which spells an integer is always the integer, as in Redis.
type Entry struct {
	Text []byte
	Int  int64
}

// Text gives the entry that reads as text. It shares text's memory.
func Text(text []byte) Entry {
	if len(text) == 0 {
		return Entry{Text: []byte{}}
	}
	if text[0] <= '9' {
		if n, ok := num.ParseInt(text); ok {
			return Entry{Int: n}
		}
	}
	return Entry{Text: text}
}

// Int gives the entry for an integer.
func Int(n int64) Entry { return Entry{Int: n} }

// Digits is room in which to print an integer entry.
type Digits = [num.MaxIntDigits]byte

// IsInt reports whether the entry is stored as an integer.
func (e Entry) IsInt() bool { return e.Text == nil }

// Bytes gives the entry as text, printing an integer into room.
func (e Entry) Bytes(room *Digits) []byte {
	if e.IsInt() {
		return strconv.AppendInt(room[:0], e.Int, 10)
	}
	return e.Text
}

// AppendTo appends a copy of the entry's text to dst.
func (e Entry) AppendTo(dst []byte) []byte {
	var room Digits
	return append(dst, e.Bytes(&room)...)
}

// String gives a copy of the entry's text.
func (e Entry) String() string {
	var room Digits
	return string(e.Bytes(&room))
}

// Equal reports whether two entries read as the same text.
func (e Entry) Equal(other Entry) bool {
	return e.Int == other.Int && e.IsInt() == other.IsInt() && bytes.Equal(e.Text, other.Text)
}

// An entry's head is its encoding byte with a string's length or an integer's value after it.
// Its body is the head and the string.
type headRoom [9]byte

// signedBits gives the width of the narrowest two's complement that holds n.
func signedBits(n int64) int { return bits.Len64(uint64(n^n>>63)) + 1 }

// appendInt appends a tag and the low size bytes of n, least significant first.
func appendInt(dst []byte, tag byte, n int64, size int) []byte {
	dst = append(dst, tag)
	for range size {
		dst, n = append(dst, byte(n)), n>>8
	}
	return dst
}

// readInt reads a signed integer that fills data, least significant byte first.
func readInt(data []byte) int64 {
	last := len(data) - 1
	n := int64(int8(data[last]))
	for i := last - 1; i >= 0; i-- {
		n = n<<8 | int64(data[i])
	}
	return n
}
