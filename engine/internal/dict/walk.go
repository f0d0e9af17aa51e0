package dict

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

// Layout gives the heads of the chains, for looking only. During a rehash, target is the new
// table and moved counts the old buckets that are done; otherwise they are nil and 0.
func (d *Dict[V]) Layout() (table, target []*Entry[V], moved int) { return d.table, d.target, d.moved }

// Buckets counts the buckets of both tables.
func (d *Dict[V]) Buckets() int { return len(d.table) + len(d.target) }

// BucketOf gives the number of a key's bucket, in whichever table holds it.
func (d *Dict[V]) BucketOf(key []byte) int {
	hash, table := d.hash(key), d.table
	if d.target != nil && *search(bucket(table, hash), hash, key) == nil {
		table = d.target
	}
	return int(hash) & (len(table) - 1)
}

// OldBuckets counts those of the table that a rehash is emptying. Even a read may free them.
func (d *Dict[V]) OldBuckets() int {
	if d.target == nil {
		return 0
	}
	return len(d.table)
}

// chain numbers the buckets of both tables in one row.
func (d *Dict[V]) chain(at int) *Entry[V] {
	if at < len(d.table) {
		return d.table[at]
	}
	return d.target[at-len(d.table)]
}

// All yields the entries in bucket order. Meanwhile the Dict may be read only with Peek.
func (d *Dict[V]) All() iter.Seq[*Entry[V]] { return d.From(0) }

// From is All from one bucket on.
func (d *Dict[V]) From(bucket int) iter.Seq[*Entry[V]] {
	return func(yield func(*Entry[V]) bool) {
		for at := max(bucket, d.moved); at < d.Buckets(); at++ {
			for e := d.chain(at); e != nil; e = e.next {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Scan visits the entries at a cursor and gives the next cursor, which is 0 after the last.
// Cursors count with their bits reversed. A bucket that splits or merges then stays on the same
// side of the cursor, so an entry that is there throughout is visited whatever resizes happen.
func (d *Dict[V]) Scan(cursor uint64, visit func(*Entry[V])) uint64 {
	coarse, fine := d.table, d.target
	if fine != nil && len(fine) < len(coarse) {
		coarse, fine = fine, coarse
	}
	mask := uint64(len(coarse) - 1)
	visitChain := func(e *Entry[V]) {
		for ; e != nil; e = e.next {
			visit(e)
		}
	}
	visitChain(coarse[cursor&mask])
	for at := int(cursor & mask); at < len(fine); at += len(coarse) {
		visitChain(fine[at])
	}
	return bits.Reverse64(bits.Reverse64(cursor|^mask) + 1)
}

// Random picks an entry of a Dict that is not empty.
func (d *Dict[V]) Random(random *rand.Rand) *Entry[V] {
	// Taking the first chain that is hit would favour entries that are alone in their bucket.
	// Aiming at a depth too, and trying again on a miss, is fair up to chains of this length.
	const fairDepth = 6
	for {
		head := d.chain(d.moved + random.IntN(d.Buckets()-d.moved))
		length := 0
		for e := head; e != nil; e = e.next {
			length++
		}
		if depth := random.IntN(max(length, fairDepth)); depth < length {
			for range depth {
				head = head.next
			}
			return head
		}
	}
}
