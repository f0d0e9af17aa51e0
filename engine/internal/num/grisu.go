package num

import (
	"math"
	"math/big"
	"math/bits"
	"sync"
)

// Redis finds a double's digits with Loitsch's Grisu2, which now and then gives other digits than
// strconv's shortest: 1e23 becomes 9999999999999999e7. Replies and listpacks show the difference,
// so strconv cannot stand in.

// The cached powers of ten, and the binary exponents that scaling by one of them must reach.
const (
	firstPower, powerStep, powerCount = -348, 8, 87
	lowestScale, highestScale         = -60, -32
)

var cachedPowers = sync.OnceValue(func() *[powerCount]Long {
	var powers [powerCount]Long
	for i := range powers {
		n := int64(firstPower + i*powerStep)
		power := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(max(n, -n)), nil))
		if n < 0 {
			power.Inv(power)
		}
		powers[i] = nearestLong(power)
	}
	return &powers
})

// grisu2 gives digits × 10^power that read back as f, which is finite and above zero.
func grisu2(f float64) (digits uint64, power int) {
	mantissa, exponent := math.Float64bits(f)&(1<<52-1), int(math.Float64bits(f)>>52)
	if exponent > 0 {
		mantissa |= 1 << 52
	}
	// Every number between the midpoints to f's neighbours reads back as f.
	shift := bits.LeadingZeros64(mantissa)
	value, half := mantissa<<shift, uint64(1)<<(shift-1)
	upper, lower := value+half, value-half
	if mantissa == 1<<52 {
		lower += half / 2
	}
	exponent = max(exponent, 1) - 1075 - shift
	scale, power := scaleFor(exponent)
	upper, lower = roundedProduct(upper, scale.mantissa)-1, roundedProduct(lower, scale.mantissa)+1
	safe := interval{upper: upper, width: upper - lower, toValue: upper - roundedProduct(value, scale.mantissa)}
	digits, dropped := safe.fewestDigits(uint(-(exponent + scale.exponent + 64)))
	return digits, dropped - power
}

// scaleFor picks the power of ten that brings a binary exponent into range. Where two would do,
// the digits may depend on the choice, so the search starts from the same estimate as Redis's.
func scaleFor(exponent int) (scale Long, power int) {
	powers := cachedPowers()
	at := (int(-float64(exponent+powerCount)*(math.Ln2/math.Ln10)) - firstPower) / powerStep
	for exponent+powers[at].exponent+64 < lowestScale {
		at++
	}
	for exponent+powers[at].exponent+64 > highestScale {
		at--
	}
	return powers[at], firstPower + at*powerStep
}

func roundedProduct(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high + low>>63
}

// interval holds the fixed-point numbers from upper-width to upper; the value is at upper-toValue.
type interval struct{ upper, width, toValue uint64 }

// fewestDigits cuts upper, which has point binary places, after the first decimal digit that
// keeps it inside the interval.
func (in interval) fewestDigits(point uint) (digits uint64, power int) {
	one := uint64(1) << point
	digits, rest := in.upper>>point, in.upper&(one-1)
	if rest <= in.width {
		step := one
		for ; digits >= 10 && rest+digits%10*step <= in.width; power++ {
			digits, rest, step = digits/10, rest+digits%10*step, step*10
		}
		return in.approach(digits, rest, step), power
	}
	for ; rest >= in.width; power-- {
		rest, in.width, in.toValue = rest*10, in.width*10, in.toValue*10
		digits, rest = digits*10+rest>>point, rest&(one-1)
	}
	return in.approach(digits, rest, one), power
}

// approach lowers the last digit, worth step, while that comes nearer to the value.
// The digits stand rest below the interval's upper end.
func (in interval) approach(digits, rest, step uint64) uint64 {
	for rest < in.toValue && in.width-rest >= step &&
		(rest+step < in.toValue || in.toValue-rest > rest+step-in.toValue) {
		digits, rest = digits-1, rest+step
	}
	return digits
}
