package engine

import (
	"cmp"
	"errors"
	"fmt"

	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
)

var errWeight = errors.New("ERR weight value is not a float")

// combination holds the arguments of ZUNION, ZINTER, ZDIFF and their STORE forms.
type combination struct {
	inputs     []types.Input
	aggregate  types.Aggregate
	withScores bool
}

// readInputs consumes a number of keys and the keys, each of which may hold a set too.
func (c *Client) readInputs(rest *words) ([]types.Input, error) {
	count, err := parseInt(rest.next())
	switch {
	case err != nil:
		return nil, err
	case count < 1:
		return nil, fmt.Errorf("ERR at least 1 input key is needed for %s", c.commandInError())
	case count > int64(len(*rest)):
		return nil, errSyntax
	}
	inputs := make([]types.Input, count)
	for i := range inputs {
		value := c.readAny(rest.next())
		if value == nil {
			value = create[types.ZSet](c)
		}
		operand, ok := value.(types.Operand)
		if !ok {
			return nil, errWrongType
		}
		inputs[i] = types.Input{Operand: operand, Weight: 1}
	}
	return inputs, nil
}

func (op setOperation) parseCombination(c *Client, rest words, store bool) (q combination, err error) {
	q.inputs, err = c.readInputs(&rest)
	for err == nil && len(rest) > 0 {
		switch {
		case op != difference && rest.takeBefore("weights", len(q.inputs)):
			err = q.parseWeights(&rest)
		case op != difference && rest.takeBefore("aggregate", 1):
			err = q.parseAggregate(&rest)
		case !store && rest.take("withscores"):
			q.withScores = true
		default:
			err = errSyntax
		}
	}
	if err == nil {
		err = checkWork(op, q.inputs, 0)
	}
	return q, err
}

func (q *combination) parseWeights(rest *words) error {
	for i := range q.inputs {
		weight, ok := num.ParseFloat(rest.next())
		if !ok {
			return errWeight
		}
		q.inputs[i].Weight = weight
	}
	return nil
}

func (q *combination) parseAggregate(rest *words) error {
	at := keywordIndex(rest.next(), []string{types.Sum: "sum", types.Min: "min", types.Max: "max", types.Count: "count"}...)
	if at < 0 {
		return errSyntax
	}
	q.aggregate = types.Aggregate(at)
	return nil
}

func (op setOperation) ofZSets(c *Client, q combination) []types.Scored {
	switch op {
	case union:
		return types.ZUnion(c.engine.env, q.inputs, q.aggregate)
	case intersection:
		return types.ZIntersection(q.inputs, q.aggregate, 0)
	default:
		return types.ZDifference(c.engine.env, q.inputs)
	}
}

func (op setOperation) replyZSet(c *Client, args [][]byte) error {
	q, err := op.parseCombination(c, args[1:], false)
	if err != nil {
		return err
	}
	members := op.ofZSets(c, q)
	types.SortScored(members)
	if !q.withScores {
		c.Out.Array(len(members))
		for _, m := range members {
			c.Out.Bulk(m.Member)
		}
		return nil
	}
	c.Out.Pairs(len(members))
	for _, m := range members {
		c.Out.Pair()
		c.Out.Bulk(m.Member)
		c.replyScore(m.Score, true)
	}
	return nil
}

func (op setOperation) storeZSet(c *Client, args [][]byte) error {
	q, err := op.parseCombination(c, args[2:], true)
	if err != nil {
		return err
	}
	result := types.ZSetOf(c.engine.env, op.ofZSets(c, q))
	c.open(args[1]).storeResult(result)
	c.Out.Int(result.Len())
	return nil
}

func zintercard(c *Client, args [][]byte) error {
	rest := words(args[1:])
	inputs, err := c.readInputs(&rest)
	if err != nil {
		return err
	}
	limit, err := parseCardLimit(rest)
	if err = cmp.Or(err, checkWork(intersection, inputs, limit)); err != nil {
		return err
	}
	c.Out.Int(len(types.ZIntersection(inputs, types.Sum, capped(limit))))
	return nil
}
