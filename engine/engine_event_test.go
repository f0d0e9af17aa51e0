package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"redisim/engine/shape"
	"redisim/engine/version"
)

func TestConversionsCarryTheirCause(t *testing.T) {
	long := strings.Repeat("好", 22)
	over := func(measure shape.Measure, limit shape.Limit, now, most int) shape.Cause {
		return shape.Cause{Reason: shape.OverLimit, Gauge: shape.Gauge{Measure: measure, Limit: limit, Now: now, Max: most}}
	}
	for _, test := range []struct {
		v      version.Version
		script string
		change string
		cause  shape.Cause
		oneWay bool
	}{
		{version.V62, "hset k a 1\nhset k b " + long, "ziplist hashtable", over(shape.ValueBytes, shape.HashValue, 66, 64), true},
		{version.V70, "hset k a 1\nhincrby k " + long + " 1", "listpack hashtable", over(shape.FieldBytes, shape.HashValue, 66, 64), true},
		{
			version.V88, "config set hash-max-ziplist-entries 1\nhset k a 1\nhset k b 2",
			"listpack hashtable", over(shape.Elements, shape.HashEntries, 2, 1), true,
		},
		{version.V74, "hset k a 1\nhexpire k 9 fields 1 a", "listpack listpackex", shape.Cause{Reason: shape.FieldDeadline}, true},
		{version.V62, "set k 1\nappend k 2", "int raw", shape.Cause{Reason: shape.EditedInPlace}, false},
		{version.V62, "set k 1\nincrbyfloat k 1", "int embstr", shape.Cause{Reason: shape.FloatText}, false},
		{version.V62, "set k a\nset k 7", "embstr int", shape.Cause{Reason: shape.IsInteger}, false},
		{version.V30, "set k a\nset k " + long[:42], "embstr raw", over(shape.ValueBytes, shape.FixedLimit, 42, 39), false},
		{version.V88, "set k a\nset k " + long[:42], "embstr raw", over(shape.KeyAndValueBytes, shape.FixedLimit, 43, 41), false},
	} {
		e := newTestEngine(test.v)
		events := recordEvents(e)
		play(t, e.NewClient(), test.script)
		last := (*events)[len(*events)-1]
		if last.Kind != Converted || fmt.Sprint(last.From, last.To) != test.change || last.Cause != test.cause || last.OneWay() != test.oneWay {
			t.Errorf("%q on %s ends with %+v", test.script, test.v, last)
		}
	}
}

func TestAKeysLifeIsToldInOrder(t *testing.T) {
	e := newTestEngine(version.V74)
	events := recordEvents(e)
	play(t, e.NewClient(), `
		hset a f 1
		hdel a f
		set b 1 ex 5
		set c 1 ex 2
		hsetex d ex 3 fields 1 f 1
		:wait 5s
		hset e f 1
		expire e 9
		set e 1
		rename e f
		del f
		set g 1
		flushall`)
	type step struct {
		kind EventKind
		key  string
	}
	var got []step
	for _, event := range *events {
		got = append(got, step{event.Kind, string(event.Key)})
	}
	want := []step{
		{Created, "a"}, {Emptied, "a"}, {Created, "b"}, {Created, "c"}, {Created, "d"},
		{Expired, "c"}, {FieldsExpired, "d"}, {Emptied, "d"}, {Expired, "b"},
		{Created, "e"}, {LostTTL, "e"}, {Replaced, "e"}, {Moved, "e"}, {Created, "f"}, {Deleted, "f"},
		{Created, "g"}, {Flushed, ""},
	}
	if !slices.Equal(got, want) || e.UsedMemory() != 0 {
		t.Errorf("events %v, want %v; %d bytes are left", got, want, e.UsedMemory())
	}
}
