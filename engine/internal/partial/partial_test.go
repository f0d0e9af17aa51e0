package partial

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortsThePartAskedForAndLosesNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	byTens := func(a, b int) int { return a/10 - b/10 }
	for range 2000 {
		s := r.Perm(r.IntN(200))
		want, whole := slices.Clone(s), slices.Clone(s)
		slices.SortStableFunc(want, byTens)
		if Sort(whole, 0, len(whole), byTens); !slices.Equal(whole, want) {
			t.Fatalf("a whole sort gives %v, want %v", whole, want)
		}
		from := r.IntN(len(s) + 1)
		to := from + r.IntN(len(s)-from+1)
		Sort(s, from, to, byTens)
		if slices.CompareFunc(s[from:to], want[from:to], byTens) != 0 ||
			!slices.Equal(slices.Sorted(slices.Values(s)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("sorting %d to %d gives %v", from, to, s)
		}
	}
}
