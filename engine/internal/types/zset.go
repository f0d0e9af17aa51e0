package types

import (
	"errors"
	"math"

	"redisim/engine/internal/block"
	"redisim/engine/internal/jemalloc"
	"redisim/engine/internal/skiplist"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// ZSet is a sorted set. It starts as one compact block and becomes a skip list for good.
type ZSet struct {
	attached
	compact compactZSet
	list    *skiplist.List
	// textMemory is the modelled memory of the skip list's members.
	textMemory int
	search     *Search
	geo        bool
}

// Type implements Value.
func (z *ZSet) Type() shape.Type { return shape.ZSet }

// Encoding implements Value.
func (z *ZSet) Encoding() shape.Encoding {
	if z.list != nil {
		return shape.Skiplist
	}
	return z.env.blockEncoding()
}

// Len implements Value.
func (z *ZSet) Len() int {
	if z.list != nil {
		return z.list.Len()
	}
	return z.compact.len()
}

// Memory implements Value.
func (z *ZSet) Memory() int {
	if z.list == nil {
		return objectBytes + z.env.blockMemory(z.compact.Size())
	}
	const structBytes, nodeBytes, linkBytes = 48, 24, 16
	head := jemalloc.Round(nodeBytes + skiplist.MaxLevels*linkBytes)
	return objectBytes + structBytes + head + z.Len()*nodeBytes + z.list.Links()*linkBytes +
		dictMemory(z.env, z.list.Members()) + z.textMemory
}

// Gauges implements Value.
func (z *ZSet) Gauges() []shape.Gauge {
	longest := 0
	for at := z.Walk(Span{Count: min(z.Len(), GaugeSample)}); at.Next(); {
		longest = max(longest, len(at.Member()))
	}
	return []shape.Gauge{
		z.env.gauge(shape.Elements, shape.ZSetEntries, z.Len()),
		z.env.gauge(shape.ElementBytes, shape.ZSetValue, longest),
	}
}

// Clone implements Value.
func (z *ZSet) Clone() Value {
	clone := &ZSet{attached: z.attached, compact: compactZSet{z.compact.Clone()}, textMemory: z.textMemory, geo: z.geo}
	if z.list != nil {
		clone.list = z.list.Clone()
	}
	return clone
}

// Layout gives the structure that holds the members, for looking only. One of the two is nil.
// A block has each member followed by its score.
func (z *ZSet) Layout() (*block.Block, *skiplist.List) {
	if z.list != nil {
		return nil, z.list
	}
	return &z.compact.Block, nil
}

// Blocks gives the bytes of a ziplist or a listpack.
func (z *ZSet) Blocks() [][]byte {
	if z.list != nil {
		return nil
	}
	return [][]byte{z.compact.Bytes()}
}

// Expect converts the set, where Redis does so before it stores anything, if a command names
// more members than a compact block may hold.
func (z *ZSet) Expect(members int) {
	if z.list == nil && members > z.env.Limits[shape.ZSetEntries] && z.env.Version.Has(version.ZSetCountsArguments) {
		z.env.explain(z, shape.Cause{Reason: shape.AskedOverLimit, Gauge: z.env.gauge(shape.Elements, shape.ZSetEntries, members)})
		z.convert(members)
	}
}

// Reserve converts the set unless a compact block may hold so many members, and one so long.
func (z *ZSet) Reserve(members, longest int) {
	if z.list == nil && (z.env.exceeds(z, shape.ElementBytes, shape.ZSetValue, longest) ||
		z.env.exceeds(z, shape.Elements, shape.ZSetEntries, members) || z.compact.Size()+longest > block.MaxSize) {
		z.convert(members)
	}
}

// PrepareForSort converts the set, as SORT does although it only reads.
func (z *ZSet) PrepareForSort() {
	if z.list == nil {
		z.env.explain(z, shape.Cause{Reason: shape.Sorted})
		z.convert(z.Len())
	}
}

func (z *ZSet) convert(room int) {
	if z.env.Version.Has(version.ZSetTableGrowsFromFour) {
		room = 0
	}
	list, textMemory := skiplist.New(z.env.Seed, room), 0
	for at := z.Walk(z.All()); at.Next(); {
		member := at.Member()
		list.Add(nil, z.env.Rand, member, at.Score())
		textMemory += z.env.rankedMemory(len(member))
	}
	undo.Save(z.env.Trail, z)
	z.compact, z.list, z.textMemory = compactZSet{}, list, textMemory
}

// AddRule holds the options of ZADD that decide what becomes of one member.
type AddRule struct{ OnlyNew, OnlyExisting, OnlyGreater, OnlyLess, Increment bool }

// Outcome is what Add did.
type Outcome uint8

// The outcomes.
const (
	// Skipped: the rule forbade the change.
	Skipped Outcome = iota
	Unchanged
	Updated
	Added
)

// ErrScoreNaN refuses the sum of opposite infinities.
var ErrScoreNaN = errors.New("ERR resulting score is not a number (NaN)")

// revise applies the rule to a member that is there.
func (rule AddRule) revise(old, score float64) (float64, Outcome, error) {
	if rule.Increment {
		score += old
	}
	switch {
	case rule.OnlyNew || rule.OnlyGreater && score <= old || rule.OnlyLess && score >= old:
		return old, Skipped, nil
	case math.IsNaN(score):
		return old, Skipped, ErrScoreNaN
	case score == old:
		return score, Unchanged, nil
	}
	return score, Updated, nil
}

// Add inserts a member or changes its score, as far as the rule allows, and gives the new score.
func (z *ZSet) Add(member []byte, score float64, rule AddRule) (float64, Outcome, error) {
	if z.list != nil {
		return z.addToList(member, score, rule)
	}
	if at, rank := z.compact.find(member); at != block.None {
		score, outcome, err := rule.revise(z.compact.score(at), score)
		if outcome == Updated {
			z.compact.move(z.env, at, rank, member, score)
			z.env.wrote(z, member)
		}
		return score, outcome, err
	}
	if rule.OnlyExisting {
		return 0, Skipped, nil
	}
	if z.Reserve(z.Len()+1, len(member)); z.list != nil {
		return z.addToList(member, score, rule)
	}
	z.compact.insert(z.env, member, score)
	z.env.wrote(z, member)
	return score, Added, nil
}

func (z *ZSet) addToList(member []byte, score float64, rule AddRule) (float64, Outcome, error) {
	if rule.OnlyExisting && z.list.Members().Peek(member) == nil {
		return 0, Skipped, nil
	}
	n, added := z.list.Add(z.env.Trail, z.env.Rand, member, score)
	if added {
		undo.Set(z.env.Trail, &z.textMemory, z.textMemory+z.env.rankedMemory(len(member)))
		z.rememberNode(Descent, n)
		z.env.wrote(z, member)
		return score, Added, nil
	}
	score, outcome, err := rule.revise(n.Value.Score(), score)
	if outcome == Updated {
		z.list.Move(z.env.Trail, n, score)
		z.env.wrote(z, member)
		z.rememberNode(Descent, n)
	} else {
		z.rememberNode(Lookup, n)
	}
	return score, outcome, err
}

// Remove takes a member out.
func (z *ZSet) Remove(member []byte) (found bool) {
	if z.list == nil {
		at, _ := z.compact.find(member)
		if at != block.None {
			z.compact.Delete(z.env.Trail, at, 2)
		}
		return at != block.None
	}
	n := z.list.Members().Peek(member)
	if n != nil {
		z.list.Remove(z.env.Trail, n)
		undo.Set(z.env.Trail, &z.textMemory, z.textMemory-z.env.rankedMemory(len(member)))
		z.rememberNode(Descent, n)
	}
	return n != nil
}

// RemoveSpan takes out the members of a span.
func (z *ZSet) RemoveSpan(span Span) {
	if span.Count == 0 {
		return
	}
	if z.list == nil {
		z.compact.Delete(z.env.Trail, z.compact.Seek(2*span.First), 2*span.Count)
		return
	}
	undo.Save(z.env.Trail, &z.textMemory)
	for at := z.Walk(span); at.Next(); {
		z.textMemory -= z.env.rankedMemory(len(at.Member()))
	}
	z.list.RemoveRanks(z.env.Trail, span.First, span.First+span.Count)
}
