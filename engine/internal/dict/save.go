package dict

import (
	"math/bits"

	"redisim/engine/internal/snapshot"
)

// Save writes the layout of the tables, and has save write each entry.
func (d *Dict[V]) Save(w *snapshot.Writer, save func(*Entry[V])) {
	w.Uint(d.seed)
	w.Count(d.count)
	w.Count(len(d.table))
	w.Count(len(d.target))
	w.Count(d.moved)
	inTarget := 0
	for range d.From(len(d.table)) {
		inTarget++
	}
	w.Count(inTarget)
	for e := range d.All() {
		save(e)
	}
}

// Adder makes the entry of a key that is being loaded.
type Adder[V any] func(key, tail []byte) *Entry[V]

// Load reads what Save wrote; load reads one entry and adds it. Entries go where they hash to, so
// the layout comes back exactly, and yet no file depends on the hash function.
func Load[V any](r *snapshot.Reader, load func(add Adder[V])) *Dict[V] {
	seed, count := r.Uint(), r.Count()
	d, inTable := loadLayout[V](r, seed, count)
	add := func(key, tail []byte) *Entry[V] {
		hash := d.hash(key)
		r.Check(*d.link(hash, key) == nil, "hashtable")
		table := d.table
		if d.count >= inTable || int(hash)&(len(table)-1) < d.moved {
			table = d.target
		}
		e := newEntry[V](hash, key, tail)
		*search(bucket(table, hash), hash, key) = e
		d.count++
		return e
	}
	for range count {
		load(add)
	}
	return d
}

// loadLayout makes the empty tables, and counts the entries that belong in the first. Tables that
// are far too sparse or too crowded for their entries give way to one of the usual size.
func loadLayout[V any](r *snapshot.Reader, seed uint64, count int) (d *Dict[V], inTable int) {
	const mostBuckets, mostCrowded, bucketBytes = 1 << 32, 64, 8
	table, target := r.UpTo(mostBuckets), r.UpTo(mostBuckets)
	moved, inTarget := r.UpTo(table), r.UpTo(count)
	isSize := func(buckets int) bool { return buckets >= minBuckets && bits.OnesCount(uint(buckets)) == 1 }
	r.Check(isSize(table) && (isSize(target) && moved < table || max(target, moved, inTarget) == 0), "hashtable")
	if count-inTarget > mostCrowded*table || inTarget > mostCrowded*target || !r.Afford((table+target)*bucketBytes) {
		return New[V](seed, count), count
	}
	d = New[V](seed, table)
	if target > 0 {
		d.target, d.moved = newTable[V](target), moved
	}
	return d, count - inTarget
}
