package engine

import (
	"testing"
	"time"

	"redisim/engine/shape"
	"redisim/engine/version"
)

func TestLookingExpiresNothing(t *testing.T) {
	now := testStart
	e := New(Options{Clock: func() time.Time { return now }})
	play(t, e.NewClient(), "hset b name 李四\nset a 1 ex 1")
	now = now.Add(time.Hour)
	if keys := e.Keys(0, 0, 9); len(keys) != 2 || keys[0].Key != "a" || !keys[0].Expires || keys[0].TTL != 0 {
		t.Errorf("the keys are %+v", keys)
	}
	b, _ := e.Describe(0, "b")
	if want := (shape.Gauge{Measure: shape.ElementBytes, Limit: shape.HashValue, Now: 6, Max: 64}); b.Gauges[1] != want {
		t.Errorf("the gauges are %+v", b.Gauges)
	}
}

func TestFillMakesEachKindAndRollsBack(t *testing.T) {
	for _, kind := range FillKinds() {
		e := newTestEngine(version.V88)
		c := e.NewClient()
		play(t, c, "mset a 1 b 2 c 3 d 4")
		mark, memory := e.Mark(), e.UsedMemory()
		if err := c.Fill("k", kind, 3000, nil); err != nil || e.UsedMemory() <= memory {
			t.Errorf("%s: %v", kind, err)
		}
		if window := e.Keys(0, e.KeyCount(0)/2, 2); len(window) != 2 {
			t.Errorf("%s: a window of %d keys", kind, len(window))
		}
		if e.Rollback(mark); e.UsedMemory() != memory {
			t.Errorf("%s: %d bytes after rolling back, want %d", kind, e.UsedMemory(), memory)
		}
		play(t, c, "dbsize => 4\nexists a b c d => 4")
	}
}
