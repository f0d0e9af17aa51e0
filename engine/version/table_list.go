package version

// Lists and sets.
var (
	// TightListpacks: a listpack entry of 16383 bytes records its size in two bytes, not three.
	TightListpacks = since(V88)
	// LinkedLists: a list is a ziplist and then a linked list, never a quicklist.
	LinkedLists = until(V30)
	// ListpackLists: a short list is one listpack, and a quicklist that shrinks becomes one again.
	ListpackLists = since(V72)
	// PlainNodes: a list element longer than a node may be gets a node with no listpack.
	// Before, that took an element of 1 GB, which no command accepts.
	PlainNodes = since(V74)
	// MergeSaving is the bytes that Redis expects to save by merging two quicklist nodes.
	MergeSaving = Each[int]{11, 11, 11, 7, 7, 7}
	// SortIgnoresListSize: the list that SORT stores has nodes of the default size.
	SortIgnoresListSize = until(V72)
	// LenientSortScores: SORT reads an empty string as 0, and skips spaces before a number.
	LenientSortScores = until(V74)
	// NarrowListIndex: LSET keeps only the low 32 bits of its index.
	NarrowListIndex = since(V72)
	// UnboundedRemoveCount: LREM takes the lowest integer, which has no opposite, as its count.
	UnboundedRemoveCount = until(V72)
	// OldPopReplies: LPOP with a count answers a null string for a missing key, and a null array
	// for the count 0.
	OldPopReplies = until(V62)
	// ListpackSets: a small set that holds text is a listpack, and SADD picks an encoding by the
	// number of members that it is given.
	ListpackSets = since(V72)
)
