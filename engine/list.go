package engine

import (
	"cmp"
	"errors"
	"math"

	"redisim/engine/internal/block"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var (
	errIndexRange     = errors.New("ERR index out of range")
	errCountNegative  = errors.New("ERR COUNT can't be negative")
	errMaxLenNegative = errors.New("ERR MAXLEN can't be negative")
	errRankZero       = errors.New("ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
		"or use negative to start from the end of the list")
)

func lpush(c *Client, args [][]byte) error {
	return c.pushElements(args, types.Head, write[types.List])
}
func rpush(c *Client, args [][]byte) error {
	return c.pushElements(args, types.Tail, write[types.List])
}
func lpushx(c *Client, args [][]byte) error {
	return c.pushElements(args, types.Head, edit[types.List])
}
func rpushx(c *Client, args [][]byte) error {
	return c.pushElements(args, types.Tail, edit[types.List])
}

type listOpener func(c *Client, name []byte) (*types.List, *key, error)

func (c *Client) pushElements(args [][]byte, end types.End, open listOpener) error {
	l, k, err := open(c, args[1])
	if l == nil {
		return c.zeroUnless(err)
	}
	l.Push(end, args[2:]...)
	c.Out.Int(l.Len())
	k.changedAs(pushEvent(end), len(args)-2)
	return nil
}

func pushEvent(end types.End) string {
	if end == types.Head {
		return "lpush"
	}
	return "rpush"
}

func lindex(c *Client, args [][]byte) error {
	l, err := find[types.List](c, args[1])
	if l == nil {
		return c.nullUnless(err)
	}
	index, err := parseInt(args[2])
	at, found := l.Resolve(index)
	if err != nil || !found {
		return c.nullUnless(err)
	}
	c.replyElement(l.At(at))
	return nil
}

func lrange(c *Client, args [][]byte) error {
	start, stop, err := parseTwoInts(args[2], args[3])
	if err != nil {
		return err
	}
	l, err := read[types.List](c, args[1])
	if err != nil {
		return err
	}
	first, count := span(start, stop, l.Len())
	c.replyElements(l, first, count, types.Head)
	return nil
}

// replyElements writes an array of count elements from an index on, moving away from an end.
func (c *Client) replyElements(l *types.List, index, count int, awayFrom types.End) {
	c.Out.Array(count)
	for element := range l.Walk(index, count, awayFrom) {
		c.replyElement(element)
	}
}

func (c *Client) replyElement(element block.Entry) {
	if element.IsInt() {
		c.Out.BulkInt(element.Int)
	} else {
		c.Out.Bulk(element.Text)
	}
}

func lset(c *Client, args [][]byte) error {
	l, k, err := edit[types.List](c, args[1])
	if l == nil {
		return cmp.Or(err, errNoSuchKey)
	}
	index, err := parseInt(args[2])
	if err != nil {
		return err
	}
	if !l.Set(index, args[3]) {
		k.changed(0)
		return errIndexRange
	}
	c.Out.OK()
	k.changed(1)
	return nil
}

func linsert(c *Client, args [][]byte) error {
	before, err := parseEither(args[2], "before", "after")
	if err != nil {
		return err
	}
	l, k, err := edit[types.List](c, args[1])
	if l == nil {
		return c.zeroUnless(err)
	}
	if l.Insert(args[3], args[4], types.End(before)) {
		c.Out.Int(l.Len())
		k.changed(1)
	} else {
		c.Out.Int(-1)
		k.changed(0)
	}
	return nil
}

func ltrim(c *Client, args [][]byte) error {
	start, stop, err := parseTwoInts(args[2], args[3])
	if err != nil {
		return err
	}
	l, k, err := edit[types.List](c, args[1])
	if err != nil {
		return err
	}
	c.Out.OK()
	if l != nil {
		length := l.Len()
		l.Trim(span(start, stop, length))
		k.announce(c.engine.running.command.event, length-l.Len()) // watchers are told even when nothing goes
	}
	return nil
}

func lrem(c *Client, args [][]byte) error {
	count, err := c.parseRemoveCount(args[2])
	if err != nil {
		return err
	}
	l, k, err := edit[types.List](c, args[1])
	if l == nil {
		return c.zeroUnless(err)
	}
	end, limit := fromEnd(count)
	removed := l.Remove(args[3], orAll(limit), end)
	c.Out.Int(removed)
	k.changed(removed)
	return nil
}

func (c *Client) parseRemoveCount(arg []byte) (int64, error) {
	if c.engine.Version().Has(version.UnboundedRemoveCount) {
		count, err := parseInt(arg)
		return max(count, -math.MaxInt64), err
	}
	return parseIntIn(arg, -math.MaxInt64, math.MaxInt64)
}

// fromEnd splits a number whose sign tells the end to start at.
func fromEnd(n int64) (types.End, int64) { return n >= 0, max(n, -n) }

// positionQuery holds the options of LPOS. count is -1 when it is not given.
type positionQuery struct{ rank, count, reach int64 }

func parsePositionQuery(rest words) (query positionQuery, err error) {
	query = positionQuery{rank: 1, count: -1}
	for len(rest) > 0 && err == nil {
		switch {
		case rest.takeBefore("rank", 1):
			if query.rank, err = parseIntIn(rest.next(), -math.MaxInt64, math.MaxInt64); err == nil && query.rank == 0 {
				err = errRankZero
			}
		case rest.takeBefore("count", 1):
			query.count, err = parseAtLeast(rest.next(), 0, errCountNegative)
		case rest.takeBefore("maxlen", 1):
			query.reach, err = parseAtLeast(rest.next(), 0, errMaxLenNegative)
		default:
			err = errSyntax
		}
	}
	return query, err
}

func lpos(c *Client, args [][]byte) error {
	query, err := parsePositionQuery(args[3:])
	if err != nil {
		return err
	}
	l, err := read[types.List](c, args[1])
	if err != nil {
		return err
	}
	place := c.Out.Later()
	if found := c.replyPositions(l, args[2], query); query.count >= 0 {
		c.Out.Finish(place, c.Out.Array, found)
	} else if found == 0 {
		c.Out.Null()
	}
	return nil
}

func (c *Client) replyPositions(l *types.List, element []byte, query positionQuery) (found int) {
	end, rank := fromEnd(query.rank)
	for index := range l.Matches(element, end, orAll(query.reach)) {
		if rank--; rank > 0 {
			continue
		}
		c.Out.Int(index)
		if found++; query.count < 0 || int64(found) == query.count {
			break
		}
	}
	return found
}
