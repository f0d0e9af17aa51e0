package block

import "redisim/engine/internal/undo"

// Append adds entries at the end.
func (b *Block) Append(t *undo.Trail, entries ...Entry) { b.Insert(t, None, entries...) }

// Insert adds entries before the one at a position, or at the end for None, and gives the position
// of the first. Their text is copied, and must not be part of this block.
func (b *Block) Insert(t *undo.Trail, before Pos, entries ...Entry) Pos {
	at := b.offset(before)
	if b.format != Ziplist {
		b.listpackSplice(t, at, at, len(entries), entries)
		return Pos(at)
	}
	if at == b.end() {
		b.ziplistAppend(t, entries)
		return Pos(at)
	}
	next := at
	for _, entry := range entries {
		next += b.ziplistInsert(t, next, entry)
	}
	return Pos(at)
}

// Replace overwrites the entry at a position, with text that is not part of this block.
func (b *Block) Replace(t *undo.Trail, at Pos, entry Entry) {
	if b.format == Ziplist {
		b.ziplistReplace(t, int(at), entry)
		return
	}
	// A small counter, such as a stream node's, changes in one byte.
	if entry.IsInt() && uint64(entry.Int) < lpString6 && b.data[at] < lpString6 {
		undo.Set(t, &b.data[at], byte(entry.Int))
		return
	}
	b.listpackSplice(t, int(at), b.skip(int(at), 1), 0, []Entry{entry})
}

// Delete removes the n entries that start at a position, all of which must exist, and gives the
// position of the entry that followed them, or None.
func (b *Block) Delete(t *undo.Trail, at Pos, n int) Pos {
	if n == 0 {
		return at
	}
	from, to := int(at), b.skip(int(at), n)
	if b.format == Ziplist {
		b.ziplistDelete(t, from, to, n)
	} else {
		b.listpackSplice(t, from, to, -n, nil)
	}
	return b.position(from)
}

// Extend appends the entries of another block of the same format, keeping their bytes.
func (b *Block) Extend(t *undo.Trail, other *Block) {
	joint, lastSize := b.end(), b.lastSize()
	entries := other.data[b.format.HeaderSize():other.end()]
	copy(undo.Splice(t, &b.data, joint, 0, len(entries)), entries)
	if b.format == Ziplist {
		lastSize = b.relink(t, joint, lastSize, other.lastSize(), false)
	}
	b.writeHeader(t, other.Len(), lastSize)
}

func (b *Block) lastSize() int {
	if b.count == 0 {
		return 0
	}
	return b.sizeBefore(b.end())
}
