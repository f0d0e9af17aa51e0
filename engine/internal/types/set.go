package types

import (
	"iter"
	"maps"
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/intset"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
)

// Set is a collection of distinct members: an intset, a listpack from 7.2 on, or a hash table.
type Set struct {
	attached
	// encoding tells which one of the three structures is in use, and is none before the first insert.
	encoding shape.Encoding
	integers intset.Set
	compact  block.Block
	table    *dict.Dict[struct{}]
	// textMemory is the allocation of the members of the table.
	textMemory int
}

// Type implements Value.
func (s *Set) Type() shape.Type { return shape.Set }

// Encoding implements Value.
func (s *Set) Encoding() shape.Encoding { return s.encoding }

// Len implements Value.
func (s *Set) Len() int {
	switch s.encoding {
	case shape.Intset:
		return s.integers.Len()
	case shape.Hashtable:
		return s.table.Len()
	default:
		return s.compact.Len()
	}
}

// Memory implements Value.
func (s *Set) Memory() int {
	if s.encoding == shape.Hashtable {
		return objectBytes + dictMemory(s.env, s.table) + s.textMemory
	}
	return objectBytes + s.env.blockMemory(s.integers.Size()+s.compact.Size())
}

// Clone implements Value.
func (s *Set) Clone() Value {
	clone := *s
	clone.integers, clone.compact = s.integers.Clone(), s.compact.Clone()
	if s.table != nil {
		clone.table = s.table.Clone()
	}
	return &clone
}

// Layout gives the structure that holds the members, for looking only. Two of the three are nil.
func (s *Set) Layout() (*intset.Set, *block.Block, *dict.Dict[struct{}]) {
	switch s.encoding {
	case shape.Intset:
		return &s.integers, nil, nil
	case shape.Hashtable:
		return nil, nil, s.table
	default:
		return nil, &s.compact, nil
	}
}

// Blocks gives the bytes of an intset or a listpack.
func (s *Set) Blocks() [][]byte {
	switch s.encoding {
	case shape.Intset:
		return [][]byte{s.integers.Bytes()}
	case shape.Listpack:
		return [][]byte{s.compact.Bytes()}
	default:
		return nil
	}
}

// Has reports whether there is such a member.
func (s *Set) Has(member []byte) bool {
	if s.encoding == shape.Hashtable {
		return s.table.Find(s.env.Trail, member) != nil
	}
	return s.holds(block.Text(member))
}

// Peek is Has for use while some set is being walked: it takes no step of a rehash.
func (s *Set) Peek(member []byte) bool { return s.holds(block.Text(member)) }

func (s *Set) holds(member block.Entry) bool {
	switch s.encoding {
	case shape.Intset:
		return member.IsInt() && s.integers.Has(member.Int)
	case shape.Hashtable:
		var room block.Digits
		return s.table.Peek(member.Bytes(&room)) != nil
	default:
		at, _ := s.compact.Locate(member, 1)
		return at != block.None
	}
}

// Add inserts a member and reports whether it is new.
func (s *Set) Add(member []byte) bool {
	added := s.addText(member)
	if added {
		s.env.wrote(s, member)
	}
	return added
}

func (s *Set) addText(member []byte) bool {
	if s.encoding == shape.Hashtable {
		return s.put(member)
	}
	entry := block.Text(member)
	if s.encoding == shape.NoEncoding {
		s.start(entry, 1)
	}
	return s.add(entry)
}

// AddAll inserts the members of one SADD and counts the new ones.
func (s *Set) AddAll(members [][]byte) (added int) {
	if s.encoding == shape.NoEncoding {
		s.start(block.Text(members[0]), len(members))
	}
	s.expect(len(members))
	for _, member := range members {
		if s.Add(member) {
			added++
		}
	}
	return added
}

// put adds a member to the table.
func (s *Set) put(member []byte) bool {
	_, added := s.table.Put(s.env.Trail, member, nil)
	if added {
		undo.Set(s.env.Trail, &s.textMemory, s.textMemory+s.env.textMemory(len(member)))
	}
	return added
}

// Remove reports whether there was such a member. A set that shrinks keeps its encoding.
func (s *Set) Remove(member []byte) bool {
	t := s.env.Trail
	switch s.encoding {
	case shape.Intset:
		entry := block.Text(member)
		return entry.IsInt() && s.integers.Remove(t, entry.Int)
	case shape.Hashtable:
		entry := s.table.Find(t, member)
		if entry != nil {
			s.table.Remove(t, entry)
			undo.Set(t, &s.textMemory, s.textMemory-s.env.textMemory(len(member)))
		}
		return entry != nil
	default:
		at := s.compact.Find(member, 1)
		if at != block.None {
			s.compact.Delete(t, at, 1)
		}
		return at != block.None
	}
}

// Each implements Collection.
func (s *Set) Each(visit func(member, value []byte)) {
	if s.encoding == shape.Hashtable {
		for entry := range s.table.All() {
			visit(entry.Key(), nil)
		}
		return
	}
	for member := range s.members() {
		visit(s.text(member), nil)
	}
}

// Scan implements Collection.
func (s *Set) Scan(cursor uint64, visit func(member, value []byte)) uint64 {
	if s.encoding == shape.Hashtable {
		return s.table.Scan(cursor, func(entry *dict.Entry[struct{}]) { visit(entry.Key(), nil) })
	}
	s.Each(visit)
	return 0
}

// Random implements Collection.
func (s *Set) Random() (member, value []byte) {
	switch random := s.env.Rand; s.encoding {
	case shape.Intset:
		return s.text(block.Int(s.integers.At(random.IntN(s.Len())))), nil
	case shape.Hashtable:
		return s.table.Random(random).Key(), nil
	default:
		return s.text(s.compact.At(s.compact.Seek(random.IntN(s.Len())))), nil
	}
}

// Pop removes n members by chance, at most all, and shows each to visit first.
func (s *Set) Pop(n int, visit func(member, value []byte)) {
	switch staying := s.Len() - n; {
	case staying <= 0:
		s.Each(visit)
		s.become(s.encoding, 0)
	case s.rebuildsToPop(n):
		unseen := s.Len()
		s.rebuildFrom(func(member block.Entry) (stays bool) {
			if stays = s.env.Rand.IntN(unseen) < staying-s.Len(); !stays {
				visit(s.text(member), nil)
			}
			unseen--
			return stays
		})
	default:
		for range n {
			member, _ := s.Random()
			visit(member, nil)
			s.Remove(member)
		}
	}
}

// PopThese is Pop with the outcome of its draws given.
func (s *Set) PopThese(members map[string]bool) {
	if s.rebuildsToPop(len(members)) {
		s.rebuildFrom(func(member block.Entry) bool { return !members[string(s.text(member))] })
		return
	}
	for _, member := range slices.Sorted(maps.Keys(members)) {
		s.Remove([]byte(member))
	}
}

func (s *Set) members() iter.Seq[block.Entry] {
	return func(yield func(block.Entry) bool) { s.walk(yield) }
}

func (s *Set) walk(yield func(block.Entry) bool) {
	switch s.encoding {
	case shape.Intset:
		for i := 0; i < s.integers.Len() && yield(block.Int(s.integers.At(i))); i++ {
		}
	case shape.Hashtable:
		for entry := range s.table.All() {
			if !yield(block.Text(entry.Key())) {
				return
			}
		}
	default:
		s.compact.Walk(s.compact.First(), block.Forward, yield)
	}
}

func (s *Set) text(member block.Entry) []byte { return member.Bytes(&s.env.Digits[0]) }
