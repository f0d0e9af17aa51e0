// Package intset is Redis's sorted array of integers, all as wide as the widest has ever needed.
// Its bytes equal those of real Redis. It may import block, undo and i18n.
package intset

import (
	"encoding/binary"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/internal/block"
	"redisim/engine/internal/undo"
)

// The header is the width of a member in bytes and the number of members, 4 bytes each.
const (
	lengthOffset = 4
	headerSize   = 8
)

// Set is held by value in its owner, and must not move while a trail refers to it.
type Set struct{ data []byte }

// New gives an empty set of 16-bit members.
func New() Set { return Set{append(make([]byte, 0, 2*headerSize), 2, 0, 0, 0, 0, 0, 0, 0)} }

// FromBytes gives a set with a copy of data, or an error if data is no intset.
func FromBytes(data []byte) (Set, error) {
	if s := (Set{slices.Clone(data)}); s.sound() {
		return s, nil
	}
	return Set{}, i18n.Text{EN: "an intset is damaged", ZH: "intset 已损坏"}
}

func (s *Set) sound() bool {
	if len(s.data) < headerSize || !slices.Contains([]uint32{2, 4, 8}, binary.LittleEndian.Uint32(s.data)) {
		return false
	}
	if len(s.data) != s.offset(s.Len()) {
		return false
	}
	for i := 1; i < s.Len(); i++ {
		if s.At(i-1) >= s.At(i) {
			return false
		}
	}
	return true
}

// Len gives the number of members.
func (s *Set) Len() int { return int(binary.LittleEndian.Uint32(s.data[lengthOffset:])) }

// Width gives the bytes that each member takes: 2, 4 or 8.
func (s *Set) Width() int { return int(s.data[0]) }

// Size gives the number of bytes, with the header.
func (s *Set) Size() int { return len(s.data) }

// Bytes gives the set itself, to be read before the next edit.
func (s *Set) Bytes() []byte { return s.data }

// Clone gives an equal set that shares no memory.
func (s *Set) Clone() Set { return Set{slices.Clone(s.data)} }

// At gives the member with an index, counted from the smallest.
func (s *Set) At(index int) int64 {
	switch member := s.data[s.offset(index):]; s.Width() {
	case 2:
		return int64(int16(binary.LittleEndian.Uint16(member)))
	case 4:
		return int64(int32(binary.LittleEndian.Uint32(member)))
	default:
		return int64(binary.LittleEndian.Uint64(member))
	}
}

// Has reports whether n is a member.
func (s *Set) Has(n int64) bool {
	_, found := s.search(n)
	return found
}

// Add reports whether n is new. A member that is too wide widens all the others, for good.
func (s *Set) Add(t *undo.Trail, n int64) bool {
	index, found := s.search(n)
	if found {
		return false
	}
	if width := widthFor(n); width > s.Width() {
		s.widen(t, width)
	}
	put(undo.Splice(t, &s.data, s.offset(index), 0, s.Width()), n)
	s.setLen(t, s.Len()+1)
	return true
}

// Remove reports whether n was a member.
func (s *Set) Remove(t *undo.Trail, n int64) bool {
	index, found := s.search(n)
	if found {
		undo.Splice(t, &s.data, s.offset(index), s.Width(), 0)
		s.setLen(t, s.Len()-1)
	}
	return found
}

// HeaderParts describes the fields before the first member.
func (s *Set) HeaderParts() []block.Part {
	width := i18n.Text{EN: "%d bits", ZH: "每个 %d 位"}.With(8 * s.Width())
	length := i18n.Text{EN: "count %d", ZH: "共 %d 个"}.With(s.Len())
	return []block.Part{
		{Name: "encoding", Bytes: s.data[:lengthOffset], Meaning: width},
		{Name: "length", Offset: lengthOffset, Bytes: s.data[lengthOffset:headerSize], Meaning: length},
	}
}

// MemberPart describes the member with an index.
func (s *Set) MemberPart(index int) block.Part {
	meaning := i18n.Text{EN: "the integer %d", ZH: "整数 %d"}.With(s.At(index))
	return block.Part{Name: "contents", Offset: s.offset(index), Bytes: s.member(index), Meaning: meaning}
}

func (s *Set) offset(index int) int { return headerSize + index*s.Width() }

func (s *Set) member(index int) []byte { return s.data[s.offset(index):s.offset(index+1)] }

// search gives the index that n has, or would have.
func (s *Set) search(n int64) (index int, found bool) {
	end := s.Len()
	if end > 0 && s.At(end-1) < n { // as when a result is built in order
		return end, false
	}
	for index < end {
		middle := (index + end) / 2
		switch member := s.At(middle); {
		case member < n:
			index = middle + 1
		case member > n:
			end = middle
		default:
			return middle, true
		}
	}
	return index, false
}

func (s *Set) setLen(t *undo.Trail, n int) {
	field := s.data[lengthOffset:headerSize]
	undo.SaveElements(t, field)
	binary.LittleEndian.PutUint32(field, uint32(n))
}

// widen leaves room for the member that needs the new width.
func (s *Set) widen(t *undo.Trail, width int) {
	size := headerSize + s.Len()*width
	wide := Set{make([]byte, size, size+width)}
	copy(wide.data, s.data[:headerSize])
	wide.data[0] = byte(width)
	for i := range s.Len() {
		put(wide.member(i), s.At(i))
	}
	undo.Set(t, s, wide)
}

func widthFor(n int64) int {
	switch n {
	case int64(int16(n)):
		return 2
	case int64(int32(n)):
		return 4
	default:
		return 8
	}
}

// put fills field with n, least significant byte first.
func put(field []byte, n int64) {
	for i := range field {
		field[i] = byte(n >> (8 * i))
	}
}
