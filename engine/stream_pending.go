package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
)

func xack(c *Client, args [][]byte) error {
	o, err := c.useGroup(args[1], args[2])
	if o.group == nil {
		c.Out.Int(0)
		return err
	}
	ids, err := parseIDs(new(idRoom)[:0], args[3:])
	if err != nil {
		return err
	}
	acknowledged := 0
	for _, id := range ids {
		acknowledged += oneIf(o.stream.Acknowledge(o.group, id))
	}
	o.key.changedQuietly(acknowledged)
	c.Out.Int(acknowledged)
	return nil
}

var (
	errNackMode       = errors.New("ERR mode must be SILENT, FAIL, or FATAL")
	errNackNoIDs      = errors.New("ERR syntax error, expected IDS keyword")
	errNackCount      = errors.New("ERR numids must be a positive integer")
	errNackMismatch   = errors.New("ERR number of IDs doesn't match numids")
	errNackRetryCount = errors.New("ERR Invalid RETRYCOUNT value, must be >= 0")
)

func xnack(c *Client, args [][]byte) error {
	o, err := c.writeGroup(args[1], args[2])
	if o.group == nil {
		return cmp.Or(err, noKeyOrGroup(args[1], args[2]))
	}
	var n handingBack
	if err := n.parse(args[3:]); err != nil {
		return err
	}
	handed := 0
	for _, id := range n.ids {
		handed += oneIf(o.stream.HandBack(o.group, id, n.force, n.recount))
	}
	if o.key.changedQuietly(handed); handed > 0 {
		c.engine.markReady(c.db, args[1]) // for those who wait with CLAIM
	}
	c.Out.Int(handed)
	return nil
}

// handingBack holds XNACK's arguments.
type handingBack struct {
	ids     []stream.ID
	force   bool
	recount func(deliveries int64) int64
}

func (n *handingBack) parse(w words) (err error) {
	switch {
	case w.take("silent"):
		n.recount = func(deliveries int64) int64 { return max(deliveries-1, 0) }
	case w.take("fail"):
		n.recount = func(deliveries int64) int64 { return deliveries }
	case w.take("fatal"):
		n.recount = func(int64) int64 { return math.MaxInt64 }
	default:
		return errNackMode
	}
	var listed [][]byte
	for len(w) > 0 && err == nil {
		switch {
		case w.takeBefore("ids", 1):
			listed, err = w.takeCounted(math.MaxInt32, errNackCount, errNackMismatch)
		case w.take("force"):
			n.force = true
		case w.takeBefore("retrycount", 1):
			var count int64
			if count, err = parseInt(w.next()); count < 0 {
				err = errNackRetryCount
			}
			n.recount = func(int64) int64 { return count }
		default:
			err = unrecognizedOption("XNACK", w[0])
		}
	}
	if err != nil || listed == nil {
		return cmp.Or(err, errNackNoIDs)
	}
	n.ids, err = parseIDs(nil, listed)
	return err
}

func unrecognizedOption(command string, option []byte) error {
	return fmt.Errorf("ERR Unrecognized %s option '%s'", command, beforeZero(option))
}

func xpending(c *Client, args [][]byte) error {
	query, err := parsePendingQuery(args[3:])
	if err != nil {
		return err
	}
	s, err := read[types.Stream](c, args[1])
	if err != nil {
		return err
	}
	switch g := s.Groups.Get(args[2]); {
	case g == nil:
		return noKeyOrGroup(args[1], args[2])
	case len(args) == 3:
		c.writePendingSummary(g)
	default:
		c.writePendingRange(g, &query)
	}
	return nil
}

// pendingQuery holds the arguments of XPENDING's long form.
type pendingQuery struct {
	minIdle, count int64
	low, high      stream.ID
	consumer       [][]byte // none or one
}

func parsePendingQuery(w words) (q pendingQuery, err error) {
	if len(w) == 0 {
		return q, nil
	}
	if len(w) <= 6 && w.takeBefore("idle", 2) {
		q.minIdle, err = parseInt(w.next())
	}
	if err != nil || len(w) < 3 || len(w) > 6 {
		return q, cmp.Or(err, errSyntax)
	}
	if q.count, err = parseInt(w[2]); err == nil {
		q.low, q.high, err = parseInterval(w[0], w[1])
	}
	q.consumer = w[3:]
	return q, err
}

func (c *Client) writePendingSummary(g *stream.Group) {
	c.Out.Array(4)
	c.Out.Int(g.Pending.Len())
	if g.Pending.Len() == 0 {
		c.Out.Null()
		c.Out.Null()
		c.Out.NullArray()
		return
	}
	c.writeID(g.Pending.Ceiling(stream.ID{}).ID)
	c.writeID(g.Pending.Last().ID)
	place, owners := c.Out.Later(), 0
	for consumer := range g.Consumers() {
		if consumer.Pending.Len() > 0 {
			c.Out.Array(2)
			c.Out.BulkString(consumer.Name)
			c.Out.BulkInt(int64(consumer.Pending.Len()))
			owners++
		}
	}
	c.Out.Finish(place, c.Out.Array, owners)
}

func (c *Client) writePendingRange(g *stream.Group, q *pendingQuery) {
	list, now := &g.Pending, c.engine.now
	if len(q.consumer) > 0 {
		consumer := g.Consumer(q.consumer[0])
		if consumer == nil {
			c.Out.Array(0)
			return
		}
		list = &consumer.Pending
	}
	place, written := c.Out.Later(), 0
	for p := range list.From(q.low) {
		if int64(written) >= q.count || q.high.Before(p.ID) {
			break
		}
		if p.IdleFor(q.minIdle, now) {
			c.writePending(p, p.Idle(now))
			written++
		}
	}
	c.Out.Finish(place, c.Out.Array, written)
}

// writePending writes a pending entry's ID, its owner, a time and its count of deliveries.
func (c *Client) writePending(p *stream.Pending, time int64) {
	c.Out.Array(4)
	c.writeID(p.ID)
	c.Out.BulkString(p.OwnerName())
	c.Out.Int64(time)
	c.Out.Int64(p.Count)
}
