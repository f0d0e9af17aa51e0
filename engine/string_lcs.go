package engine

import (
	"errors"
	"slices"

	"redisim/engine/internal/lcs"
	"redisim/engine/resp"
)

var (
	errLCSNotStrings = errors.New("ERR The specified keys must contain string values")
	errLenWithIdx    = errors.New("ERR If you want both the length and indexes, please just use IDX.")
	errLCSTooLarge   = errors.New("ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len")
)

type lcsOptions struct {
	onlyLength, indexes, withLengths bool
	shortest                         int64
}

func parseLCSOptions(rest words) (o lcsOptions, err error) {
	for len(rest) > 0 && err == nil {
		switch {
		case rest.take("LEN"):
			o.onlyLength = true
		case rest.take("IDX"):
			o.indexes = true
		case rest.take("WITHMATCHLEN"):
			o.withLengths = true
		case rest.takeBefore("MINMATCHLEN", 1):
			o.shortest, err = parseInt(rest.next())
		default:
			err = errSyntax
		}
	}
	if err == nil && o.onlyLength && o.indexes {
		err = errLenWithIdx
	}
	return o, err
}

func longestCommon(c *Client, args [][]byte) error {
	a, _, errA := c.readString(args[1])
	a = slices.Clone(a)
	b, _, errB := c.readString(args[2])
	if errA != nil || errB != nil {
		return errLCSNotStrings
	}
	o, err := parseLCSOptions(args[3:])
	if err != nil {
		return err
	}
	// Redis refuses by the size of its own table, which has four bytes for each pair of places.
	if cells := (len(a) + 1) * (len(b) + 1); cells > c.engine.settings.maxBulk/4 {
		return errLCSTooLarge
	} else if cells > MaxLCSCells {
		return overLimit("the product of the lengths in LCS", MaxLCSCells)
	}
	o.reply(&c.Out, a, lcs.Matches(a, b))
	return nil
}

func (o *lcsOptions) reply(out *resp.Writer, a []byte, matches []lcs.Match) {
	var common []byte
	for _, m := range slices.Backward(matches) {
		common = append(common, a[m.A:m.A+m.Len]...)
	}
	switch {
	case o.onlyLength:
		out.Int(len(common))
	case o.indexes:
		out.Map(2)
		out.BulkString("matches")
		o.replyMatches(out, slices.DeleteFunc(matches, func(m lcs.Match) bool { return int64(m.Len) < o.shortest }))
		out.IntField("len", int64(len(common)))
	default:
		out.Bulk(common)
	}
}

func (o *lcsOptions) replyMatches(out *resp.Writer, matches []lcs.Match) {
	out.Array(len(matches))
	for _, m := range matches {
		if o.withLengths {
			out.Array(3)
		} else {
			out.Array(2)
		}
		for _, start := range []int{m.A, m.B} {
			out.Array(2)
			out.Int(start)
			out.Int(start + m.Len - 1)
		}
		if o.withLengths {
			out.Int(m.Len)
		}
	}
}
