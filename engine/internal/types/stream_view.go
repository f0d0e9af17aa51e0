package types

import (
	"slices"

	"redisim/engine/internal/stream"
	"redisim/engine/view"
)

// How many groups, consumers of a group, pending entries of a consumer and fields of an entry are shown.
const shownGroups, shownConsumers, shownPending, shownFields = 32, 32, 16, 16

// Inspect implements Value.
func (s *Stream) Inspect(look *Look) view.Structure {
	rows := streamRows{pager: pager[view.StreamLine]{window: look.Window}, look: look, last: s.Log.History().Last}
	for g := range s.Groups.All() {
		if len(rows.groups) == shownGroups {
			break
		}
		rows.groups = append(rows.groups, g)
	}
	rows.unplaced = slices.Clone(rows.groups)
	rows.addLog(&s.Log)
	for _, g := range rows.groups {
		rows.addGroup(g)
	}
	rows.addMore(view.MoreGroups, s.Groups.Len()-len(rows.groups))
	blocks, _ := s.Log.TreeSize()
	return &view.Stream{Extent: rows.Extent, Blocks: blocks, Groups: s.Groups.Len(), LastID: rows.last.String(), Lines: rows.taken}
}

type streamRows struct {
	pager[view.StreamLine]
	look *Look
	last stream.ID
	// unplaced are the groups whose cursor has not been drawn yet.
	groups, unplaced []*stream.Group
}

func (r *streamRows) addMore(kind view.StreamKind, count int) {
	if count > 0 {
		r.add(func() view.StreamLine { return view.StreamLine{Kind: kind, Count: count} })
	}
}

// addLog lists the blocks that hold the first and the last view.Reach entries.
func (r *streamRows) addLog(log *stream.Log) {
	var resume stream.ID
	newest := 0
	for entry := range log.Range(stream.ID{}, stream.MaxID, true) {
		if resume, newest = entry.ID, newest+1; newest == view.Reach {
			break
		}
	}
	var tail []*stream.Node
	left := log.Len()
	for n := range log.Nodes(resume) {
		tail, left = append(tail, n), left-n.Live()
	}
	for n := range log.Nodes(stream.ID{}) {
		if n == tail[0] || r.Rows >= view.Reach {
			break
		}
		r.addBlock(n)
		left -= n.Live()
	}
	if r.addMore(view.MoreMessages, left); left > 0 {
		r.addCursors(tail[0].ID().Prev())
	}
	for _, n := range tail {
		r.addBlock(n)
	}
	r.addCursors(stream.MaxID)
}

func (r *streamRows) addBlock(n *stream.Node) {
	r.add(func() view.StreamLine {
		return view.StreamLine{Kind: view.BlockStart, ID: n.ID().String(), Count: n.Len(), Bytes: n.Block().Size()}
	})
	// Only raised settings make a block of more entries than can be reached.
	skipped := beyondReach(n.Len())
	for index := 0; index < n.Len(); index++ {
		if skipped > 0 && index == view.Reach {
			r.addMore(view.MoreMessages, skipped)
			index += skipped
		}
		entry := n.Entry(index)
		r.addCursors(entry.ID.Prev())
		r.Focus = r.Rows
		r.add(func() view.StreamLine { return r.message(entry) })
		r.addCursors(entry.ID)
	}
	r.add(func() view.StreamLine { return view.StreamLine{Kind: view.BlockEnd} })
}

func (r *streamRows) message(entry stream.Entry) view.StreamLine {
	line := view.StreamLine{
		Kind: view.Message, ID: entry.ID.String(), Deleted: entry.Deleted(), Changed: r.look.Edits.run.Count > 0 && entry.ID == r.last,
	}
	for name, value := range entry.Fields {
		if line.Fields = append(line.Fields, cutEntry(name), cutEntry(value)); len(line.Fields) == 2*shownFields {
			break
		}
	}
	for _, g := range r.groups {
		if g.Pending.Get(entry.ID) != nil {
			line.Count++
		}
	}
	return line
}

// addCursors places the groups that have read no further than an ID.
func (r *streamRows) addCursors(upTo stream.ID) {
	r.unplaced = slices.DeleteFunc(r.unplaced, func(g *stream.Group) bool {
		if upTo.Before(g.Delivered) {
			return false
		}
		r.add(func() view.StreamLine { return view.StreamLine{Kind: view.Cursor, Name: view.Cut(g.Name)} })
		return true
	})
}

func (r *streamRows) addGroup(g *stream.Group) {
	changed := r.look.Edits.has([]byte(g.Name))
	r.focusIf(changed)
	r.add(func() view.StreamLine {
		return view.StreamLine{Kind: view.Group, Name: view.Cut(g.Name), ID: g.Delivered.String(), Count: g.Pending.Len(), Changed: changed}
	})
	shown := 0
	for c := range g.Consumers() {
		r.addConsumer(c, changed)
		if shown++; shown == shownConsumers {
			break
		}
	}
	r.addMore(view.MoreConsumers, g.ConsumerCount()-shown)
	r.addMore(view.Unowned, g.Unowned())
}

func (r *streamRows) addConsumer(c *stream.Consumer, groupChanged bool) {
	r.add(func() view.StreamLine {
		return view.StreamLine{Kind: view.Consumer, Name: view.Cut(c.Name), Count: c.Pending.Len()}
	})
	shown := 0
	for p := range c.Pending.From(stream.ID{}) {
		changed := groupChanged && slices.Contains(r.look.Edits.pending, p.ID)
		r.add(func() view.StreamLine {
			return view.StreamLine{Kind: view.Pending, ID: p.ID.String(), Count: int(p.Count), Idle: r.look.Since(p.At), Changed: changed}
		})
		if shown++; shown == shownPending {
			break
		}
	}
	r.addMore(view.MorePending, c.Pending.Len()-shown)
}
