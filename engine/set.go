package engine

import (
	"redisim/engine/internal/types"
)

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
