package types

import (
	"cmp"
	"math/bits"
	"sort"
	"strconv"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/intset"
	"redisim/engine/internal/num"
	"redisim/engine/view"
)

// Inspect implements Value.
func (h *Hash) Inspect(look *Look) view.Structure {
	if h.table == nil {
		return inspectBlock(&h.compact.block, h.compact.stride(), look)
	}
	seen := InspectTable(h.table.fields, look, func(e *hashEntry, m *view.Member) {
		m.Value, m.HasValue = view.Cut(e.Tail()), true
		if at := h.table.deadlines.When(e.Value); at != deadline.Never {
			m.TTL, m.Expires = look.Until(at), true
		}
	})
	seen.Timed = h.table.deadlines.Len() > 0
	return seen
}

// Inspect implements Value.
func (s *Set) Inspect(look *Look) view.Structure {
	switch integers, compact, table := s.Layout(); {
	case integers != nil:
		return inspectIntset(integers, look)
	case table != nil:
		return InspectTable(table, look, nil)
	default:
		return inspectBlock(compact, 1, look)
	}
}

func inspectIntset(set *intset.Set, look *Look) *view.Block {
	seen := &view.Block{Size: set.Size(), Header: copyParts(set.HeaderParts()...), Stride: 1, Width: set.Width()}
	seen.Rows = set.Len()
	if member, ok := look.Edits.latest(); ok {
		n, _ := num.ParseInt(member)
		seen.Focus = sort.Search(set.Len(), func(i int) bool { return set.At(i) >= n })
	}
	for index, end := look.Within(set.Len()); index < end; index++ {
		text := strconv.FormatInt(set.At(index), 10)
		seen.Entries = append(seen.Entries, view.Entry{
			Index: index, Parts: copyParts(set.MemberPart(index)), Text: text, IsInt: true, Changed: look.Edits.has([]byte(text)),
		})
	}
	return seen
}

// InspectTable copies a window on a hash table. Complete, unless nil, adds what follows a name.
func InspectTable[V any](d *dict.Dict[V], look *Look, complete func(*dict.Entry[V], *view.Member)) *view.Table {
	table, target, moved := d.Layout()
	seen := &view.Table{Len: d.Len(), Buckets: len(table), Target: len(target), Moved: moved}
	seen.Rows, seen.Focus = max(len(table), len(target)), moved
	if member, ok := look.Edits.latest(); ok {
		seen.Focus = d.BucketOf(member)
	}
	// A cursor counts through the smaller table, with its bits reversed.
	scanned := uint64(min(len(table), cmp.Or(len(target), len(table))))
	order := func(bucket uint64) int { return int(bits.Reverse64(bucket) >> (64 - bits.TrailingZeros64(scanned))) }
	if look.Cursor != nil {
		seen.Scan = &view.Scan{Cursor: *look.Cursor, Next: int(*look.Cursor % scanned), Behind: order(*look.Cursor)}
		if look.Scanned {
			seen.Focus = seen.Scan.Next
		}
	}
	for index, end := look.Within(seen.Rows); index < end; index++ {
		slot := view.Slot{Index: index, Chain: copyChain(table, index, look, complete), Target: copyChain(target, index, look, complete)}
		if scan := seen.Scan; scan != nil && scan.Cursor != 0 {
			slot.Behind, slot.AtCursor = order(uint64(index)) < scan.Behind, order(uint64(index)) == scan.Behind
		}
		seen.Slots = append(seen.Slots, slot)
	}
	return seen
}

func copyChain[V any](table []*dict.Entry[V], index int, look *Look, complete func(*dict.Entry[V], *view.Member)) (chain []view.Member) {
	const longest = 16
	if index >= len(table) {
		return nil
	}
	for e := table[index]; e != nil && len(chain) < longest; e = e.Next() {
		member := view.Member{Name: view.Cut(e.Key()), Changed: look.Edits.has(e.Key()), More: len(chain) == longest-1 && e.Next() != nil}
		if complete != nil {
			complete(e, &member)
		}
		chain = append(chain, member)
	}
	return chain
}
