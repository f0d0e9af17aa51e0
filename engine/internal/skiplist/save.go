package skiplist

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"redisim/engine/internal/dict"
	"redisim/engine/internal/snapshot"
)

// Save writes the hash table, with each member's score and height.
func (l *List) Save(w *snapshot.Writer) {
	heights := make(map[*Node]uint8, l.length/4)
	for level := range l.height {
		for at := l.tower[level].next; at != nil; at = at.next {
			heights[at.node]++
		}
	}
	l.members.Save(w, func(n *Node) {
		w.Bytes(n.Key())
		w.Float(n.Value.score)
		w.Count(int(heights[n]))
	})
}

// Load reads what Save wrote.
func Load(r *snapshot.Reader) *List {
	type unlinked struct {
		score  float64
		node   *Node
		height int
	}
	var nodes []unlinked
	l := New(0, 0)
	l.members = dict.Load(r, func(add dict.Adder[Item]) {
		n, score, height := add(r.Bytes(), nil), r.Float(), r.UpTo(MaxLevels-1)
		r.Check(!math.IsNaN(score), "score")
		nodes = append(nodes, unlinked{score, n, height})
	})
	slices.SortFunc(nodes, func(a, b unlinked) int {
		if a.score != b.score {
			return cmp.Compare(a.score, b.score)
		}
		return bytes.Compare(a.node.Key(), b.node.Key())
	})
	// From the last to the first, each node's place is right after the head.
	for _, n := range slices.Backward(nodes) {
		r.Step(0)
		l.link(nil, n.node, n.score, make([]lane, n.height))
	}
	return l
}
