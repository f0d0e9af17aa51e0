package block

import (
	"encoding/binary"

	"redisim/engine/internal/undo"
)

// A listpack is its size (4 bytes), its count (2), the entries and the end mark. Each entry ends
// with the size of its own body, so an edit never touches a neighbour.
const listpackHeaderSize = 6

// The first byte of a listpack entry. Below lpString6 it is itself an integer.
const (
	lpString6  = 0x80 // 10llllll
	lpInt13    = 0xc0 // 110nnnnn nnnnnnnn
	lpString12 = 0xe0 // 1110llll llllllll
	lpString32 = 0xf0
	lpInt16    = 0xf1
	lpInt24    = 0xf2
	lpInt32    = 0xf3
	lpInt64    = 0xf4
)

func listpackHead(dst []byte, e Entry) []byte {
	if !e.IsInt() {
		switch size := len(e.Text); {
		case size < 1<<6:
			return append(dst, lpString6|byte(size))
		case size < 1<<12:
			return append(dst, lpString12|byte(size>>8), byte(size))
		default:
			return appendInt(dst, lpString32, int64(size), 4)
		}
	}
	switch width := signedBits(e.Int); {
	case uint64(e.Int) < lpString6:
		return append(dst, byte(e.Int))
	case width <= 13:
		return append(dst, lpInt13|byte(e.Int>>8)&0x1f, byte(e.Int))
	case width <= 16:
		return appendInt(dst, lpInt16, e.Int, 2)
	case width <= 24:
		return appendInt(dst, lpInt24, e.Int, 3)
	case width <= 32:
		return appendInt(dst, lpInt32, e.Int, 4)
	default:
		return appendInt(dst, lpInt64, e.Int, 8)
	}
}

// listpackMeasure gives the sizes of the head and the string that body starts with.
func listpackMeasure(body []byte) (head, text int) {
	switch tag := int(body[0]); {
	case tag < lpString6:
		return 1, 0
	case tag < lpInt13:
		return 1, tag - lpString6
	case tag < lpString12:
		return 2, 0
	case tag < lpString32:
		return 2, (tag-lpString12)<<8 | int(body[1])
	case tag == lpString32:
		return 5, int(binary.LittleEndian.Uint32(body[1:]))
	case tag < lpInt64:
		return tag - lpInt16 + 3, 0
	default:
		return 9, 0
	}
}

// listpackDecode gives the entry that body starts with, and the size of its body.
func listpackDecode(body []byte) (Entry, int) {
	head, text := listpackMeasure(body)
	switch tag := body[0]; {
	case tag < lpString6:
		return Int(int64(tag)), head
	case tag >= lpInt13 && tag < lpString12:
		return Int(int64(int16(binary.BigEndian.Uint16(body)<<3) >> 3)), head
	case tag > lpString32:
		return Int(readInt(body[1:head])), head
	default:
		return Entry{Text: body[head : head+text : head+text]}, head + text
	}
}

func (f Format) listpackEntrySize(data []byte, at int) int {
	head, text := listpackMeasure(data[at:])
	return head + text + f.backLenSize(head+text)
}

// backLenSize gives the bytes that record a body's size, at 7 bits each.
func (f Format) backLenSize(bodySize int) int {
	if bodySize < 1<<7 {
		return 1
	}
	if f == Listpack {
		bodySize++
	}
	size := 2
	for bodySize >= 1<<(7*size) {
		size++
	}
	return size
}

// putBackLen fills field so that it reads from right to left: a set high bit means "more".
func putBackLen(field []byte, bodySize int) {
	for i := len(field) - 1; i > 0; i-- {
		field[i] = byte(bodySize) | 0x80
		bodySize >>= 7
	}
	field[0] = byte(bodySize)
}

func listpackSizeBefore(data []byte, offset int) int {
	bodySize := 0
	for read := 0; ; read++ {
		digit := data[offset-1-read]
		bodySize |= int(digit&0x7f) << (7 * read)
		if digit < 0x80 {
			return bodySize + read + 1
		}
	}
}

func (f Format) listpackScan(data []byte, at int, s *search) (offset, passed int) {
	for head, most := s.head, s.most; passed < most; passed++ {
		tag := data[at]
		if len(head) > 0 && tag == head[0] && s.matches(data[at:]) {
			break
		}
		// The commonest sizes are worked out here, which saves a call for each entry.
		switch {
		case tag < lpString6:
			at += 2
		case tag < lpInt13:
			at += 2 + int(tag-lpString6)
		case tag < lpString12:
			at += 3
		case tag == endMark:
			return at, passed
		default:
			at += f.listpackEntrySize(data, at)
		}
	}
	return at, passed
}

// listpackSplice replaces the bytes between two offsets with entries; the count changes by added.
func (b *Block) listpackSplice(t *undo.Trail, from, to, added int, entries []Entry) {
	var room headRoom
	size := 0
	for _, entry := range entries {
		body := len(listpackHead(room[:0], entry)) + len(entry.Text)
		size += body + b.format.backLenSize(body)
	}
	gap := undo.Splice(t, &b.data, from, to-from, size)
	for _, entry := range entries {
		head := len(listpackHead(gap[:0], entry))
		body := head + copy(gap[head:], entry.Text)
		end := body + b.format.backLenSize(body)
		putBackLen(gap[body:end], body)
		gap = gap[end:]
	}
	b.writeHeader(t, added, 0)
}
