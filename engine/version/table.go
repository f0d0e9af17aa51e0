package version

// Strings and compact blocks.
var (
	// EmbstrLimit is the longest value, in bytes, that is an embstr.
	EmbstrLimit = Each[int]{39, 44, 44, 44, 44, 41}
	// EmbstrCountsKey: the key lives in the same allocation, so its length counts towards the limit.
	EmbstrCountsKey = since(V88)
	// Ziplists: compact blocks are ziplists, not listpacks, and the settings are named so.
	Ziplists = until(V62)
)
