package stream

import "redisim/engine/internal/undo"

// Delete removes an entry and reports whether it was there.
func (l *Log) Delete(t *undo.Trail, id ID) bool {
	if _, found := l.Get(id); !found {
		return false
	}
	undo.Save(t, &l.state)
	if n, index := l.locate(id); n.live == 1 {
		l.dropNode(t, n)
	} else {
		l.markDeleted(t, n, index)
	}
	if l.state.MaxDeleted.Before(id) {
		l.state.MaxDeleted = id
	}
	if id == l.state.first {
		l.findFirst()
	}
	return true
}

// Trim says which of the oldest entries are to go.
type Trim struct {
	// Entries go while there are more than MaxLen, as long as their IDs are less than Below.
	// ByID says which of the two counts.
	MaxLen int64
	Below  ID
	ByID   bool
	// WholeNodes spares a node of which only a part is due, which is cheaper.
	// It does not hold with Release, which has to see each entry anyway.
	WholeNodes bool
	// Limit, unless it is 0, stops before a node that would take the number removed past it.
	Limit int64
	// Release, unless it is nil, is asked about each entry that is due, and may keep it.
	Release func(ID) bool
}

// due reports whether it is the turn of the count oldest entries, which end at an ID.
func (trim *Trim) due(l *Log, count int, last ID) bool {
	if trim.ByID {
		return last.Before(trim.Below)
	}
	return int64(l.Len()-count) >= trim.MaxLen
}

// Trim removes old entries and gives their number.
func (l *Log) Trim(t *undo.Trail, trim *Trim) int {
	length := l.Len()
	if !trim.ByID && int64(length) <= trim.MaxLen {
		return 0
	}
	undo.Save(t, &l.state)
	for n := l.head(); n != nil && (trim.ByID || int64(l.Len()) > trim.MaxLen); n = l.after(n) {
		whole := trim.due(l, n.live, n.Entry(n.Len()-1).ID)
		if trim.Limit > 0 && int64(length-l.Len()+n.live) > trim.Limit || !whole && trim.WholeNodes && trim.Release == nil {
			break
		}
		if !whole || trim.Release != nil {
			l.trimNode(t, n, trim)
		}
		if !whole {
			break
		}
		if trim.Release == nil || n.live == 0 {
			l.dropNode(t, n)
		}
	}
	if l.Len() < length {
		l.findFirst()
	}
	return length - l.Len()
}

func (l *Log) trimNode(t *undo.Trail, n *Node, trim *Trim) {
	index := n.Len() - n.live // where the live entries start, if only trimming has deleted any
	if index == n.Len() || n.Entry(index).ID != l.state.first {
		index = 0
	}
	for ; index < n.Len(); index++ {
		e := n.Entry(index)
		if !trim.due(l, 1, e.ID) {
			return
		}
		if !e.Deleted() && (trim.Release == nil || trim.Release(e.ID)) {
			l.markDeleted(t, n, index)
		}
	}
}

func (l *Log) markDeleted(t *undo.Trail, n *Node, index int) {
	l.state.bytes -= n.pack.Size()
	n.markDeleted(t, index)
	l.state.bytes += n.pack.Size()
	l.state.length--
}

func (l *Log) dropNode(t *undo.Trail, n *Node) {
	l.tree.Delete(t, n.id.key())
	l.state.length -= n.live
	l.state.bytes -= n.pack.Size()
	if n == l.state.tail {
		l.state.tail, _ = l.tree.Floor(n.id.key())
	}
}

func (l *Log) findFirst() {
	first, _ := l.Edge(false)
	l.state.first = first.ID
}
