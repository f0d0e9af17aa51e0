package server

import (
	"bytes"
	"net"

	"redisim/engine"
	"redisim/engine/resp"
)

const (
	readSize = 16 << 10
	// turnOutput is the size of replies after which a client's further commands wait for another
	// turn, so that it can read and others can run meanwhile.
	turnOutput = 1 << 20
	// A command of more than manyWords may have keys enough for a prefetch of its own, as MSET does.
	manyWords = 6
)

// conn is one client's connection. The engine's lock guards all but the socket and the outbox.
type conn struct {
	server *Server
	// serial is the number by which the poller knows the connection; descriptors are reused too soon.
	serial   int32
	socket   *net.TCPConn
	outbox   *outbox
	link     engine.Link
	client   *engine.Client
	requests resp.Requests
	woken    bool
	// running is set during its commands, one of which may be a slow script that lets other turns in.
	running bool
	// early has the bytes that came meanwhile, which must not overwrite that command's arguments.
	early []byte
	// hungUp tells that no more bytes will come, and ended that the client has left the engine.
	hungUp, ended bool
}

func newConn(s *Server, socket *net.TCPConn) (*conn, error) {
	raw, err := socket.SyscallConn()
	if err != nil {
		return nil, err
	}
	c := &conn{server: s, socket: socket, outbox: newOutbox(socket, raw, &s.backlog)}
	c.link = engine.Link{Addr: socket.RemoteAddr().String(), LocalAddr: socket.LocalAddr().String(), Buffers: c.buffers}
	return c, raw.Control(func(fd uintptr) { c.link.FD = int(fd) })
}

func (c *conn) buffers() engine.Buffers {
	in, free := c.requests.Pending()
	return engine.Buffers{In: in, Free: free, Out: c.outbox.size()}
}

// join makes the connection a client of the engine, or turns it away.
func (c *conn) join() {
	s := c.server
	s.lastSerial++
	c.serial, s.conns[s.lastSerial] = s.lastSerial, c
	client, err := s.engine.Accept(&c.link)
	if err != nil {
		var refusal resp.Writer
		refusal.Error(err.Error())
		c.outbox.add(refusal.Bytes)
		c.outbox.end()
		c.ended = true
		return
	}
	c.client, client.OnOutput = client, c.outputCame
}

// hangUp follows the client's last byte, or the loss of its socket.
func (c *conn) hangUp() {
	if c.hungUp = true; !c.running {
		c.end()
	}
}

// receive runs what has come, and reports whether it left some for another turn.
func (c *conn) receive(data []byte) (more bool) {
	if c.ended {
		return false
	}
	e := c.server.engine
	e.Traffic().BytesIn += int64(len(data))
	if c.running {
		c.early = append(c.early, data...)
	} else {
		c.requests.Feed(data)
	}
	more = c.serve()
	_, limit := e.RequestLimits()
	if pending, _ := c.requests.Pending(); pending+len(c.early) > limit {
		e.Traffic().DroppedForInput++
		c.drop()
	}
	return more
}

// serve runs the commands that have arrived, and hands the replies to the outbox. It reports
// whether it left some for another turn.
func (c *conn) serve() (more bool) {
	if c.ended || c.running {
		return false
	}
	c.running = true
	more = c.runCommands()
	if c.running = false; len(c.early) > 0 {
		c.requests.Feed(c.early)
		c.early, more = nil, true
	}
	if c.handOver(); c.client.HasQuit() || c.hungUp {
		c.end()
	}
	return more
}

func (c *conn) runCommands() (more bool) {
	client := c.client
	for ran := 0; !client.Waiting() && !client.HasQuit(); ran++ {
		startsGroup := ran%engine.PrefetchGroup == 0
		if startsGroup {
			c.prefetch()
		}
		if len(client.Out.Bytes) > turnOutput {
			return true
		}
		c.requests.MaxBulk, _ = c.server.engine.RequestLimits()
		c.requests.Guest = !client.LoggedIn()
		switch args, err := c.requests.Next(); {
		case err != nil:
			client.Refuse(err)
			c.hungUp = true
			return false
		case args == nil:
			return false
		case speaksHTTP(args[0]):
			c.drop()
			return false
		case len(args) > manyWords:
			c.prefetchKeysOf(args)
			client.Exec(args)
		case startsGroup:
			client.Exec(args)
		default:
			client.ExecNext(args)
		}
	}
	return false
}

func (c *conn) prefetch() {
	var room [engine.PrefetchGroup][]byte
	if keys := c.requests.Upcoming(room[:0]); len(keys) > 1 {
		c.client.Prefetch(keys)
	}
}

func (c *conn) prefetchKeysOf(args [][]byte) {
	var room [engine.PrefetchGroup][]byte
	c.client.Prefetch(engine.AppendLikelyKeys(room[:0], args[:min(len(args), len(room))]))
}

// speaksHTTP tells the words that no request of a web page can do without.
func speaksHTTP(word []byte) bool {
	return len(word) == 4 && bytes.EqualFold(word, []byte("POST")) || len(word) == 5 && bytes.EqualFold(word, []byte("Host:"))
}

// outputCame runs inside the engine, where one script could publish without end.
func (c *conn) outputCame() {
	if !c.running && c.listens() && len(c.client.Out.Bytes) > turnOutput {
		c.handOver()
	}
	c.server.wake(c)
}

func (c *conn) listens() bool { return c.client.Subscribed() || c.client.Monitoring() }

func (c *conn) handOver() {
	out, traffic := &c.client.Out, c.server.engine.Traffic()
	switch {
	case len(out.Bytes) == 0:
	case c.outbox.overLimit(c.listens()):
		c.outbox.discard()
		traffic.DroppedForOutput++
		c.hungUp = true
		out.Bytes = nil
	default:
		traffic.BytesOut += int64(len(out.Bytes))
		out.Bytes = c.outbox.add(out.Bytes)
	}
}

// end takes the client out of the engine. The socket closes once the outbox is empty.
func (c *conn) end() {
	if !c.ended {
		c.ended, c.requests = true, resp.Requests{}
		c.client.Close()
	}
	c.outbox.end()
}

// drop is end without the replies so far.
func (c *conn) drop() {
	c.outbox.discard()
	c.hangUp()
}
