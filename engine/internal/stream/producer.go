package stream

import (
	"iter"

	"redisim/engine/internal/rax"
	"redisim/engine/internal/undo"
)

// Producers remembers each producer's latest messages, so that XADD can answer one that is sent
// again with the ID that it got the first time. The zero Producers remembers none.
type Producers struct {
	tree rax.Tree[*producer]
	// Seconds and PerProducer bound how long, and how many, messages are remembered.
	Seconds, PerProducer int
	// Added counts the messages ever recorded, and Repeats those that were recognised.
	Added, Repeats int64
	bytes          int
}

type producer struct {
	name     string
	byTag    rax.Tree[ID]
	messages []Message // oldest first
}

// Message is an entry with the names that its producer gave.
type Message struct {
	Producer, Tag string
	ID            ID
}

// Bytes adds up the names and tags that are held.
func (ps *Producers) Bytes() int { return ps.bytes }

func (ps *Producers) expired(id ID, now int64) bool {
	return id.Millis <= uint64(max(0, now-int64(ps.Seconds)*1000))
}

// Recognise finds the entry of a message that was sent before.
func (ps *Producers) Recognise(t *undo.Trail, name, tag []byte, now int64) (id ID, found bool) {
	p, known := ps.tree.Get(string(name))
	if !known {
		return id, false
	}
	for len(p.messages) > 0 && ps.expired(p.messages[0].ID, now) {
		ps.forgetOldest(t, p)
	}
	if id, found = p.byTag.Get(string(tag)); found {
		undo.Set(t, &ps.Repeats, ps.Repeats+1)
	}
	return id, found
}

// Record remembers a new message.
func (ps *Producers) Record(t *undo.Trail, m Message) {
	p := ps.producer(t, m.Producer)
	m.Producer = p.name
	p.byTag.Put(t, m.Tag, m.ID)
	undo.Set(t, &p.messages, append(p.messages, m))
	undo.Set(t, &ps.bytes, ps.bytes+len(m.Tag))
	undo.Set(t, &ps.Added, ps.Added+1)
	if len(p.messages) > ps.PerProducer {
		ps.forgetOldest(t, p)
	}
}

// producer finds a producer, who is made by being named.
func (ps *Producers) producer(t *undo.Trail, name string) *producer {
	p, known := ps.tree.Get(name)
	if !known {
		p = &producer{name: name}
		ps.tree.Put(t, name, p)
		undo.Set(t, &ps.bytes, ps.bytes+len(name))
	}
	return p
}

func (ps *Producers) forgetOldest(t *undo.Trail, p *producer) {
	p.byTag.Delete(t, p.messages[0].Tag)
	undo.Set(t, &ps.bytes, ps.bytes-len(p.messages[0].Tag))
	undo.Set(t, &p.messages, p.messages[1:])
}

// Messages yields what is still remembered at a time, producer by producer.
func (ps *Producers) Messages(now int64) iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for p := range ps.tree.All() {
			for _, m := range p.messages {
				if !ps.expired(m.ID, now) && !yield(m) {
					return
				}
			}
		}
	}
}

// Tracked counts the producers and the messages that are still remembered at a time.
func (ps *Producers) Tracked(now int64) (producers, messages int) {
	last := ""
	for m := range ps.Messages(now) {
		if messages++; m.Producer != last {
			producers, last = producers+1, m.Producer
		}
	}
	return producers, messages
}

// Clone gives an equal value that shares nothing that can change.
func (ps *Producers) Clone() Producers {
	twin := Producers{Seconds: ps.Seconds, PerProducer: ps.PerProducer, Repeats: ps.Repeats}
	for m := range ps.Messages(0) {
		twin.Record(nil, m)
	}
	twin.Added = ps.Added
	return twin
}
