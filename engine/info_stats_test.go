package engine

import (
	"errors"
	"testing"

	"redisim/engine/version"
)

// The figures of this file were read from the INFO of Redis 7.4.

func TestWritesCountAsSoManyChanges(t *testing.T) {
	for line, want := range map[string]int64{
		"set k v ex 10":                                       1,
		"setex k 10 v":                                        1,
		"lmove l other left right":                            1,
		"ltrim l 0 -1":                                        0,
		"ltrim l 0 0":                                         2,
		"sort l store other":                                  3,
		"swapdb 0 0":                                          1,
		"xreadgroup group g ann streams s >":                  1,
		"xreadgroup group g bob streams s >":                  2,
		"xreadgroup group g ann streams s 0":                  0,
		"hpexpire h 5 fields 1 f\n:wait 1s":                   1,
		"geosearchstore other geo frommember a byradius 1 km": 2,
	} {
		e := newTestEngine(version.V74)
		c := e.NewClient()
		play(t, c, `
			rpush l 1 2 3
			hset h f v
			geoadd geo 1 1 a 1 1 b
			xadd s 1 f v
			xgroup create s g 0
			xreadgroup group g ann streams s >
			xadd s 2 f v
			xadd s 3 f v`)
		dirty, changes := e.stats.dirty, e.Changes()
		if play(t, c, line); e.stats.dirty-dirty != want {
			t.Errorf("%s counts as %d changes, want %d", line, e.stats.dirty-dirty, want)
		}
		if e.Changes() == changes && line != "swapdb 0 0" {
			t.Errorf("%s leaves nothing to undo", line)
		}
	}
}

func TestRareEventsAreCounted(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, `
		hset h f v
		hexpire h 0 fields 1 f => [2]
		set k v pxat 1 => OK
		setrange k 5 "" => 0
		xgroup create s g $ mkstream
		xreadgroup group g ann streams s >`)
	c.Refuse(errors.New("ERR Protocol error"))
	expectPending(t, c, "(error) ERR Protocol error")
	expectInfo(t, c, "expired_subkeys:1", "expired_keys:1", "keyspace_hits:2", "keyspace_misses:0", "errorstat_ERR:count=1")
}

func TestAChangedKeyEndsAllWatchingOfItsClient(t *testing.T) {
	e := newTestEngine(version.V74)
	c := e.NewClient()
	play(t, c, "watch a b")
	expectInfo(t, c, "watching_clients:1", "total_watched_keys:2")
	play(t, e.NewClient(), "set a 1")
	play(t, c, "watch c")
	expectInfo(t, c, "watching_clients:0", "total_watched_keys:0")
	play(t, c, "multi\nexec => (nil)\nmulti\nexec => []")
}
