package repl

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"redisim/engine"
	"redisim/engine/view"
	"redisim/repl/styled"
)

func TestInspectAndBytes(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("hset h age 20", "set s x", ":fill l list 100")
	c.expect(":inspect h", "hash: ziplist", "zlbytes", "age", "+ ziplist  hset h age 20", "Redis 7.0-8.8: listpack", "how to read it")
	c.expect(":bytes h", "13 00 00 00 0f 00 00 00 02 00 00 03 61 67 65 05 fe 14 ff")
	c.expect(":bytes s", "s (embstr) holds no ziplist")
	c.expect(":inspect", "3 keys: hashtable")
	c.expect(":inspect l", "e1", "lines 1-32 of 102; more: :inspect l 33")
	c.expect(":inspect l 33", "!e31 ", "e32", "lines 33-64")
	c.expect(":inspect l 9223372036854775807", "e100", "lines 71-102")
	c.expect(":inspect l 0", "LINE must be")
	c.expect(":inspect nobody", "db 0 has no key nobody")
	c.expect(":bytes nobody", "db 0 has no key nobody")
	c.enter(":notes off")
	c.expect(":inspect h", "!how to read it")
}

func TestInspectFitsTheConsole(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("rpush l 甲 乙")
	c.Run(t.Context(), ":inspect l")
	for _, width := range []int{30, 40, 62, 100} {
		rows := c.entries[0].Rows(width)
		if !slices.ContainsFunc(rows, func(l styled.Line) bool {
			return strings.HasPrefix(l.String(), "╰ tail") && strings.HasSuffix(l.String(), "╯") && l.Width() > min(width, 64)-4
		}) {
			t.Errorf("at %d:\n%s", width, styled.Bare.Render(rows...))
		}
	}
}

func TestAKeysHistoryFollowsItAndRollsBack(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("sadd a 1", "sadd a x", "rename a b", "move b 1", "swapdb 0 1")
	c.expect(":inspect b", "+ intset  sadd a 1", "⇒ hashtable  sadd a x", "an intset holds only", "memory ", "one-way")
	c.enter(":undo", ":undo", ":undo", ":undo")
	c.expect(":inspect a", "* sadd a 1 (+1)", "+ intset  sadd a 1", "!⇒")
	c.enter("flushall", "sadd a y")
	c.expect(":inspect a", "+ hashtable  sadd a y", "!sadd a 1")
	c.enter("set a 1 ex 1")
	c.expect(":inspect a", "+ int  set a 1 ex 1", "!sadd")
	c.enter("sadd big 1", "sadd big x", ":redis 7.2")
	c.expect(":inspect big", "+ intset  sadd big 1", "⇒ listpack  sadd big x", "!⇒ hashtable")
}

func TestHistoryIsBounded(t *testing.T) {
	c := newConsole(t, Options{})
	for i := range view.MaxSteps {
		c.enter(fmt.Sprint("set k ", i), fmt.Sprint("set k x", i))
	}
	c.expect(":inspect k", "Its start is not on record.", "!set k x3", "set k 4", "set k x7")
	c.enter(":fill many keys 3000")
	c.expect(":inspect k", "⇒ embstr  set k x7")
	for i := range 2 * engine.NotedKeys {
		c.enter(fmt.Sprint("set other", i, " 1"))
	}
	c.expect(":inspect k", "Its start is not on record.", "!set k x7")
}

func TestPipedInputStopsKeepingHistory(t *testing.T) {
	stdout, _ := piped(t, Options{}, "sadd k 1\n:inspect k\n"+strings.Repeat("ping\n", PipedHistory)+"sadd k x\n:inspect k\n")
	expectParts(t, "the output", stdout, "+ intset", "PONG", "set: hashtable", "No history is kept")
}

func TestLookingExpiresNoKey(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("set k v ex 1")
	c.now = c.now.Add(time.Minute)
	v := c.View(40)
	c.Look(func(e *engine.Engine) {
		if v.Key(e, 0, "k").Page(0, 20); e.KeyCount(0) != 1 {
			t.Error("the key is gone")
		}
	})
}
