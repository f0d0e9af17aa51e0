package skiplist

import "iter"

// HeadRank is the rank of the head, which stands before the first node.
const HeadRank = -1

// Column is a node with its forward links, or the head.
type Column struct {
	Rank int
	// Node is nil for the head.
	Node *Node
	// Spans tells how many ranks ahead each link leads, from the bottom level up; 0 for a link to nil.
	Spans []int
}

// Head gives the head's column, which has a link at every level.
func (l *List) Head() Column {
	spans := make([]int, l.Levels())
	spans[0] = min(l.length, 1)
	for i := range l.height {
		spans[i+1] = l.tower[i].reach()
	}
	return Column{Rank: HeadRank, Spans: spans}
}

func (at *lane) reach() int {
	if at.next == nil {
		return 0
	}
	return at.span
}

// Columns yields the nodes from a rank on.
func (l *List) Columns(from int) iter.Seq[Column] {
	return func(yield func(Column) bool) {
		var way path
		before, rank := l.descend(&Point{By: Rank, Rank: from}, &way)
		for n := before.Value.next; n != nil; n, rank = n.Value.next, rank+1 {
			spans := []int{min(l.length-1-rank, 1)}
			for level := range l.height {
				own := way[level].lane.next
				if own == nil || own.node != n {
					break
				}
				way[level].lane = own
				spans = append(spans, own.reach())
			}
			if !yield(Column{rank, n, spans}) {
				return
			}
		}
	}
}

// Hop is one link that a search follows, between two ranks. Level 0 is the bottom.
type Hop struct{ Level, From, To int }

// Path gives the links that a search for a point follows, in order. It starts at the head's top
// level, goes down wherever it has no hop, and ends on the last node before the point.
func (l *List) Path(p *Point) (hops []Hop) {
	var way path
	_, passed := l.descend(p, &way)
	rank := HeadRank
	for level := l.height; level > 0; level-- {
		at := &l.tower[level-1]
		if level < l.height {
			at = way[level].lane.down()
		}
		for ; at != way[level-1].lane; at = at.next {
			hops = append(hops, Hop{level, rank, rank + at.span})
			rank += at.span
		}
	}
	for ; rank < passed-1; rank++ {
		hops = append(hops, Hop{0, rank, rank + 1})
	}
	return hops
}
