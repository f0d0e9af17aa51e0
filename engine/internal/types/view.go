package types

import (
	"slices"
	"time"

	"redisim/engine/internal/block"
	"redisim/engine/view"
)

// Look is what a value needs to know to copy a window on its structure. Nothing that takes a Look
// changes anything, or does work that grows with the value.
type Look struct {
	view.Window
	Edits Edits
	// Cursor is where the last scan stopped, or nil. Scanned says that no write has come since.
	Cursor  *uint64
	Scanned bool
	// AsBits says that bit commands have used the string; Bits are those that the last one touched.
	AsBits bool
	Bits   []view.Bits
	// Until and Since measure from the present to a time in Unix milliseconds.
	Until, Since func(at int64) time.Duration
}

// SizesOf gives the counts of a value that the X-ray compares across a write.
func SizesOf(value Value) view.Sizes {
	sizes := view.Sizes{Len: value.Len()}
	switch value := value.(type) {
	case *List:
		if _, chain, _ := value.Layout(); chain != nil {
			sizes.Nodes, sizes.Splits = chain.NodeCount(), chain.Splits()
		}
	case *Set:
		if integers, _, _ := value.Layout(); integers != nil {
			sizes.Width = integers.Width()
		}
	}
	return sizes
}

// pager numbers rows of several kinds as they are listed, and builds only those in a window.
type pager[Row any] struct {
	view.Extent
	window view.Window
	taken  []Row
}

func (p *pager[Row]) add(build func() Row) {
	if p.window.First <= p.Rows && p.Rows < p.window.First+p.window.Count {
		p.taken = append(p.taken, build())
	}
	p.Rows++
}

// focusIf makes the next row the focus.
func (p *pager[Row]) focusIf(wanted bool) {
	if wanted {
		p.Focus = p.Rows
	}
}

func cutEntry(entry block.Entry) string {
	var room block.Digits
	return view.Cut(entry.Bytes(&room))
}

func copyParts(parts ...block.Part) []view.Part {
	copies := make([]view.Part, len(parts))
	for i, part := range parts {
		copies[i] = view.Part{
			Name: part.Name, Offset: part.Offset, Size: len(part.Bytes), Meaning: part.Meaning,
			Bytes: slices.Clone(part.Bytes[:min(len(part.Bytes), view.MaxText)]),
		}
	}
	return copies
}

// inspectBlock copies a block in which each element takes stride entries, its name first.
func inspectBlock(b *block.Block, stride int, look *Look) *view.Block {
	seen := &view.Block{Size: b.Size(), Header: copyParts(b.HeaderParts()...), Stride: stride, End: &copyParts(b.EndPart())[0]}
	seen.Rows, seen.Focus = b.Len(), look.Edits.run.First
	if member, ok := look.Edits.latest(); ok {
		for at, wanted := b.First(), b.Find(member, stride); wanted != block.None && at != wanted; at = b.Next(at) {
			seen.Focus++
		}
	}
	first, end := look.Within(b.Len())
	if first == end {
		return seen
	}
	var room block.Digits
	index, changed := first-first%stride, false
	for at := b.Seek(index); index < end; at, index = b.Next(at), index+1 {
		entry := b.At(at)
		if index%stride == 0 {
			changed = look.Edits.covers(index) || look.Edits.has(entry.Bytes(&room))
		}
		if index >= first {
			seen.Entries = append(seen.Entries, view.Entry{
				Index: index, Parts: copyParts(b.EntryParts(at)...), Text: cutEntry(entry), IsInt: entry.IsInt(), Changed: changed,
			})
		}
	}
	return seen
}
