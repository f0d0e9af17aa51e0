package version

// What MEMORY USAGE counts, on a 64-bit build with jemalloc. Version 3.0 has no such command, and
// is counted as 6.2 is.
var (
	// RoundedBlocks: a compact block counts with all that the allocator gave it, not with its length.
	RoundedBlocks = Trait{V70, V74}
	// BareEmbstr: an embstr counts with its length, not with its allocation.
	BareEmbstr = until(V62)
	// EmbeddedKeys: a key and its deadline live in the value's object, a hash's value in its
	// field's entry and a member in its skip list node, and a short string counts with its length.
	EmbeddedKeys = since(V88)
	// HashTableGrowsFromFour: a hash that converts starts with the smallest table, so it is
	// usually still rehashing afterwards.
	HashTableGrowsFromFour = until(V62)
	// ZSetTableGrowsFromFour is the same for a sorted set.
	ZSetTableGrowsFromFour = until(V70)
	// HashLooksBeforeAdding: a new field takes two steps of a rehash, not one.
	HashLooksBeforeAdding = until(V70)
	// SparseStep: a sparse HyperLogLog grows by at most 300 bytes at a time, instead of doubling.
	SparseStep = since(V72)
	// SparseStepIsExact: it leaves the rest of such an allocation unused.
	SparseStepIsExact = Trait{V72, V74}

	// The bytes of Redis's structs, without what they point to.
	DictBytes          = Each[int]{96, 96, 56, 56, 56, 56}
	QuicklistBytes     = Each[int]{40, 40, 40, 40, 40, 48}
	QuicklistNodeBytes = Each[int]{32, 32, 40, 40, 40, 40}
	TimedBlockBytes    = Each[int]{32, 32, 32, 32, 32, 24}
	FieldDeadlineBytes = Each[int]{16, 16, 16, 16, 16, 18}
	// Those of a stream. From 8.8 on they are averages of what was measured.
	StreamBytes     = Each[int]{40, 40, 80, 80, 80, 186}
	GroupBytes      = Each[int]{32, 32, 40, 40, 40, 134}
	FirstGroupBytes = Each[int]{0, 0, 0, 0, 0, 60}
	ConsumerBytes   = Each[int]{24, 24, 24, 32, 32, 64}
	PendingBytes    = Each[int]{24, 24, 24, 24, 24, 80}
	TreeKeyBytes    = Each[int]{16, 16, 16, 16, 16, 0}
	TreeNodeBytes   = Each[int]{244, 244, 244, 244, 244, 34}
)
