package stream

import (
	"iter"

	"redisim/engine/internal/rax"
	"redisim/engine/internal/undo"
)

// Delivery says who was last given an entry, when, and how often it has been given out.
// An entry that was handed back with XNACK has no Owner, and the time 0.
type Delivery struct {
	Owner     *Consumer
	At, Count int64
}

// OwnerName gives the owner's name, or "".
func (d Delivery) OwnerName() string {
	if d.Owner == nil {
		return ""
	}
	return d.Owner.Name
}

// Idle gives the milliseconds since the delivery, or -1 if nobody owns the entry.
func (d Delivery) Idle(now int64) int64 {
	if d.Owner == nil {
		return -1
	}
	return max(now-d.At, 0)
}

// IdleFor reports whether at least so many milliseconds have passed, or nobody owns the entry.
func (d Delivery) IdleFor(millis, now int64) bool {
	return millis <= 0 || d.Owner == nil || now-d.At >= millis
}

// Pending is an entry that waits to be acknowledged. Read its fields; do not set them.
type Pending struct {
	ID ID
	Delivery
	older, newer *Pending
}

// PendingList holds pending entries by ID.
type PendingList struct{ tree rax.Tree[*Pending] }

// Len counts the entries.
func (l *PendingList) Len() int { return l.tree.Len() }

// Get finds an entry, or nil.
func (l *PendingList) Get(id ID) *Pending {
	p, _ := l.tree.Get(id.key())
	return p
}

// Ceiling finds the first entry whose ID is id or greater, or nil.
func (l *PendingList) Ceiling(id ID) *Pending {
	p, _ := l.tree.Ceiling(id.key())
	return p
}

// Last finds the entry with the greatest ID, or nil.
func (l *PendingList) Last() *Pending {
	p, _ := l.tree.Floor(MaxID.key())
	return p
}

// From yields the entries from an ID on. The list may change meanwhile.
func (l *PendingList) From(id ID) iter.Seq[*Pending] {
	return func(yield func(*Pending) bool) {
		for p := l.Ceiling(id); p != nil && yield(p) && p.ID != MaxID; {
			p = l.Ceiling(p.ID.Next())
		}
	}
}

func (l *PendingList) count(totals *Totals, sign int) {
	totals.Keys += sign * l.tree.Len()
	totals.Nodes += sign * (l.tree.Nodes() - 1)
}

func (l *PendingList) put(t *undo.Trail, key string, p *Pending, totals *Totals) {
	l.count(totals, -1)
	l.tree.Put(t, key, p)
	l.count(totals, +1)
}

func (l *PendingList) drop(t *undo.Trail, p *Pending, totals *Totals) {
	l.count(totals, -1)
	l.tree.Delete(t, p.ID.key())
	l.count(totals, +1)
}

// Assign records a delivery of an entry, which is pending from then on.
func (g *Group) Assign(t *undo.Trail, id ID, delivery Delivery) {
	undo.Save(t, g.totals)
	key, p := id.key(), g.Pending.Get(id)
	if p == nil {
		p = &Pending{ID: id}
		g.Pending.put(t, key, p, g.totals)
		g.totals.Pending++
	} else {
		g.queue.remove(t, p)
	}
	if p.Owner != delivery.Owner && p.Owner != nil {
		p.Owner.Pending.drop(t, p, g.totals)
	}
	if p.Owner != delivery.Owner && delivery.Owner != nil {
		delivery.Owner.Pending.put(t, key, p, g.totals)
	}
	undo.Set(t, &p.Delivery, delivery)
	g.queue.insert(t, p)
}

// Acknowledge ends an entry's wait, and reports whether it was pending.
func (g *Group) Acknowledge(t *undo.Trail, id ID) bool {
	p := g.Pending.Get(id)
	if p == nil {
		return false
	}
	undo.Save(t, g.totals)
	g.totals.Pending--
	g.Pending.drop(t, p, g.totals)
	if p.Owner != nil {
		p.Owner.Pending.drop(t, p, g.totals)
	}
	g.queue.remove(t, p)
	return true
}

// LongestIdle yields the pending entries by the time of their last delivery.
func (g *Group) LongestIdle(yield func(*Pending) bool) {
	for p := g.queue.oldest; p != nil && yield(p); {
		p = p.newer
	}
}

// Unowned counts the pending entries that were handed back.
func (g *Group) Unowned() int { return g.queue.unowned }

// queue links a group's pending entries: first those without an owner, in the order in which
// they were handed back, then the rest by time.
type queue struct {
	oldest, newest, lastUnowned *Pending
	unowned                     int
}

func (q *queue) insert(t *undo.Trail, p *Pending) {
	undo.Save(t, q)
	older := q.newest
	if p.Owner == nil {
		older, q.lastUnowned = q.lastUnowned, p
		q.unowned++
	}
	for older != nil && older.Owner != nil && older.At > p.At {
		older = older.older
	}
	newer := *q.after(older)
	q.join(t, older, p)
	q.join(t, p, newer)
}

func (q *queue) remove(t *undo.Trail, p *Pending) {
	undo.Save(t, q)
	if p.Owner == nil {
		q.unowned--
	}
	if p == q.lastUnowned {
		q.lastUnowned = p.older
	}
	q.join(t, p.older, p.newer)
}

// after gives the link that leads on from an entry, or from the start for nil.
func (q *queue) after(p *Pending) **Pending {
	if p == nil {
		return &q.oldest
	}
	return &p.newer
}

func (q *queue) join(t *undo.Trail, older, newer *Pending) {
	undo.Set(t, q.after(older), newer)
	if newer == nil {
		q.newest = older
	} else {
		undo.Set(t, &newer.older, older)
	}
}
