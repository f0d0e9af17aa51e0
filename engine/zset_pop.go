package engine

import (
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// scoreEnd is the end of a sorted set that a command pops or counts from.
type scoreEnd bool

const (
	lowest  scoreEnd = false
	highest scoreEnd = true
)

func (end scoreEnd) span(z *types.ZSet, count int) types.Span {
	return z.Ranks(0, count, end == highest)
}

// pop replies with the members of a span, calling before ahead of each, and removes them.
func (end scoreEnd) pop(c *Client, z *types.ZSet, k *key, taken types.Span, before func()) {
	c.replyScored(z, taken, before)
	z.RemoveSpan(taken)
	if end == highest {
		k.changedAs("zpopmax", taken.Count)
	} else {
		k.changedAs("zpopmin", taken.Count)
	}
}

func (end scoreEnd) zpop(c *Client, args [][]byte) error {
	if len(args) > 3 {
		return errSyntax
	}
	count, ignored, err := c.parseZPopCount(args[2:])
	if err != nil {
		return err
	}
	if ignored {
		c.Out.Array(0)
		return nil
	}
	z, k, err := write[types.ZSet](c, args[1])
	if err != nil {
		return err
	}
	taken := end.span(z, count)
	if len(args) == 2 {
		c.Out.Array(2 * taken.Count)
		end.pop(c, z, k, taken, func() {})
	} else {
		c.Out.Pairs(taken.Count)
		end.pop(c, z, k, taken, c.Out.Pair)
	}
	return nil
}

// parseZPopCount also tells whether Redis answers this count without looking at the key.
func (c *Client) parseZPopCount(rest [][]byte) (count int, ignored bool, err error) {
	if len(rest) == 0 {
		return 1, false, nil
	}
	if c.engine.Version().Has(version.ZPopIgnoresLowCounts) {
		n, err := parseInt(rest[0])
		return capped(n), n < 1, err
	}
	count, err = parsePopCount(rest[0])
	return count, false, err
}

func (end scoreEnd) bzpop(c *Client, args [][]byte) error {
	names := args[1 : len(args)-1]
	until, err := c.parseTimeout(args[len(args)-1])
	if err != nil {
		return err
	}
	z, k, err := firstFilled[types.ZSet](c, names)
	if err != nil {
		return err
	}
	if z == nil {
		return c.block(wait{keys: names, wanted: shape.ZSet, until: until})
	}
	c.Out.Array(3)
	c.Out.Bulk(k.name)
	end.pop(c, z, k, end.span(z, 1), func() {})
	return nil
}

func zsetPopper() multiPopper { return multiPopper{shape.ZSet, "MIN", "MAX", (*Client).popFirstZSet} }

func (c *Client) popFirstZSet(pop multiPop) (popped bool, err error) {
	z, k, err := firstFilled[types.ZSet](c, pop.keys)
	if z == nil {
		return false, err
	}
	end := highest
	if pop.first {
		end = lowest
	}
	taken := end.span(z, pop.count)
	c.Out.Array(2)
	c.Out.Bulk(k.name)
	c.Out.Array(taken.Count)
	end.pop(c, z, k, taken, func() { c.Out.Array(2) })
	return true, nil
}
