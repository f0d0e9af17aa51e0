package types

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/num"
	"redisim/engine/internal/skiplist"
)

// Score gives a member's score.
func (z *ZSet) Score(member []byte) (score float64, found bool) {
	if z.list == nil {
		return z.peek(member)
	}
	n := z.list.Members().Find(z.env.Trail, member)
	if n == nil {
		return 0, false
	}
	z.rememberNode(Lookup, n)
	return n.Value.Score(), true
}

// peek is Score that changes nothing.
func (z *ZSet) peek(member []byte) (score float64, found bool) {
	if z.list != nil {
		if n := z.list.Members().Peek(member); n != nil {
			return n.Value.Score(), true
		}
	} else if at, _ := z.compact.find(member); at != block.None {
		return z.compact.score(at), true
	}
	return 0, false
}

// Rank counts the members before one, or after it in reverse, and gives its score.
func (z *ZSet) Rank(member []byte, reverse bool) (rank int, score float64, found bool) {
	if z.list == nil {
		var at block.Pos
		if at, rank = z.compact.find(member); at != block.None {
			score, found = z.compact.score(at), true
		}
	} else if score, found = z.peek(member); found {
		point := Point{Score: score, Member: member}
		z.rememberPoint(&point)
		rank = z.rankAt(&point)
	}
	if found && reverse {
		rank = z.Len() - 1 - rank
	}
	return rank, score, found
}

// Each implements Collection.
func (z *ZSet) Each(visit func(member, score []byte)) {
	for at := z.Walk(z.All()); at.Next(); {
		visit(at.Member(), at.ScoreText())
	}
}

// Scan implements Collection. Redis sends a block's scores as they are stored, and a skip list's
// with 17 digits in every version.
func (z *ZSet) Scan(cursor uint64, visit func(member, score []byte)) uint64 {
	if z.list != nil {
		return z.list.Members().Scan(cursor, func(n *skiplist.Node) {
			visit(n.Key(), num.AppendFloat17(z.env.floatDigits[:0], n.Value.Score()))
		})
	}
	for at := z.Walk(z.All()); at.Next(); {
		visit(at.Member(), at.score.Bytes(&z.env.Digits[1]))
	}
	return 0
}

// Random implements Collection.
func (z *ZSet) Random() (member, score []byte) {
	at := z.Walk(Span{First: z.env.Rand.IntN(z.Len()), Count: 1})
	at.Next()
	return at.Member(), at.ScoreText()
}
