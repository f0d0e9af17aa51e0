// Package block is Redis's two compact encodings, the ziplist and the listpack, behind one API.
// A block is a row of strings and integers in one run of bytes, which equal those of real Redis.
// It may import undo, num, snapshot and i18n.
package block

import (
	"encoding/binary"
	"math"
	"slices"

	"redisim/engine/internal/undo"
)

// Format is the layout of a block's bytes.
type Format uint8

// The formats. Redis 7.0 replaced the ziplist with the listpack.
const (
	Listpack Format = iota
	Ziplist
	// TightListpack differs from Listpack only in an entry of 16383, 2097151 or 268435455 bytes,
	// where that spends one byte more than it needs on the entry's size.
	TightListpack
)

// String gives the name that OBJECT ENCODING prints.
func (f Format) String() string {
	if f == Ziplist {
		return "ziplist"
	}
	return "listpack"
}

// HeaderSize is the number of bytes before the first entry.
func (f Format) HeaderSize() int {
	if f == Ziplist {
		return ziplistHeaderSize
	}
	return listpackHeaderSize
}

func (f Format) head(dst []byte, e Entry) []byte {
	if f == Ziplist {
		return ziplistHead(dst, e)
	}
	return listpackHead(dst, e)
}

// MaxSize is the number of bytes past which Redis leaves a compact encoding, whatever the settings.
const MaxSize = 1 << 30

const (
	endMark = 0xff
	// The header's count has 16 bits, and its highest value means "walk the entries to know".
	unknownCount = math.MaxUint16
)

// Pos is the offset of an entry in a block. An edit keeps the positions up to its own place.
type Pos int

// None is the position before the first entry and after the last.
const None Pos = 0

// Block is held by value in its owner, and must not move while a trail refers to it.
// The zero Block reads as empty but cannot be edited.
type Block struct {
	data   []byte
	count  uint32
	format Format
}

// New gives an empty block.
func New(format Format) Block { return NewSized(format, 0) }

// NewSized gives an empty block that takes entries of room bytes before it has to grow.
func NewSized(format Format, room int) Block {
	size := format.HeaderSize() + 1
	b := Block{data: slices.Grow([]byte(nil), size+room)[:size], format: format}
	b.data[size-1] = endMark
	b.writeHeader(nil, 0, 0)
	return b
}

// Format gives the block's layout.
func (b *Block) Format() Format { return b.format }

// Len gives the number of entries.
func (b *Block) Len() int { return int(b.count) }

// Size gives the number of bytes, with the header and the end mark.
func (b *Block) Size() int { return len(b.data) }

// Bytes gives the block itself, to be read before the next edit.
func (b *Block) Bytes() []byte { return b.data }

// Clone gives an equal block that shares no memory.
func (b *Block) Clone() Block { return Block{slices.Clone(b.data), b.count, b.format} }

// First gives the position of the first entry, or None.
func (b *Block) First() Pos {
	if b.count == 0 {
		return None
	}
	return Pos(b.format.HeaderSize())
}

// Last gives the position of the last entry, or None.
func (b *Block) Last() Pos {
	if b.count == 0 {
		return None
	}
	return Pos(b.end() - b.sizeBefore(b.end()))
}

// Next gives the position after at, or None.
func (b *Block) Next(at Pos) Pos { return b.position(int(at) + b.EntrySize(at)) }

// Prev gives the position before at, or None.
func (b *Block) Prev(at Pos) Pos {
	if int(at) == b.format.HeaderSize() {
		return None
	}
	return at - Pos(b.sizeBefore(int(at)))
}

// Seek gives the position of the entry with an index, or None. The last entry is also -1.
func (b *Block) Seek(index int) Pos {
	if index < 0 {
		index += b.Len()
	}
	if index < 0 || index >= b.Len() {
		return None
	}
	if index <= b.Len()/2 {
		return Pos(b.skip(b.format.HeaderSize(), index))
	}
	return b.Back(None, b.Len()-index)
}

// Skip gives the position n entries after at, or None.
func (b *Block) Skip(at Pos, n int) Pos { return b.position(b.skip(int(at), n)) }

// At gives the entry at a position. Its text is part of the block until the next edit.
func (b *Block) At(at Pos) Entry {
	entry, _ := b.Read(at)
	return entry
}

// Read gives At and Next for the price of one.
func (b *Block) Read(at Pos) (entry Entry, next Pos) {
	data, start := b.data, int(at)
	if b.format == Ziplist {
		start += prevLenSize(data[start])
		if tag := int(data[start]); tag < zipString14 {
			return shortText(data, start, tag), b.position(start + 1 + tag)
		}
		entry, size := ziplistDecode(data[start:])
		return entry, b.position(start + size)
	}
	if size := int(data[start] - lpString6); size < lpInt13-lpString6 {
		return shortText(data, start, size), b.position(start + 2 + size)
	}
	entry, size := listpackDecode(data[start:])
	return entry, b.position(start + size + b.format.backLenSize(size))
}

// shortText gives the string after a head of one byte. It is the commonest entry, and saves a call.
func shortText(data []byte, head, size int) Entry {
	return Entry{Text: data[head+1 : head+1+size : head+1+size]}
}

// EntrySize gives the bytes that an entry takes, with its length fields.
func (b *Block) EntrySize(at Pos) int {
	if b.format == Ziplist {
		return ziplistEntrySize(b.data, int(at))
	}
	return b.format.listpackEntrySize(b.data, int(at))
}

// end gives the offset of the end mark.
func (b *Block) end() int { return len(b.data) - 1 }

func (b *Block) position(offset int) Pos {
	if offset == b.end() {
		return None
	}
	return Pos(offset)
}

// offset undoes position.
func (b *Block) offset(at Pos) int {
	if at == None {
		return b.end()
	}
	return int(at)
}

// sizeBefore gives the size of the entry that ends at an offset. A listpack must have one there.
func (b *Block) sizeBefore(offset int) int {
	switch {
	case b.format != Ziplist:
		return listpackSizeBefore(b.data, offset)
	case offset == b.end():
		return offset - int(binary.LittleEndian.Uint32(b.data[ziplistTailOffset:]))
	default:
		return prevLen(b.data[offset:])
	}
}

// writeHeader ends an edit. Only a ziplist records where its last entry, of lastSize bytes, starts.
func (b *Block) writeHeader(t *undo.Trail, added, lastSize int) {
	header := b.data[:b.format.HeaderSize()]
	undo.SaveElements(t, header)
	undo.Set(t, &b.count, uint32(b.Len()+added))
	binary.LittleEndian.PutUint32(header, uint32(len(b.data)))
	if b.format == Ziplist {
		binary.LittleEndian.PutUint32(header[ziplistTailOffset:], uint32(b.end()-lastSize))
	}
	binary.LittleEndian.PutUint16(header[len(header)-2:], uint16(min(b.count, unknownCount)))
}
