package types

import (
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/linkedlist"
	"redisim/engine/internal/quicklist"
	"redisim/engine/shape"
	"redisim/engine/view"
)

const (
	// A node of a longer chain shows all its elements up to this number, and otherwise its ends.
	wholeNode = 6
	// overviewNodes is the length of a Chain's Overview.
	overviewNodes = 24
)

// Inspect implements Value.
func (l *List) Inspect(look *Look) view.Structure {
	compact, chain, linked := l.Layout()
	if compact != nil {
		return inspectBlock(compact, 1, look)
	}
	rows := chainRows{pager: pager[view.Link]{window: look.Window}, edits: &look.Edits}
	seen := &view.Chain{Len: l.Len(), Nodes: l.Len(), Packed: chain != nil}
	if chain != nil {
		seen.Nodes, seen.Overview = chain.NodeCount(), rows.addQuicklist(chain)
	} else {
		rows.addLinkedList(linked)
	}
	seen.Extent, seen.Links = rows.Extent, rows.taken
	return seen
}

type chainRows struct {
	pager[view.Link]
	edits *Edits
}

func (r *chainRows) addPlain(link view.Link) { r.add(func() view.Link { return link }) }

func (r *chainRows) addElement(index int, read func() block.Entry) {
	r.focusIf(r.edits.run.Count > 0 && index == r.edits.run.First)
	r.add(func() view.Link {
		return view.Link{Kind: view.Element, Index: index, Text: cutEntry(read()), Changed: r.edits.covers(index)}
	})
}

// beyondReach counts the nodes in the middle of a chain that are left out.
func beyondReach(nodes int) int { return max(nodes-2*view.Reach, 0) }

func (r *chainRows) addLinkedList(list *linkedlist.List[block.Entry]) {
	for node, index := list.Head(), 0; node != nil; node, index = node.Next(), index+1 {
		if skipped := beyondReach(list.Len()); skipped > 0 && index == view.Reach {
			r.addPlain(view.Link{Kind: view.MoreNodes, Count: skipped})
			index += skipped
			node = list.Seek(index)
		}
		r.addElement(index, func() block.Entry { return node.Value })
	}
}

func (r *chainRows) addQuicklist(list *quicklist.List) (overview []view.Link) {
	before := 0
	for node, number := list.Head(), 0; node != nil; node, number = node.Next(), number+1 {
		if skipped := beyondReach(list.NodeCount()); skipped > 0 && number == view.Reach {
			r.addPlain(view.Link{Kind: view.MoreNodes, Count: skipped})
			number += skipped
			node, before = list.Node(number), list.Len()
			for after := node; after != nil; after = after.Next() {
				before -= after.Value.Entries.Len()
			}
		}
		entries, run := &node.Value.Entries, r.edits.run
		start := view.Link{
			Kind: view.NodeStart, Index: number, Count: entries.Len(), Fill: nodeFill(list, node), Plain: node.Value.Plain,
			Changed: run.Count > 0 && run.First < before+entries.Len() && before < run.First+run.Count,
		}
		if r.addPlain(start); number < overviewNodes {
			overview = append(overview, start)
		}
		r.addEntries(entries, before, list.NodeCount() == 1)
		r.addPlain(view.Link{Kind: view.NodeEnd, Index: number})
		before += entries.Len()
	}
	return overview
}

// nodeFill measures a node by the limit that it is nearer to.
func nodeFill(list *quicklist.List, node *quicklist.Node) shape.Gauge {
	fill, count := list.Rules().Fill, node.Value.Entries.Len()
	size := shape.Gauge{Measure: shape.NodeBytes, Limit: shape.ListSize, Now: len(node.Value.Bytes()), Max: fill.MaxSize()}
	if fill.ByCount() && count*size.Max >= size.Now*fill.MaxCount() {
		return shape.Gauge{Measure: shape.NodeElements, Limit: shape.ListSize, Now: count, Max: fill.MaxCount()}
	}
	return size
}

// addEntries lists a node's elements: all, or else its ends and the ends of what was written.
func (r *chainRows) addEntries(entries *block.Block, before int, all bool) {
	add := func(offset int) {
		r.addElement(before+offset, func() block.Entry { return entries.At(entries.Seek(offset)) })
	}
	if all || entries.Len() <= wholeNode {
		for offset := range entries.Len() {
			add(offset)
		}
		return
	}
	last, written := entries.Len()-1, r.edits.run
	shown := [...]int{0, last, min(max(written.First-before, 0), last), min(max(written.First+written.Count-1-before, 0), last)}
	slices.Sort(shown[:])
	next := 0
	for _, offset := range slices.Compact(shown[:]) {
		if offset > next {
			r.addPlain(view.Link{Kind: view.MoreElements, Count: offset - next})
		}
		add(offset)
		next = offset + 1
	}
}
