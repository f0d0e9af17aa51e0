package version

// Sorted sets and geo.
var (
	// ShortFloats: a double prints with few digits (0.1), not with 17 (0.10000000000000001).
	ShortFloats = since(V72)
)
