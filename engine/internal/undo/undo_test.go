package undo

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
)

func TestSpliceMatchesReplaceAndRollsBackToEachMark(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var (
			trail  Trail
			data   []byte
			marks  []Mark
			states [][]byte
		)
		for range 20 {
			marks, states = append(marks, trail.Mark()), append(states, slices.Clone(data))
			at := rapid.IntRange(0, len(data)).Draw(t, "at")
			remove := rapid.IntRange(0, len(data)-at).Draw(t, "remove")
			insert := rapid.SliceOfN(rapid.Byte(), 0, 12).Draw(t, "insert")
			want := slices.Replace(slices.Clone(data), at, at+remove, insert...)
			if copy(Splice(&trail, &data, at, remove, len(insert)), insert); !slices.Equal(data, want) {
				t.Fatalf("got %v, want %v", data, want)
			}
		}
		for i, mark := range slices.Backward(marks) {
			if trail.Rollback(mark); !slices.Equal(data, states[i]) {
				t.Fatalf("rolled back to %v, want %v", data, states[i])
			}
		}
	})
}

func TestForgetKeepsLaterMarks(t *testing.T) {
	var trail Trail
	n, first := 0, trail.Mark()
	Set(&trail, &n, 1)
	second := trail.Mark()
	Set(&trail, &n, 2)
	trail.Forget(second)
	if trail.Rollback(second); n != 1 || trail.Reaches(first) || !trail.Reaches(second) {
		t.Errorf("n is %d; reaches the first mark: %v", n, trail.Reaches(first))
	}
}
