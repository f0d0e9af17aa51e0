package num

import (
	"bytes"
	"math/bits"
)

const (
	// So many decimal digits always fit in 64 bits, and in 128.
	maxNarrowDigits, maxWideDigits = 19, 38
	// farExponent is beyond every floating-point range, whatever digits stand before it.
	farExponent = 40000
)

// literal is a number as C's strtod spells it, taken apart.
type literal struct {
	negative, infinite, hex bool
	// digits counts the significant digits, so it is 0 for zero.
	digits int
	// high and low hold a decimal's digits as one integer, if there are at most maxWideDigits.
	high, low uint64
	// places counts the digits after the point.
	places int
	// exponent is as written, cut to ±farExponent.
	exponent    int
	hasExponent bool
}

// scan reports whether all of text is one literal. NaN is none: Redis accepts it nowhere.
func (l *literal) scan(text []byte) bool {
	l.negative, text = cutSign(text)
	marker := byte('e')
	switch {
	case len(text) > 2 && text[0]|0x20 == 'i':
		l.infinite = bytes.EqualFold(text, []byte("inf")) || bytes.EqualFold(text, []byte("infinity"))
		return l.infinite
	case len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'x':
		l.hex, marker, text = true, 'p', text[2:]
	}
	whole := l.scanDigits(text)
	if text = text[whole:]; len(text) > 0 && text[0] == '.' {
		l.places = l.scanDigits(text[1:])
		text = text[1+l.places:]
	}
	if whole+l.places == 0 {
		return false
	}
	return len(text) == 0 || text[0]|0x20 == marker && l.scanExponent(text[1:])
}

func cutSign(text []byte) (negative bool, rest []byte) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[0] == '-', text[1:]
	}
	return false, text
}

// scanDigits takes in the digits that text starts with and returns their number.
func (l *literal) scanDigits(text []byte) (n int) {
	for l.digits == 0 && n < len(text) && text[n] == '0' {
		n++
	}
	first, low := n, l.low
	for narrow := text[:max(n, min(len(text), n+maxNarrowDigits-l.digits))]; n < len(narrow) && narrow[n]-'0' <= 9; n++ {
		low = low*10 + uint64(narrow[n]-'0')
	}
	for ; n < len(text) && (text[n]-'0' <= 9 || l.hex && (text[n]|0x20)-'a' <= 5); n++ {
		over, tens := bits.Mul64(low, 10)
		sum, carry := bits.Add64(tens, uint64(text[n]-'0'), 0)
		l.high, low = l.high*10+over+carry, sum
	}
	l.low, l.digits = low, l.digits+n-first
	return n
}

func (l *literal) scanExponent(text []byte) bool {
	negative, digits := cutSign(text)
	for _, digit := range digits {
		if digit-'0' > 9 {
			return false
		}
		l.exponent = min(l.exponent*10+int(digit-'0'), farExponent)
	}
	if negative {
		l.exponent = -l.exponent
	}
	l.hasExponent = true
	return len(digits) > 0
}

// powersOfTen has all that fit in 64 bits.
var powersOfTen = [...]uint64{
	1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
}
