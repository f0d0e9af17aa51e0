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

// seek gives the first member after a point, or None, and its rank.
func (c *compactZSet) seek(p *Point) (at block.Pos, rank int) {
	return c.seekFrom(c.First(), p, c.len())
}

// seekFrom is seek among the members from a position on; its first leap is at most reach members.
// Stepping over an entry is much cheaper than reading a score, so it halves although it has to walk.
func (c *compactZSet) seekFrom(at block.Pos, p *Point, reach int) (_ block.Pos, passed int) {
	for left := c.len(); left > 0 && at != block.None; reach *= 4 {
		leap := min(left/2, reach)
		if middle := c.Skip(at, 2*leap); middle != block.None && c.precedes(middle, p) {
			at, passed, left = c.Skip(middle, 2), passed+leap+1, left-leap-1
		} else {
			left = leap
		}
		reach = min(reach, left)
	}
	return at, passed
}

func (c *compactZSet) precedes(at block.Pos, p *Point) bool {
	if score := c.score(at); score != p.Score {
		return score < p.Score
	}
	var room block.Digits
	return p.Follows(c.At(at).Bytes(&room), p.Score)
}

func (c *compactZSet) insert(env *Env, member []byte, score float64) {
	if c.Size() == 0 {
		undo.Set(env.Trail, &c.Block, env.newBlock())
	}
	before, _ := c.seek(&Point{Score: score, Member: member})
	c.Insert(env.Trail, before, block.Text(member), env.scoreEntry(score))
}

// move gives the member at a position another score. A score that rises seldom goes far.
func (c *compactZSet) move(env *Env, at block.Pos, member []byte, score float64, rises bool) {
	if at = c.Delete(env.Trail, at, 2); !rises {
		c.insert(env, member, score)
		return
	}
	before, _ := c.seekFrom(at, &Point{Score: score, Member: member}, 1)
	c.Insert(env.Trail, before, block.Text(member), env.scoreEntry(score))
}

func (env *Env) scoreEntry(score float64) block.Entry {
	if n, whole := num.Whole(score); whole && env.Version.Has(version.WholeScoresAsIntegers) {
		return block.Int(n)
	}
	return block.Text(env.FloatText(score))
}
