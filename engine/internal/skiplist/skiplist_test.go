package skiplist

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

type pair struct {
	member string
	score  float64
}

func layout(l *List) string {
	text := fmt.Sprint(l.Head().Spans, l.Links(), l.Members().Len())
	for c := range l.Columns(0) {
		text += fmt.Sprint(" ", string(c.Node.Key()), c.Node.Value.Score(), c.Spans)
	}
	return text
}

// checkLinks compares the list with a sorted model, and each span with the heights that follow it.
func checkLinks(t *rapid.T, l *List, model []pair) {
	columns := append([]Column{l.Head()}, slices.Collect(l.Columns(0))...)
	if l.Len() != len(model) || len(columns) != len(model)+1 || l.Members().Len() != len(model) {
		t.Fatalf("%s holds other than %v", layout(l), model)
	}
	links, levels := 0, 1
	for i, c := range columns {
		for level, span := range c.Spans {
			if want := 1 + slices.IndexFunc(columns[i+1:], func(c Column) bool { return len(c.Spans) > level }); span != want {
				t.Fatalf("rank %d, level %d: span %d, want %d", c.Rank, level, span, want)
			}
		}
		if i == 0 {
			continue
		}
		links, levels = links+len(c.Spans), max(levels, len(c.Spans))
		found, rank := l.Seek(pointOf(c.Node))
		if (pair{string(c.Node.Key()), c.Node.Value.Score()}) != model[i-1] || c.Node.Value.Prev() != columns[i-1].Node ||
			found != c.Node || rank != i-1 || l.At(rank) != c.Node || l.Members().Peek(c.Node.Key()) != c.Node {
			t.Fatalf("rank %d is wrong in %s", i-1, layout(l))
		}
	}
	if links != l.Links() || levels != l.Levels() {
		t.Fatalf("%d links and %d levels are counted for %s", l.Links(), l.Levels(), layout(l))
	}
}

func TestAgainstModelAndRollback(t *testing.T) {
	scores := rapid.SampledFrom([]float64{math.Inf(-1), -1, 0, 0.5, 1, 2, 3, 7, math.Inf(1)})
	property.Check(t, func(t *rapid.T) {
		l, trail, random := New(1, 0), new(undo.Trail), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var model []pair
		var marks []undo.Mark
		var layouts []string
		for range 60 {
			marks, layouts = append(marks, trail.Mark()), append(layouts, layout(l))
			p := pair{strconv.Itoa(random.IntN(40)), scores.Draw(t, "score")}
			if action := random.IntN(12); action == 0 {
				from := random.IntN(len(model) + 1)
				to := min(from+random.IntN(5), len(model))
				l.RemoveRanks(trail, from, to)
				model = slices.Delete(model, from, to)
			} else {
				model = slices.DeleteFunc(model, func(q pair) bool { return q.member == p.member })
				n, _ := l.Add(trail, random, []byte(p.member), p.score)
				if action == 1 {
					l.Remove(trail, n)
				} else {
					l.Move(trail, n, p.score)
					model = append(model, p)
				}
			}
			slices.SortFunc(model, func(a, b pair) int { return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.member, b.member)) })
			checkLinks(t, l, model)
			checkSearch(t, l, model, &Point{By: Score, Score: p.score, After: random.IntN(2) == 0})
		}
		clone := l.Clone()
		checkLinks(t, clone, model)
		if layout(clone) != layout(l) {
			t.Fatalf("the clone of %s is %s", layout(l), layout(clone))
		}
		for i, mark := range slices.Backward(marks) {
			if trail.Rollback(mark); layout(l) != layouts[i] {
				t.Fatalf("rolled back to %s, want %s", layout(l), layouts[i])
			}
		}
	})
}

func checkSearch(t *rapid.T, l *List, model []pair, p *Point) {
	want := 0
	for want < len(model) && (model[want].score < p.Score || p.After && model[want].score == p.Score) {
		want++
	}
	at := l.Head()
	for _, hop := range l.Path(p) {
		if hop.From != at.Rank || hop.To-hop.From != at.Spans[hop.Level] {
			t.Fatalf("%+v is no link of %+v", hop, at)
		}
		for at = range l.Columns(hop.To) {
			break
		}
	}
	if _, rank := l.Seek(p); rank != want || at.Rank != want-1 {
		t.Fatalf("%+v is at %d and its path ends at %d, want %d", p, rank, at.Rank, want)
	}
}

func TestEachLevelHasAQuarterOfTheNodesBelow(t *testing.T) {
	l := filled(20000)
	if perNode := float64(l.Links()) / float64(l.Len()); math.Abs(perNode-4.0/3) > 0.02 {
		t.Errorf("%.3f links a node, want 4/3", perNode)
	}
}

func filled(n int) *List {
	l, random := New(1, 0), rand.New(rand.NewPCG(1, 2))
	var member []byte
	for i := range n {
		member = strconv.AppendInt(member[:0], int64(i), 10)
		l.Add(nil, random, member, random.Float64())
	}
	return l
}

func BenchmarkAdd200000(b *testing.B) {
	for b.Loop() {
		filled(200_000)
	}
}
