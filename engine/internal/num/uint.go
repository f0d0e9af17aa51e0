package num

import (
	"bytes"
	"strconv"
)

// ParseUint reads a cursor or a part of a stream ID. It refuses a plain negative number, and leaves
// every other spelling to the rules of C's strtoull: leading blanks and zeros, and a sign,
// where a minus wraps around.
func ParseUint(text []byte) (uint64, bool) {
	if n, ok := ParseInt(text); ok {
		return uint64(n), n >= 0
	}
	digits, negative := bytes.CutPrefix(bytes.TrimLeft(text, " \t\n\v\f\r"), []byte("-"))
	if !negative {
		digits = bytes.TrimPrefix(digits, []byte("+"))
	}
	n, err := strconv.ParseUint(string(digits), 10, 64)
	if negative {
		n = -n
	}
	return n, err == nil
}
