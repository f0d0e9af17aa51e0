package engine

import (
	"errors"

	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
)

var (
	errNXAndXX      = errors.New("ERR XX and NX options at the same time are not compatible")
	errGTLTAndNX    = errors.New("ERR GT, LT, and/or NX options at the same time are not compatible")
	errIncrementOne = errors.New("ERR INCR option supports a single increment-element pair")
)

func (c *Client) replyScore(score float64, found bool) {
	if found {
		c.Out.Double(c.engine.env.FloatText(score))
	} else {
		c.Out.Null()
	}
}

// addOptions are those of ZADD, and in part of GEOADD.
type addOptions struct {
	types.AddRule
	countChanged bool
	geo          bool
}

// parse consumes the options at the start of rest.
func (o *addOptions) parse(rest *words) {
	for {
		switch {
		case rest.take("nx"):
			o.OnlyNew = true
		case rest.take("xx"):
			o.OnlyExisting = true
		case rest.take("ch"):
			o.countChanged = true
		case o.geo:
			return
		case rest.take("gt"):
			o.OnlyGreater = true
		case rest.take("lt"):
			o.OnlyLess = true
		case rest.take("incr"):
			o.Increment = true
		default:
			return
		}
	}
}

// comparesScores is the test of ZADD's Addition.
func comparesScores(args [][]byte) bool {
	rest, o := words(args[2:]), addOptions{}
	o.parse(&rest)
	return o.OnlyGreater || o.OnlyLess
}

func (o *addOptions) check(pairs words) error {
	switch {
	case len(pairs) == 0 || len(pairs)%2 != 0:
		return errSyntax
	case o.OnlyNew && o.OnlyExisting:
		return errNXAndXX
	case o.OnlyGreater && o.OnlyLess || o.OnlyNew && (o.OnlyGreater || o.OnlyLess):
		return errGTLTAndNX
	case o.Increment && len(pairs) > 2:
		return errIncrementOne
	}
	return nil
}

func zadd(c *Client, args [][]byte) error { return c.addPairs(args, addOptions{}) }

func zincrby(c *Client, args [][]byte) error {
	return c.addPairs(args, addOptions{AddRule: types.AddRule{Increment: true}})
}

// fewMembers is how many members a command can name before their scores need an allocation.
const fewMembers = 4

func (c *Client) addPairs(args [][]byte, o addOptions) error {
	pairs := words(args[2:])
	o.parse(&pairs)
	if err := o.check(pairs); err != nil {
		return err
	}
	members := make([]types.Scored, 0, fewMembers)
	for ; len(pairs) > 0; pairs = pairs[2:] {
		score, ok := num.ParseFloat(pairs[0])
		if !ok {
			return errNotFloat
		}
		members = append(members, types.Scored{Member: pairs[1], Score: score})
	}
	return c.addScored(args[1], members, o)
}

func (c *Client) addScored(name []byte, members []types.Scored, o addOptions) error {
	z, k, err := write[types.ZSet](c, name)
	if err != nil {
		return err
	}
	z.Expect(len(members))
	if o.Increment {
		return c.incrementScore(z, k, members[0], o.AddRule)
	}
	var tally [types.Added + 1]int
	for _, m := range members {
		_, outcome, _ := z.Add(m.Member, m.Score, o.AddRule) // only an increment can fail
		tally[outcome]++
	}
	changed := tally[types.Added] + tally[types.Updated]
	if o.geo && changed > 0 {
		z.MarkGeo()
	}
	k.changedAs("zadd", changed)
	if o.countChanged {
		c.Out.Int(changed)
	} else {
		c.Out.Int(tally[types.Added])
	}
	return nil
}

func (c *Client) incrementScore(z *types.ZSet, k *key, step types.Scored, rule types.AddRule) error {
	score, outcome, err := z.Add(step.Member, step.Score, rule)
	k.changedAs("zincr", oneIf(outcome == types.Added || outcome == types.Updated))
	if err == nil {
		c.replyScore(score, outcome != types.Skipped)
	}
	return err
}

func zrem(c *Client, args [][]byte) error {
	z, k, err := write[types.ZSet](c, args[1])
	if err != nil {
		return err
	}
	removed := countWhere(args[2:], z.Remove)
	k.changed(removed)
	c.Out.Int(removed)
	return nil
}

func zscore(c *Client, z *types.ZSet, args [][]byte) { c.replyScore(z.Score(args[2])) }

// perMember makes the handler that answers with one element for each member named after the key.
func perMember(reply func(c *Client, score float64, found bool)) handler {
	return reading(func(c *Client, z *types.ZSet, args [][]byte) {
		c.Out.Array(len(args) - 2)
		for _, member := range args[2:] {
			score, found := z.Score(member)
			reply(c, score, found)
		}
	})
}

func zrandmember(c *Client, args [][]byte) error {
	return drawMembers[types.ZSet](c, args, "WITHSCORES", c.Out.Double)
}

func (end scoreEnd) zrank(c *Client, args [][]byte) error {
	withScore := len(args) > 3
	if len(args) > 4 {
		return c.wrongArity()
	}
	if withScore && !is(args[3], "withscore") {
		return errSyntax
	}
	z, err := read[types.ZSet](c, args[1])
	if err != nil {
		return err
	}
	switch rank, score, found := z.Rank(args[2], end == highest); {
	case found && withScore:
		c.Out.Array(2)
		c.Out.Int(rank)
		c.replyScore(score, true)
	case found:
		c.Out.Int(rank)
	case withScore:
		c.Out.NullArray()
	default:
		c.Out.Null()
	}
	return nil
}
