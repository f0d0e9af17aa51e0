package version

// Streams. Version 3.0 has none, and behaves here as 6.2 does.
var (
	// StreamLag: XINFO shows entries-added, entries-read, lag and the IDs that they are worked out from.
	StreamLag = since(V70)
	// LagHeedsCursor: entries-read and lag allow for deletions and trimming past a group's cursor.
	LagHeedsCursor = since(V72)
	// EntriesReadCapped: XGROUP's ENTRIESREAD is cut down to the number of entries ever added.
	EntriesReadCapped = since(V88)
	// ClaimsDeletedEntries: a claim takes over a pending entry that was deleted, and answers nil for
	// it. Later versions drop the entry, and XAUTOCLAIM lists it in a third part.
	ClaimsDeletedEntries = until(V62)
	// ConsumerActiveTime: a consumer is made and seen by any attempt to read or claim, and XINFO tells
	// its last success apart. Before, only a success counted.
	ConsumerActiveTime = since(V72)
	// ConsumersComeQuietly: a read or claim that makes a consumer sends no notification.
	ConsumersComeQuietly = until(V62)
	// OneUnbalancedError: XREADGROUP has XREAD's error for a missing ID.
	OneUnbalancedError = until(V70)
	// UnbalancedNamesPlus: that error offers XREAD's "+".
	UnbalancedNamesPlus = since(V88)
	// StreamProducers: XINFO STREAM shows IDMP's counts and each group's nacked-count.
	StreamProducers = since(V88)
)

// Bitmaps.
var (
	// BitRangeAfterKey: BITCOUNT and BITPOS answer for a missing key before they read their range.
	BitRangeAfterKey = until(V72)
)
