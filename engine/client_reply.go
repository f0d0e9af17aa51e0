package engine

import (
	"bytes"
)

// replyMode is what CLIENT REPLY has chosen.
type replyMode uint8

const (
	repliesOn replyMode = iota
	repliesOff
	// skipThis drops one more reply, and skipNext the one after it too.
	skipThis
	skipNext
)

func clientReply(c *Client, args [][]byte) error {
	switch {
	case is(args[2], "ON"):
		c.replies = repliesOn
	case is(args[2], "OFF"):
		c.replies = repliesOff
	case !is(args[2], "SKIP"):
		return errSyntax
	case c.replies != repliesOff:
		c.replies = skipNext
	}
	c.Out.OK()
	return nil
}

// silence drops the reply that starts at a place in Out. What (un)subscribing sends are messages, which stay.
func (c *Client) silence(start int) {
	subscribing := c.last != nil && c.last.Has(PubSub) && c.last.Has(whileSubscribed)
	if !subscribing || c.InTransaction() || bytes.HasPrefix(c.Out.Bytes[start:], []byte("-")) {
		c.Out.Bytes = c.Out.Bytes[:start]
	}
	switch c.replies {
	case skipNext:
		c.replies = skipThis
	case skipThis:
		c.replies = repliesOn
	}
}
