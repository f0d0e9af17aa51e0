package block

import (
	"encoding/binary"

	"redisim/engine/internal/undo"
)

// A ziplist is its size (4 bytes), the offset of its last entry (4), its count (2), the entries and
// the end mark. Each entry starts with the size of the one before it, so an edit can spread.
const (
	ziplistTailOffset = 4
	ziplistHeaderSize = 10
)

// A size below widePrevLen takes one byte; any other takes this mark and four more.
const (
	widePrevLen     = 0xfe
	widePrevLenSize = 5
)

// The first byte of a ziplist entry's body. Below zipString14 it is a string's length.
const (
	zipString14 = 0x40 // 01llllll llllllll
	zipString32 = 0x80
	zipInt16    = 0xc0
	zipInt32    = 0xd0
	zipInt64    = 0xe0
	zipInt24    = 0xf0
	zipZero     = 0xf1 // up to 0xfd, the integers 0 to 12
	zipInt8     = 0xfe
)

func ziplistHead(dst []byte, e Entry) []byte {
	if !e.IsInt() {
		switch size := len(e.Text); {
		case size < 1<<6:
			return append(dst, byte(size))
		case size < 1<<14:
			return append(dst, zipString14|byte(size>>8), byte(size))
		default:
			return binary.BigEndian.AppendUint32(append(dst, zipString32), uint32(size))
		}
	}
	switch width := signedBits(e.Int); {
	case uint64(e.Int) < zipInt8-zipZero:
		return append(dst, zipZero+byte(e.Int))
	case width <= 8:
		return appendInt(dst, zipInt8, e.Int, 1)
	case width <= 16:
		return appendInt(dst, zipInt16, e.Int, 2)
	case width <= 24:
		return appendInt(dst, zipInt24, e.Int, 3)
	case width <= 32:
		return appendInt(dst, zipInt32, e.Int, 4)
	default:
		return appendInt(dst, zipInt64, e.Int, 8)
	}
}

// ziplistMeasure gives the sizes of the head and the string that body starts with.
func ziplistMeasure(body []byte) (head, text int) {
	switch tag := int(body[0]); {
	case tag < zipString14:
		return 1, tag
	case tag < zipString32:
		return 2, (tag-zipString14)<<8 | int(body[1])
	case tag < zipInt16:
		return 5, int(binary.BigEndian.Uint32(body[1:]))
	case tag == zipInt8:
		return 2, 0
	case tag >= zipZero:
		return 1, 0
	case tag == zipInt16:
		return 3, 0
	case tag == zipInt24:
		return 4, 0
	case tag == zipInt32:
		return 5, 0
	default:
		return 9, 0
	}
}

// ziplistDecode gives the entry that body starts with, and the size of its body.
func ziplistDecode(body []byte) (Entry, int) {
	head, text := ziplistMeasure(body)
	switch {
	case body[0] < zipInt16:
		return Entry{Text: body[head : head+text : head+text]}, head + text
	case head == 1:
		return Int(int64(body[0] - zipZero)), head
	default:
		return Int(readInt(body[1:head])), head
	}
}

func ziplistEntrySize(data []byte, at int) int {
	link := prevLenSize(data[at])
	head, text := ziplistMeasure(data[at+link:])
	return link + head + text
}

// prevLenSize gives the size of the field that starts with first.
func prevLenSize(first byte) int { return prevLenSizeFor(int(first)) }

// prevLenSizeFor gives the size of the narrowest field that holds size.
func prevLenSizeFor(size int) int {
	if size < widePrevLen {
		return 1
	}
	return widePrevLenSize
}

func prevLen(entry []byte) int {
	if entry[0] < widePrevLen {
		return int(entry[0])
	}
	return int(binary.LittleEndian.Uint32(entry[1:]))
}

func putPrevLen(field []byte, size int) {
	if len(field) == 1 {
		field[0] = byte(size)
	} else {
		appendInt(field[:0], widePrevLen, int64(size), 4)
	}
}

