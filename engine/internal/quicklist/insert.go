package quicklist

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/undo"
)

// Push adds an element at the head or the tail.
func (l *List) Push(t *undo.Trail, text []byte, atHead bool) {
	end := l.nodes.End(atHead)
	if l.rules.hasRoom(end, text) {
		l.pushInto(t, end, text, atHead)
		return
	}
	// A list that has filled one node is likely to fill the next, which then never has to grow.
	room := 0
	if end != nil {
		room = min(end.Value.Entries.Size(), l.rules.Fill.MaxSize()) - l.rules.Format.HeaderSize() - 1
	}
	l.addNode(t, end, atHead, l.single(text, room))
}

// Insert adds an element before or after the one with an index.
func (l *List) Insert(t *undo.Trail, index int, text []byte, before bool) {
	node, offset := l.locate(index)
	if !before {
		offset++
	}
	switch {
	case l.rules.hasRoom(node, text):
		l.edit(t, node, func(entries *block.Block) { entries.Insert(t, entries.Seek(offset), block.Text(text)) })
	case l.atEdge(node, offset):
		l.insertBeside(t, node, text, before)
	case l.rules.isPlain(text):
		l.split(t, node, offset, before)
		l.addNode(t, node, before, l.single(text, 0))
	default:
		l.pushInto(t, l.split(t, node, offset, before), text, !before)
		l.mergeAround(t, node)
	}
}

// Replace overwrites the element with an index. It may leave a node over its limit, as in Redis.
func (l *List) Replace(t *undo.Trail, index int, text []byte) {
	node, offset := l.locate(index)
	switch {
	case node.Value.Plain:
		l.insertBeside(t, node, text, false)
		l.removeNode(t, node)
	case l.rules.isPlain(text):
		if offset+1 < node.Value.Entries.Len() {
			l.split(t, node, offset+1, false)
		}
		plain := l.addNode(t, node, false, l.single(text, 0))
		l.deleteFrom(t, node, offset, 1)
		if offset > 0 {
			l.mergeAround(t, plain)
		}
	default:
		l.edit(t, node, func(entries *block.Block) { entries.Replace(t, entries.Seek(offset), block.Text(text)) })
	}
}

// atEdge reports whether Redis sees that an insertion at offset needs no split. In the days of
// ziplists it saw that only at a node's start, and only with another node before.
func (l *List) atEdge(node *Node, offset int) bool {
	if l.rules.Format == block.Ziplist {
		return offset == 0 && node.Prev() != nil
	}
	return offset == 0 || offset == node.Value.Entries.Len()
}

// insertBeside puts an element in a node's neighbour, or in a new node between the two.
func (l *List) insertBeside(t *undo.Trail, node *Node, text []byte, before bool) {
	if neighbour := node.Neighbour(before); l.rules.hasRoom(neighbour, text) {
		l.pushInto(t, neighbour, text, !before)
	} else {
		l.addNode(t, node, before, l.single(text, 0))
	}
}

func (l *List) pushInto(t *undo.Trail, node *Node, text []byte, atHead bool) {
	at := block.None
	if atHead {
		at = node.Value.Entries.First()
	}
	l.edit(t, node, func(entries *block.Block) { entries.Insert(t, at, block.Text(text)) })
}

// single gives the contents of a node that starts with one element.
func (l *List) single(text []byte, room int) Contents {
	entries := block.NewSized(l.rules.Format, max(room, len(text)+l.rules.overhead(len(text))))
	entries.Append(nil, block.Text(text))
	return Contents{Entries: entries, Plain: l.rules.isPlain(text)}
}

// split moves the entries before offset, or the others, to a new node on that side.
func (l *List) split(t *undo.Trail, node *Node, offset int, before bool) *Node {
	undo.Set(t, &l.splits, l.splits+1)
	moved := node.Value.Entries.Clone()
	keep := func(t *undo.Trail, entries *block.Block, front bool) {
		if front {
			entries.Delete(t, entries.Seek(offset), entries.Len()-offset)
		} else {
			entries.Delete(t, entries.First(), offset)
		}
	}
	keep(nil, &moved, before)
	l.edit(t, node, func(entries *block.Block) { keep(t, entries, !before) })
	return l.addNode(t, node, before, Contents{Entries: moved})
}

// mergeAround joins what fits together among a node and the two on each side, the outer pairs first.
func (l *List) mergeAround(t *undo.Trail, centre *Node) {
	if left := centre.Prev(); left != nil {
		l.merge(t, left.Prev(), left)
	}
	if right := centre.Next(); right != nil {
		l.merge(t, right, right.Next())
	}
	if left := centre.Prev(); l.merge(t, left, centre) {
		centre = left
	}
	l.merge(t, centre, centre.Next())
}

// merge moves the entries of right into left if they fit, and reports whether they did.
func (l *List) merge(t *undo.Trail, left, right *Node) bool {
	if !l.rules.canMerge(left, right) {
		return false
	}
	l.edit(t, left, func(entries *block.Block) { entries.Extend(t, &right.Value.Entries) })
	l.removeNode(t, right)
	return true
}
