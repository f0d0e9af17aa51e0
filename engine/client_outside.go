package engine

import (
	"errors"

	"redisim/engine/internal/undo"
)

// Link is the socket of an outside client: one that a server, not the engine's owner, speaks for.
// Rollback takes back neither its state nor its writes.
type Link struct {
	Addr, LocalAddr string
	FD              int
	// Buffers measures what the server holds for the client. It runs inside the engine.
	Buffers func() Buffers
}

// Buffers counts the bytes of requests that have not run, of room for more, and of unsent replies.
type Buffers struct{ In, Free, Out int }

// Traffic is what a server counts for INFO.
type Traffic struct {
	BytesIn, BytesOut int64
	// DroppedForInput and DroppedForOutput count the clients that were over a buffer's limit.
	DroppedForInput, DroppedForOutput int64
}

var errTooManyClients = errors.New("ERR max number of clients reached")

// Share tells the engine that a server offers it on a port. From now on every caller must hold the lock.
// A slow script calls whileBusy now and then, with the lock released.
func (e *Engine) Share(port int, whileBusy func()) { e.port, e.whileBusy = port, whileBusy }

// Accept connects an outside client. The error is the reply for one that is over maxclients.
func (e *Engine) Accept(link *Link) (*Client, error) {
	if len(e.clients) >= e.settings.maxClients {
		e.stats.rejectedConnections++
		return nil, errTooManyClients
	}
	c := e.NewClient()
	c.link = link
	return c, nil
}

// Outside reports whether Accept made the client.
func (c *Client) Outside() bool { return c.link != nil }

// Traffic gives the counters for a server to raise.
func (e *Engine) Traffic() *Traffic { return &e.stats.traffic }

// Refuse answers bytes that are no command, and counts the error.
func (c *Client) Refuse(err error) { c.reject(nil, err) }

// RequestLimits gives the most bytes of one argument, and of all that a client has sent and that has not run.
func (e *Engine) RequestLimits() (argument, pending int) {
	return min(e.settings.maxBulk, MaxString), min(e.settings.maxInput, MaxInput)
}

// Exchange is a command of an outside client. Its slices hold only during the call of a listener.
type Exchange struct {
	Client *Client
	// DB is the database in which the command started.
	DB int
	// Reply is empty while the client waits. It then comes in a later Exchange, which has no Args.
	Args  [][]byte
	Reply []byte
}

// Overhear sets a function that gets each command of an outside client. It runs inside the
// engine, after the command's events.
func (e *Engine) Overhear(listener func(Exchange)) {
	e.overhear = listener
}

func (c *Client) overheard(db int, args [][]byte, replyStart int) {
	if listener := c.engine.overhear; listener != nil && c.Outside() {
		listener(Exchange{c, db, args, c.Out.Bytes[replyStart:]})
	}
}

// trail gives the trail for the client's own state.
func (c *Client) trail() *undo.Trail {
	if c.Outside() {
		return nil
	}
	return c.engine.trail
}

// tellOutsiders lets outside clients see a rollback as the write that it is to them.
func (e *Engine) tellOutsiders() {
	for _, c := range e.clients {
		if !c.Outside() {
			continue
		}
		if len(c.transaction.watched) > 0 {
			c.outdate()
		}
		if c.Waiting() {
			for _, name := range c.wait.keys {
				e.markReady(c.db, name)
			}
		}
	}
	e.serveWaiters()
}
