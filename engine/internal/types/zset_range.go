package types

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/skiplist"
)

// Point is a place between two members of a sorted set.
type Point = skiplist.Point

// Range is the members between two points, both by score or both by member.
type Range struct {
	Min, Max Point
	// Lexical ranges compare members, and mean something only while all scores are equal.
	Lexical bool
}

// Span is Count members with adjacent ranks, of which First is the lowest.
type Span struct {
	First, Count int
	// Reverse makes a walk start at the highest.
	Reverse bool
}

// All gives the span of every member.
func (z *ZSet) All() Span { return Span{Count: z.Len()} }

// Ranks gives the span of count members after the first skip, counting from either end.
func (z *ZSet) Ranks(skip, count int, reverse bool) Span {
	span := Span{Count: z.Len(), Reverse: reverse}.Limit(skip, count)
	if span.Count > 0 {
		z.rememberPoint(&Point{By: skiplist.Rank, Rank: span.start()})
	}
	return span
}

// Limit drops skip members from where a walk would start, and keeps at most count.
func (s Span) Limit(skip, count int) Span {
	skip = min(skip, s.Count)
	count = min(count, s.Count-skip)
	if s.Reverse {
		skip = s.Count - skip - count
	}
	return Span{s.First + skip, count, s.Reverse}
}

func (s Span) start() int {
	if s.Reverse {
		return s.First + s.Count - 1
	}
	return s.First
}

// Locate gives the span of a range, less the first skip members and cut to count.
func (z *ZSet) Locate(r *Range, reverse bool, skip, count int) Span {
	if z.list == nil && r.Lexical {
		return z.walkLexical(r, reverse, skip, count)
	}
	if reverse {
		z.rememberPoint(&r.Max)
	} else {
		z.rememberPoint(&r.Min)
	}
	first := z.rankAt(&r.Min)
	return Span{first, max(z.rankAt(&r.Max)-first, 0), reverse}.Limit(skip, count)
}

// rankAt counts the members before a point.
func (z *ZSet) rankAt(p *Point) (rank int) {
	if z.list != nil {
		_, rank = z.list.Seek(p)
	} else {
		_, rank = z.compact.seek(p)
	}
	return rank
}

// walkLexical looks at one member after another. Students do try BYLEX on unequal scores, and
// only so do they get what Redis answers then.
func (z *ZSet) walkLexical(r *Range, reverse bool, skip, count int) Span {
	below := func(p *Point, at block.Pos) bool { return p.Follows(z.compact.At(at).Bytes(&z.env.Digits[0]), 0) }
	if z.Len() == 0 || below(&r.Min, z.compact.Seek(-2)) || !below(&r.Max, z.compact.First()) {
		return Span{}
	}
	near, far, all := &r.Min, &r.Max, Span{Count: z.Len(), Reverse: reverse}
	if reverse {
		near, far = far, near
	}
	at, passed := z.Walk(all), 0
	for at.Next() && below(near, at.position) != reverse {
		passed++
	}
	if below(far, at.position) == reverse {
		return Span{}
	}
	rest, inside := all.Limit(passed, all.Count).Limit(skip, count), 0
	for at = z.Walk(rest); at.Next() && below(far, at.position) != reverse; {
		inside++
	}
	return rest.Limit(0, inside)
}

// Cursor walks a span. Call Next before each member, and change nothing meanwhile.
type Cursor struct {
	z        *ZSet
	node     *skiplist.Node
	position block.Pos
	// In a block, the present member and its score are read once, on arrival.
	member, score block.Entry
	following     block.Pos
	left          int
	reverse       bool
	started       bool
}

// Walk gives a cursor that stands before a span.
func (z *ZSet) Walk(span Span) Cursor {
	at := Cursor{z: z, left: span.Count, reverse: span.Reverse}
	switch {
	case span.Count == 0:
	case z.list != nil:
		at.node = z.list.At(span.start())
	default:
		at.position = z.compact.Seek(2 * span.start())
	}
	return at
}

// Next goes to the next member, if there is one.
func (at *Cursor) Next() bool {
	switch {
	case at.left == 0:
		return false
	case !at.started:
		at.started = true
	case at.node != nil && at.reverse:
		at.node = at.node.Value.Prev()
	case at.node != nil:
		at.node = at.node.Value.Next()
	case at.reverse:
		at.position = at.z.compact.Back(at.position, 2)
	default:
		at.position = at.following
	}
	if at.left--; at.node == nil {
		at.member, at.following = at.z.compact.Read(at.position)
		at.score, at.following = at.z.compact.Read(at.following)
	}
	return true
}

// Member gives the present member, which holds until the next call on any value.
func (at *Cursor) Member() []byte {
	if at.node != nil {
		return at.node.Key()
	}
	return at.member.Bytes(&at.z.env.Digits[0])
}

// Score gives the present member's score.
func (at *Cursor) Score() float64 {
	if at.node != nil {
		return at.node.Value.Score()
	}
	return scoreOf(at.score)
}

// ScoreText prints the score as a reply does.
func (at *Cursor) ScoreText() []byte {
	if at.node == nil && !at.score.IsInt() {
		return at.score.Text
	}
	return at.z.env.FloatText(at.Score())
}

// keptMember is Member for a caller that keeps it until the set changes.
func (at *Cursor) keptMember() []byte {
	if at.node == nil && at.member.IsInt() {
		return at.member.AppendTo(nil)
	}
	return at.Member()
}

// walkFrom gives a cursor that stands before all members with at least a score.
func (z *ZSet) walkFrom(score float64) Cursor {
	at, from := Cursor{z: z}, Point{By: skiplist.Score, Score: score}
	var rank int
	if z.list != nil {
		at.node, rank = z.list.Seek(&from)
	} else {
		at.position, rank = z.compact.seek(&from)
	}
	at.left = z.Len() - rank
	return at
}
