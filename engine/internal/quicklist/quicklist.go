// Package quicklist is Redis's linked list of compact blocks. It fills, splits and merges its nodes
// where real Redis does, and compresses none. It may import block, jemalloc, linkedlist and undo.
package quicklist

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/jemalloc"
	"redisim/engine/internal/linkedlist"
	"redisim/engine/internal/undo"
)

// Contents is what a node holds. Only this package edits it.
type Contents struct {
	Entries block.Block
	// Plain marks a node of one long element, whose bytes are all that Redis keeps of it.
	Plain bool
}

// Bytes gives what Redis stores for the node: the block, or a plain node's element.
func (c *Contents) Bytes() []byte {
	if c.Plain {
		return c.Entries.At(c.Entries.First()).Text
	}
	return c.Entries.Bytes()
}

// Node is one link of the chain. None is empty.
type Node = linkedlist.Node[Contents]

// List is a row of elements. An index runs from 0 to Len-1.
type List struct {
	rules  Rules
	nodes  linkedlist.List[Contents]
	totals totals
	splits int
}

type totals struct{ elements, bytes, allocated int }

// New gives an empty list.
func New(rules Rules) *List { return &List{rules: rules} }

// Rules gives the rules that the list was made with.
func (l *List) Rules() Rules { return l.rules }

// Len gives the number of elements.
func (l *List) Len() int { return l.totals.elements }

// Size gives the bytes in all the nodes' contents.
func (l *List) Size() int { return l.totals.bytes }

// Allocated is Size with each node's contents rounded up as real Redis's allocator does.
func (l *List) Allocated() int { return l.totals.allocated }

// NodeCount gives the number of nodes.
func (l *List) NodeCount() int { return l.nodes.Len() }

// Splits counts how often a node has been split, so that the X-ray can tell when it happens.
func (l *List) Splits() int { return l.splits }

// Node gives the node with an index from 0 to NodeCount-1.
func (l *List) Node(index int) *Node { return l.nodes.Seek(index) }

// Head gives the first node, or nil.
func (l *List) Head() *Node { return l.nodes.Head() }

// AppendNode adds a node as it is, and takes over its memory.
func (l *List) AppendNode(t *undo.Trail, contents Contents) {
	l.addNode(t, l.nodes.Tail(), false, contents)
}

// Clone gives a list of the same layout that shares no memory.
func (l *List) Clone() *List {
	clone := &List{rules: l.rules, splits: l.splits}
	for node := l.Head(); node != nil; node = node.Next() {
		clone.AppendNode(nil, Contents{node.Value.Entries.Clone(), node.Value.Plain})
	}
	return clone
}

// At gives an element, whose text is part of the list until the next edit.
func (l *List) At(index int) block.Entry {
	node, offset := l.locate(index)
	return node.Value.Entries.At(node.Value.Entries.Seek(offset))
}

// Walk yields the elements from an index on.
func (l *List) Walk(index int, way block.Direction, yield func(block.Entry) bool) {
	node, offset := l.locate(index)
	at := node.Value.Entries.Seek(offset)
	for node.Value.Entries.Walk(at, way, yield) {
		if node = node.Neighbour(way == block.Backward); node == nil {
			return
		}
		at = node.Value.Entries.Start(way)
	}
}

// Matches yields, for each element equal to wanted, how many elements a walk passes before it.
// It enters no node that starts beyond reach elements.
func (l *List) Matches(wanted block.Entry, way block.Direction, reach int, yield func(passed int) bool) {
	backward, before := way == block.Backward, 0
	for node := l.nodes.End(!backward); node != nil && before < reach; node = node.Neighbour(backward) {
		if !node.Value.Entries.Matches(wanted, way, func(passed int) bool { return yield(before + passed) }) {
			return
		}
		before += node.Value.Entries.Len()
	}
}

// DeleteRange removes n elements from an index on. As in Redis, no deletion merges nodes.
func (l *List) DeleteRange(t *undo.Trail, index, n int) {
	for node, offset := l.locate(index); n > 0; node, offset = node.Next(), 0 {
		here := min(n, node.Value.Entries.Len()-offset)
		l.deleteFrom(t, node, offset, here)
		n -= here
	}
}

// Remove deletes the elements equal to unwanted, at most limit of them, and gives their number.
func (l *List) Remove(t *undo.Trail, unwanted block.Entry, limit int, way block.Direction) (removed int) {
	backward := way == block.Backward
	for node := l.nodes.End(!backward); node != nil && removed < limit; node = node.Neighbour(backward) {
		l.edit(t, node, func(entries *block.Block) { removed += entries.Remove(t, unwanted, limit-removed, way) })
	}
	return removed
}

// locate gives the node that holds an index, and the index within it.
func (l *List) locate(index int) (node *Node, offset int) {
	if index <= l.Len()/2 {
		for node = l.nodes.Head(); index >= node.Value.Entries.Len(); node = node.Next() {
			index -= node.Value.Entries.Len()
		}
		return node, index
	}
	fromEnd := l.Len() - index
	for node = l.nodes.Tail(); fromEnd > node.Value.Entries.Len(); node = node.Prev() {
		fromEnd -= node.Value.Entries.Len()
	}
	return node, node.Value.Entries.Len() - fromEnd
}

func (l *List) deleteFrom(t *undo.Trail, node *Node, offset, n int) {
	if n == node.Value.Entries.Len() {
		l.removeNode(t, node)
		return
	}
	l.edit(t, node, func(entries *block.Block) { entries.Delete(t, entries.Seek(offset), n) })
}

// edit keeps the totals true across a change to one node, and drops the node if it is left empty.
func (l *List) edit(t *undo.Trail, node *Node, change func(*block.Block)) {
	before := node.Value.totals()
	change(&node.Value.Entries)
	var after totals
	if node.Value.Entries.Len() == 0 {
		l.nodes.Remove(t, node)
	} else {
		after = node.Value.totals()
	}
	l.recount(t, before, after)
}

func (l *List) addNode(t *undo.Trail, beside *Node, before bool, contents Contents) *Node {
	l.recount(t, totals{}, contents.totals())
	return l.nodes.Insert(t, beside, before, contents)
}

func (l *List) removeNode(t *undo.Trail, node *Node) {
	l.recount(t, node.Value.totals(), totals{})
	l.nodes.Remove(t, node)
}

func (l *List) recount(t *undo.Trail, before, after totals) {
	if before != after {
		undo.Save(t, &l.totals)
		l.totals.elements += after.elements - before.elements
		l.totals.bytes += after.bytes - before.bytes
		l.totals.allocated += after.allocated - before.allocated
	}
}

func (c *Contents) totals() totals {
	size := len(c.Bytes())
	return totals{c.Entries.Len(), size, jemalloc.Round(size)}
}
