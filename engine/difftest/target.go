package difftest

import (
	"fmt"
	"strings"
	"time"

	"redisim/engine/difftest/generate"
	"redisim/engine/realredis"
	"redisim/engine/version"
)

// Target is one side of the comparison.
type Target interface {
	// Reset drops all clients and data, and restores the settings. It follows any error.
	Reset() error
	Connect() (Client, error)
}

// Client is one connection to a Target.
type Client interface {
	// Send gives a command, which may stay in a buffer until the next call of another method.
	Send(words ...string)
	// ReceiveBytes waits for the next reply or message.
	ReceiveBytes() ([]byte, error)
	// Waiting reports whether the last command sent, which is not answered yet, has blocked.
	Waiting() (bool, error)
	// Close returns when the server has forgotten the client.
	Close() error
}

// Remote is a Target at the far end of a TCP connection. Reset erases all that the server holds.
type Remote struct {
	addr     string
	admin    *realredis.Conn
	defaults [][]string
	clients  map[*remoteClient]bool
}

// NewRemote connects to a server, real or simulated, that was started for the test.
func NewRemote(addr string) (*Remote, error) {
	admin, err := realredis.Dial(addr)
	if err != nil {
		return nil, err
	}
	r := &Remote{addr: addr, admin: admin, clients: map[*remoteClient]bool{}}
	for _, name := range generate.Settings() {
		pair, err := admin.Do("config", "get", name)
		if err != nil {
			return nil, err
		}
		if len(pair.Elements) == 2 {
			r.defaults = append(r.defaults, []string{"config", "set", name, pair.Elements[1].Text})
		}
	}
	return r, nil
}

// Close drops every connection.
func (r *Remote) Close() {
	for client := range r.clients {
		client.Conn.Close()
	}
	r.admin.Close()
}

// Reset implements Target.
func (r *Remote) Reset() error {
	for client := range r.clients {
		if err := client.Close(); err != nil {
			return err
		}
	}
	commands := append([][]string{{"flushall"}, {"script", "flush"}, {"function", "flush"}}, r.defaults...)
	for _, words := range commands {
		r.admin.Send(words...)
	}
	for range commands {
		if _, err := r.admin.ReceiveBytes(); err != nil {
			return err
		}
	}
	return nil
}

// Connect implements Target.
func (r *Remote) Connect() (Client, error) {
	conn, err := realredis.Dial(r.addr)
	if err != nil {
		return nil, err
	}
	client := &remoteClient{Conn: conn, remote: r}
	r.clients[client] = true
	_, err = conn.Do("ping") // The server must accept it before a later step sets a password.
	return client, err
}

type remoteClient struct {
	*realredis.Conn
	remote *Remote
}

// Waiting asks until the reply has come or the server lists the client as blocked, since silence
// alone may only mean that the server is slow.
func (c *remoteClient) Waiting() (bool, error) {
	if err := c.Flush(); err != nil {
		return false, err
	}
	for {
		list, err := c.remote.admin.Do("client", "list")
		if err != nil {
			return false, err
		}
		_, line, _ := strings.Cut(list.Text, " addr="+c.LocalAddr()+" ")
		_, flags, _ := strings.Cut(line, " flags=")
		if flags, _, _ = strings.Cut(flags, " "); strings.Contains(flags, "b") {
			return true, nil
		}
		if arrived, err := c.Arrives(time.Millisecond); arrived || err != nil {
			return false, err
		}
	}
}

func (c *remoteClient) Close() error {
	defer c.Conn.Close()
	delete(c.remote.clients, c)
	_, err := c.remote.admin.Do("client", "kill", "addr", c.LocalAddr())
	return err
}

// Real is a Target that runs its own redis-server, and starts another if that one crashes.
type Real struct {
	*Remote
	version version.Version
	server  *realredis.Server
}

// StartReal starts a real server of one version.
func StartReal(v version.Version) (*Real, error) {
	r := &Real{version: v}
	return r, r.start()
}

func (r *Real) start() (err error) {
	// The server notices a timeout only this many times a second.
	if r.server, err = realredis.Start(r.version, "--hz", "500"); err != nil {
		return err
	}
	if r.Remote, err = NewRemote(r.server.Addr); err != nil {
		r.server.Stop()
		return fmt.Errorf("connecting to Redis %s: %w", r.version, err)
	}
	return nil
}

// Reset implements Target.
func (r *Real) Reset() error {
	if r.Remote.Reset() == nil {
		return nil
	}
	r.Close()
	return r.start()
}

// Close stops the server.
func (r *Real) Close() {
	if r.Remote != nil {
		r.Remote.Close()
		r.server.Stop()
	}
}
