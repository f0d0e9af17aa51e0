package realredis

import (
	"os"
	"testing"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// Require gives the folder of a version's programs, or skips the test when there is none. With
// REDISIM_REQUIRE_REDIS=1 it fails instead, except for 3.0, of which no package exists.
func Require(t testing.TB, v version.Version) (bin string) {
	t.Helper()
	bin, err := Find(v)
	if err == nil {
		return bin
	}
	if os.Getenv("REDISIM_REQUIRE_REDIS") == "1" && v != version.V30 {
		t.Fatal(err)
	}
	t.Skip(err)
	return ""
}

// Serve starts a server that stops with the test. It skips or fails as Require does.
func Serve(t testing.TB, v version.Version, options ...string) *Server {
	t.Helper()
	Require(t, v)
	server, err := Start(v, options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return server
}

// Client is a Conn that fails its test when the connection does.
type Client struct {
	*Conn
	t testing.TB
}

// Connect opens a connection that closes with the test.
func Connect(t testing.TB, addr string) Client {
	t.Helper()
	conn, err := Dial(addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	return Client{conn, t}
}

// Open is Serve and Connect in one.
func Open(t testing.TB, v version.Version, options ...string) Client {
	t.Helper()
	return Connect(t, Serve(t, v, options...).Addr)
}

// Do sends one command and reads the next reply.
func (c Client) Do(words ...string) resp.Value {
	c.t.Helper()
	c.Send(words...)
	return c.Receive()
}

// Receive reads the next reply or message.
func (c Client) Receive() resp.Value {
	c.t.Helper()
	value, err := c.Conn.Receive()
	if err != nil {
		c.t.Fatal(err)
	}
	return value
}
