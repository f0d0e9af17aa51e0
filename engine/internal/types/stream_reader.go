package types

import (
	"math"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/stream"
	"redisim/engine/version"
)

// Reader is a group's consumer at work in one command.
type Reader struct {
	Group *stream.Group
	// Born says that the consumer has had to be made.
	Born bool
	// Changes counts the entries that were delivered, claimed or dropped.
	Changes int

	stream   *Stream
	name     []byte
	now      int64
	consumer *stream.Consumer
}

// Reader starts a read or a claim.
func (s *Stream) Reader(g *stream.Group, consumer []byte, now int64) Reader {
	r := Reader{Group: g, stream: s, name: consumer, now: now}
	if s.env.Version.Has(version.ConsumerActiveTime) {
		r.arrive()
	}
	return r
}

// arrive gives the consumer, who is made by being named.
func (r *Reader) arrive() *stream.Consumer {
	if r.consumer == nil {
		if r.consumer = r.Group.Consumer(r.name); r.consumer == nil {
			r.consumer, r.Born = r.stream.AddConsumer(r.Group, r.name, r.now), true
		}
		r.consumer.See(r.stream.env.Trail, r.now)
	}
	return r.consumer
}

// take makes an entry pending for the consumer.
func (r *Reader) take(id stream.ID, at, deliveries int64) {
	trail := r.stream.env.Trail
	r.Group.Assign(trail, id, stream.Delivery{Owner: r.arrive(), At: at, Count: deliveries})
	r.consumer.Activate(trail, r.now)
	r.stream.env.wroteGroup(r.stream, r.Group, id)
}

// oneMore counts a delivery. The greatest count marks an entry as fatal, and stays.
func oneMore(deliveries int64) int64 { return min(deliveries, math.MaxInt64-1) + 1 }

// ReadNew delivers up to count entries that nobody in the group has had, and gives their number.
// With noAck they do not become pending.
func (r *Reader) ReadNew(count int, noAck bool, visit func(stream.Entry)) (read int) {
	if count == 0 || !r.Group.Delivered.Before(r.stream.Log.History().Last) {
		return 0
	}
	for entry := range r.stream.Log.Range(r.Group.Delivered.Next(), stream.MaxID, false) {
		r.arrive()
		r.stream.advance(r.Group, entry.ID)
		if !noAck {
			r.take(entry.ID, r.now, 1)
		}
		visit(entry)
		if read++; read == count {
			break
		}
	}
	r.Changes += read
	return read
}

// ReadAgain delivers up to count of the consumer's own pending entries after an ID, and gives
// their number. One that has been deleted is visited with only its ID.
func (r *Reader) ReadAgain(after stream.ID, count int, visit func(entry stream.Entry, exists bool)) (read int) {
	for p := range r.arrive().Pending.From(after.Next()) {
		entry, exists := r.stream.Log.Get(p.ID)
		if exists {
			r.Group.Assign(r.stream.env.Trail, p.ID, stream.Delivery{Owner: p.Owner, At: r.now, Count: oneMore(p.Count)})
			r.stream.env.wroteGroup(r.stream, r.Group, p.ID)
		}
		entry.ID = p.ID
		visit(entry, exists)
		if read++; read == count {
			break
		}
	}
	r.Changes += read
	return read
}

// ReadIdle takes over up to count pending entries that have been idle for minIdle, longest first,
// and gives their number. Each is visited with its last delivery.
func (r *Reader) ReadIdle(minIdle int64, count int, visit func(stream.Entry, stream.Delivery)) int {
	var idle []*stream.Pending
	for p := range r.Group.LongestIdle {
		if len(idle) == count || r.now-p.At < minIdle {
			break
		}
		if entry, exists := r.stream.Log.Get(p.ID); exists {
			visit(entry, p.Delivery)
			idle = append(idle, p)
		}
	}
	for _, p := range idle {
		r.take(p.ID, r.now, oneMore(p.Count))
	}
	r.Changes += len(idle)
	return len(idle)
}

// NextIdle gives the time at which ReadIdle will find an entry, or deadline.Never.
func (r *Reader) NextIdle(minIdle int64) int64 {
	for p := range r.Group.LongestIdle {
		if _, exists := r.stream.Log.Get(p.ID); exists {
			return p.At + min(minIdle, deadline.Never-p.At)
		}
	}
	return deadline.Never
}

// Claim holds the terms on which pending entries change hands.
type Claim struct {
	MinIdle int64
	// At is the time of delivery to record, and Deliveries the count, unless it is negative.
	At, Deliveries int64
	// Force claims an entry that is not pending. JustID does not count as a delivery.
	Force, JustID bool
}

// Claimed is the outcome of a claim.
type Claimed uint8

// The outcomes.
const (
	NotClaimed Claimed = iota
	Taken
	// Dropped: the entry had been deleted, so it is pending no longer.
	Dropped
)

// Claim tries to take one entry over.
func (r *Reader) Claim(id stream.ID, terms *Claim) Claimed {
	s, p, deliveries := r.stream, r.Group.Pending.Get(id), int64(1)
	_, exists := s.Log.Get(id)
	switch {
	case p == nil && (!terms.Force || !exists):
		return NotClaimed
	case p == nil:
	case !exists && !s.env.Version.Has(version.ClaimsDeletedEntries):
		s.Acknowledge(r.Group, id)
		r.Changes++
		return Dropped
	case !p.IdleFor(terms.MinIdle, r.now):
		return NotClaimed
	default:
		deliveries = p.Count
	}
	if terms.Deliveries >= 0 {
		deliveries = terms.Deliveries
	} else if !terms.JustID {
		deliveries = oneMore(deliveries)
	}
	r.take(id, terms.At, deliveries)
	r.Changes++
	return Taken
}

// Sweep claims up to count pending entries from an ID on, looking at no more than ten times as
// many. It gives the ID to go on from, which is zero at the end.
func (r *Reader) Sweep(from stream.ID, count int64, terms *Claim) (taken, dropped []stream.ID, next stream.ID) {
	looks := count * 10
	for p := range r.Group.Pending.From(from) {
		if looks--; looks < 0 || int64(len(taken)+len(dropped)) == count {
			return taken, dropped, p.ID
		}
		switch r.Claim(p.ID, terms) {
		case Taken:
			taken = append(taken, p.ID)
		case Dropped:
			dropped = append(dropped, p.ID)
		}
	}
	return taken, dropped, next
}

// SkipTo moves the group's cursor forwards, if an ID is ahead of it.
func (r *Reader) SkipTo(id stream.ID) {
	if r.Group.Delivered.Before(id) {
		r.Group.Move(r.stream.env.Trail, stream.Cursor{Delivered: id, Read: r.Group.Read})
		r.Changes++
	}
}
