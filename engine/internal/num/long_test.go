package num

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

func sum(a, b string) string {
	x, xOK := ParseLong([]byte(a))
	y, yOK := ParseLong([]byte(b))
	switch {
	case !xOK || !yOK:
		return "invalid"
	case !x.Add(y).IsFinite():
		return "infinite"
	}
	return string(x.Add(y).Append(nil))
}

func TestLongSums(t *testing.T) {
	for _, c := range [][3]string{
		{"7300", "12.37", "7312.37000000000000011"},
		{"10.5", "0.1", "10.6"},
		{"5.0e3", "2.0e2", "5200"},
		{"0", "1e30", "1000000000000000000024696061952"},
		{"0", "-1e-30", "0"},
		{"-1.5", "1.5", "0"},
		{"0x10", "0x1.8p1", "19"},
		{"0.999999999999999999", "0", "1"},
		{"18446744073709551615", "0.5", "18446744073709551616"},
		{"1", "1e-4940", "1"},
		{"1", "0e99999999", "1"},
		{"1", "1e-4960", "invalid"},
		{"1", "0x1p-16446", "invalid"},
		{"1", "0x1.1p-16446", "1"},
		{"1", "1.2e4932", "invalid"},
		{"1", "1e99999999999", "invalid"},
		{"1", " 1", "invalid"},
		{"1", "nan", "invalid"},
		{"1", strings.Repeat("0", 5120), "invalid"},
		{"1e4932", "1e4932", "infinite"},
		{"inf", "-inf", "infinite"},
		{"-1e4932", "inf", "infinite"},
	} {
		if got := sum(c[0], c[1]); got != c[2] {
			t.Errorf("%s + %.20s = %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

// randomDecimal favours what makes ties and long carries: runs of 0, 5 and 9, and powers of two.
func randomDecimal(r *rand.Rand) string {
	sign := []string{"", "-"}[r.IntN(2)]
	if r.IntN(4) == 0 {
		n := new(big.Int).Lsh(big.NewInt(1), r.UintN(70))
		n.Add(n, big.NewInt(r.Int64N(5)-1))
		return sign + new(big.Rat).SetFrac(n, big.NewInt(1<<r.IntN(20))).FloatString(r.IntN(20))
	}
	alphabet := []string{"0123456789", "09", "05"}[r.IntN(3)]
	digits := func(n int) (text string) {
		for range n {
			text += string(alphabet[r.IntN(len(alphabet))])
		}
		return text
	}
	text := sign + digits(1+r.IntN(22)) + "." + digits(r.IntN(22))
	if r.IntN(4) == 0 {
		text += fmt.Sprint("e", r.IntN(80)-50)
	}
	return text
}

func TestLongAgreesWithBigFloat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	oracle := func(text string) *big.Float {
		exact, _ := new(big.Rat).SetString(text)
		return new(big.Float).SetPrec(64).SetRat(exact)
	}
	for range 30000 {
		a, b := randomDecimal(r), randomDecimal(r)
		want := strings.TrimSuffix(strings.TrimRight(new(big.Float).Add(oracle(a), oracle(b)).Text('f', 17), "0"), ".")
		if want == "-0" {
			want = "0"
		}
		if got := sum(a, b); got != want {
			t.Fatalf("%s + %s = %s, want %s", a, b, got, want)
		}
	}
}

func TestScaled(t *testing.T) {
	for _, c := range []struct {
		text    string
		want    int64
		inexact bool
	}{
		{"0", 0, false}, {"1.5", 1500, false}, {"0.0001", 0, true}, {"-2.0005", -2000, true},
		{"1e16", math.MaxInt64, false}, {"-inf", math.MinInt64, false}, {"1e-4000", 0, true},
	} {
		x, _ := ParseLong([]byte(c.text))
		if got, inexact := x.Scaled(1000); got != c.want || inexact != c.inexact {
			t.Errorf("%s × 1000 = %d, %v", c.text, got, inexact)
		}
	}
}

func TestLongOf(t *testing.T) {
	for f, want := range map[float64]string{0: "0", -2.5: "-2.5", 13.361389338970184: "13.36138933897018433"} {
		if got := string(LongOf(f).Append(nil)); got != want {
			t.Errorf("%v prints as %s, want %s", f, got, want)
		}
	}
}

func BenchmarkLongIncrement(b *testing.B) {
	value, step := []byte("7312.37000000000000011"), []byte("12.37")
	var room [64]byte
	for b.Loop() {
		x, _ := ParseLong(value)
		y, _ := ParseLong(step)
		x.Add(y).Append(room[:0])
	}
}
