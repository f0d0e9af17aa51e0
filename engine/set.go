package engine

import (
	"errors"

	"redisim/engine/internal/types"
)

var errTooManyKeys = errors.New("ERR Number of keys can't be greater than number of args")

func sadd(c *Client, args [][]byte) error {
	s, k, err := write[types.Set](c, args[1])
	if err != nil {
		return err
	}
	added := s.AddAll(args[2:])
	c.Out.Int(added)
	k.changed(added)
	return nil
}

func srem(c *Client, args [][]byte) error {
	s, k, err := edit[types.Set](c, args[1])
	if s == nil {
		return c.zeroUnless(err)
	}
	removed := countWhere(args[2:], s.Remove)
	c.Out.Int(removed)
	k.changed(removed)
	return nil
}

func sismember(c *Client, s *types.Set, args [][]byte) { c.Out.Flag(s.Has(args[2])) }

func smismember(c *Client, s *types.Set, args [][]byte) {
	c.Out.Array(len(args) - 2)
	for _, member := range args[2:] {
		c.Out.Flag(s.Has(member))
	}
}

func smembers(c *Client, s *types.Set, _ [][]byte) { c.replySet(s) }

func srandmember(c *Client, args [][]byte) error { return drawMembers[types.Set](c, args, "", nil) }

func (c *Client) replySet(s *types.Set) {
	c.Out.Set(s.Len())
	s.Each(c.replyMember)
}

func (c *Client) replyMember(member, _ []byte) { c.Out.Bulk(member) }

func smove(c *Client, args [][]byte) error {
	source, sourceKey, err := edit[types.Set](c, args[1])
	if source == nil {
		return c.zeroUnless(err)
	}
	target, targetKey, err := write[types.Set](c, args[2])
	if err != nil {
		return err
	}
	member := args[3]
	found := source.Has(member)
	c.Out.Flag(found)
	if found && source != target {
		source.Remove(member)
		sourceKey.changedAs("srem", 1)
		targetKey.changedAs("sadd", countWhere(args[3:], target.Add))
	}
	return nil
}

func spop(c *Client, args [][]byte) error {
	switch {
	case len(args) > 3:
		return errSyntax
	case len(args) == 3:
		return spopCount(c, args)
	}
	s, k, err := edit[types.Set](c, args[1])
	if s == nil {
		return c.nullUnless(err)
	}
	s.Pop(1, c.replyMember)
	k.changed(1)
	return nil
}

func spopCount(c *Client, args [][]byte) error {
	count, err := parsePopCount(args[2])
	if err != nil {
		return err
	}
	s, k, err := write[types.Set](c, args[1])
	if err != nil {
		return err
	}
	count = min(count, s.Len())
	if c.Out.Set(count); count > 0 {
		s.Pop(count, c.replyMember)
		k.changed(count)
	}
	return nil
}

// setOperation is types.Union, types.Intersection or types.Difference.
type setOperation func(*types.Env, []*types.Set) *types.Set

func sunion(c *Client, args [][]byte) error { return c.replyCombined(args, types.Union) }
func sdiff(c *Client, args [][]byte) error  { return c.replyCombined(args, types.Difference) }

func sunionstore(c *Client, args [][]byte) error { return c.storeCombined(args, types.Union) }
func sinterstore(c *Client, args [][]byte) error { return c.storeCombined(args, types.Intersection) }
func sdiffstore(c *Client, args [][]byte) error  { return c.storeCombined(args, types.Difference) }

func (c *Client) replyCombined(args [][]byte, combine setOperation) error {
	sets, err := c.readSets(args[1:])
	if err != nil {
		return err
	}
	c.replySet(combine(c.engine.env, sets))
	return nil
}

func (c *Client) storeCombined(args [][]byte, combine setOperation) error {
	sets, err := c.readSets(args[2:])
	if err != nil {
		return err
	}
	result := combine(c.engine.env, sets)
	c.Out.Int(result.Len())
	c.open(args[1]).storeResult(result)
	return nil
}

func (c *Client) readSets(names [][]byte) (sets []*types.Set, err error) {
	sets = make([]*types.Set, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		sets[i], err = read[types.Set](c, names[i])
	}
	return sets, err
}

func sinter(c *Client, args [][]byte) error {
	sets, err := c.readSets(args[1:])
	if err != nil {
		return err
	}
	place := c.Out.Later()
	c.Out.Finish(place, c.Out.Set, types.Common(sets, 0, c.replyMember))
	return nil
}

func sintercard(c *Client, args [][]byte) error {
	keyCount, err := parseAtLeast(args[1], 1, errNumKeys)
	if err != nil {
		return err
	}
	if keyCount > int64(len(args)-2) {
		return errTooManyKeys
	}
	limit, err := parseCardLimit(args[2+keyCount:])
	if err != nil {
		return err
	}
	sets, err := c.readSets(args[2 : 2+keyCount])
	if err != nil {
		return err
	}
	c.Out.Int(types.Common(sets, capped(limit), nil))
	return nil
}

func parseCardLimit(rest words) (limit int64, err error) {
	for len(rest) > 0 && err == nil {
		if !rest.takeBefore("limit", 1) {
			return 0, errSyntax
		}
		limit, err = parseAtLeast(rest.next(), 0, errLimitNegative)
	}
	return limit, err
}
