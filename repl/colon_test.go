package repl

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"time"

	"redisim/engine/i18n"
)

func TestUndo(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect(":undo", "nothing to undo")
	c.enter("set code 1 ex 10", "hset h f v")
	before := c.enter(":keys")
	for _, lines := range [][]string{
		{"flushall"}, {":reset"}, {":wait 1h"}, {":fill h hash 513"}, {":fill new set 9"}, {"persist code"},
		{"multi", "del h", "incr code", "exec"}, {"del h", "get code", "del nothing", "incr"},
	} {
		c.enter(lines...)
		c.expect(":undo", "undone: ")
		if after := c.enter(":keys"); after != before || c.Status().Prompt != "redisim> " {
			t.Errorf("after %q:\n%s\nwant:\n%s", lines, after, before)
		}
	}
}

func TestUndoReachesBackSoManySteps(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter(strconv.Itoa(UndoSteps+5) + " incr n")
	for range UndoSteps {
		c.expect(":undo", "undone: incr n")
	}
	c.expect(":undo", "older changes are no longer kept")
	c.expect("get n", `"5"`)
}

func TestUndoHoldsOnlySoMuchRemovedData(t *testing.T) {
	const huge = "setbit k 4294967295 1"
	c := newConsole(t, Options{})
	c.enter(huge, "set k small", "del k", huge, "flushall")
	for _, line := range []string{"flushall", huge, "del k"} {
		c.expect(":undo", "undone: "+line)
	}
	c.expect(":undo", "older changes are no longer kept")
}

func TestResetAlsoResetsClientsAndSettings(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("config set hash-max-ziplist-entries 0", "blpop q 0", ":client B", "select 3", "multi", ":reset")
	c.expect("hset h f v", "+ h  hash, ziplist")
	c.expect(":client", "!waiting", "!db 3")
}

func TestWrongColonLinesSayWhatIsWrong(t *testing.T) {
	c := newConsole(t, Options{})
	for line, want := range map[string]string{
		":nothing": "there is no :nothing", ":fill k": "usage: :fill KEY TYPE N", ":undo 3": "usage: :undo",
		":fill k hash 1000000000": "from 1 to", ":fill k hash many": "from 1 to", ":fill k tree 3": "must be one of",
		":redis 5": "3.0 6.2", ":lang fr": "en zh", ":raw maybe": "on off", `:keys "a`: "quote", ":more": "shown in full",
		":wait -1s": "give a time", ":wait 99999d": "give a time", ":wait nan": "give a time", `:client "\x1b"`: "letters or digits",
	} {
		c.Run(t.Context(), line)
		if kind := c.entries[len(c.entries)-1].Kind; kind != Failure {
			t.Errorf("%s gave an entry of kind %d", line, kind)
		}
		expectParts(t, line, c.printed(), want)
	}
}

func TestWaitReadsTimes(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"10": 10 * time.Second, "1.5": 1500 * time.Millisecond, "1M30S": 90 * time.Second, "1d2h": 26 * time.Hour, "0.5d": 12 * time.Hour,
	} {
		if got, ok := parseWait(withUnit(text)); got != want || !ok {
			t.Errorf("%s reads as %v, %v", text, got, ok)
		}
	}
}

func TestAPausedClockStands(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("set k v ex 10", ":pause")
	c.now = c.now.Add(time.Hour)
	if _, ticks := c.NextTick(); ticks || !c.Status().Paused {
		t.Error("a paused session asks for a tick")
	}
	c.expect(":pause", "runs again")
	c.expect("ttl k", "(integer) 10")
}

func TestHelpListsEveryCommandWithin80Columns(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		c := newConsole(t, Options{})
		c.enter(":lang " + lang)
		c.Run(t.Context(), ":help")
		for _, line := range c.entries[0].Lines {
			if line.Width() >= 80 {
				t.Errorf("too wide: %s", line)
			}
		}
		help := c.printed()
		for _, command := range colonCommands() {
			expectParts(t, ":help", help, command.usage(), c.say(command.summary))
		}
	}
}

func TestKeysAreListedUpToALimit(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter(":fill k keys 5000")
	c.expect(":keys", "these are 200 of 5000 keys")
	c.expect(":keys k:499?", "k:4990", "k:4999", "!these are")
	c.expect(":keys x*", "no key of db 0 matches")
}

func TestALongReplyComesInPages(t *testing.T) {
	c := newConsole(t, Options{PageLines: 2})
	c.enter("rpush l a b c d e")
	c.expect("lrange l 0 -1", `2) "b"`, "3 lines left", `!"c"`)
	c.expect(":more", `3) "c"`, `4) "d"`, "1 line left")
	c.expect(":more", `5) "e"`, "!left")
}

func TestLongWorkStopsOnCtrlC(t *testing.T) {
	for _, line := range []string{"1000000000 incr n", ":fill l list 10000000"} {
		ctx, ctrlC := context.WithCancel(t.Context())
		c := newConsole(t, Options{})
		record := c.options.Output
		c.options.Output = func(entry Entry) {
			record(entry)
			ctrlC()
		}
		c.Run(ctx, line)
		expectParts(t, line, c.printed(), "stopped")
		c.expect("dbsize", "(integer) 1")
	}
}

func TestAFaultEndsOnlyItsLine(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("set k v")
	c.ask("? ", func(string) error { panic("broken") })
	c.expect("ping\nget k", "redisim has a fault", "broken", `"v"`)
}

func TestQuestions(t *testing.T) {
	question, done := i18n.Text{EN: "Overwrite?", ZH: "覆盖吗？"}, errors.New("done")
	ask := func(c *console) (err error) {
		c.do(t.Context(), func() { err = c.confirm(question, func() error { return done }) })
		return err
	}
	c := newConsole(t, Options{})
	for answer, want := range map[string]string{"Y": "done", "": "cancelled", "ping": "cancelled"} {
		if err := ask(c); err != nil || c.Status().Prompt != "(y/n)> " {
			t.Fatalf("got %v and the prompt %q", err, c.Status().Prompt)
		}
		c.expect(answer, want)
	}
	if err := ask(newConsole(t, Options{Mode: Script})); err == nil || errors.Is(err, done) {
		t.Errorf("a script got %v", err)
	}
}
