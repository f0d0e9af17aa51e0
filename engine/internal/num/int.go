// Package num reads and prints numbers exactly as Redis does. It imports nothing of the project.
package num

import "math"

// MaxIntDigits is the length of the longest 64-bit integer, with its sign.
const MaxIntDigits = 20

// ParseInt reads a 64-bit integer in its one plain spelling: no plus sign, space, leading zero
// or "-0". Redis stores text as a number only when printing the number gives the text back.
func ParseInt(text []byte) (int64, bool) {
	digits := text
	negative := len(text) > 1 && text[0] == '-'
	if negative {
		digits = text[1:]
	}
	if len(digits) == 0 || len(digits) >= MaxIntDigits || digits[0] == '0' && len(text) > 1 {
		return 0, false
	}
	var n uint64
	for _, digit := range digits {
		if digit-'0' > 9 {
			return 0, false
		}
		n = n*10 + uint64(digit-'0')
	}
	if negative {
		return -int64(n), n <= -math.MinInt64
	}
	return int64(n), n <= math.MaxInt64
}

// AddInts adds two integers and reports whether the sum fits.
func AddInts(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0)
}
