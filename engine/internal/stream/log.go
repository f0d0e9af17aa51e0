package stream

import (
	"cmp"
	"iter"

	"redisim/engine/internal/block"
	"redisim/engine/internal/rax"
	"redisim/engine/internal/undo"
)

// Log holds a stream's entries: a radix tree of nodes, by the ID of each node's first entry.
// The zero Log is empty.
type Log struct {
	tree  rax.Tree[*Node]
	state logState
}

type logState struct {
	History
	length, bytes int
	first         ID
	tail          *Node
}

// History is what a log remembers of entries that may be gone.
type History struct {
	// Last is the greatest ID ever added, and MaxDeleted the greatest deleted other than by trimming.
	Last, MaxDeleted ID
	Added            int64
}

// NodeLimits say when a node is full. Zero is no limit.
type NodeLimits struct {
	Bytes, Entries int
	// Format is the kind of listpack that a new node gets.
	Format block.Format
}

// Len counts the entries.
func (l *Log) Len() int { return l.state.length }

// Bytes adds up the sizes of the listpacks.
func (l *Log) Bytes() int { return l.state.bytes }

// First gives the ID of the first entry, or the zero ID.
func (l *Log) First() ID { return l.state.first }

// Tail gives the last node, or nil.
func (l *Log) Tail() *Node { return l.state.tail }

// History gives what the log remembers.
func (l *Log) History() History { return l.state.History }

// SetHistory changes what the log remembers.
func (l *Log) SetHistory(t *undo.Trail, history History) { undo.Set(t, &l.state.History, history) }

// TreeSize gives the radix tree's number of keys, one for each Node, and of its own nodes.
func (l *Log) TreeSize() (keys, nodes int) { return l.tree.Len(), l.tree.Nodes() }

// Nodes yields the node in which an ID belongs, and those after it.
func (l *Log) Nodes(from ID) iter.Seq[*Node] {
	if n, found := l.tree.Floor(from.key()); found {
		from = n.id
	}
	return l.tree.Ascend(from.key())
}

// Append adds an entry of field names and values, whose ID must be greater than any before.
func (l *Log) Append(t *undo.Trail, id ID, pairs [][]byte, limits NodeLimits) {
	state := &l.state
	undo.Save(t, state)
	if state.tail == nil || state.tail.full(pairs, limits) {
		state.tail = newNode(id, pairs, state.tail, limits.Format)
		state.tail.reserved = min(cmp.Or(limits.Bytes, mostRoom), mostRoom)
		l.tree.Put(t, id.key(), state.tail)
	} else {
		state.bytes -= state.tail.pack.Size()
	}
	state.tail.add(t, id, pairs)
	state.bytes += state.tail.pack.Size()
	if state.length++; state.length == 1 {
		state.first = id
	}
	state.Last = id
	state.Added++
}

func (n *Node) full(pairs [][]byte, limits NodeLimits) bool {
	size := n.pack.Size()
	for _, text := range pairs {
		size += len(text)
	}
	return size >= block.MaxSize || limits.Bytes > 0 && size >= limits.Bytes || limits.Entries > 0 && n.Len() >= limits.Entries
}

// locate gives the node in which an ID belongs, if any, and the result of searching it.
func (l *Log) locate(id ID) (n *Node, index int) {
	if n = l.state.tail; n == nil || id.Before(n.id) {
		if n, _ = l.tree.Floor(id.key()); n == nil {
			return nil, 0
		}
	}
	return n, n.search(id)
}

func (l *Log) after(n *Node) *Node {
	if n == l.state.tail {
		return nil
	}
	next, _ := l.tree.Ceiling(n.id.Next().key())
	return next
}

func (l *Log) head() *Node {
	n, _ := l.tree.Ceiling("")
	return n
}

// Get finds an entry.
func (l *Log) Get(id ID) (entry Entry, found bool) {
	if n, index := l.locate(id); n != nil && index < n.Len() {
		entry = n.Entry(index)
		return entry, entry.ID == id && !entry.Deleted()
	}
	return entry, false
}

// Range yields the entries from low to high, both included, forwards or backwards.
func (l *Log) Range(low, high ID, backwards bool) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if backwards {
			l.descend(high, low, yield)
		} else {
			l.ascend(low, high, yield)
		}
	}
}

func (l *Log) ascend(from, to ID, yield func(Entry) bool) {
	n, index := l.locate(from)
	if n == nil {
		n = l.head()
	}
	for ; n != nil; n, index = l.after(n), 0 {
		for ; index < n.Len(); index++ {
			if e := n.Entry(index); to.Before(e.ID) || !e.Deleted() && !yield(e) {
				return
			}
		}
	}
}

func (l *Log) descend(from, to ID, yield func(Entry) bool) {
	for n, index := l.locate(from); n != nil; n, index = l.locate(n.id.Prev()) {
		for index = min(index, n.Len()-1); index >= 0; index-- {
			if e := n.Entry(index); e.ID.Before(to) || !from.Before(e.ID) && !e.Deleted() && !yield(e) {
				return
			}
		}
	}
}

// Edge finds the first entry, or the last.
func (l *Log) Edge(last bool) (entry Entry, found bool) {
	for entry := range l.Range(l.state.first, MaxID, last) {
		return entry, true
	}
	return entry, false
}

// Clone gives an equal log that shares no memory.
func (l *Log) Clone() Log {
	twin := Log{state: l.state}
	for n := range l.tree.All() {
		twin.state.tail = n.clone()
		twin.tree.Put(nil, n.id.key(), twin.state.tail)
	}
	return twin
}
