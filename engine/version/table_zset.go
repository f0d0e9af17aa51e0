package version

// Sorted sets and geo.
var (
	// ShortFloats: a double prints with few digits (0.1), not with 17 (0.10000000000000001).
	ShortFloats = since(V72)
	// WholeScoresAsIntegers: a compact block stores every whole score as an integer, so -0 becomes 0.
	WholeScoresAsIntegers = since(V70)
	// ZSetCountsArguments: ZADD converts first if it names more members than the limit.
	ZSetCountsArguments = since(V72)
	// ZPopIgnoresLowCounts: ZPOPMIN and ZPOPMAX answer a count below 1 with an empty array, whatever the key holds.
	ZPopIgnoresLowCounts = until(V62)
	// GeoGridInMetres: a search tests in metres, not in degrees, whether its cells are large enough.
	GeoGridInMetres = until(V62)
	// LongCoordinates: a coordinate prints to 17 places (13.36138933897018433), not as a score does.
	LongCoordinates = until(V74)
)
