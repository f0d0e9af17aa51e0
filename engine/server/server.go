// Package server offers an engine to real clients over TCP, on loopback only. It imports engine,
// resp and i18n.
//
// A poller reads the sockets. All else happens in turns under the engine's lock:
// a turn runs the commands that have arrived, also those of the clients that it woke, and moves the
// replies to each connection's outbox. Sockets are written after the turn, and never waited for.
package server

import (
	"errors"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"redisim/engine"
)

// Server is a listening engine.
type Server struct {
	engine    *engine.Engine
	listeners []net.Listener
	poller    *poller
	running   sync.WaitGroup
	// backlog counts the unsent bytes of all connections.
	backlog atomic.Int64

	// The engine's lock guards the fields below.
	conns      map[int32]*conn
	lastSerial int32
	// woken lists the connections that need a turn, though no bytes have come from them.
	woken []*conn
	// inTurn may be false too early, after a turn inside a slow script, which only costs a needless alarm.
	inTurn bool
	// alarm starts a turn at alarmAt, when something falls due; alarmAt is zero while it is not set.
	alarm   *time.Timer
	alarmAt time.Time
	closed  bool
}

// Listen starts to serve an engine. Port 0 asks for any free one.
func Listen(e *engine.Engine, port int) (*Server, error) {
	listener, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, explain(port, err)
	}
	s := &Server{engine: e, listeners: []net.Listener{listener}, conns: map[int32]*conn{}}
	if s.poller, err = newPoller(s); err != nil {
		listener.Close()
		return nil, explain(port, err)
	}
	// Some clients take "localhost" for ::1. A machine without IPv6 does without it.
	if listener, err := net.Listen("tcp6", net.JoinHostPort("::1", strconv.Itoa(s.Port()))); err == nil {
		s.listeners = append(s.listeners, listener)
	}
	e.Lock()
	defer e.Unlock()
	e.Share(s.Port(), s.poller.whileBusy)
	s.alarm = time.AfterFunc(0, s.ring)
	for _, listener := range s.listeners {
		s.running.Go(func() { s.accept(listener) })
	}
	return s, nil
}

// Addr gives the address for clients, such as "127.0.0.1:6379".
func (s *Server) Addr() string { return s.listeners[0].Addr().String() }

// Port gives the port that the server listens on.
func (s *Server) Port() int { return s.listeners[0].Addr().(*net.TCPAddr).Port }

// Close stops listening and drops every client. The engine keeps its data.
func (s *Server) Close() {
	for _, listener := range s.listeners {
		listener.Close()
	}
	s.engine.Lock()
	s.closed = true
	s.alarm.Stop()
	for _, c := range s.conns {
		c.outbox.discard()
	}
	s.engine.Unlock()
	s.poller.close()
	s.running.Wait()
}

func (s *Server) accept(listener net.Listener) {
	for {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // Out of file descriptors, until somebody leaves.
			time.Sleep(20 * time.Millisecond)
		default:
			s.admit(socket.(*net.TCPConn))
		}
	}
}

func (s *Server) admit(socket *net.TCPConn) {
	c, err := newConn(s, socket)
	if err != nil {
		socket.Close()
		return
	}
	s.turn(func() *conn {
		if c.join(); s.closed || s.poller.watch(c) != nil {
			c.drop()
		}
		return c
	})
	s.running.Go(func() {
		c.outbox.wait()
		s.turn(func() *conn {
			c.hangUp()
			delete(s.conns, c.serial)
			return nil
		})
	})
}

// deliver gives a connection the bytes that read gets from its socket, and the turns to run them.
// It is read even while its client waits, so that the client is seen to leave.
func (s *Server) deliver(serial int32, read func(*conn) ([]byte, error)) {
	var c *conn
	more := false
	s.turn(func() *conn {
		if c = s.conns[serial]; c == nil {
			return nil
		}
		if data, err := read(c); err != nil {
			c.hangUp()
		} else {
			more = c.receive(data)
		}
		return c
	})
	for more {
		s.turn(func() *conn {
			more = c.receive(nil)
			return c
		})
	}
}

// turn does some work under the engine's lock, then sees to all whom that woke, then sends.
// The work gives the connection that it served, if any.
func (s *Server) turn(work func() *conn) {
	served := make([]*conn, 0, 8)
	s.engine.LockEvenIfBusy()
	s.inTurn = true
	if c := work(); c != nil {
		served = append(served, c)
	}
	for len(s.woken) > 0 {
		c := s.woken[0]
		s.woken, c.woken = s.woken[1:], false
		for c.serve() {
		}
		served = append(served, c)
	}
	s.setAlarm()
	s.inTurn = false
	s.engine.Unlock()
	for _, c := range served {
		c.outbox.flush()
	}
}

// wake asks for a turn for a connection. It runs inside the engine.
func (s *Server) wake(c *conn) {
	if c.woken {
		return
	}
	c.woken, s.woken = true, append(s.woken, c)
	if !s.inTurn {
		s.ringIn(0)
	}
}

// setAlarm makes keys expire and waits time out although no command comes.
func (s *Server) setAlarm() {
	// Keys that expire close together go in one turn.
	const least = time.Millisecond
	if left, ok := s.engine.NextDeadline(); ok && !s.engine.Paused() {
		s.ringIn(max(left, least))
	}
}

func (s *Server) ringIn(d time.Duration) {
	if at := time.Now().Add(d); !s.closed && (s.alarmAt.IsZero() || at.Before(s.alarmAt)) {
		s.alarmAt = at
		s.alarm.Reset(d)
	}
}

func (s *Server) ring() {
	s.turn(func() *conn {
		if s.alarmAt = (time.Time{}); !s.closed {
			s.engine.Tick()
		}
		return nil
	})
}
