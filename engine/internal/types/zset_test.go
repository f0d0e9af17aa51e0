package types

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/skiplist"
	"redisim/engine/property"
	"redisim/engine/shape"
)

func scoredIn(z *ZSet, span Span) (members []Scored) {
	for at := z.Walk(span); at.Next(); {
		members = append(members, Scored{slices.Clone(at.Member()), at.Score()})
	}
	return members
}

func sameScored(a, b []Scored) bool {
	return slices.EqualFunc(a, b, func(a, b Scored) bool { return string(a.Member) == string(b.Member) && a.Score == b.Score })
}

func drawScore(t *rapid.T) float64 {
	return rapid.SampledFrom([]float64{math.Inf(-1), -2, 0, 0.1, 1, 7, 1e18, 1e300, math.Inf(1)}).Draw(t, "score")
}

// zsetState prints all that a rollback must restore.
func zsetState(z *ZSet) string {
	state := fmt.Sprint(z.Encoding(), z.Memory(), z.Blocks(), scoredIn(z, z.All()), z.LastSearch())
	if z.list != nil {
		for column := range z.list.Columns(0) {
			state += fmt.Sprint(column.Spans)
		}
	}
	return state
}

// editZSet makes one change to a sorted set and to a sorted slice.
func editZSet(t *rapid.T, z *ZSet, model []Scored) []Scored {
	kind := rapid.IntRange(0, 9).Draw(t, "kind")
	if kind == 9 {
		span := z.Ranks(rapid.IntRange(0, 5).Draw(t, "skip"), 2, rapid.Bool().Draw(t, "reverse"))
		z.RemoveSpan(span)
		return slices.Delete(model, span.First, span.First+span.Count)
	}
	member, before := setMemberTexts().Draw(t, "member"), len(model)
	model = slices.DeleteFunc(model, func(m Scored) bool { return string(m.Member) == string(member) })
	had := len(model) < before
	if kind == 8 {
		if z.Remove(member) != had {
			t.Fatalf("removing %q, which was there: %v", member, had)
		}
		return model
	}
	score, outcome, _ := z.Add(member, drawScore(t), AddRule{})
	model = append(model, Scored{member, score})
	SortScored(model)
	if rank, _, _ := z.Rank(member, false); had == (outcome == Added) || string(model[rank].Member) != string(member) {
		t.Fatalf("adding %q has outcome %d and rank %d in %v", member, outcome, rank, model)
	}
	return model
}

func checkScoreRange(t *rapid.T, z *ZSet, model []Scored) {
	low, high, reverse := drawScore(t), drawScore(t), rapid.Bool().Draw(t, "reverse")
	want := slices.DeleteFunc(slices.Clone(model), func(m Scored) bool { return m.Score <= low || m.Score > high })
	if reverse {
		slices.Reverse(want)
	}
	want = want[min(1, len(want)):min(4, len(want))]
	r := Range{Min: Point{By: skiplist.Score, Score: low, After: true}, Max: Point{By: skiplist.Score, Score: high, After: true}}
	if got := scoredIn(z, z.Locate(&r, reverse, 1, 3)); !sameScored(got, want) {
		t.Fatalf("(%v to %v of %v gives %v, want %v", low, high, model, got, want)
	}
}

func TestZSetMatchesASortedSliceAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		env, z := tightEnv(t, shape.ZSetEntries, shape.ZSetValue), new(ZSet)
		env.Observed = true
		z.Attach(env)
		var model []Scored
		for range 30 {
			mark, before := env.Trail.Mark(), zsetState(z)
			editZSet(t, z, slices.Clone(model))
			if env.Trail.Rollback(mark); zsetState(z) != before {
				t.Fatalf("rolled back to %s, want %s", zsetState(z), before)
			}
			model = editZSet(t, z, model)
			clone := z.Clone().(*ZSet)
			if got := scoredIn(clone, clone.All()); !sameScored(got, model) || clone.Memory() != z.Memory() {
				t.Fatalf("the %s holds %v, want %v", z.Encoding(), got, model)
			}
			checkScoreRange(t, z, model)
		}
	})
}
