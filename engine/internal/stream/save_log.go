package stream

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/snapshot"
)

func (id ID) save(w *snapshot.Writer) {
	w.Uint(id.Millis)
	w.Uint(id.Seq)
}

func loadID(r *snapshot.Reader) ID { return ID{r.Uint(), r.Uint()} }

// Save writes the history, and each node's listpack as it is.
func (l *Log) Save(w *snapshot.Writer) {
	l.state.Last.save(w)
	l.state.MaxDeleted.save(w)
	w.Int(l.state.Added)
	w.Count(l.tree.Len())
	for n := range l.tree.All() {
		n.id.save(w)
		w.Bytes(n.pack.Bytes())
		w.Count(n.reserved)
	}
}

// Load reads what Save wrote into an empty log.
func (l *Log) Load(r *snapshot.Reader, format block.Format) {
	l.state.History = History{loadID(r), loadID(r), r.Int()}
	var lastNode, lastEntry ID
	for range r.Count() {
		n := &Node{id: loadID(r), pack: block.Load(r, format), reserved: r.UpTo(mostRoom)}
		r.Check(lastNode.Before(n.id) && n.index(), "stream node")
		for i := range n.Len() {
			if e := n.Entry(i); !e.Deleted() {
				r.Check(lastEntry.Before(e.ID) && !l.state.Last.Before(e.ID), "stream ID")
				lastEntry = e.ID
			}
		}
		lastNode = n.id
		l.adopt(n)
	}
	l.findFirst()
}

// InFormat gives a copy of the log whose nodes are another kind of listpack.
func (l *Log) InFormat(format block.Format) Log {
	twin := Log{state: logState{History: l.state.History, first: l.state.first}}
	if tail := l.state.tail; tail == nil || tail.pack.Format() == format {
		return l.Clone()
	}
	for old := range l.tree.All() {
		n := &Node{id: old.id, pack: block.NewSized(format, old.pack.Size()), reserved: old.reserved}
		old.pack.Walk(old.pack.First(), block.Forward, func(item block.Entry) bool {
			n.pack.Append(nil, item)
			return true
		})
		n.index()
		twin.adopt(n)
	}
	return twin
}

// adopt puts a whole node at the end.
func (l *Log) adopt(n *Node) {
	l.tree.Put(nil, n.id.key(), n)
	l.state.tail = n
	l.state.length += n.live
	l.state.bytes += n.pack.Size()
}

// index works a node's own fields out from its listpack, and reports whether that is well formed.
func (n *Node) index() bool {
	items := itemReader{pack: &n.pack, at: n.pack.First()}
	live, deleted, fields := items.count(), items.count(), items.count()
	n.fields, n.names = fields, items.at
	items.skip(fields)
	for items.expect(0); items.at != block.None && !items.broken; {
		n.starts = append(n.starts, uint32(items.at-n.names))
		if items.skipEntry(fields)&flagDeleted == 0 {
			n.live++
		}
	}
	return !items.broken && n.Len() > 0 && n.live == live && n.Len() == live+deleted
}

// itemReader walks a listpack that may not hold what it should.
type itemReader struct {
	pack   *block.Block
	at     block.Pos
	passed int
	broken bool
}

func (r *itemReader) next() (item block.Entry) {
	if r.broken = r.broken || r.at == block.None; !r.broken {
		item, r.at = r.pack.Read(r.at)
		r.passed++
	}
	return item
}

func (r *itemReader) skip(n int) {
	for ; n > 0 && !r.broken; n-- {
		r.next()
	}
}

func (r *itemReader) integer() int64 {
	item := r.next()
	r.broken = r.broken || !item.IsInt()
	return item.Int
}

func (r *itemReader) count() int {
	n := r.integer()
	r.broken = r.broken || n < 0 || n > int64(r.pack.Size())
	return int(n)
}

func (r *itemReader) expect(n int) { r.broken = r.count() != n || r.broken }

func (r *itemReader) skipEntry(masterFields int) (flags int) {
	start := r.passed
	flags = r.count()
	r.integer()
	r.integer()
	if flags&flagSameFields != 0 {
		r.skip(masterFields)
	} else {
		r.skip(2 * r.count())
	}
	r.expect(r.passed - start)
	return flags
}
