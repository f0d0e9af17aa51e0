// Package dict is a chained hash table that resizes as Redis's does: it starts a second table
// and moves one bucket at each access. A Go map would give neither SCAN's guarantees nor buckets
// to show. It imports undo and snapshot.
package dict

import (
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"redisim/engine/internal/undo"
)

const (
	minBuckets = 4
	// A table shrinks when it has this many buckets for each entry.
	sparseRatio = 8
	// One step of a rehash gives up after this many empty buckets, so that it stays quick.
	maxEmptyVisits = 10
)

// Dict maps byte strings to entries.
type Dict[V any] struct {
	table []*Entry[V]
	// target is the table that a rehash fills, and moved counts the buckets that it has emptied.
	target []*Entry[V]
	moved  int
	count  int
	seed   uint64
}

// New makes an empty Dict with room for size entries. The seed decides their order.
func New[V any](seed uint64, size int) *Dict[V] {
	return &Dict[V]{table: newTable[V](size), seed: seed}
}

func newTable[V any](size int) []*Entry[V] {
	return make([]*Entry[V], 1<<bits.Len(uint(max(size, minBuckets)-1)))
}

// Len counts the entries.
func (d *Dict[V]) Len() int { return d.count }

func (d *Dict[V]) hash(key []byte) uint32 {
	const goldenRatio = 0x9e3779b97f4a7c15
	return uint32((xxhash.Sum64(key) ^ d.seed) * goldenRatio >> 32)
}

func bucket[V any](table []*Entry[V], hash uint32) **Entry[V] {
	return &table[int(hash)&(len(table)-1)]
}

// link gives the pointer to a key's entry. When there is no such entry, that pointer is nil.
func (d *Dict[V]) link(hash uint32, key []byte) **Entry[V] {
	link := search(bucket(d.table, hash), hash, key)
	if *link == nil && d.target != nil {
		return search(bucket(d.target, hash), hash, key)
	}
	return link
}

func search[V any](link **Entry[V], hash uint32, key []byte) **Entry[V] {
	for e := *link; e != nil && (e.hash != hash || string(e.Key()) != string(key)); e = *link {
		link = &e.next
	}
	return link
}

// Peek gives the entry of a key, or nil, and changes nothing.
func (d *Dict[V]) Peek(key []byte) *Entry[V] { return *d.link(d.hash(key), key) }

// Find is Peek for a command: it also takes a step of a running rehash.
func (d *Dict[V]) Find(t *undo.Trail, key []byte) *Entry[V] {
	d.step(t)
	return d.Peek(key)
}

// Put gives the entry of a key. If there is none, it adds one with copies of key and tail.
func (d *Dict[V]) Put(t *undo.Trail, key, tail []byte) (e *Entry[V], added bool) {
	d.step(t)
	hash := d.hash(key)
	if e := *d.link(hash, key); e != nil {
		return e, false
	}
	undo.Save(t, d)
	if d.target == nil && d.count >= len(d.table) {
		d.target = newTable[V](d.count + 1)
	}
	d.count++
	head := bucket(d.table, hash)
	if d.target != nil {
		head = bucket(d.target, hash) // the old table only ever empties
	}
	e = newEntry[V](hash, key, tail)
	e.next = *head
	undo.Set(t, head, e)
	return e, true
}

// Remove takes out an entry of this Dict. The entry stays readable.
func (d *Dict[V]) Remove(t *undo.Trail, e *Entry[V]) {
	undo.Set(t, d.link(e.hash, e.Key()), e.next)
	undo.Save(t, d)
	d.count--
	if d.target == nil && len(d.table) > minBuckets && d.count*sparseRatio <= len(d.table) {
		d.target = newTable[V](d.count)
	}
	d.step(t)
}

func (d *Dict[V]) step(t *undo.Trail) {
	if d.target != nil {
		d.moveBucket(t)
	}
}

func (d *Dict[V]) moveBucket(t *undo.Trail) {
	undo.Save(t, d)
	first, last := d.moved, min(d.moved+maxEmptyVisits, len(d.table)-1)
	for d.moved < last && d.table[d.moved] == nil {
		d.moved++
	}
	e := d.table[d.moved]
	undo.Set(t, &d.table[d.moved], nil)
	d.moved++
	d.prefetchMoves(first)
	for e != nil {
		next, head := e.next, bucket(d.target, e.hash)
		undo.Set(t, &e.next, *head)
		undo.Set(t, head, e)
		e = next
	}
	if d.moved == len(d.table) {
		d.table, d.target, d.moved = d.target, nil, 0
	}
}

// Clone copies the Dict with its layout. Values are copied by assignment.
func (d *Dict[V]) Clone() *Dict[V] {
	clone := *d
	clone.table = cloneTable(d.table)
	if d.target != nil {
		clone.target = cloneTable(d.target)
	}
	return &clone
}

func cloneTable[V any](table []*Entry[V]) []*Entry[V] {
	clone := make([]*Entry[V], len(table))
	for i, e := range table {
		for link := &clone[i]; e != nil; e, link = e.next, &(*link).next {
			*link = newEntry[V](e.hash, e.Key(), e.Tail())
			(*link).Value = e.Value
		}
	}
	return clone
}
