package dict

import "runtime"

// A large table waits on memory more than it computes. A core can wait for many reads at once, as
// long as none needs the result of another; so the chains that are about to be searched or moved
// are first read side by side. Nothing here changes a Dict.

const (
	// PrefetchGroup is the number of chains that are worth reading together.
	PrefetchGroup = 32
	// cachedBuckets is the size up to which a table stays in the processor's cache by itself.
	cachedBuckets = 2048
)

// OutgrowsCache reports whether Prefetch is worth its time.
func (d *Dict[V]) OutgrowsCache() bool { return len(d.table) > cachedBuckets }

// Prefetch brings into the cache what lookups of at most PrefetchGroup keys will read.
// It appends to found the entries that are almost certainly theirs.
func (d *Dict[V]) Prefetch(found []*Entry[V], keys [][]byte) []*Entry[V] {
	var hashes [PrefetchGroup]uint32
	for i, key := range keys {
		hashes[i] = d.hash(key)
	}
	found = prefetchIn(d.table, found, hashes[:len(keys)])
	if d.target != nil {
		found = prefetchIn(d.target, found, hashes[:len(keys)])
	}
	return found
}

func prefetchIn[V any](table, found []*Entry[V], hashes []uint32) []*Entry[V] {
	var heads [PrefetchGroup]*Entry[V]
	for i, hash := range hashes {
		heads[i] = *bucket(table, hash)
	}
	readChains(heads)
	for i, hash := range hashes {
		e := heads[i]
		for e != nil && e.hash != hash {
			e = e.next
		}
		if e != nil {
			found = append(found, e)
		}
	}
	return found
}

// prefetchMoves reads the next group of chains when a rehash comes to them.
func (d *Dict[V]) prefetchMoves(before int) {
	if before/PrefetchGroup != d.moved/PrefetchGroup && d.OutgrowsCache() {
		var heads [PrefetchGroup]*Entry[V]
		copy(heads[:], d.table[d.moved:])
		readChains(heads)
	}
}

// readChains reads the first entry of every chain, then the second of every chain, and so on.
func readChains[V any](heads [PrefetchGroup]*Entry[V]) {
	var read byte
	for chains := withoutNil(heads[:]); len(chains) > 0; chains = withoutNil(chains) {
		for i, e := range chains {
			read += *e.data
			chains[i] = e.next
		}
	}
	runtime.KeepAlive(read) // or the compiler would drop the reads
}

// withoutNil has no branch to mispredict, unlike slices.DeleteFunc.
func withoutNil[V any](entries []*Entry[V]) []*Entry[V] {
	kept := 0
	for _, e := range entries {
		if entries[kept] = e; e != nil {
			kept++
		}
	}
	return entries[:kept]
}
