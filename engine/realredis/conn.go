package realredis

import (
	"errors"
	"net"
	"os"
	"slices"
	"time"

	"redisim/engine/resp"
)

// replyTimeout turns a reply that never comes into an error.
const replyTimeout = 20 * time.Second

// Conn is a small client. Send queues commands, and the next Receive sends them all at once.
type Conn struct {
	socket net.Conn
	out    resp.Writer
	in     []byte
}

// Dial connects to a server that speaks RESP, real or simulated.
func Dial(addr string) (*Conn, error) {
	socket, err := net.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	return &Conn{socket: socket}, nil
}

// Close drops the connection.
func (c *Conn) Close() { _ = c.socket.Close() }

// LocalAddr gives the address by which the server knows this client.
func (c *Conn) LocalAddr() string { return c.socket.LocalAddr().String() }

// Send queues one command.
func (c *Conn) Send(words ...string) {
	c.out.Array(len(words))
	for _, word := range words {
		c.out.BulkString(word)
	}
}

// Flush sends the queued commands.
func (c *Conn) Flush() error {
	if len(c.out.Bytes) == 0 {
		return nil
	}
	_, err := c.socket.Write(c.out.Bytes)
	c.out.Bytes = c.out.Bytes[:0]
	return err
}

// Do sends one command and reads the next reply. An error reply is a value, not an error.
func (c *Conn) Do(words ...string) (resp.Value, error) {
	c.Send(words...)
	return c.Receive()
}

// Receive reads the next reply or message.
func (c *Conn) Receive() (resp.Value, error) {
	wire, err := c.ReceiveBytes()
	if err != nil {
		return resp.Value{}, err
	}
	value, _, err := resp.Decode(wire)
	return value, err
}

// ReceiveBytes reads the next reply or message as it is on the wire. The caller may keep it.
func (c *Conn) ReceiveBytes() ([]byte, error) {
	if err := c.Flush(); err != nil {
		return nil, err
	}
	end := 0
	for missing := 1; missing > 0; {
		token, rest, err := resp.Next(c.in[end:])
		if errors.Is(err, resp.ErrIncomplete) {
			err = c.fill(replyTimeout)
		} else {
			end = len(c.in) - len(rest)
			missing += token.Len - 1
		}
		if err != nil {
			return nil, err
		}
	}
	wire := c.in[:end:end]
	c.in = c.in[end:]
	return wire, nil
}

// Arrives reports whether the start of a reply is there, or comes within a time.
func (c *Conn) Arrives(within time.Duration) (bool, error) {
	if len(c.in) > 0 {
		return true, nil
	}
	err := c.fill(within)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return false, nil
	}
	return err == nil, err
}

func (c *Conn) fill(within time.Duration) error {
	if len(c.in) == cap(c.in) {
		c.in = slices.Grow(c.in, 16<<10)
	}
	if err := c.socket.SetReadDeadline(time.Now().Add(within)); err != nil {
		return err
	}
	n, err := c.socket.Read(c.in[len(c.in):cap(c.in)])
	c.in = c.in[:len(c.in)+n]
	return err
}
