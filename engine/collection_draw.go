package engine

import (
	"math"

	"redisim/engine/internal/types"
)

// drawMembers carries out HRANDFIELD, SRANDMEMBER or ZRANDMEMBER. The option, if the command has
// one, asks for each member's value too, and writeValue sends that.
func drawMembers[T any, P collectionOf[T]](c *Client, args [][]byte, option string, writeValue func([]byte)) error {
	count, withValues, err := parseDraw(args[2:], option)
	if err != nil {
		return err
	}
	collection, err := read[T, P](c, args[1])
	if err != nil {
		return err
	}
	if len(args) == 2 && collection.Len() == 0 {
		c.Out.Null()
		return nil
	}
	if count > 0 || collection.Len() == 0 {
		count = min(max(count, 0), int64(collection.Len()))
	}
	send := func(member, _ []byte) { c.Out.Bulk(member) }
	if size := int(max(count, -count)); withValues {
		c.Out.Pairs(size)
		send = func(member, value []byte) {
			c.Out.Pair()
			c.Out.Bulk(member)
			writeValue(value)
		}
	} else if len(args) > 2 {
		c.Out.Array(size)
	}
	if count < 0 {
		return c.drawRepeating(collection, -count, send)
	}
	c.drawDistinct(collection, int(count), send)
	return nil
}

// parseDraw reads a count, which is negative when members may repeat, and the option after it.
func parseDraw(rest words, option string) (count int64, withValues bool, err error) {
	if len(rest) == 0 {
		return -1, false, nil
	}
	if option == "" && len(rest) > 1 {
		return 0, false, errSyntax
	}
	if count, err = parseIntIn(rest.next(), -math.MaxInt64, math.MaxInt64); err != nil {
		return 0, false, err
	}
	withValues = rest.take(option)
	switch {
	case len(rest) > 0:
		err = errSyntax
	case withValues && max(count, -count) > math.MaxInt64/2:
		err = errOutOfRange
	}
	return count, withValues, err
}

func (c *Client) drawRepeating(collection types.Collection, count int64, send func(member, value []byte)) error {
	if count > MaxDraws {
		return overLimit("the members drawn by one command", MaxDraws)
	}
	random := collection.Random
	if count > int64(collection.Len()) {
		// Finding a member of a compact block takes a walk, which need not be repeated.
		var pairs [][][]byte
		collection.Each(func(member, value []byte) { pairs = append(pairs, cloneArgs([][]byte{member, value})) })
		random = func() (member, value []byte) {
			pair := pairs[c.engine.env.Rand.IntN(len(pairs))]
			return pair[0], pair[1]
		}
	}
	for ; count > 0 && !c.Out.Cut; count-- {
		send(random())
	}
	return nil
}

// drawDistinct sends count different members, of which there must be that many.
func (c *Client) drawDistinct(collection types.Collection, count int, send func(member, value []byte)) {
	if z, ok := collection.(*types.ZSet); ok && count == z.Len() {
		// Asked for all of a sorted set, Redis sends it from the highest score down.
		for at := z.Walk(types.Span{Count: count, Reverse: true}); at.Next(); {
			send(at.Member(), at.ScoreText())
		}
		return
	}
	// Drawing until enough are new is quick only while repeats are rare.
	if left := collection.Len(); count*3 > left {
		collection.Each(func(member, value []byte) {
			if c.engine.env.Rand.IntN(left) < count {
				send(member, value)
				count--
			}
			left--
		})
		return
	}
	for drawn := make(map[string]bool, count); len(drawn) < count; {
		if member, value := collection.Random(); !drawn[string(member)] {
			drawn[string(member)] = true
			send(member, value)
		}
	}
}
