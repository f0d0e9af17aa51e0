package server

import (
	"errors"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"redisim/engine"
	"redisim/engine/realredis"
	"redisim/engine/version"
)

const patience = 20 * time.Second

func start(t *testing.T) *Server {
	t.Helper()
	s, err := Listen(engine.New(engine.Options{Version: version.V74}), 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func expect(t *testing.T, c realredis.Client, line, want string) {
	t.Helper()
	if got := c.Do(strings.Fields(line)...).String(); got != want {
		t.Errorf("%s: %.200s, want %s", line, got, want)
	}
}

// awaitInfo asks until INFO has a line.
func awaitInfo(t *testing.T, c realredis.Client, line string) {
	t.Helper()
	for start := time.Now(); !strings.Contains(c.Do("info").Text, "\n"+line+"\r"); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("no %s in\n%s", line, c.Do("info").Text)
		}
	}
}

// send opens a bare connection and writes to it.
func send(t *testing.T, s *Server, data string) net.Conn {
	t.Helper()
	socket, err := net.Dial("tcp", s.Addr())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	if err := socket.SetDeadline(time.Now().Add(patience)); err != nil {
		t.Fatal(err)
	}
	if _, err := io.WriteString(socket, data); err != nil {
		t.Fatal(err)
	}
	return socket
}

func TestWhatEndsAConnection(t *testing.T) {
	s := start(t)
	for request, want := range map[string]string{
		"ping\r\n*0\r\n*1\r\n$4\r\nquit\r\nset k v\r\n":         "+PONG\r\n+OK\r\n",
		"*1\r\n$9999999999\r\n":                                 "-ERR Protocol error: invalid bulk length\r\n",
		strings.Repeat("*1\r\n", 1000):                          "-ERR Protocol error: expected '$', got '*'\r\n",
		"POST / HTTP/1.1\r\nHost: localhost\r\n\r\nset k v\r\n": "",
		"GET / HTTP/1.1\r\nhost: localhost\r\n\r\nset k v\r\n":  "",
		":save x\r\nquit\n":                                     "-ERR unknown command ':save', with args beginning with: 'x' \r\n+OK\r\n",
	} {
		if got, err := io.ReadAll(send(t, s, request)); string(got) != want || errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("%.40q: %q, %v; want %q", request, got, err, want)
		}
	}
	expect(t, realredis.Connect(t, s.Addr()), "dbsize", "0")
}

func TestHalfACommandNeitherRunsNorStallsOthers(t *testing.T) {
	s := start(t)
	half, c := send(t, s, "*3\r\n$3\r\nset\r\n$1\r\nk\r\n$500000000\r\nv"), realredis.Connect(t, s.Addr())
	awaitInfo(t, c, "connected_clients:2")
	half.Close()
	awaitInfo(t, c, "connected_clients:1")
	expect(t, c, "dbsize", "0")
}

func TestAWaiterThatLeavesTakesNothing(t *testing.T) {
	s := start(t)
	gone, c := send(t, s, "blpop jobs 0\r\n"), realredis.Connect(t, s.Addr())
	awaitInfo(t, c, "blocked_clients:1")
	gone.Close()
	awaitInfo(t, c, "blocked_clients:0")
	expect(t, c, "rpush jobs a", "1")
	expect(t, c, "llen jobs", "1")
}

func TestAWokenClientGoesOnBeforeAnybodyElse(t *testing.T) {
	s := start(t)
	c := realredis.Connect(t, s.Addr())
	send(t, s, "blpop jobs 0\r\nset done yes\r\n")
	awaitInfo(t, c, "blocked_clients:1")
	expect(t, c, "rpush jobs a", "1")
	expect(t, c, "get done", `"yes"`)
}

func TestTimePassesWithoutCommands(t *testing.T) {
	c := realredis.Connect(t, start(t).Addr())
	expect(t, c, "blpop jobs 0.01", "(nil)")
	for _, line := range []string{"hello 3", "config set notify-keyspace-events Ex", "subscribe __keyevent@0__:expired", "set k v px 5"} {
		c.Do(strings.Fields(line)...)
	}
	if got := c.Receive().String(); got != `["message" "__keyevent@0__:expired" "k"]` {
		t.Error(got)
	}
}

func TestAPipelineMayBeSentWholeBeforeAnyReplyIsRead(t *testing.T) {
	c, value := realredis.Connect(t, start(t).Addr()), strings.Repeat("x", 100_000)
	const count = 200
	for i := range count {
		c.Send("echo", value+strconv.Itoa(i))
	}
	for i := range count {
		if got := c.Receive().Text; got != value+strconv.Itoa(i) {
			t.Fatalf("reply %d is another", i)
		}
	}
}

