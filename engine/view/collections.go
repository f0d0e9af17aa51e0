package view

import (
	"time"

	"redisim/engine/i18n"
	"redisim/engine/shape"
)

// Block is a ziplist, a listpack or an intset. Its rows are entries.
type Block struct {
	Extent
	Size   int
	Header []Part
	// Stride is the number of entries that make one element, such as 2 for a field and its value.
	Stride  int
	Entries []Entry
	// End is the end mark, which an intset lacks.
	End *Part
	// Width is the bytes of each member of an intset, and otherwise 0.
	Width int
}

// Part is a labelled run of Size bytes, of which Bytes are the first.
type Part struct {
	Name         string
	Offset, Size int
	Bytes        []byte
	Meaning      i18n.Text
}

// Entry is one entry of a Block.
type Entry struct {
	Index   int
	Parts   []Part
	Text    string
	IsInt   bool
	Changed bool
}

// Chain is a quicklist or a linked list. Its rows are Links.
type Chain struct {
	Extent
	Len, Nodes int
	// Packed says that each node is a block of elements, and not a single one.
	Packed bool
	// Overview has the NodeStart of the first few nodes of a quicklist.
	Overview []Link
	Links    []Link
}

// LinkKind says what a row of a Chain is.
type LinkKind uint8

// The kinds of row.
const (
	// NodeStart opens the quicklist node with an Index, which holds Count elements.
	NodeStart LinkKind = iota
	// NodeEnd closes the node with an Index.
	NodeEnd
	// Element is the one with an Index.
	Element
	// MoreElements and MoreNodes stand for Count that are left out.
	MoreElements
	MoreNodes
)

// Link is one row of a Chain.
type Link struct {
	Kind         LinkKind
	Index, Count int
	Text         string
	// Fill measures a node against its limit. A Plain node is one long element in no block.
	Fill    shape.Gauge
	Plain   bool
	Changed bool
}

// Table is a hash table. Its rows are buckets, those of both tables side by side during a rehash.
type Table struct {
	Extent
	Len int
	// Buckets and Target are the sizes of the table, and of the one that a rehash fills, or 0.
	Buckets, Target int
	// Moved counts the buckets that the rehash has emptied.
	Moved int
	// Scan is nil unless the table has been scanned.
	Scan *Scan
	// Timed says that some members have a time to live.
	Timed bool
	Slots []Slot
}

// Scan is where the latest SCAN, HSCAN, SSCAN or ZSCAN stopped.
type Scan struct {
	// Cursor is 0 once it has gone all the way round.
	Cursor uint64
	// Next is the bucket that the cursor names, and Behind counts those before it in its order.
	// During a rehash both are of the smaller table.
	Next, Behind int
}

// Slot is the bucket with an Index, in both tables.
type Slot struct {
	Index int
	// Chain and Target hold the first few members.
	Chain, Target []Member
	// Behind and AtCursor place the bucket before the Scan's cursor, or under it.
	Behind, AtCursor bool
}

// Member is an entry of a Table, with its value or score if it has one.
type Member struct {
	Name, Value string
	HasValue    bool
	// TTL is the time that a hash field has left, if it Expires.
	TTL     time.Duration
	Expires bool
	Changed bool
	// More says that the chain goes on, though no more of it is copied.
	More bool
}
