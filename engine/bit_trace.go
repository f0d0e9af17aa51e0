package engine

import "slices"

// BitSpan is a run of bits that a command read or wrote.
type BitSpan struct {
	Offset, Len int64
	Written     bool
	// Field says that the bits are one of BITFIELD's integers, which may be Signed.
	Field, Signed bool
}

// bitTrace is what the latest bit command touched.
type bitTrace struct {
	db    int
	key   []byte
	spans []BitSpan
}

// LastBits gives the bits that the latest bit command touched, if it was on this key. They are
// kept only while somebody listens, and may lie past the string's end.
func (e *Engine) LastBits(db int, name string) []BitSpan {
	if e.bits.db != db || string(e.bits.key) != name {
		return nil
	}
	return slices.Clone(e.bits.spans)
}

// noteBits starts the trace of a command.
func (c *Client) noteBits(name []byte, spans ...BitSpan) {
	if e := c.engine; len(e.listeners) > 0 {
		e.bits = bitTrace{c.db, append(e.bits.key[:0], name...), append(e.bits.spans[:0], spans...)}
	}
}

// noteMoreBits adds to the trace that noteBits started.
func (c *Client) noteMoreBits(span BitSpan) {
	if e := c.engine; len(e.listeners) > 0 {
		e.bits.spans = append(e.bits.spans, span)
	}
}
