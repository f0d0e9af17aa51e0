package engine

import (
	"slices"
	"strings"
	"testing"
	"time"

	"redisim/engine/version"
)

func threeClients() (a, b, c *Client) {
	e := newTestEngine(version.V88)
	return e.NewClient(), e.NewClient(), e.NewClient()
}

func TestWaitersAreServedInOrderAfterTheWholeTransaction(t *testing.T) {
	a, b, producer := threeClients()
	play(t, a, "blpop q 0")
	play(t, b, "blpop other q 0")
	if wait := b.Wait(); !slices.Equal(wait.Places, []int{1, 2}) || !wait.Endless {
		t.Errorf("the second waiter: %+v", wait)
	}
	play(t, producer, "multi\nrpush q 1\nllen q\nexec => [1 1]\nexists q => 0")
	expectPending(t, a, `["q" "1"]`)
	expectPending(t, b)
	play(t, producer, "select 1\nrpush q 2\nswapdb 0 1")
	expectPending(t, b, `["q" "2"]`)
}

func TestAWaitEndsByTimeOrByLeavingAndTakesNothing(t *testing.T) {
	a, b, producer := threeClients()
	play(t, a, "blpop q 1.5\n:wait 1499ms")
	expectPending(t, a)
	if left, ok := a.engine.NextDeadline(); !ok || left != time.Millisecond {
		t.Errorf("the next deadline is in %v", left)
	}
	play(t, a, ":wait 1ms")
	expectPending(t, a, "(nil)")
	play(t, b, "blpop q 0")
	b.Close()
	play(t, producer, "rpush q 1\nllen q => 1\nmulti\nblpop none 0\nexec => [(nil)]")
}

func TestWatchSeesWritesExpiryAndFlushes(t *testing.T) {
	for change, want := range map[string]string{
		"get k": `["PONG"]`, "set other 1": `["PONG"]`, "set k 2 nx => (nil)": `["PONG"]`,
		"set k 1": "(nil)", ":wait 10s": "(nil)", "flushall": "(nil)", "rename k j": "(nil)",
	} {
		a, b, _ := threeClients()
		play(t, a, "set k 1 ex 10\nwatch k\nmulti\necho PONG")
		play(t, b, change)
		play(t, a, "exec => "+want)
	}
}

func TestAQueueingErrorAbortsButARunningErrorDoesNot(t *testing.T) {
	playOn(t, version.V88, `
		multi
		set k v
		get => (error) ERR wrong number of arguments for 'get' command
		exec => (error) EXECABORT Transaction discarded because of previous errors.
		exists k => 0
		multi
		set k v
		incr k
		exec => [OK (error) ERR value is not an integer or out of range]`)
}

func TestMessagesAndNotificationsReachSubscribers(t *testing.T) {
	a, b, publisher := threeClients()
	play(t, a, `subscribe news => ["subscribe" "news" 1]
		ping => ["pong" ""]`)
	if reply := a.Do("get", "k"); reply.Text[:22] != "ERR Can't execute 'get" {
		t.Errorf("a subscriber's GET gives %s", reply)
	}
	play(t, b, "psubscribe __keyevent@0__:*")
	play(t, publisher, "publish news hi => 1\nspublish news hi => 0\nconfig set notify-keyspace-events EA\nset k v px 5\n:wait 5ms")
	expectPending(t, a, `["message" "news" "hi"]`)
	prefix := `["pmessage" "__keyevent@0__:*" "__keyevent@0__:`
	expectPending(t, b, prefix+`set" "k"]`, prefix+`expire" "k"]`, prefix+`expired" "k"]`)
}

func TestAMessageToOneselfFollowsTheReply(t *testing.T) {
	a, _, _ := threeClients()
	play(t, a, "hello 3\nsubscribe news\nmulti\npublish news hi\nping\nexec => [1 PONG]")
	expectPending(t, a, `["message" "news" "hi"]`)
}

func TestAPasswordLocksOutNewClientsAndOn30AllOfThem(t *testing.T) {
	const refused = "get k => (error) NOAUTH Authentication required.\n"
	c := newTestEngine(version.V62).NewClient()
	play(t, c, "config set requirepass 123\nget k => (nil)")
	play(t, c.engine.NewClient(), refused+`auth 1 => (error) WRONGPASS invalid username-password pair or user is disabled.
		auth 123
		get k => (nil)`)
	playOn(t, version.V30, "config set requirepass 123\n"+refused)
}

func TestRollbackRestoresClientsSettingsAndTheClock(t *testing.T) {
	a, b, _ := threeClients()
	e := a.engine
	play(t, a, "set k v ex 10\nblpop q 5")
	mark := e.Mark()
	play(t, b, "config set hash-max-listpack-entries 0\nrpush q 1\n:wait 20s\nselect 3\nflushall\nsubscribe news")
	expectPending(t, a, `["q" "1"]`)
	if !e.Rollback(mark) || !a.Waiting() || b.Subscribed() {
		t.Fatalf("waiting %v, subscribed %v", a.Waiting(), b.Subscribed())
	}
	play(t, b, `ttl k => 10
		hset h f v
		object encoding h => "listpack"
		:wait 5s`)
	expectPending(t, a, "(nil)")
	if e.ForgetAll(); e.Rollback(mark) {
		t.Error("a forgotten mark was reached")
	}
}

func TestAClientThatHasLeftHearsNoMore(t *testing.T) {
	for _, visit := range []string{
		"subscribe news\nunsubscribe news", "subscribe news\nunsubscribe", "psubscribe n*\npunsubscribe",
		"ssubscribe news\nsunsubscribe", "subscribe news\npsubscribe n*\nreset", "monitor\nreset",
	} {
		e := newTestEngine(version.V88)
		listener := e.NewClient()
		for line := range strings.Lines(visit) {
			play(t, listener, line)
		}
		play(t, e.NewClient(), `
			publish news x => 0
			spublish news x => 0
			pubsub channels => []
			pubsub numpat => 0`)
		expectPending(t, listener)
	}
}

func TestSwappingReachesTheClientsOfBothDatabases(t *testing.T) {
	for _, swap := range []string{"swapdb 0 1", "swapdb 1 0"} {
		e := newTestEngine(version.V88)
		waiter, watcher := e.NewClient(), e.NewClient()
		play(t, waiter, "blpop l 0")
		play(t, watcher, "watch k")
		play(t, e.NewClient(), "select 1\nrpush l a\nset k v\n"+swap)
		expectPending(t, waiter, `["l" "a"]`)
		play(t, watcher, "multi\nexec => (nil)")
	}
}

func TestATimeToLiveWakesNoReader(t *testing.T) {
	reader, listener, writer := threeClients()
	play(t, writer, "xadd x 1-0 a 1")
	play(t, reader, "xread block 0 streams x none $ $")
	play(t, listener, "subscribe __keyevent@0__:keymiss")
	play(t, writer, "config set notify-keyspace-events Em\nexpire x 100\npersist x")
	expectPending(t, listener)
}
