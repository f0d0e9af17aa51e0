package engine

import (
	"errors"
	"fmt"
	"slices"

	"redisim/engine/internal/bitmap"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
)

var errNotOneOnly = errors.New("ERR BITOP NOT must be called with a single source key.")

var bitOps = [...]string{
	bitmap.And: "AND", bitmap.Or: "OR", bitmap.Xor: "XOR", bitmap.Not: "NOT",
	bitmap.Diff: "DIFF", bitmap.Diff1: "DIFF1", bitmap.AndOr: "ANDOR", bitmap.One: "ONE",
}

func parseBitOp(arg []byte, sources int) (bitmap.Op, error) {
	at := keywordIndex(arg, bitOps[:]...)
	switch op := bitmap.Op(at); {
	case at < 0:
		return 0, errSyntax
	case op == bitmap.Not && sources > 1:
		return 0, errNotOneOnly
	case sources == 1 && (op == bitmap.Diff || op == bitmap.Diff1 || op == bitmap.AndOr):
		return 0, fmt.Errorf("ERR BITOP %s must be called with at least two source keys.", bitOps[op])
	default:
		return op, nil
	}
}

func bitop(c *Client, args [][]byte) error {
	op, err := parseBitOp(args[1], len(args)-3)
	if err != nil {
		return err
	}
	sources, longest, err := c.readStrings(args[3:])
	if err != nil {
		return err
	}
	if longest*len(sources) > MaxBitopBytes {
		return overLimit("the length of BITOP's result times its sources", MaxBitopBytes)
	}
	k := c.open(args[2])
	replaced := k.value
	if slices.ContainsFunc(args[3:], func(name []byte) bool { return string(name) == string(args[2]) }) {
		replaced = nil // it has yet to be read
	}
	result := types.StringToFill(c.engine.env, longest, replaced)
	bitmap.Combine(op, result.Bytes(), sources)
	k.storeResult(result)
	c.Out.Int(longest)
	return nil
}

// readStrings gives several strings at once, with the length of the longest.
func (c *Client) readStrings(names [][]byte) (texts [][]byte, longest int, err error) {
	texts = make([][]byte, len(names))
	for i, name := range names {
		if texts[i], _, err = c.readString(name); err != nil {
			return nil, 0, err
		}
		if len(texts[i]) <= num.MaxIntDigits {
			texts[i] = slices.Clone(texts[i]) // the next int would be printed over this one
		}
		longest = max(longest, len(texts[i]))
	}
	return texts, longest, nil
}
