package block

import "redisim/engine/internal/undo"

// Direction is the way in which a row of entries is walked.
type Direction bool

// The directions.
const (
	Forward  Direction = false
	Backward Direction = true
)

// Start gives the position at which a walk of the whole block begins.
func (b *Block) Start(way Direction) Pos {
	if way == Backward {
		return b.Last()
	}
	return b.First()
}

// Walk yields the entries from a position on, and reports whether yield wants more.
func (b *Block) Walk(at Pos, way Direction, yield func(Entry) bool) bool {
	for at != None {
		entry, next := b.Read(at)
		if !yield(entry) {
			return false
		}
		if way == Backward {
			next = b.Prev(at)
		}
		at = next
	}
	return true
}

// Remove deletes the entries equal to unwanted, at most limit of them, and gives their number.
func (b *Block) Remove(t *undo.Trail, unwanted Entry, limit int, way Direction) (removed int) {
	if way == Forward {
		for at := b.First(); removed < limit; removed++ {
			if at, _ = b.find(at, unwanted); at == None {
				break
			}
			at = b.Delete(t, at, 1)
		}
		return removed
	}
	for at := b.Last(); at != None && removed < limit; {
		previous := b.Prev(at)
		if b.At(at).Equal(unwanted) {
			b.Delete(t, at, 1)
			removed++
		}
		at = previous
	}
	return removed
}
