package block

import "redisim/engine/i18n"

// Part is a labelled run of bytes in a compact encoding.
type Part struct {
	// Name is what Redis's documentation calls the field, such as "zltail".
	Name   string
	Offset int
	// Bytes is part of the structure until its next edit.
	Bytes []byte
	// Meaning says what the bytes hold. It never quotes a stored string.
	Meaning i18n.Text
}

// HeaderParts describes the fields before the first entry.
func (b *Block) HeaderParts() []Part {
	size := i18n.Text{EN: "%d bytes", ZH: "共 %d 字节"}.With(b.Size())
	count := i18n.Text{EN: "count %d", ZH: "共 %d 项"}.With(b.Len())
	if b.count >= unknownCount {
		count = i18n.Text{EN: "too many entries to count here", ZH: "元素太多，此处记不下"}
	}
	if b.format != Ziplist {
		return []Part{b.part("tot-bytes", 0, 4, size), b.part("num-elements", 4, 2, count)}
	}
	tail := i18n.Text{EN: "last at %d", ZH: "末项在 %d"}.With(b.end() - b.lastSize())
	return []Part{b.part("zlbytes", 0, 4, size), b.part("zltail", ziplistTailOffset, 4, tail), b.part("zllen", 8, 2, count)}
}

// EntryParts describes the fields of one entry. A small integer or an empty string has no data part.
func (b *Block) EntryParts(at Pos) []Part {
	start, end := int(at), int(at)+b.EntrySize(at)
	if b.format == Ziplist {
		link := prevLenSize(b.data[start])
		meaning := i18n.Text{EN: "size of the entry before: %d", ZH: "前一个元素的字节数：%d"}.With(b.sizeBefore(start))
		return append([]Part{b.part("prevlen", start, link, meaning)}, b.bodyParts(b.At(at), start+link, end)...)
	}
	entry, body := listpackDecode(b.data[start:])
	meaning := i18n.Text{EN: "size of this entry: %d", ZH: "本元素的字节数：%d"}.With(body)
	return append(b.bodyParts(entry, start, start+body), b.part("backlen", start+body, end-start-body, meaning))
}

// EndPart describes the last byte.
func (b *Block) EndPart() Part {
	name := "end"
	if b.format == Ziplist {
		name = "zlend"
	}
	return b.part(name, b.end(), 1, i18n.Text{EN: "end mark", ZH: "结束标记"})
}

func (b *Block) bodyParts(entry Entry, start, end int) []Part {
	dataSize := len(entry.Text)
	encoding := i18n.Text{EN: "string of length %d", ZH: "字符串，长度 %d"}.With(dataSize)
	data := i18n.Text{EN: "the string's bytes", ZH: "字符串的内容"}
	if entry.IsInt() {
		dataSize = end - start - 1
		if b.format != Ziplist && b.data[start] < lpString12 {
			dataSize = 0 // the 13-bit form starts inside the encoding byte
		}
		data = i18n.Text{EN: "the integer %d", ZH: "整数 %d"}.With(entry.Int)
		encoding = i18n.Text{EN: "%d-bit integer", ZH: "%d 位整数"}.With(8 * dataSize)
		if dataSize == 0 {
			encoding = data
		}
	}
	parts := []Part{b.part("encoding", start, end-start-dataSize, encoding)}
	if dataSize > 0 {
		parts = append(parts, b.part("data", end-dataSize, dataSize, data))
	}
	return parts
}

func (b *Block) part(name string, offset, size int, meaning i18n.Text) Part {
	return Part{Name: name, Offset: offset, Bytes: b.data[offset : offset+size], Meaning: meaning}
}
