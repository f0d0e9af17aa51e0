package num

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// Long is C's long double on x86-64, with 64 bits of precision, in which INCRBYFLOAT and
// HINCRBYFLOAT count. The zero Long is 0.
type Long struct {
	// The value is mantissa × 2^exponent, and the mantissa's top bit is set unless it is 0.
	mantissa uint64
	exponent int
	negative bool
}

const (
	maxLongExponent = 16384 - 64
	// Below this exponent a number is under half the smallest subnormal. Subnormals themselves keep
	// 64 bits here, which no sum printed to 17 places can reveal.
	minLongExponent = -16446 - 63
	maxLongText     = 5*1024 - 1
	longPlaces      = 17
)

// ParseLong reads the spellings of ParseFloat, in the range of a long double.
func ParseLong(text []byte) (Long, bool) {
	var l literal
	if len(text) > maxLongText || !l.scan(text) {
		return Long{}, false
	}
	places := l.places - l.exponent
	switch {
	case l.infinite:
		return Long{1 << 63, maxLongExponent + 1, l.negative}, true
	case l.digits == 0:
		return Long{}, true
	case !l.hex && l.digits <= maxWideDigits && 0 <= places && places < len(powersOfTen):
		return divide(l.high, l.low, powersOfTen[places], l.negative), true
	case max(l.exponent, -l.exponent) == farExponent:
		return Long{}, false
	}
	exact, _ := new(big.Rat).SetString(string(text)) // scan has checked the spelling
	x := nearestLong(exact)
	underflows := x.exponent < minLongExponent || x.exponent == minLongExponent && x.mantissa == 1<<63
	return x, x.IsFinite() && !underflows
}

func nearestLong(exact *big.Rat) Long {
	f := new(big.Float).SetPrec(64).SetRat(exact)
	exponent := f.MantExp(f) - 64
	mantissa, _ := f.SetMantExp(f.Abs(f), 64).Uint64()
	return Long{mantissa, exponent, exact.Sign() < 0}
}

// divide gives the Long nearest to a 128-bit integer, not 0, over a divisor.
func divide(high, low, divisor uint64, negative bool) Long {
	if divisor == 1 {
		return round(high, low, 0, negative)
	}
	high, low, up := normalize(high, low)
	down := bits.LeadingZeros64(divisor)
	divisor <<= down
	var below uint64
	if high >= divisor { // the quotient would need 65 bits
		high, low, below = high>>1, high<<63|low>>1, low&1
		up--
	}
	quotient, rest := bits.Div64(high, low, divisor)
	// Rounding needs only to know how the rest compares with half the divisor.
	var fraction uint64
	if other := divisor - rest; rest > other || rest == other && below != 0 {
		fraction = 1<<63 | 1
	} else if rest == other {
		fraction = 1 << 63
	}
	return round(quotient, fraction, down-up-64, negative)
}

// normalize shifts a 128-bit integer left until its top bit is set.
func normalize(high, low uint64) (_, _ uint64, shift int) {
	if high == 0 {
		high, low, shift = low, 0, 64
	}
	n := uint(bits.LeadingZeros64(high))
	return high<<n | low>>(64-n), low << n, shift + int(n)
}

// round gives the Long nearest to a 128-bit integer × 2^exponent; a tie goes to the even one.
func round(high, low uint64, exponent int, negative bool) Long {
	if high|low == 0 {
		return Long{}
	}
	high, low, shift := normalize(high, low)
	exponent += 64 - shift
	if roundsUp(high, low) {
		if high == math.MaxUint64 {
			return Long{1 << 63, exponent + 1, negative}
		}
		high++
	}
	return Long{high, exponent, negative}
}

func roundsUp(whole, fraction uint64) bool { return fraction|whole&1 > 1<<63 }

// shiftRight shifts a 128-bit integer. If it drops a set bit it sets the lowest one, so that
// rounding never takes the result for a tie.
func shiftRight(high, low uint64, n uint) (_, _ uint64) {
	var dropped uint64
	for ; n >= 64 && high|low != 0; n -= 64 {
		high, low, dropped = 0, high, dropped|low
	}
	dropped |= low << (64 - n)
	return high >> n, high<<(64-n) | low>>n | min(dropped, 1)
}

// IsFinite reports whether x is neither an infinity nor the sum of one.
func (x Long) IsFinite() bool { return x.exponent <= maxLongExponent }

// Add gives x + y.
func (x Long) Add(y Long) Long {
	if x.mantissa == 0 {
		return y
	}
	if y.mantissa == 0 {
		return x
	}
	if x.exponent < y.exponent || x.exponent == y.exponent && x.mantissa < y.mantissa {
		x, y = y, x
	}
	if !x.IsFinite() {
		return x
	}
	// The top bit stays free for a carry.
	high, low := x.mantissa>>1, x.mantissa<<63
	yHigh, yLow := shiftRight(y.mantissa, 0, uint(x.exponent-y.exponent+1))
	var carry uint64
	if x.negative == y.negative {
		low, carry = bits.Add64(low, yLow, 0)
		high += yHigh + carry
	} else {
		low, carry = bits.Sub64(low, yLow, 0)
		high -= yHigh + carry
	}
	return round(high, low, x.exponent-63, x.negative)
}

// Scaled gives x × factor cut towards zero, as for a timeout in seconds that is wanted in
// milliseconds, and whether a fraction was cut. A product out of range gives the nearest int64.
func (x Long) Scaled(factor uint64) (n int64, inexact bool) {
	high, low := bits.Mul64(x.mantissa, factor)
	product := round(high, low, x.exponent, x.negative)
	if product.mantissa != 0 && product.exponent >= 0 {
		if product.negative {
			return math.MinInt64, false
		}
		return math.MaxInt64, false
	}
	whole, fraction := shiftRight(product.mantissa, 0, uint(-product.exponent))
	if product.negative {
		whole = -whole
	}
	return int64(whole), fraction != 0
}

// Append prints a finite x to 17 places, without trailing zeros and never as "-0".
func (x Long) Append(dst []byte) []byte {
	if x.exponent > 0 {
		n := new(big.Int).SetUint64(x.mantissa)
		if x.negative {
			n.Neg(n)
		}
		return append(dst, n.Lsh(n, uint(x.exponent)).String()...)
	}
	whole, places := x.split()
	if x.negative && whole|places != 0 {
		dst = append(dst, '-')
	}
	dst = strconv.AppendUint(dst, whole, 10)
	if places == 0 {
		return dst
	}
	// A leading 1 keeps the zeros after the point, and then gives way to it.
	point := len(dst)
	dst = strconv.AppendUint(dst, powersOfTen[longPlaces]+places, 10)
	dst[point] = '.'
	return bytes.TrimRight(dst, "0")
}

// split rounds the size of x, whose exponent is not positive, to a whole part and 17 places.
func (x Long) split() (whole, places uint64) {
	point := uint(-x.exponent)
	whole = x.mantissa >> point
	high, low := bits.Mul64(x.mantissa-whole<<point, powersOfTen[longPlaces])
	if point < 64 {
		high, low = high<<(64-point)|low>>point, low<<(64-point)
	} else {
		high, low = shiftRight(high, low, point-64)
	}
	if roundsUp(high, low) {
		high++
	}
	if high == powersOfTen[longPlaces] {
		return whole + 1, 0
	}
	return whole, high
}

// LongOf gives a finite f as a Long, which holds it exactly.
func LongOf(f float64) Long {
	fraction, exponent := math.Frexp(math.Abs(f))
	return round(0, uint64(fraction*(1<<53)), exponent-53, f < 0)
}