func ziplistScan(data []byte, at int, s *search) (offset, passed int) {
	for head, most := s.head, s.most; passed < most; passed++ {
		body := at + 1
		// A branch, unlike a sum, lets the processor read the next byte without waiting for this one.
		if data[at] >= widePrevLen {
			if data[at] == endMark {
				break
			}
			body = at + widePrevLenSize
		}
		tag := data[body]
		if len(head) > 0 && tag == head[0] && s.matches(data[body:]) {
			break
		}
		if tag < zipString14 {
			at = body + 1 + int(tag)
		} else {
			headSize, textSize := ziplistMeasure(data[body:])
			at = body + headSize + textSize
		}
	}
	return at, passed
}

// ziplistPut writes an entry at an offset, after one of some size, and gives its own size.
func (b *Block) ziplistPut(t *undo.Trail, at, before int, entry *Entry) int {
	var room headRoom
	head := ziplistHead(room[:0], *entry)
	link := prevLenSizeFor(before)
	gap := undo.Splice(t, &b.data, at, 0, link+len(head)+len(entry.Text))
	putPrevLen(gap[:link], before)
	for i, part := range head { // mostly one byte, which is not worth a call of copy
		gap[link+i] = part
	}
	copy(gap[link+len(head):], entry.Text)
	return len(gap)
}

// ziplistAppend is ziplistInsert at the end, where no entry follows that must be told.
func (b *Block) ziplistAppend(t *undo.Trail, entries []Entry) {
	size := b.lastSize()
	for i := range entries {
		size = b.ziplistPut(t, b.end(), size, &entries[i])
	}
	b.writeHeader(t, len(entries), size)
}

// ziplistInsert puts an entry at an offset and gives its size.
func (b *Block) ziplistInsert(t *undo.Trail, at int, entry Entry) int {
	lastSize := b.lastSize()
	size := b.ziplistPut(t, at, b.sizeBefore(at), &entry)
	// Redis narrows the next entry's field unless the insertion would then shorten the block.
	mayNarrow := size >= widePrevLenSize-1
	b.writeHeader(t, 1, b.relink(t, at+size, size, lastSize, mayNarrow))
	return size
}

// ziplistDelete removes the n entries between two offsets.
func (b *Block) ziplistDelete(t *undo.Trail, from, to, n int) {
	before, lastSize := b.sizeBefore(from), b.lastSize()
	undo.Splice(t, &b.data, from, to-from, 0)
	b.writeHeader(t, -n, b.relink(t, from, before, lastSize, true))
}

// ziplistReplace overwrites a body of the same size. Any other is a deletion and an insertion,
// each of which may leave its trace in the neighbours.
func (b *Block) ziplistReplace(t *undo.Trail, at int, entry Entry) {
	var room headRoom
	head := ziplistHead(room[:0], entry)
	end := at + ziplistEntrySize(b.data, at)
	body := b.data[at+prevLenSize(b.data[at]) : end]
	if len(body) != len(head)+len(entry.Text) {
		b.ziplistDelete(t, at, end, 1)
		b.ziplistInsert(t, at, entry)
		return
	}
	undo.SaveElements(t, body)
	copy(body[copy(body, head):], entry.Text)
}

// relink tells the entry at an offset the size of the one before it. If its field changes width,
// so does its own size, and the next entry must be told in turn: the cascading update. Only the
// first field may narrow. Given the last entry's size, relink returns what that has become.
func (b *Block) relink(t *undo.Trail, at, before, lastSize int, mayNarrow bool) int {
	for ; at < b.end(); at += before {
		width, needed := prevLenSize(b.data[at]), prevLenSizeFor(before)
		if !mayNarrow {
			needed = max(needed, width)
		}
		if field := b.data[at : at+width]; needed == width {
			undo.SaveElements(t, field)
			putPrevLen(field, before)
			return lastSize
		}
		putPrevLen(undo.Splice(t, &b.data, at, width, needed), before)
		before, mayNarrow = ziplistEntrySize(b.data, at), false
	}
	return before
}
