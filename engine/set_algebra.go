package engine

import (
	"errors"

	"redisim/engine/internal/types"
)

var errTooManyKeys = errors.New("ERR Number of keys can't be greater than number of args")

// readSets reads the operands of an operation, whose result may have a limit other than 0.
func (op setOperation) readSets(c *Client, names [][]byte, limit int64) (sets []*types.Set, err error) {
	sets = make([]*types.Set, len(names))
	for i, name := range names {
		if sets[i], err = read[types.Set](c, name); err != nil {
			return nil, err
		}
	}
	return sets, checkWork(op, sets, limit)
}

func (op setOperation) ofSets(env *types.Env, sets []*types.Set) *types.Set {
	switch op {
	case union:
		return types.Union(env, sets)
	case intersection:
		return types.Intersection(env, sets)
	default:
		return types.Difference(env, sets)
	}
}

func (op setOperation) replySet(c *Client, args [][]byte) error {
	sets, err := op.readSets(c, args[1:], 0)
	if err != nil {
		return err
	}
	c.replySet(op.ofSets(c.engine.env, sets))
	return nil
}

func (op setOperation) storeSet(c *Client, args [][]byte) error {
	sets, err := op.readSets(c, args[2:], 0)
	if err != nil {
		return err
	}
	result := op.ofSets(c.engine.env, sets)
	c.Out.Int(result.Len())
	c.open(args[1]).storeResult(result)
	return nil
}

func sinter(c *Client, args [][]byte) error {
	sets, err := intersection.readSets(c, args[1:], 0)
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
	sets, err := intersection.readSets(c, args[2:2+keyCount], limit)
	if err != nil {
		return err
	}
	c.Out.Int(types.Common(sets, capped(limit), nil))
	return nil
}
