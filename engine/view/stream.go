package view

import "time"

// Stream is a log with its groups. Its rows are the entries, block by block, and then the groups.
type Stream struct {
	Extent
	Blocks, Groups int
	LastID         string
	Lines          []StreamLine
}

// StreamKind says what a row of a Stream is.
type StreamKind uint8

// The kinds of row.
const (
	// BlockStart opens the listpack that is filed under an ID. It has Count entries, in Bytes.
	BlockStart StreamKind = iota
	BlockEnd
	// Message is an entry with an ID and Fields. It may be Deleted, and is pending in Count groups.
	Message
	// Cursor stands after the last entry that the group with a Name has been given.
	Cursor
	// Group has a Name, its cursor as ID, and Count pending entries.
	Group
	// Consumer has a Name and Count pending entries.
	Consumer
	// Unowned stands for Count pending entries that were handed back.
	Unowned
	// Pending has an ID, and was delivered Count times, last Idle ago.
	Pending
	// MoreMessages, MoreGroups, MoreConsumers and MorePending stand for Count that are left out.
	MoreMessages
	MoreGroups
	MoreConsumers
	MorePending
)

// StreamLine is one row of a Stream.
type StreamLine struct {
	Kind     StreamKind
	ID, Name string
	// Fields are the first few names and values, in turn.
	Fields           []string
	Count, Bytes     int
	Idle             time.Duration
	Deleted, Changed bool
}