func TestASubscriberThatNeverReadsIsDropped(t *testing.T) {
	s := start(t)
	c, message := realredis.Connect(t, s.Addr()), strings.Repeat("x", 1<<20)
	send(t, s, "subscribe news\r\n")
	awaitInfo(t, c, "pubsub_clients:1")
	for sent := 0; c.Do("publish", "news", message).Int() == 1; sent += len(message) {
		if sent > 2*MaxListenerBacklog {
			t.Fatal("it is still there")
		}
	}
	awaitInfo(t, c, "client_output_buffer_limit_disconnections:1")
}

func TestAClientThatNeverReadsIsDropped(t *testing.T) {
	s := start(t)
	c := realredis.Connect(t, s.Addr())
	c.Do("set", "k", strings.Repeat("x", 4<<20))
	send(t, s, strings.Repeat("get k\r\n", 1000))
	awaitInfo(t, c, "client_output_buffer_limit_disconnections:1")
	if left := s.backlog.Load(); left > 1<<20 {
		t.Errorf("%d bytes are still held", left)
	}
}

func TestAWaiterThatSendsTooMuchIsDropped(t *testing.T) {
	s := start(t)
	c := realredis.Connect(t, s.Addr())
	expect(t, c, "config set client-query-buffer-limit 1mb", "OK")
	_, _ = send(t, s, "blpop jobs 0\r\n").Write(make([]byte, 2<<20)) // it may be cut off
	awaitInfo(t, c, "client_query_buffer_limit_disconnections:1")
}

func TestThousandsOfConnectionsUpToMaxClients(t *testing.T) {
	s := start(t)
	c := realredis.Connect(t, s.Addr())
	expect(t, c, "config set maxclients 2001", "OK")
	for range 2000 {
		send(t, s, "blpop jobs 0\r\n")
	}
	awaitInfo(t, c, "blocked_clients:2000")
	if got, _ := io.ReadAll(send(t, s, "")); string(got) != "-ERR max number of clients reached\r\n" {
		t.Errorf("one more gets %q", got)
	}
	expect(t, c, "client kill type normal", "2000")
}

func TestASlowScriptMakesOthersBusyUntilItIsKilled(t *testing.T) {
	s := start(t)
	c, scripted := realredis.Connect(t, s.Addr()), realredis.Connect(t, s.Addr())
	expect(t, c, "config set lua-time-limit 1", "OK")
	scripted.Send("eval", "while true do end", "0")
	if err := scripted.Flush(); err != nil {
		t.Fatal(err)
	}
	for c.Do("ping").Text == "PONG" {
	}
	scripted.Send("echo", "sent meanwhile")
	if err := scripted.Flush(); err != nil {
		t.Fatal(err)
	}
	if got := c.Do("get", "k").Text; !strings.HasPrefix(got, "BUSY") {
		t.Error(got)
	}
	expect(t, c, "script kill", "OK")
	if got := scripted.Receive().Text + scripted.Receive().Text; !strings.Contains(got, "killed") || !strings.HasSuffix(got, "sent meanwhile") {
		t.Error(got)
	}
}

func TestAPortInUseIsExplained(t *testing.T) {
	s := start(t)
	if _, err := Listen(engine.New(engine.Options{}), s.Port()); err == nil || !strings.Contains(err.Error(), "is in use") {
		t.Error(err)
	}
	for _, listener := range s.listeners {
		if addr := listener.Addr().(*net.TCPAddr); !addr.IP.IsLoopback() {
			t.Errorf("it listens on %s", addr)
		}
	}
}

// TestFiftyClients is also run under the race detector. The owner uses the engine meanwhile, as the UI does.
func TestFiftyClients(t *testing.T) {
	const clients, rounds = 50, 40
	s := start(t)
	var all sync.WaitGroup
	for number := range clients {
		c, name := realredis.Connect(t, s.Addr()), strconv.Itoa(number)
		lines := []string{"multi", "incr count", "set " + name + " v px 1", "exec", "publish news " + name, "client list", "rpush jobs x"}
		if number%2 == 1 {
			lines = []string{"incr count", "blpop jobs 0", "subscribe news", "reset"}
		}
		all.Go(func() { repeatLines(t, c.Conn, lines, rounds) })
	}
	all.Go(func() {
		for range rounds {
			s.engine.Lock()
			owner := s.engine.NewClient()
			owner.Do("publish", "news", "owner")
			owner.Close()
			s.engine.Unlock()
			time.Sleep(time.Millisecond)
		}
	})
	all.Wait()
	c := realredis.Connect(t, s.Addr())
	expect(t, c, "get count", strconv.Quote(strconv.Itoa(clients*rounds)))
	expect(t, c, "llen jobs", "0")
	awaitInfo(t, c, "total_error_replies:0")
}

func repeatLines(t *testing.T, c *realredis.Conn, lines []string, rounds int) {
	for range rounds {
		for _, line := range lines {
			reply, err := c.Do(strings.Fields(line)...)
			for err == nil && strings.HasPrefix(reply.String(), `["message"`) {
				reply, err = c.Receive()
			}
			if err != nil {
				t.Error(line, err)
				return
			}
		}
	}
}
