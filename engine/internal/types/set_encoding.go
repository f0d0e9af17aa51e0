package types

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/intset"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Gauges implements Value. A set of integers is measured against the intset's limit, and another
// against those of the listpack, if the version has one.
func (s *Set) Gauges() []shape.Gauge {
	env := s.env
	switch {
	case s.encoding == shape.Intset || s.encoding == shape.Hashtable && s.startsWithIntegers(GaugeSample):
		return []shape.Gauge{env.gauge(shape.Elements, shape.IntsetEntries, s.Len())}
	case env.Version.Has(version.ListpackSets):
		return []shape.Gauge{env.gauge(shape.Elements, shape.SetEntries, s.Len()), env.gauge(shape.ElementBytes, shape.SetValue, longestOf(s.members()))}
	default:
		return nil
	}
}

// startsWithIntegers reports whether the first n members are integers.
func (s *Set) startsWithIntegers(n int) bool {
	for member := range s.members() {
		if n--; n < 0 || !member.IsInt() {
			return n < 0
		}
	}
	return true
}

// start picks the encoding of a new set by its first member and the number that are to come.
func (s *Set) start(first block.Entry, expected int) {
	env := s.env
	switch hasListpacks := env.Version.Has(version.ListpackSets); {
	case first.IsInt() && (!hasListpacks || expected <= env.Limits[shape.IntsetEntries]):
		s.become(shape.Intset, 0)
	case !hasListpacks:
		s.become(shape.Hashtable, 0)
		env.explain(s, shape.Cause{Reason: shape.NotInteger})
	case expected > env.Limits[shape.SetEntries] && !first.IsInt():
		s.become(shape.Listpack, 0)
		s.expect(expected)
	case expected > env.Limits[shape.SetEntries]:
		s.become(shape.Intset, 0)
		s.expect(expected)
	case first.IsInt():
		s.become(shape.Listpack, 0)
		env.explain(s, shape.Cause{Reason: shape.AskedOverLimit, Gauge: env.gauge(shape.Elements, shape.IntsetEntries, expected)})
	default:
		s.become(shape.Listpack, 0)
		env.explain(s, shape.Cause{Reason: shape.NotInteger})
	}
}

// expect converts at once when a command names more members than the encoding may hold.
func (s *Set) expect(members int) {
	limit := shape.SetEntries
	if s.encoding == shape.Intset {
		limit = shape.IntsetEntries
	}
	if members > s.env.Limits[limit] && s.encoding != shape.Hashtable && s.env.Version.Has(version.ListpackSets) {
		s.convert(shape.Hashtable, members)
		s.env.explain(s, shape.Cause{Reason: shape.AskedOverLimit, Gauge: s.env.gauge(shape.Elements, limit, members)})
	}
}

// add inserts a member into a set that has an encoding, converting it as needed.
func (s *Set) add(member block.Entry) bool {
	return (s.encoding != shape.Listpack || !s.holds(member)) && s.admit(member)
}

// admit is add without the search of a listpack, for a member that is known to be new to one.
func (s *Set) admit(member block.Entry) bool {
	if s.encoding == shape.Intset && member.IsInt() {
		added := s.integers.Add(s.env.Trail, member.Int)
		if added && s.env.exceeds(s, shape.Elements, shape.IntsetEntries, s.Len()) {
			s.convert(shape.Hashtable, s.Len())
		}
		return added
	}
	switch {
	case s.encoding == shape.Intset:
		s.leaveIntset(member)
	case s.encoding == shape.Listpack && s.outgrowsListpack(member, 0):
		s.convert(shape.Hashtable, s.Len()+1)
	}
	return s.store(member)
}

// store inserts a member with no regard to limits. A listpack must not hold it yet.
func (s *Set) store(member block.Entry) bool {
	switch s.encoding {
	case shape.Intset:
		return s.integers.Add(s.env.Trail, member.Int)
	case shape.Hashtable:
		var room block.Digits
		return s.put(member.Bytes(&room))
	default:
		s.compact.Append(s.env.Trail, member)
		return true
	}
}

// leaveIntset makes way for a member that is no integer.
func (s *Set) leaveIntset(member block.Entry) {
	s.env.explain(s, shape.Cause{Reason: shape.NotInteger})
	if !s.env.Version.Has(version.ListpackSets) {
		s.convert(shape.Hashtable, s.Len())
		return
	}
	longest := 0
	if last := s.Len() - 1; last >= 0 {
		longest = max(textLen(block.Int(s.integers.At(0))), textLen(block.Int(s.integers.At(last))))
	}
	if s.outgrowsListpack(member, longest) {
		s.convert(shape.Hashtable, s.Len()+1)
	} else {
		s.convert(shape.Listpack, 0)
	}
}

// outgrowsListpack reports whether a listpack could not take one more member beside a longest one.
func (s *Set) outgrowsListpack(member block.Entry, longest int) bool {
	size := textLen(member)
	if total := (shape.Gauge{Measure: shape.BlockBytes, Limit: shape.FixedLimit, Now: s.compact.Size() + size, Max: block.MaxSize}); total.Over() {
		s.env.explain(s, shape.Cause{Reason: shape.OverLimit, Gauge: total})
		return true
	}
	return s.env.exceeds(s, shape.Elements, shape.SetEntries, s.Len()+1) || s.env.exceeds(s, shape.ElementBytes, shape.SetValue, max(size, longest))
}

// become empties the set and gives it an encoding; a table gets room for size members.
func (s *Set) become(encoding shape.Encoding, size int) {
	undo.Set(s.env.Trail, s, Set{attached: s.attached, encoding: encoding})
	switch encoding {
	case shape.Intset:
		s.integers = intset.New()
	case shape.Hashtable:
		s.table = dict.New[struct{}](s.env.Seed, size)
	default:
		s.compact = s.env.newBlock()
	}
}

func (s *Set) convert(to shape.Encoding, size int) {
	old := *s
	s.become(to, size)
	s.env.untrailed(func() {
		for member := range old.members() {
			s.store(member)
		}
	})
}

// rebuildsToPop reports whether Redis finds it less work to move the members that stay into a new set.
func (s *Set) rebuildsToPop(n int) bool {
	const movesWorthARemoval = 5
	return (s.Len()-n)*movesWorthARemoval <= n && s.encoding != shape.Listpack
}

// rebuildFrom starts the set afresh from a few of its members, so a hash table can end up compact.
func (s *Set) rebuildFrom(stays func(member block.Entry) bool) {
	old := *s
	if old.encoding == shape.Hashtable && s.env.Version.Has(version.ListpackSets) {
		s.become(shape.Listpack, 0)
	} else {
		s.become(shape.Intset, 0)
	}
	s.env.untrailed(func() {
		for member := range old.members() {
			if stays(member) {
				s.admit(member)
			}
		}
	})
	if s.encoding != shape.Hashtable {
		s.env.explain(s, shape.Cause{Reason: shape.Rebuilt})
	}
}
