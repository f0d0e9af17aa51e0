package engine

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"redisim/engine/version"
)

const outOfMemory = "(error) OOM command not allowed when used memory > 'maxmemory'."

// squeeze lowers maxmemory to one byte under what is used.
func squeeze(c *Client) {
	c.Do("config", "set", "maxmemory", strconv.Itoa(emptyMemory+c.engine.memory-1))
}

func TestNoEvictionRefusesOnlyWhatNeedsMemory(t *testing.T) {
	playOn(t, version.V72, `
		set k v
		multi
		set a 1
		config set maxmemory 1
		exec
		set k w => `+outOfMemory+`
		get k => "v"
		del k a => 2
		set k w => `+outOfMemory+`
		multi
		get k => `+outOfMemory+`
		exec => (error) EXECABORT Transaction discarded because of previous errors.`)
}

func TestEachPolicyChoosesItsKeyWhileTheClockStandsStill(t *testing.T) {
	for policy, want := range map[string]string{
		"allkeys-lru": "unread", "volatile-lru": "often", "allkeys-lfu": "unread", "volatile-lfu": "soon",
		"volatile-ttl": "soon", "allkeys-lrm": "first", "volatile-lrm": "soon",
	} {
		c := newTestEngine(version.V88).NewClient()
		play(t, c, "config set lfu-log-factor 0 maxmemory-policy "+policy+`
			set first v
			set soon v ex 10
			set unread v
			set often v ex 100
			get often
			get often
			get first
			get soon`)
		events := recordEvents(c.engine)
		if squeeze(c); len(*events) != 1 || (*events)[0].Kind != Evicted || string((*events)[0].Key) != want {
			t.Errorf("%s: %+v, want %s evicted", policy, *events, want)
		}
	}
}

func TestEvictionNotifiesAndSparesKeysWithoutTTL(t *testing.T) {
	e := newTestEngine(version.V74)
	c, listener := e.NewClient(), e.NewClient()
	play(t, listener, "subscribe __keyevent@0__:evicted")
	play(t, c, `
		set kept v
		set cached v ex 100
		config set notify-keyspace-events Ee maxmemory-policy volatile-random maxmemory 1
		set k v => `+outOfMemory+`
		keys * => ["kept"]`)
	expectPending(t, listener, `["message" "__keyevent@0__:evicted" "cached"]`)
	expectInfo(t, c, "evicted_keys:1")
}

func TestALargeCacheStaysWithinItsLimitAndKeepsItsHotKey(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, "config set maxmemory 200kb maxmemory-policy allkeys-lru\nset hot v")
	for i := range 10 * ExactEviction {
		play(t, c, fmt.Sprintf("set key:%d value => OK\nget hot => \"v\"", i))
	}
	if e := c.engine; e.full() || e.KeyCount(0) <= ExactEviction || e.stats.evictedKeys == 0 {
		t.Errorf("%d keys in %d bytes after %d evictions", e.KeyCount(0), e.memory, e.stats.evictedKeys)
	}
}

func TestDataLimitSaysThatItRefusedAndEvictsNothing(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, "config set maxmemory-policy allkeys-lru\nset k v")
	events := recordEvents(c.engine)
	c.engine.memory += DataLimit
	play(t, c, "set a b => "+outOfMemory+"\nget k => \"v\"")
	if !slices.ContainsFunc(*events, func(e Event) bool { return e.Kind == OverDataLimit }) {
		t.Errorf("the events are %+v", *events)
	}
}

func TestIdleTimeAndFrequency(t *testing.T) {
	playOn(t, version.V74, `
		set k v
		set other v
		:wait 5s
		get other
		:wait 2s
		object idletime k => 7
		object idletime other => 2
		client no-touch on
		get k
		object idletime k => 7
		touch k
		object idletime k => 0
		client no-touch off
		config set maxmemory-policy allkeys-lfu lfu-log-factor 0
		set new v
		object freq new => 5
		get new
		get new
		object freq new => 7
		:wait 3m
		object freq new => 4`)
}
