package stream

import (
	"math"

	"redisim/engine/internal/snapshot"
)

// Save writes each group with its consumers and its pending entries.
func (gs *Groups) Save(w *snapshot.Writer) {
	w.Count(gs.Len())
	for g := range gs.All() {
		w.Text(g.Name)
		g.Delivered.save(w)
		w.Int(g.Read)
		numbers := map[*Consumer]int{nil: 0}
		w.Count(g.ConsumerCount())
		for c := range g.Consumers() {
			numbers[c] = len(numbers)
			w.Text(c.Name)
			w.Int(c.SeenAt)
			w.Int(c.ActiveAt)
		}
		w.Count(g.Pending.Len())
		for p := range g.LongestIdle {
			p.ID.save(w)
			w.Count(numbers[p.Owner])
			w.Int(p.At)
			w.Uint(uint64(p.Count))
		}
	}
}

// Load reads what Save wrote. Consumers and entries are as idle as they were then.
func (gs *Groups) Load(r *snapshot.Reader) {
	for range r.Count() {
		name, cursor := r.Bytes(), Cursor{loadID(r), r.Int()}
		r.Check(gs.Get(name) == nil, "consumer group")
		g := gs.Create(nil, string(name), cursor)
		g.loadPending(r, g.loadConsumers(r))
	}
}

// loadConsumers gives the owners by their numbers, of which 0 is nobody's.
func (g *Group) loadConsumers(r *snapshot.Reader) []*Consumer {
	owners := []*Consumer{nil}
	for range r.Count() {
		name := r.Bytes()
		r.Check(g.Consumer(name) == nil, "consumer")
		c := g.AddConsumer(nil, string(name), r.Shifted(r.Int()))
		if at := r.Int(); at != Never {
			c.ActiveAt = r.Shifted(at)
		}
		owners = append(owners, c)
	}
	return owners
}

func (g *Group) loadPending(r *snapshot.Reader, owners []*Consumer) {
	var latest int64
	for range r.Count() {
		r.Step(0)
		id, delivery := loadID(r), Delivery{owners[r.UpTo(len(owners)-1)], r.Int(), int64(r.UpTo(math.MaxInt64))}
		r.Check(g.Pending.Get(id) == nil && delivery.At >= latest && (delivery.Owner != nil || delivery.At == 0), "pending entry")
		if latest = delivery.At; delivery.Owner != nil {
			delivery.At = r.Shifted(delivery.At)
		}
		g.Assign(nil, id, delivery)
	}
}

// Save writes the settings, the counts and the messages that are remembered.
func (ps *Producers) Save(w *snapshot.Writer) {
	w.Count(ps.Seconds)
	w.Count(ps.PerProducer)
	w.Count(ps.tree.Len())
	for p := range ps.tree.All() {
		w.Text(p.name)
		w.Count(len(p.messages))
		for _, m := range p.messages {
			w.Text(m.Tag)
			m.ID.save(w)
		}
	}
	w.Int(ps.Added)
	w.Int(ps.Repeats)
}

// Load reads what Save wrote.
func (ps *Producers) Load(r *snapshot.Reader) {
	ps.Seconds, ps.PerProducer = r.UpTo(math.MaxInt32), r.UpTo(math.MaxInt32)
	for range r.Count() {
		p := ps.producer(nil, r.Text())
		for range r.Count() {
			m := Message{p.name, r.Text(), loadID(r)}
			_, repeated := p.byTag.Get(m.Tag)
			r.Check(!repeated, "producer")
			ps.Record(nil, m)
		}
	}
	ps.Added, ps.Repeats = r.Int(), r.Int()
}
