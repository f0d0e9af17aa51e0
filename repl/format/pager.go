package format

import (
	"bytes"
	"strconv"

	"redisim/engine/resp"
)

// Cut splits the first reply off data.
func Cut(data []byte) (first, rest []byte) {
	p := printer{data: data}
	for left := 1; left > 0 && len(p.data) > 0; left-- {
		left += p.next().Len
	}
	return data[:len(data)-len(p.data)], p.data
}

// Pager prints one reply a piece at a time, so that the start of a huge one costs no more than a small one.
type Pager struct {
	reply []byte
	style Style
	// text is what the first formatted bytes of the reply print as, and shown counts those taken.
	text             []byte
	formatted, shown int
}

// NewPager makes a pager for one reply.
func NewPager(reply []byte, style Style) *Pager { return &Pager{reply: reply, style: style} }

// Printed makes a pager for a text that is there already.
func Printed(text []byte) *Pager { return &Pager{text: text} }

// Peek gives the text that has not been taken. Unless it is whole, only its first size bytes are right.
func (p *Pager) Peek(size int) (text []byte, whole bool) {
	// The text of a shortened reply ends in what closes it, and its last element may be laid out otherwise.
	const slack = 4096
	for p.formatted < len(p.reply) && len(p.text)-p.shown < size+slack {
		p.formatted = max(2*p.formatted, 4*(size+slack))
		p.text, _ = AppendNext(nil, shorten(p.reply, p.formatted), p.style)
	}
	return p.text[p.shown:], p.formatted >= len(p.reply)
}

// Take moves past so many bytes of what Peek gave.
func (p *Pager) Take(size int) { p.shown += size }

// Size gives the reply's bytes on the wire.
func (p *Pager) Size() int { return len(p.reply) }

// shorten keeps about size bytes of a reply, ending with a whole token or with a string made shorter.
func shorten(reply []byte, size int) []byte {
	for rest := reply; len(reply) > size; {
		kept := len(reply) - len(rest)
		token, after, err := resp.Next(rest)
		if err != nil || kept >= size {
			return reply[:kept]
		}
		if len(token.Text) > size && (token.Kind == resp.Bulk || token.Kind == resp.Verbatim) {
			head := string(token.Kind) + strconv.Itoa(size) + "\r\n"
			return bytes.Join([][]byte{reply[:kept], []byte(head), token.Text[:size], []byte("\r\n")}, nil)
		}
		rest = after
	}
	return reply
}
