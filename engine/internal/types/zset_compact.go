package types

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/num"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// compactZSet is a sorted set in one block: each member, then its score as text or an integer.
// Positions are those of members.
type compactZSet struct{ block.Block }

func (c *compactZSet) len() int { return c.Len() / 2 }

func (c *compactZSet) find(member []byte) block.Pos { return c.Find(member, 2) }

func (c *compactZSet) scoreEntry(at block.Pos) block.Entry { return c.At(c.Next(at)) }

func (c *compactZSet) score(at block.Pos) float64 {
	entry := c.scoreEntry(at)
	if entry.IsInt() {
		return float64(entry.Int)
	}
	score, _ := num.ParseFloat(entry.Text)
	return score
}

// seek gives the first member after a point, or None, and its rank. Stepping over an entry is
// much cheaper than reading a score, so the search halves even though it has to walk.
func (c *compactZSet) seek(p *Point) (at block.Pos, rank int) {
	var room block.Digits
	at = c.First()
	for left := c.len(); left > 0; {
		half := left / 2
		middle := c.Skip(at, 2*half)
		score := c.score(middle)
		if score < p.Score || score == p.Score && p.Follows(c.At(middle).Bytes(&room), score) {
			at, rank, left = c.Skip(middle, 2), rank+half+1, left-half-1
		} else {
			left = half
		}
	}
	return at, rank
}

func (c *compactZSet) insert(env *Env, member []byte, score float64) {
	if c.Size() == 0 {
		undo.Set(env.Trail, &c.Block, env.newBlock())
	}
	before, _ := c.seek(&Point{Score: score, Member: member})
	c.Insert(env.Trail, before, block.Text(member), env.scoreEntry(score))
}

func (env *Env) scoreEntry(score float64) block.Entry {
	if n, whole := num.Whole(score); whole && env.Version.Has(version.WholeScoresAsIntegers) {
		return block.Int(n)
	}
	return block.Text(env.FloatText(score))
}
