package types

import (
	"bytes"
	"math"
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/dict"
)

// Scored is a member with its score.
type Scored struct {
	Member []byte
	Score  float64
}

// SortScored puts members into the order of a sorted set.
func SortScored(members []Scored) {
	slices.SortFunc(members, func(a, b Scored) int {
		switch { // no score is NaN, for which cmp.Compare would spend time
		case a.Score < b.Score:
			return -1
		case a.Score > b.Score:
			return 1
		}
		return bytes.Compare(a.Member, b.Member)
	})
}

// ZSetOf makes the sorted set that a command stores, in the smallest encoding that holds it.
// It sorts the members, since a skip list fills fastest in order. A member may be repeated,
// as a geo search can find it twice, but only with the same score.
func ZSetOf(env *Env, members []Scored) *ZSet {
	SortScored(members)
	members = slices.CompactFunc(members, func(a, b Scored) bool { return a.Score == b.Score && bytes.Equal(a.Member, b.Member) })
	z, longest := &ZSet{attached: attached{env}}, 0
	for _, m := range members {
		longest = max(longest, len(m.Member))
	}
	env.untrailed(func() {
		if z.Reserve(len(members), longest); z.list == nil {
			z.compact = compactZSetFor(env, members)
		}
		for _, m := range members {
			if z.list == nil && z.compact.Size()+longest <= block.MaxSize {
				z.compact.insertAt(env, block.None, m.Member, m.Score)
			} else {
				_, _, _ = z.Add(m.Member, m.Score, AddRule{}) // only an increment can fail
			}
		}
	})
	z.search = nil
	return z
}

// Extract copies a span into a new sorted set, member by member as ZRANGESTORE does.
// Redis knows the size beforehand only if it was asked for ranks.
func (z *ZSet) Extract(span Span, sizeKnown bool) *ZSet {
	part := &ZSet{attached: z.attached, geo: z.geo}
	z.env.untrailed(func() {
		if sizeKnown {
			part.Reserve(span.Count, 0)
		}
		for at := z.Walk(span); at.Next(); {
			_, _, _ = part.Add(at.keptMember(), at.Score(), AddRule{}) // only an increment can fail
		}
	})
	part.search = nil
	return part
}

// Operand is a sorted set, or a set whose members all score 1.
type Operand interface {
	Len() int
	Memory() int
	peek(member []byte) (score float64, found bool)
	eachScored(visit func(member []byte, score float64) (more bool))
}

func (z *ZSet) eachScored(visit func(member []byte, score float64) bool) {
	for at := z.Walk(z.All()); at.Next() && visit(at.Member(), at.Score()); {
	}
}

func (s *Set) peek(member []byte) (float64, bool) { return 1, s.Peek(member) }

func (s *Set) eachScored(visit func(member []byte, score float64) bool) {
	s.walk(func(member block.Entry) bool { return visit(s.text(member), 1) })
}

// Input is an operand with the factor for its scores.
type Input struct {
	Operand
	Weight float64
}

// Aggregate is a way to make one score of a member's several.
type Aggregate uint8

// The aggregates. Count is Sum with every score taken as 1.
const (
	Sum Aggregate = iota
	Min
	Max
	Count
)

func (a Aggregate) weigh(score, weight float64) float64 {
	if a == Count {
		return weight
	}
	return float64(score * weight)
}

// merge keeps the first of two equal scores, and of a score and NaN, unlike Go's min and max.
func (a Aggregate) merge(total, score float64) float64 {
	switch {
	case a == Sum || a == Count:
		return zeroForNaN(total + score)
	case a == Min && score < total, a == Max && score > total:
		return score
	}
	return total
}

func zeroForNaN(score float64) float64 {
	if math.IsNaN(score) {
		return 0
	}
	return score
}

// smallestFirst is the order in which Redis adds scores up, which decides how the sums round.
func smallestFirst(inputs []Input) {
	slices.SortStableFunc(inputs, func(a, b Input) int { return a.Len() - b.Len() })
}

// ZUnion gives the members of any input.
func ZUnion(env *Env, inputs []Input, aggregate Aggregate) []Scored {
	smallestFirst(inputs)
	room := 2 * inputs[len(inputs)-1].Len()
	places, members := dict.New[int](env.Seed, room), make([]Scored, 0, room)
	for _, input := range inputs {
		input.eachScored(func(member []byte, score float64) bool {
			score = zeroForNaN(aggregate.weigh(score, input.Weight))
			if place, added := places.Put(nil, member, nil); added {
				place.Value, members = len(members), append(members, Scored{place.Key(), score})
			} else {
				members[place.Value].Score = aggregate.merge(members[place.Value].Score, score)
			}
			return true
		})
	}
	return members
}

// ZIntersection gives the members of every input, and stops at a limit other than 0.
func ZIntersection(inputs []Input, aggregate Aggregate, limit int) (members []Scored) {
	smallestFirst(inputs)
	inputs[0].eachScored(func(member []byte, score float64) bool {
		total := zeroForNaN(aggregate.weigh(score, inputs[0].Weight))
		for _, other := range inputs[1:] {
			score, found := other.peek(member)
			if !found {
				return true
			}
			total = aggregate.merge(total, aggregate.weigh(score, other.Weight))
		}
		members = append(members, Scored{slices.Clone(member), total})
		return len(members) != limit
	})
	return members
}

// ZDifference gives the members of the first input that no other has.
func ZDifference(env *Env, inputs []Input) (members []Scored) {
	others, total := inputs[1:], 0
	for _, other := range others {
		total += other.Len()
	}
	// Many small inputs are joined once, rather than each asked about every member.
	const joinCost = 16
	if len(others) > 1 && total*joinCost < inputs[0].Len()*(len(others)-1) {
		others = []Input{{Operand: ZSetOf(env, ZUnion(env, others, Sum))}}
	}
	inputs[0].eachScored(func(member []byte, score float64) bool {
		for _, other := range others {
			if _, found := other.peek(member); found {
				return true
			}
		}
		members = append(members, Scored{slices.Clone(member), score})
		return true
	})
	return members
}
