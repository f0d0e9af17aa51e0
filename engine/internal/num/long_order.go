package num

import (
	"cmp"
	"math"
)

// MaxLong gives the greatest finite Long.
func MaxLong() Long { return Long{math.MaxUint64, maxLongExponent, false} }

// Negated gives -x.
func (x Long) Negated() Long { return Long{x.mantissa, x.exponent, !x.negative} }

// Compare orders two Longs as cmp.Compare does.
func (x Long) Compare(y Long) int {
	magnitude := cmp.Or(cmp.Compare(x.exponent, y.exponent), cmp.Compare(x.mantissa, y.mantissa))
	return cmp.Or(cmp.Compare(x.sign(), y.sign()), x.sign()*magnitude)
}

func (x Long) sign() int {
	switch {
	case x.mantissa == 0:
		return 0
	case x.negative:
		return -1
	}
	return 1
}
