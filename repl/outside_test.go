package repl

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"redisim/engine"
)

func (c *console) outsider() *engine.Client {
	client, err := c.Engine().Accept(&engine.Link{})
	if err != nil {
		c.t.Fatal(err)
	}
	return client
}

// expectLive looks at what the session has to tell by itself.
func (c *console) expectLive(parts ...string) {
	c.t.Helper()
	c.Tick()
	expectParts(c.t, "meanwhile", c.printed(), parts...)
}

func TestOutsideCommandsAppearWithTheirRepliesAndEvents(t *testing.T) {
	c := newConsole(t, Options{Shared: true})
	shop := c.outsider()
	shop.Do("hello", "2", "auth", "default", "secret", "setname", "shop")
	shop.Do("sadd", "s\x1b[2J", "1")
	shop.Do("select", "2")
	shop.Do("blpop", "jobs", "0")
	c.expectLive("#2 shop> hello 2 auth (redacted)", "a reply of", "#2 shop> sadd", "(integer) 1", `+ "s`, "intset", "#2 shop> select 2",
		"#2 shop[2]> blpop jobs 0", "!secret", "!\x1b")
	c.enter("select 2")
	c.expect("rpush jobs a", "(integer) 1", "+ jobs", "#2 shop receives:", `2) "a"`, "removed with its last element")
	c.expect(":undo", "an outside client has written")
}

func TestAFloodIsSummarised(t *testing.T) {
	c := newConsole(t, Options{Shared: true})
	flood := c.outsider()
	c.Tick()
	for i := range ShownPerSecond + 5000 {
		flood.Do("append", "k"+strconv.Itoa(i/2), "x")
	}
	if _, ok := c.NextTick(); !ok {
		t.Error("nothing will bring the summary")
	}
	c.bench.traffic.ends = time.Time{}
	c.Tick()
	output := c.printed()
	expectParts(t, "a flood", output, "#2> append k0 x", "k50 (#2)  embstr", "5000 more (APPEND 5000)", "2500 more created", "2497 more changed")
	if lines := strings.Count(output, "\n"); lines > 4*ShownPerSecond {
		t.Errorf("%d lines", lines)
	}
}

func TestUndoOutlivesOutsideReadsButNotWrites(t *testing.T) {
	c := newConsole(t, Options{Shared: true})
	other := c.outsider()
	c.enter("set a 1", "set b 2")
	other.Do("get", "a")
	other.Do("select", "5")
	c.expect(":undo", "undone: set b 2")
	other.Do("set", "c", "3")
	c.expect(":undo", "an outside client has written")
	if got := other.Do("get", "c").Text; got != "3" || other.DB() != 5 {
		t.Errorf("%q in database %d", got, other.DB())
	}
}

func TestNotesOnSettingsAndEviction(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect("config set appendonly yes", "OK", "appendonly is stored", "no effect")
	c.expect("config set maxmemory-policy allkeys-lru", "OK", "!no effect")
	c.enter("set k v")
	c.expect("config set maxmemory 1", "- k", "evicted")
}

func TestCtrlCEndsMonitor(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("monitor", ":client B")
	c.expect("ping", "A receives:", `"ping"`)
	c.enter(":client A")
	c.Interrupt()
	c.expect("get k", "(nil)")
}
