package engine

import (
	"fmt"
	"strings"
	"testing"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// withShortReplies gives a client whose replies may exceed all data by only 1,000 bytes.
func withShortReplies(t *testing.T) (c *Client, tooLong string) {
	c = newTestEngine(version.V88).NewClient()
	c.engine.replyExcess = 1000
	play(t, c, strings.ReplaceAll(`
		set k LARGE
		hset h f LARGE
		sadd s LARGE
		rpush l k k k k k k k k k k k k k k k k k k k k
		xadd x 1-1 f LARGE
		xgroup create x g 0
		xreadgroup group g c streams x >`, "LARGE", strings.Repeat("v", 2000)))
	return c, "(error) ERR redisim limits the bytes by which a reply exceeds all data to 1000"
}

func TestAReplyCannotRepeatDataWithoutEnd(t *testing.T) {
	c, tooLong := withShortReplies(t)
	often := func(word string) string { return strings.Repeat(" "+word, 20) }
	for _, command := range []string{
		"mget" + often("k"),
		"hmget h" + often("f"),
		"hgetex h fields 20" + often("f"),
		"srandmember s -20",
		"sort l by nosort get *",
		"sort l by nosort get * store sorted",
		"sort l by * alpha",
		"xread streams" + often("x") + often("0"),
		"xreadgroup group g c streams" + often("x") + often("0"),
		"xclaim x g c 0" + often("1-1"),
		"command docs" + often("set"),
		"command info" + often("object"),
	} {
		play(t, c, command+" => "+tooLong+"\ndbsize => 5\nmget k k\nhgetall h")
	}
}

func TestATransactionsRepliesShareOneLimit(t *testing.T) {
	c, tooLong := withShortReplies(t)
	play(t, c, "multi\n"+strings.Repeat("get k\n", 20)+"incr n")
	replies := do(t, c, "exec").Elements
	if replies[0].Kind == resp.Error || replies[19].String() != tooLong || replies[20].String() != "1" {
		t.Errorf("got %.20s ... %.100s, %s", replies[0], replies[19], replies[20])
	}
}

func TestWhatIsPoppedIsNeverTooLong(t *testing.T) {
	c, _ := withShortReplies(t)
	play(t, c, "multi\ngetdel k\nspop s\nflushall\necho done")
	if got := do(t, c, "exec").String(); strings.Contains(got, "error") {
		t.Errorf("got %s", got)
	}
}

func TestASubscriberThatNeverReadsIsCutOff(t *testing.T) {
	c, _ := withShortReplies(t)
	play(t, c.engine.NewClient(), "subscribe news")
	message := "publish news " + strings.Repeat("v", 20_000)
	play(t, c, message+" => 1\n"+message+"\n"+message+" => 0")
}

func TestATransactionStopsAtTheDataLimit(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	c.engine.memory = DataLimit - 5000
	play(t, c, `
		multi
		setrange a 9999 x
		setrange b 9999 x
		del a
		set c 1
		exec => [10000 (error) `+errOutOfMemory.Error()+` 1 OK]`)
}

func TestALargeKeyCannotBeCombinedWithoutEnd(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	if err := c.Fill("s", "set", 10_000, nil); err != nil {
		t.Fatal(err)
	}
	keys := strings.Repeat(" s", 5001)
	for _, command := range []string{
		"sunion", "sinter", "sdiff", "sunionstore d", "sintercard 5001", "zunion 5001", "zinterstore d 5001", "zdiff 5001", "zintercard 5001",
	} {
		play(t, c, fmt.Sprintf("%s%s => (error) ERR redisim limits the elements that one command combines to 50000000", command, keys))
	}
	play(t, c, `
		sadd wide `+strings.Repeat("v", 1<<20)+`
		sunion`+strings.Repeat(" wide", 50_000)+` => (error) ERR redisim limits the elements that one command combines to 50000000
		sadd one 1
		sinter one`+keys+` => ["1"]
		sdiff one`+keys+` => []
		sintercard 5001`+keys+` limit 2 => 2
		setrange b 2000000 x
		bitop or d`+strings.Repeat(" b", 5000)+` => (error) ERR redisim limits the length of BITOP's result times its sources to 8589934592`)
}

func TestResetAndRollbackEndAPause(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	mark := c.engine.Mark()
	play(t, c, "client pause 99999999")
	c.engine.Rollback(mark)
	play(t, c, "ping => PONG\nclient pause 99999999")
	c.engine.Reset()
	play(t, c, "ping => PONG")
}

func TestATransactionThatChurnsEndsTheRollback(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	play(t, c, "setrange k 300000000 x")
	mark := c.engine.Mark()
	play(t, c, "multi\ndel k\nping\nexec")
	if !c.engine.Reaches(mark) {
		t.Error("removing what was there has ended the rollback")
	}
	play(t, c, "multi\nsetrange k 300000000 x\ndel k\nping\nexec")
	if c.engine.Reaches(mark) {
		t.Error("the rollback still holds what the transaction made and removed")
	}
}

func TestAPatternThatTakesTooLongIsRefused(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	long, pattern := strings.Repeat("a", 100_000), "*["+strings.Repeat(`\b`, 10_000)+"]"
	play(t, c, "set "+long+" 1\nkeys *b => []")
	if got := c.Do("keys", pattern).Text; got != "ERR redisim limits the steps of matching a pattern to 268435456" {
		t.Errorf("got %.100s", got)
	}
}
