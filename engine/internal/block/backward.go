package block

import "encoding/binary"

// Walking backwards is the quick way through a block. A short entry's size is in one byte,
// whatever the entry holds, so a step is one subtraction, with no branch to guess wrong.

// sizeByte tells where the size of an entry is, and how to read it.
type sizeByte struct {
	// trailing is 1 if the byte ends the entry and does not count itself, and 0 if it starts the next.
	trailing int
	// From long on, the byte is only part of a longer field.
	long int
}

func (f Format) sizeByte() sizeByte {
	if f == Ziplist {
		return sizeByte{0, widePrevLen}
	}
	return sizeByte{1, 0x80}
}

// Back gives the position n entries before another, or before the end for None. There must be one.
func (b *Block) Back(from Pos, n int) Pos {
	data, layout, at := b.data, b.format.sizeByte(), b.offset(from)
	for range n {
		if size := int(data[at-layout.trailing]); size < layout.long {
			at -= size + layout.trailing
		} else {
			at -= b.sizeBefore(at)
		}
	}
	return b.position(at)
}

// Find is Locate for the entry that reads as text.
func (b *Block) Find(text []byte, stride int) Pos {
	at, _ := b.Locate(Text(text), stride)
	return at
}

// Locate takes the block as records of stride entries. It gives the position and the index of the
// last record that starts with wanted, or None.
func (b *Block) Locate(wanted Entry, stride int) (_ Pos, record int) {
	var room headRoom
	ending := endingOf(b.format.head(room[:0], wanted), wanted.Text)
	for at, index := b.end(), b.Len(); index > 0; {
		var likely bool
		if at, index, likely = b.backTo(ending, at, index, stride); likely && b.At(Pos(at)).Equal(wanted) {
			return Pos(at), index / stride
		}
	}
	return None, 0
}

// ending is the last four bytes of a body, or fewer. Names in one block tend to share a prefix,
// so it is their ends that tell them apart.
type ending struct{ bytes, mask uint32 }

func endingOf(head, text []byte) (e ending) {
	for _, part := range [...][]byte{head, text[max(len(text)-4, 0):]} {
		for _, b := range part {
			e = ending{e.bytes>>8 | uint32(b)<<24, e.mask>>8 | 0xff<<24}
		}
	}
	return e
}

// backTo goes back from the record at an offset and an index to one whose first entry is long or
// has an ending, or else to the first record.
func (b *Block) backTo(e ending, at, index, stride int) (_, _ int, likely bool) {
	data, layout := b.data, b.format.sizeByte()
	for left := stride; index > 0; {
		bodyEnd := at - layout.trailing
		size := int(data[bodyEnd])
		index, left = index-1, left-1
		if size >= layout.long {
			if at -= b.sizeBefore(at); left == 0 {
				return at, index, true
			}
			continue
		}
		if at = bodyEnd - size; left == 0 {
			if binary.LittleEndian.Uint32(data[bodyEnd-4:bodyEnd])&e.mask == e.bytes {
				return at, index, true
			}
			left = stride
		}
	}
	return at, 0, false
}
