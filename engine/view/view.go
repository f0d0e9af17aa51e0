// Package view holds what Engine.Inspect gives: a bounded copy of a window on the structure that
// holds a value, as plain data. It may import shape, i18n and geohash.
package view

import "redisim/engine/shape"

// Bounds on what is copied and remembered.
const (
	// MaxText is the number of bytes kept of a member, a value or a word of a command.
	MaxText = 64
	// MaxMarks is the number of members that one command may write and still have them marked.
	MaxMarks = 64
	// MaxSteps is the length of a key's history of encodings.
	MaxSteps = 8
	// Reach is how many nodes of a list, or entries of a stream, are shown at each end. Neither
	// can be entered in the middle without a walk.
	Reach = 1000
)

// Window asks for Count rows from First on. Each structure says what its rows are.
type Window struct{ First, Count int }

// Within gives the rows of the window that exist: from first up to, but not including, end.
func (w Window) Within(rows int) (first, end int) {
	first = min(max(w.First, 0), rows)
	return first, min(first+w.Count, rows)
}

// Structure is a *Text, *Bitmap, *HyperLogLog, *Block, *Chain, *Table, *Skiplist, *Geo or *Stream.
type Structure interface {
	// Span gives the number of rows, and the one that the last command was about.
	Span() (rows, focus int)
}

// Extent is the part that all structures have.
type Extent struct{ Rows, Focus int }

// Span implements Structure.
func (e Extent) Span() (rows, focus int) { return e.Rows, e.Focus }

// Story is what an observed engine remembers of a key.
type Story struct {
	// Steps are its latest encodings, oldest first.
	Steps []Step
	// Last is the latest command on it that left something to see, if that is still known.
	Last *Touch
}

// Step is a key's birth or a change of its encoding.
type Step struct {
	// From is NoEncoding for a birth.
	From, To                  shape.Encoding
	Cause                     shape.Cause
	MemoryBefore, MemoryAfter int
	OneWay                    bool
	// Command has the first words of the command that caused it.
	Command []string
}

// Touch is a write, a scan or a read of bits. A structure's Changed marks belong to it.
type Touch struct {
	Command []string
	Wrote   bool
	// Before and After are equal unless it wrote. Before is zero for a new key.
	Before, After Sizes
}

// Sizes are the counts whose change is worth telling.
type Sizes struct {
	Len int
	// Nodes and Splits count a quicklist's nodes, and how often one has been split.
	Nodes, Splits int
	// Width is the bytes of each member of an intset.
	Width int
}

// Cut copies the start of a text.
func Cut[T string | []byte](text T) string { return string([]byte(text[:min(len(text), MaxText)])) }
