// Package skiplist is the large form of a sorted set: members in order of score, with express
// lanes whose spans give ranks, and a hash table that finds a member's node at once.
// It imports dict, undo and snapshot.
package skiplist

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"unsafe"

	"redisim/engine/internal/dict"
	"redisim/engine/internal/undo"
)

// MaxLevels is the greatest height of a node.
const MaxLevels = 32

// Node is a member. It is the hash table's entry too, so the member is stored once.
type Node = dict.Entry[Item]

// Item is a node's score and its links at the bottom level.
type Item struct {
	score      float64
	next, prev *Node
}

// Score gives the node's score.
func (i *Item) Score() float64 { return i.score }

// Next gives the following node, or nil.
func (i *Item) Next() *Node { return i.next }

// Prev follows the backward link, which is nil for the first node.
func (i *Item) Prev() *Node { return i.prev }

// lane is a node's link at one level above the bottom. Three nodes in four have none, so lanes
// point at their node and a node spends no room on them.
type lane struct {
	next *lane
	// nextScore saves a search from fetching the node at which it would only turn down.
	nextScore float64
	// span counts the bottom-level steps to next, or to the last node if there is no next.
	span int
	node *Node
}

// down gives the same node's lane one level lower, which there must be. A node's lanes are one
// array; without a pointer for this, a lane is half a cache line, and searches wait on memory.
func (at *lane) down() *lane {
	return (*lane)(unsafe.Add(unsafe.Pointer(at), -int(unsafe.Sizeof(*at))))
}

// leadsTo compares the scores first, which mostly spares it a fetch.
func (at *lane) leadsTo(n *Node) bool {
	return at.nextScore == n.Value.score && at.next != nil && at.next.node == n
}

// List is a skip list with its hash table.
type List struct {
	members *dict.Dict[Item]
	// head stands before the first node. Its lanes are the first height of tower.
	head   *Node
	tower  *[MaxLevels - 1]lane
	height int
	tail   *Node
	length int
	lanes  int
}

// New makes an empty List. Its hash table gets the seed, and room for size members.
func New(seed uint64, size int) *List {
	return &List{members: dict.New[Item](seed, size), head: new(Node), tower: new([MaxLevels - 1]lane)}
}

// Len counts the members.
func (l *List) Len() int { return l.length }

// Levels gives the height of the tallest node.
func (l *List) Levels() int { return l.height + 1 }

// Links counts the forward links of all nodes at all levels.
func (l *List) Links() int { return l.length + l.lanes }

// Members gives the hash table, in which callers may look but neither add nor remove.
func (l *List) Members() *dict.Dict[Item] { return l.members }

// Add inserts a member unless it is there, and gives its node either way.
func (l *List) Add(t *undo.Trail, random *rand.Rand, member []byte, score float64) (n *Node, added bool) {
	if n, added = l.members.Put(t, member, nil); added {
		// Each further level has a chance of one in four: that of two more zero bits.
		height := min(bits.TrailingZeros64(random.Uint64())/2, MaxLevels-1)
		l.link(t, n, score, make([]lane, height))
	}
	return n, added
}

// Move gives a node another score. It keeps its height.
func (l *List) Move(t *undo.Trail, n *Node, score float64) {
	var way path
	l.descend(pointOf(n), &way)
	prev, next := n.Value.prev, n.Value.next
	if prev != nil && prev.Value.score >= score || next != nil && next.Value.score <= score {
		l.link(t, n, score, l.unlink(t, n, &way))
		return
	}
	// A small step keeps the node's place.
	for level := 0; level < l.height && way[level].lane.leadsTo(n); level++ {
		undo.Set(t, &way[level].lane.nextScore, score)
	}
	undo.Set(t, &n.Value.score, score)
}

// Remove takes a node out. Its member and score stay readable.
func (l *List) Remove(t *undo.Trail, n *Node) {
	var way path
	l.descend(pointOf(n), &way)
	l.unlink(t, n, &way)
	l.members.Remove(t, n)
}

// RemoveRanks takes out the nodes from one rank up to, but not including, another.
func (l *List) RemoveRanks(t *undo.Trail, from, to int) {
	var way path
	before, _ := l.descend(&Point{By: Rank, Rank: from}, &way)
	for range to - from {
		n := before.Value.next
		l.unlink(t, n, &way)
		l.members.Remove(t, n)
	}
}

func (l *List) link(t *undo.Trail, n *Node, score float64, tower []lane) {
	undo.Save(t, l)
	undo.SaveElements(t, tower)
	for ; l.height < len(tower); l.height++ {
		undo.Set(t, &l.tower[l.height], lane{span: l.length, node: l.head})
	}
	var way path
	before, passed := l.descend(&Point{Score: score, Member: n.Key()}, &way)
	for level, stop := range way[:l.height] {
		left := stop.lane
		undo.Save(t, left)
		if level >= len(tower) {
			left.span++
			continue
		}
		gap := passed - stop.passed
		tower[level] = lane{left.next, left.nextScore, left.span - gap, n}
		left.next, left.nextScore, left.span = &tower[level], score, gap+1
	}
	after := before.Value.next
	undo.Set(t, &n.Value, Item{score: score})
	l.join(t, before, n)
	l.join(t, n, after)
	l.length++
	l.lanes += len(tower)
}

// unlink takes out the node that way leads to, and gives its lanes.
func (l *List) unlink(t *undo.Trail, n *Node, way *path) (tower []lane) {
	undo.Save(t, l)
	for level, stop := range way[:l.height] {
		left := stop.lane
		undo.Save(t, left)
		left.span--
		if own := left.next; left.leadsTo(n) {
			left.next, left.nextScore, left.span = own.next, own.nextScore, left.span+own.span
			tower = unsafe.Slice(cmp.Or(unsafe.SliceData(tower), own), level+1)
		}
	}
	l.lanes -= len(tower)
	for l.height > 0 && l.tower[l.height-1].next == nil {
		l.height--
	}
	before := n.Value.prev
	if before == nil {
		before = l.head
	}
	l.join(t, before, n.Value.next)
	l.length--
	return tower
}

// join makes two nodes neighbours at the bottom level. The left may be the head, the right nil.
func (l *List) join(t *undo.Trail, left, right *Node) {
	undo.Set(t, &left.Value.next, right)
	if left == l.head {
		left = nil
	}
	if right == nil {
		l.tail = left
	} else {
		undo.Set(t, &right.Value.prev, left)
	}
}

// Clone copies the List with the height of each node and the layout of its hash table.
func (l *List) Clone() *List {
	clone := New(0, 0)
	clone.members = l.members.Clone()
	for column := range l.Columns(0) {
		n := clone.members.Peek(column.Node.Key())
		clone.link(nil, n, n.Value.score, make([]lane, len(column.Spans)-1))
	}
	return clone
}
