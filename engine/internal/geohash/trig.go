package geohash

import (
	"math"
	"sort"
	"sync"
)

// Package math's sine and cosine are often one bit away from C's, and that bit changes on arm64.
// STOREDIST shows every bit, so the functions here work with twice the precision and round once.

// wide is the unevaluated sum of a double and a much smaller one.
type wide struct{ high, low float64 }

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

func (x wide) plus(y wide) wide {
	sum := exactSum(x.high, y.high)
	return exactSum(sum.high, sum.low+x.low+y.low)
}

func (x wide) times(y wide) wide {
	product := float64(x.high * y.high)
	return wide{product, math.FMA(x.high, y.low, math.FMA(x.low, y.high, math.FMA(x.high, y.high, -product)))}
}

func (x wide) over(n float64) wide {
	quotient := x.high / n
	return wide{quotient, (math.FMA(-quotient, n, x.high) + x.low) / n}
}

func (x wide) negated() wide { return wide{-x.high, -x.low} }

// The table has an angle at each anchorStep of a quarter turn.
const (
	anchorStep  = 1.0 / 128
	anchorCount = 202
)

type anchor struct{ sin, cos wide }

var anchors = sync.OnceValue(func() *[anchorCount]anchor {
	var step anchor
	term := wide{high: 1}
	for n := 0.0; n < 16; n += 2 { // Taylor's series
		step.cos = step.cos.plus(term)
		term = term.times(wide{high: anchorStep}).over(n + 1)
		step.sin = step.sin.plus(term)
		term = term.times(wide{high: -anchorStep}).over(n + 2)
	}
	table := [anchorCount]anchor{{cos: wide{high: 1}}}
	for i, a := range table[:anchorCount-1] {
		table[i+1] = anchor{
			sin: a.sin.times(step.cos).plus(a.cos.times(step.sin)),
			cos: a.cos.times(step.cos).plus(a.sin.times(step.sin).negated()),
		}
	}
	return &table
})

func sin(x float64) float64 {
	switch size := math.Abs(x); {
	case size < anchorStep/2: // as between places in one city
		return x + sinLessAngle(x)
	case size <= math.Pi/2:
		return smallSin(wide{high: x})
	}
	return shiftedSin(x, 0)
}

// sinLessAngle gives sin(x) - x within half an anchorStep of zero.
func sinLessAngle(x float64) float64 {
	square := x * x
	return float64(x * square * math.FMA(square, math.FMA(square, -1.0/5040, 1.0/120), -1.0/6))
}

func cos(x float64) float64 { return shiftedSin(x, 0.5) }

// shiftedSin gives sin(x + halfTurns×π).
func shiftedSin(x, halfTurns float64) float64 {
	if !(math.Abs(x) < 1<<40) {
		return math.NaN() // only a radius far beyond the Earth's gets here, and its search reads every cell
	}
	pi := wide{math.Pi, 1.2246467991473532e-16}
	whole := math.RoundToEven(x/math.Pi + halfTurns)
	sine := smallSin(pi.times(wide{high: halfTurns - whole}).plus(wide{high: x}))
	if int64(whole)%2 != 0 {
		return -sine
	}
	return sine
}

// smallSin takes an angle of at most a quarter turn as an anchor plus a small rest.
func smallSin(x wide) float64 {
	sign := 1.0
	if x.high < 0 {
		x, sign = x.negated(), -1
	}
	at := int(math.FMA(x.high, 1/anchorStep, 0.5))
	a := &anchors()[at]
	rest := exactSum(math.FMA(float64(at), -anchorStep, x.high), x.low)
	square := rest.high * rest.high
	sinLessRest := sinLessAngle(rest.high)
	cosLessOne := square * math.FMA(square, math.FMA(square, -1.0/720, 1.0/24), -0.5)
	slope := a.cos.times(rest)
	sum := exactSum(a.sin.high, slope.high)
	return sign * (sum.high + math.FMA(a.sin.high, cosLessOne, math.FMA(a.cos.high, sinLessRest, sum.low+slope.low+a.sin.low)))
}

// asin takes a sine that is not negative. It turns the angle back by an anchor, and finds the
// small rest by its series.
func asin(sine float64) float64 {
	if sine >= 1 {
		return math.Pi / 2
	}
	table, at, rest := anchors(), 0, wide{high: sine}
	if sine >= anchorStep {
		at = sort.Search(anchorCount, func(i int) bool { return table[i].sin.high > sine }) - 1
		square := wide{high: 1}.plus(rest.times(rest).negated())
		root := math.Sqrt(square.high)
		cosine := wide{root, (math.FMA(-root, root, square.high) + square.low) / (2 * root)}
		rest = rest.times(table[at].cos).plus(cosine.times(table[at].sin).negated())
	}
	square := rest.high * rest.high
	series := math.FMA(square, math.FMA(square, math.FMA(square, 35.0/1152, 15.0/336), 3.0/40), 1.0/6)
	sum := exactSum(float64(float64(at)*anchorStep), rest.high)
	return sum.high + math.FMA(rest.high*square, series, sum.low+rest.low)
}
