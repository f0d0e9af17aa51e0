package repl

import (
	"strings"
	"testing"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// The replies are those of real Redis 6.2, 7.0 and 8.8. A step is "CLIENT command => what comes",
// in which a reply to another client has its name.
var severalClients = map[string]string{
	"a blocked client leaves the server free": `A blpop key 0 =>
		B ping => PONG
		B lpush key 1 => 1 A["key" "1"]
		B exists key => 0`,
	"it wakes after the whole push": `A blpop key 0 =>
		B lpush key 1 2 3 => 3 A["key" "3"]
		B lrange key 0 -1 => ["2" "1"]`,
	"several keys": `A blpop key key1 key2 0 =>
		B lpush key2 x => 1 A["key2" "x"]`,
	"timeout": `A blpop key 5 =>
		B lpop key => (nil)
		B rpush key a => 1 A["key" "a"]
		A blpop key 1 =>
		B :wait 999ms =>
		B :wait 1ms => A(nil)`,
	"consumers take turns": `A blpop queue 0 =>
		B blpop queue 0 =>
		C blpop queue 0 =>
		P rpush queue m1 => 1 A["queue" "m1"]
		A blpop queue 0 =>
		P rpush queue m2 => 1 B["queue" "m2"]
		P rpush queue m3 => 1 C["queue" "m3"]
		P rpush queue m4 => 1 A["queue" "m4"]`,
	"video events": `A blpop video:1:data video:1:comment video:1:danmaku 0 =>
		B rpush video:1:danmaku hello => 1 A["video:1:danmaku" "hello"]`,
	"BZPOPMAX": `A bzpopmax rank 0 =>
		B zadd rank 1 one 2 two => 2 A["rank" "two" "2"]`,
	"lock": `A setnx lock a => 1
		B setnx lock b => 0
		A del lock => 1
		B setnx lock b => 1`,
	"SELECT": `A select 2 => OK
		A set name lgs => OK
		B get name => (nil)`,
	"password": `B ping => PONG
		A config set requirepass 123456 => OK
		A get name => (nil)
		B get name => (nil)
		C get name => (error) NOAUTH Authentication required.
		C auth 12345678 => (error) WRONGPASS invalid username-password pair or user is disabled.
		C auth 123456 => OK`,
	"blocking XREAD": `P xadd mystream 1-0 k1 v1 => "1-0"
		A xread count 1 block 0 streams mystream $ =>
		B xread count 1 block 0 streams mystream $ =>
		P xadd mystream 2-0 k2 v2 => "2-0" A[["mystream" [["2-0" ["k2" "v2"]]]]] B[["mystream" [["2-0" ["k2" "v2"]]]]]
		P xlen mystream => 2`,
	"a consumer restarts": `A xadd mystream 1-0 k1 v1 => "1-0"
		A xgroup create mystream groupA 0 => OK
		A xreadgroup group groupA consumer1 count 1 streams mystream > => [["mystream" [["1-0" ["k1" "v1"]]]]]
		A 1 quit => OK
		A xreadgroup group groupA consumer1 streams mystream 0 => [["mystream" [["1-0" ["k1" "v1"]]]]]
		A xack mystream groupA 1-0 => 1`,
	"publish keeps no history": `B publish news early => 0
		A subscribe news => ["subscribe" "news" 1]
		B publish news late => 1 A["message" "news" "late"]`,
}

func TestSeveralClients(t *testing.T) {
	for name, script := range severalClients {
		for _, v := range []version.Version{version.V62, version.V70, version.V88} {
			for _, mode := range []Mode{Interactive, Script} {
				playSteps(t, name, newConsole(t, Options{Version: v, Mode: mode}), script)
			}
		}
	}
	playSteps(t, "3.0 locks out the client that sets a password", newConsole(t, Options{Version: version.V30}),
		"A config set requirepass 123456 => OK\nA get name => (error) NOAUTH Authentication required.")
}

func playSteps(t *testing.T, name string, c *console, script string) {
	for step := range strings.Lines(script) {
		line, want, _ := strings.Cut(strings.TrimSpace(step), " =>")
		client, command, _ := strings.Cut(line, " ")
		c.enter(":client " + client)
		c.Run(t.Context(), command)
		var got string
		for _, entry := range c.entries {
			if reply, _, err := resp.Decode(entry.RESP); err == nil {
				got += " " + strings.TrimPrefix(entry.Client, client) + reply.String()
			}
		}
		if got != want {
			t.Fatalf("%s: %s\ngot %s\nwant%s", name, line, got, want)
		}
	}
}

func TestAtAPromptCommandsQueueBehindAWait(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect("blpop q 0", "A is waiting for q (no. 1 in line)", ":client B")
	c.expect("echo later", "runs afterwards", `!"later"`)
	c.expect(":client B")
	c.expect("blpop q 30", "q (no. 2 in line), at most 30s")
	c.expect(":client", "A  db 0  waiting for q", "B  db 0  waiting for q")
	if !c.Status().Waiting || !c.Interrupt() || c.Status().Waiting || c.Interrupt() {
		t.Fatal("Ctrl-C did not end exactly one wait")
	}
	c.expect("rpush q x", "(integer) 1", "A receives:", `2) "x"`, "A redisim> echo later", `"later"`)
	if status := c.Status(); status.Prompt != "B redisim> " || status.Touched != (Touched{0, "q", true}) {
		t.Errorf("the status is %+v", status)
	}
}

func TestPromptsFollowTheConnection(t *testing.T) {
	c := newConsole(t, Options{DB: 2})
	for _, step := range [][2]string{
		{"multi", "redisim[2](TX)> "}, {"discard", "redisim[2]> "}, {"select 0", "redisim> "}, {"subscribe a", "redisim(subscribed mode)> "},
	} {
		if c.enter(step[0]); c.Status().Prompt != step[1] {
			t.Errorf("after %s the prompt is %q", step[0], c.Status().Prompt)
		}
	}
	c.Interrupt()
	c.expect("get k", "(nil)")
}

func TestAScriptWaitsWithItsClient(t *testing.T) {
	c := newConsole(t, Options{Mode: Script})
	c.Play(t.Context(), "f", ":pause\nblpop q 60\nping\nblpop q 0\n:keys\necho never\n")
	c.Finish(t.Context())
	expectParts(t, "script", c.printed(), "(nil)", "PONG", "no keys", "f:4: A is waiting for q", "nothing can end the wait", "!never")
	if !c.Failed() {
		t.Error("the script did not fail")
	}
}

func TestOnlyTheCurrentClientsEndlessWaitFailsAtTheEnd(t *testing.T) {
	for script, want := range map[string]bool{"blpop q 0": true, "blpop q 0\n:client B": false, "get": false} {
		if s, _ := pipeTo(t, Options{}, strings.NewReader(script), new(strings.Builder), new(strings.Builder)); s.Failed() != want {
			t.Errorf("%q: Failed is %v", script, !want)
		}
	}
}

func TestLinesTypedDuringAWaitAllRunAfterItUnlessTheDataIsReset(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter("blpop q 0", "echo one", "echo two", "echo three", ":client B")
	c.expect("rpush q x", `"x"`, `"one"`, `"two"`, `"three"`)
	c.enter("blpop q 0", "set stale 1", ":reset")
	c.expect("exists stale", "(integer) 0")
}
