package engine

import (
	"bytes"
	"strings"
	"testing"

	"redisim/engine/version"
)

func TestListCommands(t *testing.T) {
	for _, v := range version.All {
		playOn(t, v, `
			LPUSHX l a => 0
			LPUSH l b a => 2
			RPUSH l c 7 c => 5
			LRANGE l -100 100 => ["a" "b" "c" "7" "c"]
			LINDEX l -2 => "7"
			LINDEX missing x => (nil)
			LPOS l c RANK -1 => 4
			LPOS l c COUNT 0 MAXLEN 4 => [2]
			LINSERT l after B x => -1
			LINSERT l after b x => 6
			LSET l 6 y => (error) ERR index out of range
			LSET l -1 x => OK
			LREM l -1 x => 1
			LTRIM l 1 -1 => OK
			LMOVE l l LEFT RIGHT => "b"
			RPOPLPUSH l other => "b"
			LMPOP 2 missing l RIGHT COUNT 2 => ["l" ["7" "c"]]
			LPOP l 9223372036854775807 => ["x"]
			EXISTS l => 0
			SET text 1
			RPOPLPUSH other text => (error) WRONGTYPE Operation against a key holding the wrong kind of value
			LLEN other => 1
		`)
	}
}

func TestListEncodings(t *testing.T) {
	for v, encodings := range map[version.Version][3]string{
		version.V30: {"ziplist", "linkedlist", "linkedlist"},
		version.V62: {"quicklist", "quicklist", "quicklist"},
		version.V70: {"quicklist", "quicklist", "quicklist"},
		version.V72: {"listpack", "quicklist", "listpack"},
		version.V88: {"listpack", "quicklist", "listpack"},
	} {
		playOn(t, v, `
			RPUSH l a
			OBJECT ENCODING l => "`+encodings[0]+`"
			RPUSH l `+strings.Repeat("x", 8192)+`
			OBJECT ENCODING l => "`+encodings[1]+`"
			RPOP l
			OBJECT ENCODING l => "`+encodings[2]+`"
		`)
	}
}

func TestListRepliesThatDependOnTheVersion(t *testing.T) {
	playOn(t, version.V62, `
		RPUSH l a b
		LPOP l 0 => (nil)
		LSET l 4294967297 x => (error) ERR index out of range
		LREM l -9223372036854775808 a => 1
	`)
	playOn(t, version.V88, `
		RPUSH l a b
		LPOP l 0 => []
		LSET l 4294967297 x => OK
		LREM l -9223372036854775808 a => (error) ERR value is out of range, value must between -9223372036854775807 and 9223372036854775807
	`)
}

func TestWaitersForAListAreServedInTurn(t *testing.T) {
	e := newTestEngine(version.Default)
	mover, popper, follower, producer := e.NewClient(), e.NewClient(), e.NewClient(), e.NewClient()
	play(t, mover, "BLMOVE jobs working LEFT RIGHT 0")
	play(t, popper, "BRPOP urgent jobs 1.5")
	play(t, follower, "BLMPOP 0 1 working LEFT")
	play(t, producer, "RPUSH jobs a => 1\nEXISTS jobs working => 0")
	expectPending(t, mover, `"a"`)
	expectPending(t, follower, `["working" ["a"]]`)
	play(t, producer, ":wait 1s")
	expectPending(t, popper)
	play(t, producer, ":wait 1s")
	expectPending(t, popper, "(nil)")
}

// benchmarkCycle runs some commands over and over, after a setup.
func benchmarkCycle(b *testing.B, setup string, lines ...string) {
	for _, v := range []version.Version{version.V62, version.V88} {
		b.Run(v.String(), func(b *testing.B) {
			c := newTestEngine(v).NewClient()
			play(b, c, setup)
			var commands [][][]byte
			for _, line := range lines {
				commands = append(commands, bytes.Fields([]byte(line)))
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				c.Out.Bytes = c.Out.Bytes[:0]
				c.Exec(commands[i%len(commands)])
			}
		})
	}
}

func BenchmarkList(b *testing.B) {
	long := "RPUSH l" + strings.Repeat(" element", 5000)
	b.Run("queue", func(b *testing.B) { benchmarkCycle(b, long, "LPUSH l element", "RPOP l") })
	b.Run("empty queue", func(b *testing.B) { benchmarkCycle(b, "", "RPUSH l element", "LPOP l") })
	b.Run("range of 100", func(b *testing.B) { benchmarkCycle(b, long, "LRANGE l 0 99") })
	b.Run("middle", func(b *testing.B) { benchmarkCycle(b, long, "LINDEX l 2222") })
	b.Run("search", func(b *testing.B) { benchmarkCycle(b, long, "LPOS l missing") })
}
