package types

import (
	"math"

	"redisim/engine/internal/block"
	"redisim/engine/internal/num"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// compactZSet is a sorted set in one block: each member, then its score as text or an integer.
// Positions are those of members.
type compactZSet struct{ block.Block }

func (c *compactZSet) len() int { return c.Len() / 2 }

func (c *compactZSet) find(member []byte) (at block.Pos, rank int) {
	return c.Locate(block.Text(member), 2)
}

func (c *compactZSet) scoreEntry(at block.Pos) block.Entry { return c.At(c.Next(at)) }

func (c *compactZSet) score(at block.Pos) float64 { return scoreOf(c.scoreEntry(at)) }

func scoreOf(entry block.Entry) float64 {
	if entry.IsInt() {
		return float64(entry.Int)
	}
	score, _ := num.ParseFloat(entry.Text)
	return score
}

// seek gives the first member after a point, or None, and its rank.
func (c *compactZSet) seek(p *Point) (at block.Pos, rank int) {
	if c.len() == 0 || !c.precedes(c.First(), p) {
		return c.First(), 0
	}
	return c.seekBack(block.None, c.len(), p)
}

// seekBack is seek from a position after the point, which has a rank. Stepping over an entry is
// much cheaper than reading a score, so it leaps, and halves the leap once that goes too far.
func (c *compactZSet) seekBack(at block.Pos, rank int, p *Point) (block.Pos, int) {
	const longestLeap = 8
	for leap, least := 1, 0; least < rank; {
		if landing := c.Back(at, 2*leap); c.precedes(landing, p) {
			least = rank - leap + 1
		} else {
			at, rank = landing, rank-leap
		}
		if leap = min(longestLeap, rank); least > 0 {
			leap = (rank - least + 1) / 2
		}
	}
	return at, rank
}

func (c *compactZSet) precedes(at block.Pos, p *Point) bool {
	member, next := c.Read(at)
	if score := scoreNear(c.At(next), p.Score); score != p.Score {
		return score < p.Score
	}
	var room block.Digits
	return p.Follows(member.Bytes(&room), p.Score)
}

// scoreNear gives a number that compares with another as a stored score does. The digits before
// the point are mostly enough, and there are up to 17 in all.
func scoreNear(entry block.Entry, other float64) float64 {
	if whole, plain := num.WholePart(entry.Text); plain && math.Abs(whole-other) > 1 {
		return whole
	}
	return scoreOf(entry)
}

// compactZSetFor gives an empty block with room for members, so that it need not grow as they are appended.
func compactZSetFor(env *Env, members []Scored) compactZSet {
	const usualOverhead = 8
	room := 0
	for _, m := range members {
		room += len(m.Member) + usualOverhead
	}
	return compactZSet{block.NewSized(env.blockFormat(), room)}
}

func (c *compactZSet) insert(env *Env, member []byte, score float64) {
	before, _ := c.seek(&Point{Score: score, Member: member})
	c.insertAt(env, before, member, score)
}

func (c *compactZSet) insertAt(env *Env, before block.Pos, member []byte, score float64) {
	if c.Size() == 0 {
		undo.Set(env.Trail, &c.Block, env.newBlock())
	}
	c.Insert(env.Trail, before, block.Text(member), env.scoreEntry(score))
}

// move gives the member with a position and a rank another score. A score that is added to seldom
// goes far, so the search starts a little after the old place if it can.
func (c *compactZSet) move(env *Env, at block.Pos, rank int, member []byte, score float64) {
	point := Point{Score: score, Member: member}
	if at = c.Delete(env.Trail, at, 2); at != block.None && c.precedes(at, &point) {
		if at, rank = c.Skip(at, 2), rank+1; at == block.None || c.precedes(at, &point) {
			at, rank = block.None, c.len()
		}
	}
	at, _ = c.seekBack(at, rank, &point)
	c.insertAt(env, at, member, score)
}

func (env *Env) scoreEntry(score float64) block.Entry {
	if n, whole := num.Whole(score); whole && env.Version.Has(version.WholeScoresAsIntegers) {
		return block.Int(n)
	}
	return block.Text(env.FloatText(score))
}
