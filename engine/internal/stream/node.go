package stream

import (
	"slices"
	"sort"

	"redisim/engine/internal/block"
	"redisim/engine/internal/undo"
)

// Node is a run of entries in one listpack. It starts with a master entry:
//
//	live count, deleted count, number of fields, each field's name, 0
//
// Each entry after it is one of
//
//	flags, millis, seq, each value, number of items before this one
//	flags, millis, seq, number of fields, each name and value, number of items before this one
//
// with its ID as a distance from the node's. The first form is for an entry with the master's
// field names. A deleted entry is only flagged, and goes when the whole node does.
type Node struct {
	id   ID
	pack block.Block
	live int
	// reserved is the room that real Redis gives the listpack while it is the last.
	reserved int
	// The rest is an index of our own, which saves the walk through the listpack that Redis makes.
	fields int
	names  block.Pos // of the master's first field name
	starts []uint32  // of each entry, counted from names
}

const (
	flagDeleted    = 1
	flagSameFields = 2
)

// mostRoom bounds what a new listpack gets ahead of need.
const mostRoom = 4096

// ID gives the node's key in the radix tree: the ID of the entry that it was made for.
func (n *Node) ID() ID { return n.id }

// Block gives the listpack, for reading.
func (n *Node) Block() *block.Block { return &n.pack }

// Reserved gives the bytes that real Redis allocates for a new listpack, before it needs them.
func (n *Node) Reserved() int { return n.reserved }

// Len counts the entries, deleted ones too.
func (n *Node) Len() int { return len(n.starts) }

// Live counts the entries that are not deleted.
func (n *Node) Live() int { return n.live }

// newNode makes a node that holds only a master entry. It will probably grow as its elder did.
func newNode(id ID, pairs [][]byte, elder *Node, format block.Format) *Node {
	n := &Node{id: id, fields: len(pairs) / 2}
	room := 0
	if elder != nil {
		room, n.starts = min(elder.pack.Size(), mostRoom), make([]uint32, 0, elder.Len())
	}
	n.pack = block.NewSized(format, room)
	n.pack.Append(nil, block.Int(0), block.Int(0), block.Int(int64(n.fields)))
	n.names = n.end()
	for i := 0; i < len(pairs); i += 2 {
		n.pack.Append(nil, block.Text(pairs[i]))
	}
	n.pack.Append(nil, block.Int(0))
	return n
}

func (n *Node) end() block.Pos { return block.Pos(n.pack.Size() - 1) }

func (n *Node) start(index int) block.Pos { return n.names + block.Pos(n.starts[index]) }

func (n *Node) add(t *undo.Trail, id ID, pairs [][]byte) {
	var room [24]block.Entry
	items := append(room[:0], block.Int(0), block.Int(int64(id.Millis-n.id.Millis)), block.Int(int64(id.Seq-n.id.Seq)))
	first, step := 0, 1
	if n.hasFields(pairs) {
		items[0], first, step = block.Int(flagSameFields), 1, 2
	} else {
		items = append(items, block.Int(int64(len(pairs)/2)))
	}
	for i := first; i < len(pairs); i += step {
		items = append(items, block.Text(pairs[i]))
	}
	undo.Set(t, &n.starts, append(n.starts, uint32(n.end()-n.names)))
	n.pack.Append(t, append(items, block.Int(int64(len(items))))...)
	undo.Set(t, &n.live, n.live+1)
	n.rewriteCount(t, n.pack.First(), n.live)
}

func (n *Node) hasFields(pairs [][]byte) bool {
	if len(pairs) != 2*n.fields {
		return false
	}
	var name block.Entry
	for i, at := 0, n.names; i < len(pairs); i += 2 {
		if name, at = n.pack.Read(at); !name.Equal(block.Text(pairs[i])) {
			return false
		}
	}
	return true
}

// rewriteCount changes a count in the master entry, whose width may change with it.
func (n *Node) rewriteCount(t *undo.Trail, at block.Pos, count int) {
	size := n.pack.Size()
	n.pack.Replace(t, at, block.Int(int64(count)))
	if moved := n.pack.Size() - size; moved != 0 {
		undo.Set(t, &n.names, n.names+block.Pos(moved))
	}
}

func (n *Node) markDeleted(t *undo.Trail, index int) {
	at := n.start(index)
	n.pack.Replace(t, at, block.Int(n.pack.At(at).Int|flagDeleted))
	undo.Set(t, &n.live, n.live-1)
	n.rewriteCount(t, n.pack.First(), n.live)
	n.rewriteCount(t, n.pack.Next(n.pack.First()), n.Len()-n.live)
}

// search gives the index of the first entry, deleted or not, whose ID is id or greater.
func (n *Node) search(id ID) int {
	if !n.id.Before(id) {
		return 0
	}
	return sort.Search(n.Len(), func(i int) bool { return !n.Entry(i).ID.Before(id) })
}

// Entry gives the entry at an index below Len.
func (n *Node) Entry(index int) Entry {
	flags, at := n.pack.Read(n.start(index))
	millis, at := n.pack.Read(at)
	seq, at := n.pack.Read(at)
	return Entry{ID{n.id.Millis + uint64(millis.Int), n.id.Seq + uint64(seq.Int)}, n, uint32(at), byte(flags.Int)}
}

func (n *Node) clone() *Node {
	twin := *n
	twin.pack, twin.starts = n.pack.Clone(), slices.Clone(n.starts)
	return &twin
}

// Entry is a view of one entry, which holds until the log next changes.
type Entry struct {
	ID    ID
	node  *Node
	rest  uint32 // the position after the ID
	flags byte
}

// Deleted reports whether the entry is only a mark in its node.
func (e Entry) Deleted() bool { return e.flags&flagDeleted != 0 }

// SharesNames reports whether the entry stores only values, under the master entry's names.
func (e Entry) SharesNames() bool { return e.flags&flagSameFields != 0 }

// Len counts the entry's fields.
func (e Entry) Len() int {
	if e.SharesNames() {
		return e.node.fields
	}
	return int(e.node.pack.At(block.Pos(e.rest)).Int)
}

// Fields yields each field's name and value.
func (e Entry) Fields(yield func(name, value block.Entry) bool) {
	pack, at, shared := &e.node.pack, block.Pos(e.rest), e.node.names
	names := &shared
	if !e.SharesNames() {
		at, names = pack.Next(at), &at
	}
	for range e.Len() {
		var name, value block.Entry
		name, *names = pack.Read(*names)
		if value, at = pack.Read(at); !yield(name, value) {
			return
		}
	}
}
