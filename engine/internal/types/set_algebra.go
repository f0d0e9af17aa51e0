package types

import (
	"iter"
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// The functions here give a new set whose encoding is that of Redis's result. It depends on how the
// result was built as well as on its members. They may reorder sets.

// Union gives the members that are in any of the sets.
func Union(env *Env, sets []*Set) *Set {
	return buildSet(env, shape.Intset, func(result *Set) {
		result.admitAll(sets[0].members())
		for _, s := range sets[1:] {
			for member := range s.members() {
				result.add(member)
			}
		}
	})
}

// Intersection gives the members that are in all of the sets.
func Intersection(env *Env, sets []*Set) *Set {
	members, encoding := common(sets), shape.Intset
	if env.Version.Has(version.ListpackSets) && sets[0].encoding != shape.Intset {
		encoding = shape.Listpack
	}
	return buildSet(env, encoding, func(result *Set) {
		result.admitAll(members)
		switch {
		case encoding == shape.Intset:
		case !result.startsWithIntegers(result.Len()):
			if result.encoding == shape.Listpack {
				env.explain(result, shape.Cause{Reason: shape.NotInteger})
			}
		case !env.exceeds(result, shape.Elements, shape.IntsetEntries, result.Len()):
			result.convert(shape.Intset, 0)
			env.explain(result, shape.Cause{})
		}
	})
}

// Common visits the members that are in all of the sets, at most limit, and gives their number.
func Common(sets []*Set, limit int, visit func(member, value []byte)) (count int) {
	for member := range common(sets) {
		if visit != nil {
			visit(sets[0].text(member), nil)
		}
		if count++; count == limit {
			break
		}
	}
	return count
}

// common puts the smallest set first, and yields those of its members that the others have too.
func common(sets []*Set) iter.Seq[block.Entry] {
	slices.SortStableFunc(sets, func(a, b *Set) int { return a.Len() - b.Len() })
	return sift(sets[0], sets[1:], true)
}

// Difference gives the members of the first set that are in none of the others.
func Difference(env *Env, sets []*Set) *Set {
	first, others := sets[0], sets[1:]
	return buildSet(env, shape.Intset, func(result *Set) {
		if first.Len() == 0 || slices.Contains(others, first) {
			return
		}
		if lookupsAreCheaper(sets) {
			result.admitAll(sift(first, others, false))
			return
		}
		result.admitAll(first.members())
		for _, other := range others {
			other.Each(func(member, _ []byte) { result.Remove(member) })
		}
	})
}

// lookupsAreCheaper is Redis's choice between looking each member of the first set up in the others
// and copying the first set to remove the others' members. The copy keeps the first set's encoding.
func lookupsAreCheaper(sets []*Set) bool {
	lookups, removals := 0, 0
	for _, s := range sets {
		if s.Len() > 0 {
			lookups += sets[0].Len()
			removals += s.Len()
		}
	}
	return lookups/2 <= removals
}

// sift yields the members of s that all the others hold, or, if held is false, that none holds.
func sift(s *Set, others []*Set, held bool) iter.Seq[block.Entry] {
	return func(yield func(block.Entry) bool) {
		if s.table != nil && !slices.ContainsFunc(others, func(other *Set) bool { return other.table == nil }) {
			siftTables(s, others, held, yield)
			return
		}
		for member := range s.members() {
			fails := func(other *Set) bool { return other.holds(member) != held }
			if !slices.ContainsFunc(others, fails) && !yield(member) {
				return
			}
		}
	}
}

// siftTables is sift among hash tables, which need not read or hash a member to rule it out.
func siftTables(s *Set, others []*Set, held bool, yield func(block.Entry) bool) {
	for entry := range s.table.All() {
		fails := func(other *Set) bool { return other.table.HasKeyOf(s.table, entry) != held }
		if !slices.ContainsFunc(others, fails) && !yield(block.Text(entry.Key())) {
			return
		}
	}
}

func (s *Set) admitAll(distinct iter.Seq[block.Entry]) {
	for member := range distinct {
		s.admit(member)
	}
}

func buildSet(env *Env, encoding shape.Encoding, fill func(*Set)) *Set {
	result := &Set{attached: attached{env}}
	env.untrailed(func() {
		result.become(encoding, 0)
		fill(result)
	})
	return result
}
