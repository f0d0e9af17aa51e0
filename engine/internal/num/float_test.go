package num

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

func TestParseFloat(t *testing.T) {
	const refused = "refused"
	show := func(f float64, ok bool) string {
		if !ok {
			return refused
		}
		return string(AppendFloatShort(nil, f))
	}
	for _, c := range [][3]string{ // text, strictly, loosely
		{"+1", "1", "1"}, {".5", "0.5", "0.5"}, {"5.", "5", "5"}, {"-0", "-0", "-0"}, {"1E5", "100000", "100000"},
		{"-INF", "-inf", "-inf"}, {"infinity", "inf", "inf"}, {"0x1.8", "1.5", "1.5"}, {"0XaP3", "80", "80"},
		{"4e-324", "5e-324", "5e-324"}, {"0e999999999999", "0", "0"},
		{"", refused, "0"}, {" 1", refused, "1"}, {"1\x00x", refused, "1"}, {"1e400", refused, "inf"}, {"1e-400", refused, "0"},
	} {
		if strict, loose := show(ParseFloat([]byte(c[0]))), show(ParseLooseFloat([]byte(c[0]))); strict != c[1] || loose != c[2] {
			t.Errorf("%q reads as %s and %s, want %s and %s", c[0], strict, loose, c[1], c[2])
		}
	}
	for _, text := range []string{"1 ", " ", "nan", "infi", "0x", "0x1p", "1_0", "+-1", ".", "1e", "1e+", "-", "1a", "１"} {
		if _, ok := ParseLooseFloat([]byte(text)); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestPrintedForms(t *testing.T) {
	for f, want := range map[float64][2]string{
		0.1:         {"0.10000000000000001", "0.1"},
		1e17:        {"1e+17", "100000000000000000"},
		9e18:        {"9e+18", "9e+18"},
		1e23:        {"9.9999999999999992e+22", "99999999999999990000000"},
		1e-5:        {"1.0000000000000001e-05", "0.00001"},
		-1.234e-6:   {"-1.234e-06", "-1.234e-6"},
		1234567.125: {"1234567.125", "1234567.125"},
	} {
		if got := [2]string{string(AppendFloat17(nil, f)), string(AppendFloatShort(nil, f))}; got != want {
			t.Errorf("%v prints as %q, want %q", f, got, want)
		}
	}
}

func randomFloats(n int) []float64 {
	r := rand.New(rand.NewPCG(3, 4))
	floats := make([]float64, 0, n)
	for len(floats) < n {
		floats = append(floats,
			math.Float64frombits(1+r.Uint64N(math.Float64bits(math.MaxFloat64))),
			math.Ldexp(1, r.IntN(2098)-1074),
			(r.Float64()-0.5)*math.Pow10(r.IntN(40)-12),
			float64(1+r.IntN(1e6))/math.Pow10(r.IntN(40)-25))
	}
	return floats
}

func TestPrintedFloatsReadBack(t *testing.T) {
	for _, f := range randomFloats(20000) {
		for _, text := range [][]byte{AppendFloat17(nil, f), AppendFloatShort(nil, f)} {
			if got, ok := ParseFloat(text); !ok || got != f {
				t.Fatalf("%v prints as %s, which reads as %v", f, text, got)
			}
		}
	}
}

func TestPrintsAsRealRedis(t *testing.T) {
	for v, appendFloat := range map[version.Version]func([]byte, float64) []byte{version.V62: AppendFloat17, version.V88: AppendFloatShort} {
		t.Run(v.String(), func(t *testing.T) {
			c, floats := realredis.Open(t, v), randomFloats(20000)
			add, read := []string{"ZADD", "z"}, []string{"ZMSCORE", "z"}
			for i, f := range floats {
				add = append(add, strconv.FormatFloat(f, 'g', -1, 64), strconv.Itoa(i))
				read = append(read, strconv.Itoa(i))
			}
			c.Do(add...)
			scores := c.Do(read...).Elements
			for i, f := range floats {
				if got := string(appendFloat(nil, f)); got != scores[i].Text {
					t.Fatalf("%v prints as %s, in Redis as %s", f, got, scores[i].Text)
				}
			}
		})
	}
}

func BenchmarkParseFloat(b *testing.B) {
	text := []byte("116.397128")
	for b.Loop() {
		ParseFloat(text)
	}
}

func BenchmarkAppendFloatShort(b *testing.B) {
	var room [MaxFloatDigits]byte
	for b.Loop() {
		AppendFloatShort(room[:0], 116.397128)
	}
}

func TestParseFloatAgreesWithStrconv(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 100000 {
		digits := strconv.FormatUint(r.Uint64()>>r.IntN(16), 10)
		point := r.IntN(len(digits) + 1)
		text := digits[:point] + "." + digits[point:]
		want, _ := strconv.ParseFloat(text, 64)
		if got, _ := ParseFloat([]byte(text)); got != want {
			t.Fatalf("%s reads as %v, want %v", text, got, want)
		}
	}
}
