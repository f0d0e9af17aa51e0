package stdlib

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

func mathLibrary(random func() *Random) *lua.LTable {
	const degree = math.Pi / 180
	table := sandbox.Functions{
		"abs": unary(math.Abs), "ceil": unary(math.Ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
		"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
		"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan),
		"sinh": unary(math.Sinh), "cosh": unary(math.Cosh), "tanh": unary(math.Tanh),
		"exp": unary(math.Exp), "log": unary(math.Log), "log10": unary(log10),
		"deg":   unary(func(x float64) float64 { return x / degree }),
		"rad":   unary(func(x float64) float64 { return x * degree }),
		"atan2": binary(math.Atan2), "fmod": binary(math.Mod), "mod": binary(math.Mod), "pow": binary(math.Pow),
		"ldexp": binary(func(x, exponent float64) float64 { return math.Ldexp(x, int(int32(sandbox.Truncate(exponent)))) }),
		"max":   extreme(func(x, best float64) bool { return x > best }),
		"min":   extreme(func(x, best float64) bool { return x < best }),
		"frexp": frexp, "modf": modf,
		"random": func(l *lua.LState) int { return draw(l, random()) },
		"randomseed": func(l *lua.LState) int {
			random().Seed(sandbox.Int32(l, 1))
			return 0
		},
	}.Table()
	table.RawSetString("pi", lua.LNumber(math.Pi))
	table.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return table
}

func unary(f func(float64) float64) lua.LGFunction {
	return func(l *lua.LState) int { return sandbox.Return(l, lua.LNumber(f(sandbox.Number(l, 1)))) }
}

func binary(f func(x, y float64) float64) lua.LGFunction {
	return func(l *lua.LState) int {
		return sandbox.Return(l, lua.LNumber(f(sandbox.Number(l, 1), sandbox.Number(l, 2))))
	}
}

func extreme(beats func(x, best float64) bool) lua.LGFunction {
	return func(l *lua.LState) int {
		best := sandbox.Number(l, 1)
		for i := 2; i <= l.GetTop(); i++ {
			if x := sandbox.Number(l, i); beats(x, best) {
				best = x
			}
		}
		return sandbox.Return(l, lua.LNumber(best))
	}
}

// log10 is exact for the powers of ten, as C's is. Go's gives 2.9999999999999996 for 1000.
func log10(x float64) float64 {
	log := math.Log10(x)
	if whole := math.Round(log); math.Abs(whole) < 309 && math.Pow10(int(whole)) == x {
		return whole
	}
	return log
}

func frexp(l *lua.LState) int {
	fraction, exponent := math.Frexp(sandbox.Number(l, 1))
	return sandbox.Return(l, lua.LNumber(fraction), lua.LNumber(exponent))
}

func modf(l *lua.LState) int {
	whole, fraction := math.Modf(sandbox.Number(l, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return sandbox.Return(l, lua.LNumber(whole), lua.LNumber(fraction))
}

// Random is the state of POSIX's lrand48, which Redis gives scripts so that every server draws alike.
type Random uint64

// FreshRandom is the state of a server that has just started.
const FreshRandom Random = 0x1234ABCD330E

// Seed is srand48.
func (r *Random) Seed(seed int) { *r = Random(uint32(seed))<<16 | 0x330E }

func (r *Random) fraction() float64 {
	*r = (*r*0x5DEECE66D + 0xB) & (1<<48 - 1)
	return float64(*r>>17%math.MaxInt32) / math.MaxInt32
}

func draw(l *lua.LState, random *Random) int {
	fraction, low := random.fraction(), 1
	switch l.GetTop() {
	case 0:
		return sandbox.Return(l, lua.LNumber(fraction))
	case 1:
	case 2:
		low = sandbox.Int32(l, 1)
	default:
		sandbox.Raise(l, "wrong number of arguments")
	}
	high := sandbox.Int32(l, l.GetTop())
	if low > high {
		sandbox.ArgError(l, l.GetTop(), "interval is empty")
	}
	return sandbox.Return(l, lua.LNumber(math.Floor(fraction*float64(high-low+1))+float64(low)))
}
