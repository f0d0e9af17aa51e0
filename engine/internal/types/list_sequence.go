package types

import (
	"bytes"
	"iter"

	"redisim/engine/internal/block"
	"redisim/engine/internal/jemalloc"
	"redisim/engine/internal/linkedlist"
	"redisim/engine/internal/undo"
)

// sequence is what the encodings of a list have in common. quicklist.List describes the methods.
type sequence interface {
	Len() int
	At(index int) block.Entry
	Push(t *undo.Trail, text []byte, atHead bool)
	Insert(t *undo.Trail, index int, text []byte, before bool)
	Replace(t *undo.Trail, index int, text []byte)
	DeleteRange(t *undo.Trail, index, n int)
	Remove(t *undo.Trail, unwanted block.Entry, limit int, way block.Direction) int
}

// compactSequence is a list in one ziplist or listpack.
type compactSequence struct{ block.Block }

func (s *compactSequence) At(index int) block.Entry { return s.Block.At(s.Seek(index)) }

func (s *compactSequence) Push(t *undo.Trail, text []byte, atHead bool) {
	at := block.None
	if atHead {
		at = s.First()
	}
	s.Block.Insert(t, at, block.Text(text))
}

func (s *compactSequence) Insert(t *undo.Trail, index int, text []byte, before bool) {
	if !before {
		index++
	}
	s.Block.Insert(t, s.Seek(index), block.Text(text))
}

func (s *compactSequence) Replace(t *undo.Trail, index int, text []byte) {
	s.Block.Replace(t, s.Seek(index), block.Text(text))
}

func (s *compactSequence) DeleteRange(t *undo.Trail, index, n int) { s.Delete(t, s.Seek(index), n) }

// linkedSequence is a list with a node for each element.
type linkedSequence struct {
	linkedlist.List[block.Entry]
	memory int
}

type link = linkedlist.Node[block.Entry]

func newLinkedSequence(entries iter.Seq[block.Entry]) *linkedSequence {
	s := new(linkedSequence)
	for entry := range entries {
		s.add(nil, s.Tail(), false, entry)
	}
	return s
}

func (s *linkedSequence) At(index int) block.Entry { return s.Seek(index).Value }

func (s *linkedSequence) Push(t *undo.Trail, text []byte, atHead bool) {
	s.add(t, s.End(atHead), atHead, block.Text(text))
}

func (s *linkedSequence) Insert(t *undo.Trail, index int, text []byte, before bool) {
	s.add(t, s.Seek(index), before, block.Text(text))
}

func (s *linkedSequence) Replace(t *undo.Trail, index int, text []byte) {
	old := s.Seek(index)
	s.add(t, old, true, block.Text(text))
	s.unlink(t, old)
}

func (s *linkedSequence) DeleteRange(t *undo.Trail, index, n int) {
	for node := s.Seek(index); n > 0; node, n = node.Next(), n-1 {
		s.unlink(t, node)
	}
}

func (s *linkedSequence) Remove(t *undo.Trail, unwanted block.Entry, limit int, way block.Direction) (removed int) {
	backward := way == block.Backward
	for node := s.End(!backward); node != nil && removed < limit; node = node.Neighbour(backward) {
		if node.Value.Equal(unwanted) {
			s.unlink(t, node)
			removed++
		}
	}
	return removed
}

func (s *linkedSequence) walk(index int, way block.Direction, yield func(block.Entry) bool) {
	node := s.Seek(index)
	for node != nil && yield(node.Value) {
		node = node.Neighbour(way == block.Backward)
	}
}

func (s *linkedSequence) match(wanted block.Entry, end End, reach int, yield func(passed int) bool) {
	node := s.End(end == Head)
	for passed := 0; node != nil && passed < reach && (!node.Value.Equal(wanted) || yield(passed)); passed++ {
		node = node.Neighbour(end == Tail)
	}
}

func (s *linkedSequence) add(t *undo.Trail, beside *link, before bool, entry block.Entry) {
	entry.Text = bytes.Clone(entry.Text)
	s.List.Insert(t, beside, before, entry)
	undo.Set(t, &s.memory, s.memory+linkMemory(entry))
}

func (s *linkedSequence) unlink(t *undo.Trail, node *link) {
	s.List.Remove(t, node)
	undo.Set(t, &s.memory, s.memory-linkMemory(node.Value))
}

// linkMemory is a node of three pointers and the string object that it points to.
func linkMemory(entry block.Entry) int {
	if entry.IsInt() {
		return 3*pointerBytes + objectBytes
	}
	return 3*pointerBytes + objectBytes + jemalloc.Round(textBytes(len(entry.Text)))
}
