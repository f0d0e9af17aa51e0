package server

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// poller reads all sockets on one goroutine, in the order in which their bytes came, as Redis does.
// Go's own scheduler would often run the later of two clients' commands first.
type poller struct {
	server *Server
	// file is the epoll instance, for which the goroutine waits as for any file.
	file *os.File
	raw  syscall.RawConn
	// readSocket is made once, since making it allocates. It sets the fields
	// below, which the engine's lock guards.
	readSocket func(fd uintptr)
	buffer     []byte
	got        int
	readErr    error
}

// lingerPolls is how often the poller looks in vain before it sleeps, some tens of microseconds.
// Waking it costs a busy client more than that.
const lingerPolls = 200

func newPoller(s *Server) (*poller, error) {
	fd, err := syscall.EpollCreate1(syscall.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	err = syscall.SetNonblock(fd, true)
	p := &poller{server: s, file: os.NewFile(uintptr(fd), "epoll"), buffer: make([]byte, readSize)}
	p.readSocket = func(fd uintptr) { p.got, p.readErr = transfer(syscall.SYS_READ, fd, p.buffer) }
	if err == nil {
		p.raw, err = p.file.SyscallConn()
	}
	if err != nil {
		return nil, errors.Join(err, p.file.Close())
	}
	s.running.Go(func() {
		_ = p.raw.Read(func(fd uintptr) (done bool) { // until the file is closed
			for idle := 0; idle < lingerPolls; idle++ {
				if p.serveReady(fd) {
					idle = 0
				}
			}
			return false
		})
	})
	return p, nil
}

func (p *poller) close() { p.file.Close() }

func (p *poller) watch(c *conn) error { return p.control(syscall.EPOLL_CTL_ADD, c) }

func (p *poller) control(operation int, c *conn) (err error) {
	closed := p.raw.Control(func(epoll uintptr) {
		closed := c.outbox.raw.Control(func(fd uintptr) {
			err = syscall.EpollCtl(int(epoll), operation, int(fd), &syscall.EpollEvent{Events: syscall.EPOLLIN, Fd: c.serial})
		})
		err = errors.Join(err, closed)
	})
	return errors.Join(err, closed)
}

// whileBusy serves the others from inside a slow script, which holds up the poller's goroutine.
func (p *poller) whileBusy() {
	_ = p.raw.Control(func(fd uintptr) { p.serveReady(fd) }) // fails only once the server is closed
}

// serveReady gives a turn to each socket that has bytes, and reports whether any had.
func (p *poller) serveReady(epoll uintptr) bool {
	var events [128]syscall.EpollEvent
	count, err := readyEvents(epoll, events[:])
	for _, event := range events[:max(count, 0)] {
		p.server.deliver(event.Fd, p.read)
	}
	return count > 0 || errors.Is(err, syscall.EINTR)
}

// read never waits, so it can run under the lock, which keeps each socket's bytes in order.
func (p *poller) read(c *conn) (data []byte, err error) {
	switch closed := c.outbox.raw.Control(p.readSocket); {
	case closed != nil:
		return nil, closed
	case p.got > 0:
		return p.buffer[:p.got], nil
	case errors.Is(p.readErr, syscall.EAGAIN), errors.Is(p.readErr, syscall.EINTR):
		return nil, nil
	}
	return nil, errors.Join(io.EOF, p.control(syscall.EPOLL_CTL_DEL, c))
}
