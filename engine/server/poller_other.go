//go:build !linux

package server

// poller gives each socket a goroutine that reads it. Commands that two clients send at nearly the
// same moment may run in either order.
type poller struct{ server *Server }

func newPoller(s *Server) (*poller, error) { return &poller{s}, nil }

func (*poller) close() {}

func (*poller) whileBusy() {}

func (p *poller) watch(c *conn) error {
	p.server.running.Go(func() {
		buffer := make([]byte, readSize)
		for err := error(nil); err == nil; {
			var n int
			n, err = c.socket.Read(buffer)
			p.server.deliver(c.serial, func(*conn) ([]byte, error) { return buffer[:n], err })
		}
	})
	return nil
}
