package server

import (
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A client is dropped when another reply comes while it has left more bytes unread than its limit.
// So one reply of any size gets through.
const (
	// MaxBacklog is the limit of an ordinary client.
	MaxBacklog = 256 << 20
	// MaxListenerBacklog is the limit of a subscriber or a monitor.
	MaxListenerBacklog = 32 << 20
	// CrowdedBacklog is everybody's limit while all together have left MaxTotalBacklog unread.
	CrowdedBacklog  = 64 << 10
	MaxTotalBacklog = 512 << 20
)

const (
	// pieceSize bounds one write that may wait, so that the backlog shrinks as the client reads.
	pieceSize = 256 << 10
	// farewell is how long a connection that is being closed may take to read a piece.
	farewell = 10 * time.Second
)

// outbox holds a connection's unsent bytes. It writes what the socket takes at once, and leaves
// the rest to a goroutine, so that nobody waits for a slow reader.
type outbox struct {
	socket *net.TCPConn
	raw    syscall.RawConn
	total  *atomic.Int64
	// writeFirst is a method value that is made once, since making it allocates.
	writeFirst func(fd uintptr) bool
	gone       chan struct{}

	mu     sync.Mutex // guards the fields below
	chunks [][]byte
	// sent counts the bytes of the first chunk that are written, and unsent all that are not.
	sent, unsent int
	spare        []byte
	// draining is set while the goroutine runs; ending, when no more bytes will come.
	draining, ending, closed bool
}

func newOutbox(socket *net.TCPConn, raw syscall.RawConn, total *atomic.Int64) *outbox {
	o := &outbox{socket: socket, raw: raw, total: total, gone: make(chan struct{})}
	o.writeFirst = func(fd uintptr) bool {
		o.advance(writeAtOnce(fd, o.piece()))
		return true
	}
	return o
}

func (o *outbox) size() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.unsent
}

func (o *outbox) overLimit(listener bool) bool {
	size := o.size()
	return size > MaxBacklog || listener && size > MaxListenerBacklog || size > CrowdedBacklog && o.total.Load() > MaxTotalBacklog
}

// add takes the bytes over, and gives an empty buffer for the next ones.
func (o *outbox) add(data []byte) (empty []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return nil
	}
	o.count(len(data))
	if last := len(o.chunks) - 1; last >= 0 && len(o.chunks[last])+len(data) <= pieceSize {
		o.chunks[last] = append(o.chunks[last], data...)
		return data[:0]
	}
	o.chunks = append(o.chunks, data)
	empty, o.spare = o.spare, nil
	return empty
}

func (o *outbox) count(n int) {
	o.unsent += n
	o.total.Add(int64(n))
}

func (o *outbox) piece() []byte { return o.chunks[0][o.sent:min(o.sent+pieceSize, len(o.chunks[0]))] }

func (o *outbox) advance(written int) {
	o.count(-written)
	if o.sent += written; o.sent < len(o.chunks[0]) {
		return
	}
	if cap(o.chunks[0]) <= pieceSize {
		o.spare = o.chunks[0][:0]
	}
	o.chunks, o.sent = slices.Delete(o.chunks, 0, 1), 0
}

// flush starts to send. It does not wait.
func (o *outbox) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.draining {
		return
	}
	if o.unsent > 0 && o.raw.Write(o.writeFirst) != nil || o.unsent == 0 && o.ending {
		o.close()
	}
	if o.draining = o.unsent > 0; o.draining {
		go o.drain()
	}
}

func (o *outbox) drain() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.unsent > 0 {
		piece := o.piece()
		o.hurry()
		o.mu.Unlock()
		_, err := o.socket.Write(piece)
		o.mu.Lock()
		if err != nil || o.closed {
			o.close()
			return
		}
		o.advance(len(piece))
	}
	if o.draining = false; o.ending {
		o.close()
	}
}

func (o *outbox) hurry() {
	if o.ending {
		_ = o.socket.SetWriteDeadline(time.Now().Add(farewell)) // fails only when the socket is closed
	}
}

// end asks the next flush to close the socket after the last byte.
func (o *outbox) end() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ending = true
	o.hurry()
}

// discard closes the socket now.
func (o *outbox) discard() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.close()
}

func (o *outbox) close() {
	if !o.closed {
		o.count(-o.unsent)
		o.chunks, o.closed = nil, true
		o.socket.Close()
		close(o.gone)
	}
}

// wait returns when the socket is closed.
func (o *outbox) wait() { <-o.gone }
