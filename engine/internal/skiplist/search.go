package skiplist

import "bytes"

// Order is what a search compares.
type Order uint8

// The orders.
const (
	// ScoreThenMember is the order of the list itself.
	ScoreThenMember Order = iota
	Score
	// Member agrees with the list's order only while all scores are equal.
	Member
	Rank
)

// Point is a place between two members: before all that equal it in the chosen order, or After them.
type Point struct {
	By     Order
	Score  float64
	Member []byte
	Rank   int
	After  bool
}

func pointOf(n *Node) *Point { return &Point{Score: n.Value.score, Member: n.Key()} }

// Follows reports whether a member stands before the point, which is not by Rank.
func (p *Point) Follows(member []byte, score float64) bool {
	if p.By != Member && score != p.Score {
		return score < p.Score
	}
	order := 0
	if p.By != Score {
		order = bytes.Compare(member, p.Member)
	}
	return order < 0 || order == 0 && p.After
}

// passes is Follows for a node that is the count-th of the list.
func (p *Point) passes(n *Node, count int) bool {
	if p.By == Rank {
		return count <= p.Rank
	}
	return p.Follows(n.Key(), n.Value.score)
}

// path holds, for each level above the bottom, the lane where a search turned down and how many
// nodes it had passed by then.
type path [MaxLevels - 1]struct {
	lane   *lane
	passed int
}

// descend gives the last node before a point, or the head, and the number of nodes before the point.
func (l *List) descend(p *Point, way *path) (before *Node, passed int) {
	before = l.head
	scored, score := p.By <= Score, p.Score
	at := &l.tower[max(l.height-1, 0)]
	for level := l.height - 1; level >= 0; level-- {
		for ; at.next != nil; at = at.next {
			if scored && at.nextScore != score { // the common case, decided without leaving the lane
				if at.nextScore > score {
					break
				}
			} else if p.By == Rank {
				if passed+at.span > p.Rank {
					break
				}
			} else if !p.Follows(at.next.node.Key(), at.nextScore) {
				break
			}
			passed += at.span
		}
		way[level].lane, way[level].passed = at, passed
		if before = at.node; level > 0 {
			at = at.down()
		}
	}
	if scored && l.height > 0 && at.next != nil {
		before, passed = closeIn(before, at.next.node, passed, passed+at.span, score)
	}
	for n := before.Value.next; n != nil; n = n.Value.next {
		if !(scored && n.Value.score < score) && !p.passes(n, passed+1) {
			break
		}
		before = n
		passed++
	}
	return before, passed
}

// closeIn gives the last node under a score between two nodes, each with its count.
// In a large list every step waits for memory, so it steps from both ends at once.
func closeIn(left, right *Node, leftCount, rightCount int, score float64) (*Node, int) {
	for ; leftCount+1 < rightCount; leftCount++ {
		next := left.Value.next
		if right, rightCount = right.Value.prev, rightCount-1; next.Value.score >= score {
			break
		}
		if right.Value.score < score {
			return right, rightCount
		}
		left = next
	}
	return left, leftCount
}

// Seek gives the first node after a point, or nil, and its rank, which counts from 0.
func (l *List) Seek(p *Point) (n *Node, rank int) {
	var way path
	before, passed := l.descend(p, &way)
	return before.Value.next, passed
}

// At gives the node with a rank, or nil.
func (l *List) At(rank int) *Node {
	switch rank {
	case 0:
		return l.head.Value.next
	case l.length - 1:
		return l.tail
	}
	n, _ := l.Seek(&Point{By: Rank, Rank: rank})
	return n
}
