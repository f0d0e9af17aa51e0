package hll

import "math"

// Estimate gives the number of distinct elements, by Otmar Ertl's improved estimator, as Redis
// does. The float64 conversions keep Go from fusing a product into a sum on arm64.
func (h *Histogram) Estimate() int64 {
	const m float64 = RegisterCount
	const alpha float64 = 0.5 / math.Ln2
	z := float64(m * tau(float64((m-float64(h[runBits+1]))/m)))
	value := runBits
	for z == 0 && value > 0 && h[value] == 0 {
		value--
	}
	for ; value > 0; value-- {
		z = float64((z + float64(h[value])) / 2)
	}
	z += float64(m * sigma(float64(h[0])/m))
	estimate := math.Round(alpha * m * m / z)
	if estimate >= math.MaxInt64 {
		return math.MinInt64 // forged registers; this is what x86-64 makes of the overflow
	}
	return int64(estimate)
}

// sigma corrects for the share x of registers that are still zero: x + Σ x^(2^k)·2^(k-1).
func sigma(x float64) float64 {
	if x == 1 {
		return math.Inf(1)
	}
	for sum, weight := x, 1.0; ; weight *= 2 {
		x *= x
		next := sum + float64(x*weight)
		if next == sum {
			return sum
		}
		sum = next
	}
}

// tau corrects for the share 1-x of registers that are full: (1 - x - Σ (1-x^(2^-k))²·2^-k) / 3.
func tau(x float64) float64 {
	if x == 0 || x == 1 {
		return 0
	}
	for sum, weight := 1-x, 0.5; ; weight /= 2 {
		x = math.Sqrt(x)
		next := sum - float64((1-x)*(1-x)*weight)
		if next == sum {
			return sum / 3
		}
		sum = next
	}
}
