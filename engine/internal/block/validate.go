package block

import (
	"bytes"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/internal/snapshot"
)

// FromBytes gives a block with a copy of data, or an error if edits could not have made those bytes.
func FromBytes(format Format, data []byte) (Block, error) {
	if len(data) <= format.HeaderSize() || data[len(data)-1] != endMark {
		return Block{}, damaged(format, len(data))
	}
	// The spare capacity lets checkEntry read a head that runs past the end.
	padded := slices.Grow(slices.Clip(data), widePrevLenSize+len(headRoom{}))
	b := Block{data: padded, format: format}
	count, size := 0, 0
	for at := format.HeaderSize(); at < b.end(); at += size {
		var sound bool
		if size, sound = b.checkEntry(at, size); !sound {
			return Block{}, damaged(format, at)
		}
		count++
	}
	b.writeHeader(nil, count, size)
	if !bytes.Equal(b.data, data) {
		return Block{}, damaged(format, 0)
	}
	return b, nil
}

func damaged(format Format, offset int) error {
	return i18n.Text{EN: "a %s is damaged at byte %d", ZH: "%s 在第 %d 字节处损坏"}.With(format, offset)
}

// checkEntry gives the size of the entry at an offset, and whether it ends before the end mark,
// agrees with its neighbour and has the one encoding of its value, which Find relies on.
func (b *Block) checkEntry(at, sizeBefore int) (size int, sound bool) {
	padded := Block{data: b.data[:cap(b.data)], format: b.format}
	size = padded.EntrySize(Pos(at))
	if b.data[at] == endMark || size <= 0 || size > b.end()-at {
		return 0, false
	}
	entry, stored := b.At(Pos(at)), b.data[at:at+size]
	if !entry.IsInt() && Text(entry.Text).IsInt() {
		return 0, false
	}
	var room headRoom
	if b.format == Ziplist {
		body := stored[prevLenSize(stored[0]):]
		return size, prevLen(stored) == sizeBefore && bytes.HasPrefix(body, ziplistHead(room[:0], entry))
	}
	head := listpackHead(room[:0], entry)
	if !bytes.HasPrefix(stored, head) {
		return 0, false
	}
	body := len(head) + len(entry.Text)
	backLen := room[:size-body]
	putBackLen(backLen, body)
	return size, bytes.Equal(stored[body:], backLen)
}

// Load reads the bytes of a block from a saved file.
func Load(r *snapshot.Reader, format Format) Block {
	b, err := FromBytes(format, r.Bytes())
	r.Check(err == nil, format.String())
	return b
}
