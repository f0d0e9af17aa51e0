package engine

import (
	"errors"
	"strconv"

	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
)

var (
	errFieldNotInteger = errors.New("ERR hash value is not an integer")
	errFieldNotFloat   = errors.New("ERR hash value is not a float")
	errInfiniteStep    = errors.New("ERR value is NaN or Infinity")
)

func hget(c *Client, h *types.Hash, args [][]byte) { c.Out.BulkOrNull(h.Get(args[2])) }

func hmget(c *Client, h *types.Hash, args [][]byte) {
	c.Out.Array(len(args) - 2)
	for _, field := range args[2:] {
		c.Out.BulkOrNull(h.Get(field))
	}
}

func hexists(c *Client, h *types.Hash, args [][]byte) {
	_, found := h.Get(args[2])
	c.Out.Flag(found)
}

func hstrlen(c *Client, h *types.Hash, args [][]byte) {
	value, _ := h.Get(args[2])
	c.Out.Int(len(value))
}

func hgetall(c *Client, h *types.Hash, _ [][]byte) {
	c.Out.Map(h.Len())
	h.Each(func(field, value []byte) {
		c.Out.Bulk(field)
		c.Out.Bulk(value)
	})
}

func hkeys(c *Client, h *types.Hash, _ [][]byte) {
	c.Out.Array(h.Len())
	h.Each(func(field, _ []byte) { c.Out.Bulk(field) })
}

func hvals(c *Client, h *types.Hash, _ [][]byte) {
	c.Out.Array(h.Len())
	h.Each(func(_, value []byte) { c.Out.Bulk(value) })
}

func hrandfield(c *Client, args [][]byte) error {
	return drawMembers[types.Hash](c, args, "WITHVALUES", c.Out.Bulk)
}

func hset(c *Client, args [][]byte) error {
	added, err := c.setFields(args[1], args[2:])
	c.Out.Int(added)
	return err
}

func hmset(c *Client, args [][]byte) error {
	_, err := c.setFields(args[1], args[2:])
	c.Out.OK()
	return err
}

func (c *Client) setFields(name []byte, pairs [][]byte) (added int, err error) {
	if len(pairs)%2 != 0 {
		return 0, c.wrongArity()
	}
	h, k, err := write[types.Hash](c, name)
	if err != nil {
		return 0, err
	}
	h.Expect(pairs)
	for i := 0; i < len(pairs); i += 2 {
		if h.Set(pairs[i], pairs[i+1]) {
			added++
		}
	}
	k.changed(len(pairs) / 2)
	return added, nil
}

func hsetnx(c *Client, args [][]byte) error {
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	if _, found := h.Get(args[2]); found {
		h.Decline(args[2], args[3])
		k.changed(0)
		c.Out.Int(0)
		return nil
	}
	return hset(c, args)
}

func hdel(c *Client, args [][]byte) error {
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	removed := countWhere(args[2:], h.Delete)
	k.changed(removed)
	c.Out.Int(removed)
	return nil
}

func hincrby(c *Client, args [][]byte) error {
	by, err := parseInt(args[3])
	if err != nil {
		return err
	}
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	text, found := h.Get(args[2])
	n, ok := num.ParseInt(text)
	if found && !ok {
		return errFieldNotInteger
	}
	sum, fits := num.AddInts(n, by)
	if !fits {
		return errOverflow
	}
	h.Update(args[2], strconv.AppendInt(c.engine.digits[:0], sum, 10))
	k.changed(1)
	c.Out.Int64(sum)
	return nil
}

func hincrbyfloat(c *Client, args [][]byte) error {
	by, err := parseFinite(args[3], errNotFloat, errInfiniteStep)
	if err != nil {
		return err
	}
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	text, found := h.Get(args[2])
	x, ok := num.ParseLong(text)
	if found && !ok {
		return errFieldNotFloat
	}
	sum, err := c.printFloat(x.Add(by))
	if err != nil {
		return err
	}
	h.Update(args[2], sum)
	k.changed(1)
	c.Out.Bulk(sum)
	return nil
}
