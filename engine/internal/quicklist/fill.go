package quicklist

import (
	"math"

	"redisim/engine/internal/block"
)

// Fill is the setting list-max-listpack-size: a number of entries for each node, or, from -1 to -5,
// a size from 4 KB to 64 KB.
type Fill int

const (
	smallestSizeLimit = 4096
	lowestFill        = -5
	// safetyLimit bounds a node that is filled by count, so that long elements keep it small.
	safetyLimit = 8192
)

// ByCount reports whether the fill limits a node's entries, and not only its size.
func (f Fill) ByCount() bool { return f >= 0 }

// MaxSize gives the most bytes that a node may reach.
func (f Fill) MaxSize() int {
	if f.ByCount() {
		return safetyLimit
	}
	return smallestSizeLimit << (-max(f, lowestFill) - 1)
}

// MaxCount gives the most entries that a node may reach.
func (f Fill) MaxCount() int {
	if f.ByCount() {
		return max(int(f), 1)
	}
	return math.MaxInt
}

func (f Fill) holds(size, count int) bool { return size <= f.MaxSize() && count <= f.MaxCount() }

// Rules are what a quicklist takes from the version and the settings when it is made.
type Rules struct {
	Fill   Fill
	Format block.Format
	// PlainNodes: an element longer than a node may be is kept as it is, outside any block.
	PlainNodes bool
	// MergeSaving is the bytes that Redis expects to save by making two blocks one.
	MergeSaving int
}

func (r *Rules) isPlain(text []byte) bool { return r.PlainNodes && len(text) > r.Fill.MaxSize() }

// hasRoom goes by Redis's estimate of the new size, which counts an integer as its digits.
func (r *Rules) hasRoom(node *Node, text []byte) bool {
	if node == nil || node.Value.Plain {
		return false
	}
	entries := &node.Value.Entries
	return r.Fill.holds(entries.Size()+len(text)+r.overhead(len(text)), entries.Len()+1)
}

// overhead gives Redis's guess at the bytes that an entry needs beside its text.
func (r *Rules) overhead(size int) int {
	switch {
	case r.Format != block.Ziplist:
		return 8
	case size < 64:
		return 2
	case size < 254:
		return 3
	case size < 16384:
		return 7
	default:
		return 10
	}
}

func (r *Rules) canMerge(left, right *Node) bool {
	if left == nil || right == nil || left.Value.Plain || right.Value.Plain {
		return false
	}
	a, b := &left.Value.Entries, &right.Value.Entries
	return r.Fill.holds(a.Size()+b.Size()-r.MergeSaving, a.Len()+b.Len())
}
