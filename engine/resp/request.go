package resp

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
)

const (
	// MaxInline bounds an inline request, and a line that declares a length.
	MaxInline = 64 << 10
	// A client that has yet to log in may send only small requests.
	guestArguments, guestBulk = 10, 16 << 10
	// keptBuffer is the most memory that Requests holds on to when it has nothing to read.
	keptBuffer = 256 << 10
	// argumentBytes is the memory that an argument takes besides its text.
	argumentBytes = 24
)

func protocolError(problem string) error { return errors.New("ERR Protocol error: " + problem) }

// Requests reads a client's commands from bytes that arrive in any pieces: arrays of bulk strings,
// or inline lines. Its memory grows with the bytes that it was fed, never with a declared length.
type Requests struct {
	// MaxBulk bounds the length of an argument.
	MaxBulk int
	// Guest says that the client has yet to log in.
	Guest bool

	buffer []byte
	// at is where the bytes that have not been read begin.
	at int
	// args are those of the command in hand, which has missing more and has taken held bytes so far.
	args          [][]byte
	missing, held int
	splitter      Splitter
}

// Feed adds a copy of what has arrived.
func (r *Requests) Feed(data []byte) {
	unread := r.buffer[r.at:]
	switch size := len(unread) + len(data); {
	case len(unread) == 0 && r.missing == 0:
		r.buffer, r.at = r.buffer[:0], 0
	case len(r.buffer)+len(data) <= cap(r.buffer):
	case r.missing == 0 || len(r.args) == 0:
		r.buffer, r.at = append(r.room(size), unread...), 0
	default: // The arguments so far keep the old buffer.
		r.buffer, r.at = append(make([]byte, 0, 2*size), unread...), 0
	}
	r.buffer = append(r.buffer, data...)
}

func (r *Requests) room(size int) []byte {
	if 2*size <= cap(r.buffer) {
		return r.buffer[:0]
	}
	return make([]byte, 0, 2*size)
}

// Pending gives the memory of what has arrived and is not yet a command, and the room for more.
func (r *Requests) Pending() (size, free int) {
	return r.held + len(r.buffer) - r.at, cap(r.buffer) - len(r.buffer)
}

// Next gives the next whole command, or nil if there is none yet. The arguments last until the
// next call of any method. An error is the reply with which to close the connection.
func (r *Requests) Next() (args [][]byte, err error) {
	for r.at < len(r.buffer) {
		before := r.at
		switch {
		case r.missing > 0:
			args, err = r.readArguments()
		case r.buffer[r.at] == '*':
			err = r.readCount()
		default:
			args, err = r.readInline()
		}
		if len(args) > 0 || err != nil || r.at == before {
			return args, err
		}
	}
	if r.missing == 0 && cap(r.buffer) > keptBuffer {
		*r = Requests{MaxBulk: r.MaxBulk, Guest: r.Guest}
	}
	return nil, nil
}

// Upcoming fills the room of a slice with the second word of each command that Next will soon give,
// which is mostly a key. It checks nothing, so it is only a guess.
func (r *Requests) Upcoming(words [][]byte) [][]byte {
	for rest := r.buffer[r.at:]; r.missing == 0 && len(words) < cap(words) && len(rest) > 0 && rest[0] == '*'; {
		count, size := declaredLength(rest)
		if rest = rest[size:]; count < 2 {
			break
		}
		for i := range count {
			length, start := declaredLength(rest)
			if start == 0 || length < 0 || length > int64(len(rest)-start-2) {
				return words
			}
			if i == 1 {
				words = append(words, rest[start:start+int(length)])
			}
			rest = rest[start+int(length)+2:]
		}
	}
	return words
}

func (r *Requests) readInline() ([][]byte, error) {
	unread := r.buffer[r.at:]
	end := bytes.IndexByte(unread, '\n')
	if end < 0 {
		return nil, r.checkLine("too big inline request")
	}
	r.at += end + 1
	args, ok := r.splitter.Split(bytes.TrimSuffix(unread[:end], []byte("\r")))
	switch {
	case !ok:
		return nil, protocolError("unbalanced quotes in request")
	case len(args) == 0:
		return nil, nil
	}
	return args, nil
}

// checkLine bounds the wait for the end of a line.
func (r *Requests) checkLine(problem string) error {
	if len(r.buffer)-r.at > MaxInline {
		return protocolError(problem)
	}
	return nil
}

func (r *Requests) readCount() error {
	count, size := declaredLength(r.buffer[r.at:])
	switch {
	case size == 0:
		return r.checkLine("too big mbulk count string")
	case count == notANumber || count > math.MaxInt32:
		return protocolError("invalid multibulk length")
	case r.Guest && count > guestArguments:
		return protocolError("unauthenticated multibulk length")
	}
	r.at += size
	r.args, r.missing = r.args[:0], int(max(count, 0))
	return nil
}

func (r *Requests) readArguments() ([][]byte, error) {
	for ; r.missing > 0; r.missing-- {
		unread := r.buffer[r.at:]
		length, start := declaredLength(unread)
		switch {
		case start == 0:
			return nil, r.checkLine("too big bulk count string")
		case unread[0] != '$':
			return nil, protocolError(fmt.Sprintf("expected '$', got '%s'", unread[:1]))
		case length < 0 || length > int64(r.MaxBulk):
			return nil, protocolError("invalid bulk length")
		case r.Guest && length > guestBulk:
			return nil, protocolError("unauthenticated bulk length")
		}
		end := start + int(length)
		if end+2 > len(unread) {
			return nil, nil
		}
		r.args = append(r.args, unread[start:end:end])
		r.at, r.held = r.at+end+2, r.held+end+2+argumentBytes
	}
	r.held = 0
	return r.args, nil
}

const notANumber = math.MinInt64

// declaredLength reads a line such as "$3\r\n". Its size is 0 while it has not ended.
func declaredLength(data []byte) (n int64, size int) {
	const longestNumber = 18
	end := 1
	for ; end < len(data) && end <= longestNumber && data[end]-'0' <= 9; end++ {
		n = 10*n + int64(data[end]-'0')
	}
	if end+1 < len(data) && data[end] == '\r' && (end == 2 || end > 2 && data[1] != '0') {
		return n, end + 2
	}
	return unusualLength(data)
}

func unusualLength(data []byte) (n int64, size int) {
	end := bytes.IndexByte(data, '\r')
	if end < 0 || end+1 == len(data) {
		return 0, 0
	}
	text := string(data[min(1, end):end])
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && strconv.FormatInt(n, 10) == text {
		return n, end + 2
	}
	return notANumber, end + 2
}
