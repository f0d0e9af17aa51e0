// Package deadline orders things by the time at which they are due: keys, hash fields and
// waiting clients. It imports only undo.
package deadline

import (
	"math"

	"redisim/engine/internal/undo"
)

// Never is the deadline of what has none.
const Never int64 = math.MaxInt64

// Ticket is what an owner keeps in place of its deadline: its place in the Queue, which the
// Queue keeps up to date. The zero Ticket is in no Queue. A Ticket must not move in memory.
type Ticket uint32

type item[T any] struct {
	at     int64
	ticket *Ticket
	owner  T
}

// Queue is a binary heap; container/heap would allocate at each push and cannot be rolled back.
// Times are Unix milliseconds.
type Queue[T any] struct{ items []item[T] }

// Len counts the deadlines.
func (q *Queue[T]) Len() int { return len(q.items) }

// Next gives the earliest deadline, or Never.
func (q *Queue[T]) Next() int64 {
	if len(q.items) == 0 {
		return Never
	}
	return q.items[0].at
}

// Owner gives the owner of one of the Len deadlines. The earliest is number 0.
func (q *Queue[T]) Owner(i int) T { return q.items[i].owner }

// When gives the deadline of a ticket, or Never.
func (q *Queue[T]) When(ticket Ticket) int64 {
	if ticket == 0 {
		return Never
	}
	return q.items[ticket-1].at
}

// Set adds or moves a deadline, or removes it when at is Never.
func (q *Queue[T]) Set(t *undo.Trail, ticket *Ticket, owner T, at int64) {
	place, last := int(*ticket)-1, len(q.items)-1
	switch {
	case at != Never && place >= 0:
		q.settle(t, place, item[T]{at, ticket, owner})
	case at != Never:
		undo.Set(t, &q.items, append(withRoom(q.items), item[T]{}))
		q.settle(t, last+1, item[T]{at, ticket, owner})
	case place >= 0:
		moved := q.items[last]
		undo.Set(t, &q.items[last], item[T]{})
		undo.Set(t, &q.items, q.items[:last])
		undo.Set(t, ticket, 0)
		if place < last {
			q.settle(t, place, moved)
		} else if last == 0 {
			q.items = nil // a million expired keys leave no array behind
		}
	}
}

// withRoom doubles a full slice. Append adds only a quarter to a long one, and so copies it five times over.
func withRoom[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return append(make([]T, 0, 2*len(items)), items...)
}

// settle puts an item into the hole at a place, after moving the hole to where the item belongs.
func (q *Queue[T]) settle(t *undo.Trail, place int, it item[T]) {
	for parent := (place - 1) / 2; place > 0 && q.items[parent].at > it.at; parent = (place - 1) / 2 {
		q.put(t, place, q.items[parent])
		place = parent
	}
	for child := 2*place + 1; child < len(q.items); child = 2*place + 1 {
		if child+1 < len(q.items) && q.items[child+1].at < q.items[child].at {
			child++
		}
		if q.items[child].at >= it.at {
			break
		}
		q.put(t, place, q.items[child])
		place = child
	}
	q.put(t, place, it)
}

func (q *Queue[T]) put(t *undo.Trail, place int, it item[T]) {
	undo.Set(t, &q.items[place], it)
	undo.Set(t, it.ticket, Ticket(place+1))
}
