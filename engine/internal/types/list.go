package types

import (
	"iter"

	"redisim/engine/internal/block"
	"redisim/engine/internal/linkedlist"
	"redisim/engine/internal/quicklist"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// End is one end of a list.
type End bool

// The ends, which commands call LEFT and RIGHT.
const (
	Head End = true
	Tail End = false
)

// List is a row of elements: one compact block, a quicklist, or on 3.0 a linked list.
// An index runs from 0 to Len-1, and an element's text holds until the next change.
type List struct {
	attached
	// elements is nil before the first insert, and points at compact while that is the encoding.
	elements sequence
	compact  compactSequence
}

// Type implements Value.
func (l *List) Type() shape.Type { return shape.List }

// Encoding implements Value.
func (l *List) Encoding() shape.Encoding {
	switch l.elements.(type) {
	case *quicklist.List:
		return shape.Quicklist
	case *linkedSequence:
		return shape.Linkedlist
	default:
		return l.env.blockEncoding()
	}
}

// Len implements Value.
func (l *List) Len() int {
	if l.elements == nil {
		return 0
	}
	return l.elements.Len()
}

// Memory implements Value.
func (l *List) Memory() int {
	const linkedListBytes = 48
	switch elements := l.elements.(type) {
	case *quicklist.List:
		v, blocks := l.env.Version, elements.Size()
		if v.Has(version.RoundedBlocks) {
			blocks = elements.Allocated()
		}
		return objectBytes + version.QuicklistBytes.In(v) + elements.NodeCount()*version.QuicklistNodeBytes.In(v) + blocks
	case *linkedSequence:
		return objectBytes + linkedListBytes + elements.memory
	default:
		return objectBytes + l.env.blockMemory(l.compact.Size())
	}
}

// Clone implements Value.
func (l *List) Clone() Value {
	clone := &List{attached: l.attached}
	switch elements := l.elements.(type) {
	case *quicklist.List:
		clone.elements = elements.Clone()
	case *linkedSequence:
		clone.elements = newLinkedSequence(l.From(Head))
	case *compactSequence:
		clone.compact.Block, clone.elements = elements.Clone(), &clone.compact
	}
	return clone
}

// Layout gives the structure that holds the elements, for looking only. Two of the three are nil.
func (l *List) Layout() (*block.Block, *quicklist.List, *linkedlist.List[block.Entry]) {
	switch elements := l.elements.(type) {
	case *quicklist.List:
		return nil, elements, nil
	case *linkedSequence:
		return nil, nil, &elements.List
	default:
		return &l.compact.Block, nil, nil
	}
}

// Blocks gives the bytes of the list's block, or of each node of its quicklist.
func (l *List) Blocks() (blocks [][]byte) {
	switch elements := l.elements.(type) {
	case *quicklist.List:
		for node := elements.Head(); node != nil; node = node.Next() {
			blocks = append(blocks, node.Value.Bytes())
		}
	case *compactSequence:
		blocks = append(blocks, elements.Bytes())
	}
	return blocks
}

// Index gives the index of the element that has n others between it and an end.
func (l *List) Index(end End, n int) int {
	if end == Head {
		return n
	}
	return l.Len() - 1 - n
}

// At gives one element.
func (l *List) At(index int) block.Entry { return l.elements.At(index) }

// From yields all the elements, starting at one end.
func (l *List) From(end End) iter.Seq[block.Entry] { return l.Walk(l.Index(end, 0), l.Len(), end) }

// Walk yields up to n elements from an index on, moving away from an end.
func (l *List) Walk(index, n int, awayFrom End) iter.Seq[block.Entry] {
	return func(yield func(block.Entry) bool) { l.walk(index, n, awayFrom.inwards(), yield) }
}

// walk is no method of sequence, because a function passed through an interface is allocated.
func (l *List) walk(index, n int, way block.Direction, visit func(block.Entry) bool) {
	if n == 0 || l.Len() == 0 {
		return
	}
	yield := func(entry block.Entry) bool {
		n--
		return visit(entry) && n > 0
	}
	switch elements := l.elements.(type) {
	case *quicklist.List:
		elements.Walk(index, way, yield)
	case *linkedSequence:
		elements.walk(index, way, yield)
	case *compactSequence:
		elements.Walk(elements.Seek(index), way, yield)
	}
}

func (e End) inwards() block.Direction { return e == Tail }

// Push adds elements at an end, one after another.
func (l *List) Push(end End, elements ...[]byte) {
	size := 0
	for _, element := range elements {
		size += len(element)
	}
	l.makeRoom(len(elements), size)
	for _, element := range elements {
		l.push(end, element)
	}
	l.wroteAt(end, len(elements))
}

func (l *List) wroteAt(end End, n int) {
	if l.env.Observed {
		l.env.wroteRun(l, min(l.Index(end, 0), l.Index(end, n-1)), n)
	}
}

func (l *List) push(end End, element []byte) {
	l.checkElement(element)
	l.elements.Push(l.env.Trail, element, end == Head)
	l.checkLength()
}

// Drop removes n elements at an end.
func (l *List) Drop(end End, n int) {
	if n > 0 {
		l.drop(end, n)
		l.shrink()
	}
}

func (l *List) drop(end End, n int) {
	if n > 0 {
		l.elements.DeleteRange(l.env.Trail, min(l.Index(end, 0), l.Index(end, n-1)), n)
	}
}

// Trim keeps only the n elements from an index on.
func (l *List) Trim(index, n int) {
	l.drop(Head, index)
	l.drop(Tail, l.Len()-n)
	l.shrink()
}

// Move takes the element at one end to an end of target, which may be the same list, and gives it.
func (l *List) Move(from End, target *List, to End) []byte {
	entry := l.At(l.Index(from, 0))
	element := entry.AppendTo(l.env.Digits[0][:0])
	l.drop(from, 1)
	target.makeRoom(1, len(entry.Text)) // an integer on the move counts as no bytes in Redis
	target.push(to, element)
	target.wroteAt(to, 1)
	l.shrink()
	return element
}

// Set overwrites an element, and reports whether there is one with that index; -1 is the last.
// As in Redis, the list may convert even when there is none.
func (l *List) Set(index int64, element []byte) bool {
	l.makeRoom(1, len(element))
	l.checkElement(element)
	if l.env.Version.Has(version.NarrowListIndex) {
		index = int64(int32(index))
	}
	at, found := l.Resolve(index)
	if found {
		l.elements.Replace(l.env.Trail, at, element)
		l.env.wroteRun(l, at, 1)
		l.shrink()
	}
	return found
}

// Resolve turns an index that may count from the tail into one that counts from the head.
func (l *List) Resolve(index int64) (at int, found bool) {
	if index < 0 {
		index += int64(l.Len())
	}
	return int(index), index >= 0 && index < int64(l.Len())
}

// Insert adds an element beside the first that equals pivot, and reports whether there is one.
// As in Redis, the list may convert even when there is none.
func (l *List) Insert(pivot, element []byte, side End) bool {
	l.makeRoom(1, len(element))
	l.checkElement(element)
	for index := range l.Matches(pivot, Head, l.Len()) {
		l.elements.Insert(l.env.Trail, index, element, side == Head)
		if side == Tail {
			index++
		}
		l.env.wroteRun(l, index, 1)
		l.checkLength()
		return true
	}
	return false
}

// Matches yields the indexes at which element stands among the first reach elements from an end.
func (l *List) Matches(element []byte, end End, reach int) iter.Seq[int] {
	return func(yield func(int) bool) { l.match(block.Text(element), end, reach, yield) }
}

func (l *List) match(wanted block.Entry, end End, reach int, visit func(index int) bool) {
	yield := func(passed int) bool { return passed < reach && visit(l.Index(end, passed)) }
	switch elements := l.elements.(type) {
	case *quicklist.List:
		elements.Matches(wanted, end.inwards(), reach, yield)
	case *linkedSequence:
		elements.match(wanted, end, reach, yield)
	case *compactSequence:
		elements.Matches(wanted, end.inwards(), yield)
	}
}

// Remove deletes the elements equal to element, at most limit from an end, and gives their number.
func (l *List) Remove(element []byte, limit int, end End) int {
	if l.Len() == 0 {
		return 0
	}
	removed := l.elements.Remove(l.env.Trail, block.Text(element), limit, end.inwards())
	if removed > 0 {
		l.shrink()
	}
	return removed
}
