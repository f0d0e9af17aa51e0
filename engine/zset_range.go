package engine

import (
	"bytes"
	"errors"
	"math"

	"redisim/engine/internal/num"
	"redisim/engine/internal/skiplist"
	"redisim/engine/internal/types"
)

var (
	errScoreRange    = errors.New("ERR min or max is not a float")
	errLexRange      = errors.New("ERR min or max not valid string range item")
	errLimitByRank   = errors.New("ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX")
	errLexWithScores = errors.New("ERR syntax error, WITHSCORES not supported in combination with BYLEX")
)

// rangeKind is what the two ends of a range give.
type rangeKind uint8

const (
	byRank rangeKind = iota
	byScore
	byLex
)

// rangeQuery is what ZRANGE and its relatives ask for.
type rangeQuery struct {
	by         rangeKind
	reverse    bool
	withScores bool
	// offset and count are those of LIMIT; a negative count is none.
	offset, count int64
	start, stop   int64
	bounds        types.Range
}

// rangeForm is what a command's name settles of its query.
type rangeForm struct {
	by      rangeKind
	reverse bool
	// open commands take the kind and the direction from options; a store takes no WITHSCORES.
	open, store bool
}

// parse reads the two ends and the options after them.
func (q *rangeQuery) parse(args [][]byte, form rangeForm) (err error) {
	q.by, q.reverse, q.count = form.by, form.reverse, -1
	for rest := words(args[2:]); len(rest) > 0 && err == nil; {
		switch {
		case !form.store && rest.take("withscores"):
			q.withScores = true
		case rest.takeBefore("limit", 2):
			q.offset, q.count, err = parseTwoInts(rest.next(), rest.next())
		case form.open && !q.reverse && rest.take("rev"):
			q.reverse = true
		case form.open && q.by == byRank && rest.take("byscore"):
			q.by = byScore
		case form.open && q.by == byRank && rest.take("bylex"):
			q.by = byLex
		default:
			err = errSyntax
		}
	}
	switch {
	case err != nil:
		return err
	case q.by == byRank && q.count != -1:
		return errLimitByRank
	case q.by == byLex && q.withScores:
		return errLexWithScores
	case q.by != byRank && q.reverse:
		return q.parseEnds(args[1], args[0])
	}
	return q.parseEnds(args[0], args[1])
}

func (q *rangeQuery) parseEnds(low, high []byte) (err error) {
	if q.by == byRank {
		q.start, q.stop, err = parseTwoInts(low, high)
		return err
	}
	parseEnd := parseScoreEnd
	if q.bounds.Lexical = q.by == byLex; q.bounds.Lexical {
		parseEnd = parseLexEnd
	}
	if q.bounds.Min, err = parseEnd(low, false); err == nil {
		q.bounds.Max, err = parseEnd(high, true)
	}
	return err
}

func parseScoreEnd(arg []byte, upper bool) (types.Point, error) {
	number, exclusive := bytes.CutPrefix(arg, []byte("("))
	score, ok := num.ParseLooseFloat(number)
	if !ok {
		return types.Point{}, errScoreRange
	}
	return types.Point{By: skiplist.Score, Score: score, After: upper != exclusive}, nil
}

func parseLexEnd(arg []byte, upper bool) (types.Point, error) {
	if len(arg) > 0 && (arg[0] == '(' || arg[0] == '[') {
		return types.Point{By: skiplist.Member, Member: arg[1:], After: upper != (arg[0] == '(')}, nil
	}
	switch string(beforeZero(arg)) { // Redis reads this one as a C string
	case "-":
		return types.Point{By: skiplist.Score, Score: math.Inf(-1)}, nil
	case "+":
		return types.Point{By: skiplist.Score, Score: math.Inf(1), After: true}, nil
	}
	return types.Point{}, errLexRange
}

func (q *rangeQuery) locate(z *types.ZSet) types.Span {
	switch {
	case q.by == byRank:
		skip, count := span(q.start, q.stop, z.Len())
		return z.Ranks(skip, count, q.reverse)
	case q.offset < 0:
		return types.Span{}
	case q.count < 0:
		return z.Locate(&q.bounds, q.reverse, int(q.offset), z.Len())
	}
	return z.Locate(&q.bounds, q.reverse, int(q.offset), int(q.count))
}

// find parses a key, two ends and options, and looks the range up.
func (q *rangeQuery) find(c *Client, args [][]byte, form rangeForm) (*types.ZSet, types.Span, error) {
	if err := q.parse(args[1:], form); err != nil {
		return nil, types.Span{}, err
	}
	z, err := read[types.ZSet](c, args[0])
	if err != nil {
		return nil, types.Span{}, err
	}
	return z, q.locate(z), nil
}

func zrange(form rangeForm) handler {
	return func(c *Client, args [][]byte) error {
		var q rangeQuery
		z, found, err := q.find(c, args[1:], form)
		if err == nil {
			c.replySpan(z, found, q.withScores)
		}
		return err
	}
}

func (c *Client) replySpan(z *types.ZSet, found types.Span, withScores bool) {
	if !withScores {
		c.Out.Array(found.Count)
		for at := z.Walk(found); at.Next(); {
			c.Out.Bulk(at.Member())
		}
		return
	}
	c.Out.Pairs(found.Count)
	c.replyScored(z, found, c.Out.Pair)
}

// replyScored writes members and their scores, and calls before ahead of each pair.
func (c *Client) replyScored(z *types.ZSet, found types.Span, before func()) {
	for at := z.Walk(found); at.Next(); {
		before()
		c.Out.Bulk(at.Member())
		c.Out.Double(at.ScoreText())
	}
}

func zrangestore(c *Client, args [][]byte) error {
	var q rangeQuery
	z, found, err := q.find(c, args[2:], rangeForm{open: true, store: true})
	if err != nil {
		return err
	}
	c.open(args[1]).storeResult(z.Extract(found, q.by == byRank))
	c.Out.Int(found.Count)
	return nil
}

func zcount(by rangeKind) handler {
	return func(c *Client, args [][]byte) error {
		var q rangeQuery
		_, found, err := q.find(c, args[1:], rangeForm{by: by})
		if err == nil {
			c.Out.Int(found.Count)
		}
		return err
	}
}

func zremrange(by rangeKind) handler {
	return func(c *Client, args [][]byte) error {
		var q rangeQuery
		if err := q.parse(args[2:], rangeForm{by: by}); err != nil {
			return err
		}
		z, k, err := write[types.ZSet](c, args[1])
		if err != nil {
			return err
		}
		found := q.locate(z)
		z.RemoveSpan(found)
		k.changed(found.Count)
		c.Out.Int(found.Count)
		return nil
	}
}
