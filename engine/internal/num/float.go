package num

import (
	"bytes"
	"math"
	"strconv"
)

// MaxFloatDigits is room enough for any double in either printed form.
const MaxFloatDigits = 32

// ParseFloat reads a score, a weight or a coordinate: a decimal or hexadecimal number, or an
// infinity. It refuses spaces, NaN, and numbers too large or too small for a double.
func ParseFloat(text []byte) (float64, bool) {
	var l literal
	if !l.scan(text) {
		return 0, false
	}
	f := l.float(text)
	return f, l.infinite || !math.IsInf(f, 0) && (f != 0 || l.digits == 0)
}

// ParseLooseFloat reads a number where Redis calls strtod with fewer checks, as for the ends of a
// score range: leading spaces are skipped, a zero byte ends the text, no text at all is 0, and a
// number out of range becomes an infinity or 0.
func ParseLooseFloat(text []byte) (float64, bool) {
	if f, ok := ParseFloat(text); ok {
		return f, true
	}
	text, _, _ = bytes.Cut(text, []byte{0})
	number := bytes.TrimLeft(text, " \t\n\v\f\r")
	var l literal
	if !l.scan(number) {
		return 0, len(text) == 0
	}
	return l.float(number), true
}

// float gives the double nearest to the literal, which was scanned from text.
func (l *literal) float(text []byte) float64 {
	if f, ok := l.quotient(); ok && l.negative {
		return -f
	} else if ok {
		return f
	}
	spelled := string(text)
	if l.hex && !l.hasExponent {
		spelled += "p0" // optional in C, required in Go
	}
	f, _ := strconv.ParseFloat(spelled, 64) // the only error left is of range, with the value wanted
	return f
}

// quotient is the quick way to the size of a plain decimal, which spares a second reading.
func (l *literal) quotient() (f float64, ok bool) {
	if l.hex || l.infinite || l.hasExponent || l.digits > maxNarrowDigits || l.places >= len(powersOfTen) {
		return 0, false
	}
	if l.low < 1<<53 { // both numbers are exact, so the division is the only rounding
		return float64(int64(l.low)) / float64(powersOfTen[l.places]), true
	}
	// Rounding to 64 bits and then to 53 goes wrong only if the first lands on a tie of the second.
	const spare = 64 - 53
	x := divide(0, l.low, powersOfTen[l.places], false)
	rounded := x.mantissa>>spare + x.mantissa>>(spare-1)&1
	return math.Float64frombits(uint64(x.exponent+spare+1074)<<52 + rounded), x.mantissa<<53 != 1<<63
}

// WholePart reads a printed double as far as its point, which is within 1 of its value.
// It gives up on one that has an exponent, no point, or many digits before it.
func WholePart(text []byte) (whole float64, plain bool) {
	const exactDigits = 15
	negative, text := cutSign(text)
	var n int64
	for i, digit := range text[:min(len(text), exactDigits)] {
		if digit-'0' > 9 {
			if negative {
				n = -n
			}
			return float64(n), digit == '.' && bytes.IndexByte(text[i:], 'e') < 0
		}
		n = n*10 + int64(digit-'0')
	}
	return 0, false
}

// Whole gives f as an integer, if it is one that Redis prints and stores as such.
func Whole(f float64) (int64, bool) {
	if !(math.Abs(f) <= 1<<62) {
		return 0, false
	}
	return int64(f), float64(int64(f)) == f
}

// AppendFloat17 prints f as C's %.17g does: 0.1 is 0.10000000000000001.
func AppendFloat17(dst []byte, f float64) []byte {
	if n, ok := Whole(f); ok && n != 0 && math.Abs(f) < 1e17 {
		return strconv.AppendInt(dst, n, 10)
	}
	if name := specialName(f); name != "" {
		return append(dst, name...)
	}
	return strconv.AppendFloat(dst, f, 'g', 17, 64)
}

// AppendFloatShort prints f as Redis does from 7.2, with few digits that still give f back.
func AppendFloatShort(dst []byte, f float64) []byte {
	if name := specialName(f); name != "" {
		return append(dst, name...)
	}
	if n, ok := Whole(f); ok {
		return strconv.AppendInt(dst, n, 10)
	}
	if f < 0 {
		dst = append(dst, '-')
	}
	significand, power := grisu2(math.Abs(f))
	var room [MaxIntDigits]byte
	return appendScaled(dst, strconv.AppendUint(room[:0], significand, 10), power)
}

func specialName(f float64) string {
	switch {
	case f == 0 && math.Signbit(f):
		return "-0"
	case f == 0:
		return "0"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	case math.IsNaN(f):
		return "nan"
	}
	return ""
}

// appendScaled prints digits × 10^power, with an exponent only where Redis uses one.
func appendScaled(dst, digits []byte, power int) []byte {
	const zeros = "0000000"
	point := len(digits) + power
	switch {
	case 0 <= power && power <= len(zeros):
		return append(append(dst, digits...), zeros[:power]...)
	case power > 0 || power <= -7 && (point <= -3 || point > 4):
		return appendScientific(dst, digits, point-1)
	case point > 0:
		return append(append(append(dst, digits[:point]...), '.'), digits[point:]...)
	}
	return append(append(append(dst, "0."...), zeros[:-point]...), digits...)
}

func appendScientific(dst, digits []byte, exponent int) []byte {
	dst = append(dst, digits[0])
	if len(digits) > 1 {
		dst = append(append(dst, '.'), digits[1:]...)
	}
	dst = append(dst, 'e')
	if exponent >= 0 {
		dst = append(dst, '+')
	}
	return strconv.AppendInt(dst, int64(exponent), 10)
}
