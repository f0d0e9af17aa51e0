package engine

import (
	"regexp"
	"testing"
	"time"

	"redisim/engine/version"
)

// expectInfo looks for whole lines of INFO, given as regular expressions.
func expectInfo(t *testing.T, c *Client, lines ...string) {
	t.Helper()
	text := c.Do("info", "everything").Text
	for _, line := range lines {
		if !regexp.MustCompile("\n" + line + "\r").MatchString(text) {
			t.Errorf("no %s in\n%s", line, text)
		}
	}
}

func TestInfoCountsAsRedisDoes(t *testing.T) {
	e := newTestEngine(version.V74)
	c, blocked := e.NewClient(), e.NewClient()
	play(t, c, "set k v px 2000\nhset h f v\nhexpire h 1 fields 1 f\nconfig resetstat")
	blocked.Do("blpop", "a", "b", "10")
	c.Do("get")
	c.Do("nope")
	c.Do("lpush", "k", "x")
	expectInfo(t, c, "blocked_clients:1", "total_blocking_keys:2", "clients_in_timeout_table:1", "total_error_replies:3",
		"errorstat_ERR:count=2", "errorstat_WRONGTYPE:count=1", "cmdstat_get:calls=0,.*rejected_calls=1,failed_calls=0",
		"cmdstat_lpush:calls=1,.*rejected_calls=0,failed_calls=1", `cmdstat_config\|resetstat:calls=1,.*`,
		"db0:keys=2,expires=1,avg_ttl=2000,subexpiry=1", "used_memory_human:1.\\d\\dK", "maxmemory_human:0B")
	play(t, c, "rpush a x\n:wait 2s")
	expectInfo(t, c, "blocked_clients:0", "cmdstat_blpop:calls=1,.*failed_calls=0", "expired_keys:1", "expired_subkeys:1")
}

func TestChangesAreCountedAsForSaving(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, "rpush a x y\nlmove a b left left\nswapdb 0 1\nget k")
	expectInfo(t, c, "rdb_changes_since_last_save:4")
}

func TestClientUnblockKillAndReply(t *testing.T) {
	e := newTestEngine(version.V74)
	c, other := e.NewClient(), e.NewClient()
	other.Do("blpop", "a", "0")
	play(t, c, "client unblock 2 error => 1\nclient unblock 2 => 0")
	expectPending(t, other, "(error) UNBLOCKED client unblocked via CLIENT UNBLOCK")
	expectInfo(t, c, "cmdstat_blpop:calls=1,.*failed_calls=1")
	for _, line := range []string{"client reply skip", "incr n", "incr n", "client reply off", "incr n", "client reply on", "blpop a 0"} {
		other.Exec(argsOf(line))
	}
	expectPending(t, other, "2", "OK")
	play(t, c, "client kill id 2 => 1\nrpush a x\nllen a => 1")
	if !other.HasQuit() {
		t.Error("the killed client has not been told")
	}
}

func TestPauseHoldsWritesBackInTheirOrder(t *testing.T) {
	e := newTestEngine(version.V74)
	c, first, second := e.NewClient(), e.NewClient(), e.NewClient()
	play(t, c, "client pause 5000 write")
	second.Do("rpush", "l", "a")
	first.Do("rpush", "l", "b")
	play(t, c, "llen l => 0\nclient unblock 2 => 0\nclient unpause\nlrange l 0 -1 => [\"a\" \"b\"]\nclient pause 100")
	expectPending(t, first, "2")
	c.Do("ping")
	e.Advance(100 * time.Millisecond)
	expectPending(t, c, "PONG")
}

func TestMonitorShowsCommandsButNoPasswords(t *testing.T) {
	e := newTestEngine(version.V74)
	c, watcher := e.NewClient(), e.NewClient()
	play(t, watcher, "monitor => OK\nget k => (error) ERR Replica can't interact with the keyspace")
	play(t, c, "config get hz\nauth default secret\nmulti\nset k \"a\\n\"\nexec")
	const start = "1800000000.000000 [0 console:0] "
	expectPending(t, watcher, start+`"auth" "(redacted)" "(redacted)"`, start+`"multi"`, start+`"set" "k" "a\n"`, start+`"exec"`)
}

func TestRollbackLeavesOutsideClientsAlone(t *testing.T) {
	e := newTestEngine(version.V74)
	outside := func() *Client {
		c, _ := e.Accept(&Link{})
		return c
	}
	student, queuing, waiting, listening := e.NewClient(), outside(), outside(), outside()
	play(t, student, "rpush restored x")
	mark := e.Mark()
	play(t, student, "del restored\nsubscribe news")
	play(t, queuing, "select 3\nmulti\nping")
	play(t, listening, "subscribe news")
	waiting.Do("blpop", "restored", "5")
	if !e.Rollback(mark) {
		t.Fatal("reads ended the history")
	}
	expectPending(t, waiting, `["restored" "x"]`)
	play(t, student, "publish news hi => 1")
	if play(t, queuing, "exec => [PONG]"); queuing.DB() != 3 {
		t.Errorf("the client is back in database %d", queuing.DB())
	}
	mark = e.Mark()
	if play(t, queuing, "set k v"); e.Rollback(mark) {
		t.Error("an outside write was taken back")
	}
}
