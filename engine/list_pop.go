package engine

import (
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/version"
)

func lpop(c *Client, args [][]byte) error { return c.pop(args, types.Head) }
func rpop(c *Client, args [][]byte) error { return c.pop(args, types.Tail) }

func (c *Client) pop(args [][]byte, end types.End) error {
	switch {
	case len(args) > 3:
		return c.wrongArity()
	case len(args) == 3:
		return c.popCount(args, end)
	}
	l, k, err := edit[types.List](c, args[1])
	if l == nil {
		return c.nullUnless(err)
	}
	c.popOne(l, k, end)
	return nil
}

func (c *Client) popCount(args [][]byte, end types.End) error {
	count, err := parsePopCount(args[2])
	if err != nil || c.answeredEarly(args[1], count) {
		return err
	}
	l, k, err := edit[types.List](c, args[1])
	if l == nil {
		c.Out.NullArray()
	} else {
		c.popMany(l, k, end, count)
	}
	return err
}

// answeredEarly gives an old version's reply to a pop that can take nothing, if this is one.
func (c *Client) answeredEarly(name []byte, count int) bool {
	switch {
	case !c.engine.Version().Has(version.OldPopReplies):
		return false
	case count == 0:
		c.Out.NullArray()
	case !c.open(name).exists():
		c.Out.Null()
	default:
		return false
	}
	return true
}

func (c *Client) popOne(l *types.List, k *key, end types.End) {
	c.replyElement(l.At(l.Index(end, 0)))
	l.Drop(end, 1)
	k.changedAs(popEvent(end), 1)
}

func (c *Client) popMany(l *types.List, k *key, end types.End, count int) {
	count = min(count, l.Len())
	c.replyElements(l, l.Index(end, 0), count, end)
	l.Drop(end, count)
	k.changedAs(popEvent(end), count)
}

func popEvent(end types.End) string {
	if end == types.Head {
		return "lpop"
	}
	return "rpop"
}

func blpop(c *Client, args [][]byte) error { return c.popOrWait(args, types.Head) }
func brpop(c *Client, args [][]byte) error { return c.popOrWait(args, types.Tail) }

func (c *Client) popOrWait(args [][]byte, end types.End) error {
	names := args[1 : len(args)-1]
	until, err := c.parseTimeout(args[len(args)-1])
	if err != nil {
		return err
	}
	l, k, err := firstFilled[types.List](c, names)
	switch {
	case err != nil:
		return err
	case l == nil:
		return c.block(wait{keys: names, wanted: shape.List, until: until})
	}
	c.Out.Array(2)
	c.Out.Bulk(k.name)
	c.popOne(l, k, end)
	return nil
}

func listPopper() multiPopper {
	return multiPopper{shape.List, "LEFT", "RIGHT", (*Client).popFirstList}
}

func (c *Client) popFirstList(pop multiPop) (popped bool, err error) {
	l, k, err := firstFilled[types.List](c, pop.keys)
	if l == nil {
		return false, err
	}
	c.Out.Array(2)
	c.Out.Bulk(k.name)
	c.popMany(l, k, types.End(pop.first), pop.count)
	return true, nil
}

// route is the end of one list that an element leaves, and the end of another that it joins.
type route struct{ from, to types.End }

func parseRoute(from, to []byte) (route, error) {
	fromHead, err := parseEither(from, "left", "right")
	if err != nil {
		return route{}, err
	}
	toHead, err := parseEither(to, "left", "right")
	return route{types.End(fromHead), types.End(toHead)}, err
}

func rpoplpush(c *Client, args [][]byte) error {
	return c.moveElement(args, route{types.Tail, types.Head})
}

func brpoplpush(c *Client, args [][]byte) error {
	return c.moveOrWait(args, route{types.Tail, types.Head})
}

func lmove(c *Client, args [][]byte) error {
	way, err := parseRoute(args[3], args[4])
	if err != nil {
		return err
	}
	return c.moveElement(args, way)
}

func blmove(c *Client, args [][]byte) error {
	way, err := parseRoute(args[3], args[4])
	if err != nil {
		return err
	}
	return c.moveOrWait(args, way)
}

func (c *Client) moveOrWait(args [][]byte, way route) error {
	until, err := c.parseTimeout(args[len(args)-1])
	if err != nil {
		return err
	}
	// In a transaction this answers as LMOVE does, with a null string and not a null array.
	if c.atomic || c.open(args[1]).exists() {
		return c.moveElement(args, way)
	}
	return c.block(wait{keys: args[1:2], wanted: shape.List, until: until})
}

func (c *Client) moveElement(args [][]byte, way route) error {
	source, sourceKey, err := edit[types.List](c, args[1])
	if source == nil {
		return c.nullUnless(err)
	}
	target, targetKey, err := write[types.List](c, args[2])
	if err != nil {
		return err
	}
	c.Out.Bulk(source.Move(way.from, target, way.to))
	targetKey.changedAs(pushEvent(way.to), 1)
	sourceKey.announce(popEvent(way.from), 0) // Redis counts a move as one change
	return nil
}
