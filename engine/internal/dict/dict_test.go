package dict

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func contents(d *Dict[int]) map[string]string {
	all := map[string]string{}
	for e := range d.All() {
		all[string(e.Key())] = string(e.Tail())
	}
	return all
}

func layout(d *Dict[int]) string {
	var text strings.Builder
	for at := range d.Buckets() {
		for e := d.chain(at); e != nil; e = e.Next() {
			fmt.Fprintf(&text, "%d:%q=%q ", at, e.Key(), e.Tail())
		}
	}
	return fmt.Sprint(text.String(), len(d.table), len(d.target), d.moved, d.count)
}

func numbered(n int) *Dict[int] {
	d := New[int](1, 0)
	for i := range n {
		d.Put(nil, []byte(strconv.Itoa(i)), nil)
	}
	return d
}

// edit makes one random change to the Dict and to its model.
func edit(t *rapid.T, trail *undo.Trail, d *Dict[int], model map[string]string) {
	key := strconv.Itoa(rapid.IntRange(0, 80).Draw(t, "key"))
	tail := strings.Repeat(key, rapid.SampledFrom([]int{0, 1, 2, 7, 64, 127, 128, 9000}).Draw(t, "repeat"))
	_, had := model[key]
	if found := d.Find(trail, []byte(key)); (found != nil) != had {
		t.Fatalf("found %s: %v, want %v", key, found != nil, had)
	} else if had && rapid.Bool().Draw(t, "remove") {
		d.Remove(trail, found)
		delete(model, key)
		return
	}
	e, added := d.Put(trail, []byte(key), []byte(tail))
	if added == had {
		t.Fatalf("added %s: %v", key, added)
	}
	e.SetTail(trail, []byte(tail))
	model[key] = tail
}

func TestDictMatchesAMapAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d, model, trail := New[int](rapid.Uint64().Draw(t, "seed"), 0), map[string]string{}, new(undo.Trail)
		for range rapid.IntRange(0, 60).Draw(t, "before") {
			edit(t, nil, d, model)
		}
		clone := d.Clone()
		for range rapid.IntRange(0, 120).Draw(t, "after") {
			edit(t, trail, d, model)
		}
		if !maps.Equal(contents(d), model) || d.Len() != len(model) {
			t.Fatalf("holds %v, want %v", contents(d), model)
		}
		if trail.Rollback(0); layout(d) != layout(clone) {
			t.Fatalf("rolled back to %s, want %s", layout(d), layout(clone))
		}
	})
}

func TestScanVisitsWhatStaysThroughGrowthAndShrinking(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		const staying = 10
		size := rapid.IntRange(staying, 300).Draw(t, "size")
		d, seen := numbered(size), map[string]bool{}
		for cursor, steps := uint64(0), 0; cursor != 0 || steps == 0; steps++ {
			cursor = d.Scan(cursor, func(e *Entry[int]) { seen[string(e.Key())] = true })
			for goal := rapid.IntRange(staying, 300).Draw(t, "goal"); steps < 20 && size != goal; {
				if size < goal {
					d.Put(nil, []byte(strconv.Itoa(size)), nil)
					size++
				} else {
					size--
					d.Remove(nil, d.Peek([]byte(strconv.Itoa(size))))
				}
			}
		}
		for i := range staying {
			if !seen[strconv.Itoa(i)] {
				t.Fatalf("the scan missed %d", i)
			}
		}
	})
}

func TestRehashMovesOneBucketAtEachAccessButNotAtAPeek(t *testing.T) {
	d := numbered(65)
	if table, target, moved := d.Layout(); len(table) != 64 || len(target) != 128 || moved != 0 {
		t.Fatalf("tables of %d and %d buckets, %d moved", len(table), len(target), moved)
	}
	if d.Peek([]byte("1")); d.moved != 0 {
		t.Error("a peek moved the rehash")
	}
	if d.Find(nil, []byte("1")); d.moved == 0 || d.moved > maxEmptyVisits+1 {
		t.Errorf("one access moved %d buckets", d.moved)
	}
}

func TestRandomIsFair(t *testing.T) {
	const size, each = 70, 2000
	d, random, picks := numbered(size), rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for range size * each {
		picks[string(d.Random(random).Key())]++
	}
	for e := range d.All() {
		if n := picks[string(e.Key())]; n < each*9/10 || n > each*11/10 {
			t.Errorf("%s was picked %d times, want about %d", e.Key(), n, each)
		}
	}
}
