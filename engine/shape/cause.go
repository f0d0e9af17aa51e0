package shape

// Measure is a quantity that a limit bounds.
type Measure uint8

// The measures.
const (
	// Elements counts fields, members or list elements.
	Elements Measure = iota + 1
	// ElementBytes is the length of one member or list element; in a Gauge, of the longest.
	ElementBytes
	// FieldBytes is the length of a hash field's name.
	FieldBytes
	// ValueBytes is the length of a string, or of a hash field's value.
	ValueBytes
	// KeyAndValueBytes is the length of a string together with its key.
	KeyAndValueBytes
	// BlockBytes is the size of a whole compact block, or of a sparse HyperLogLog.
	BlockBytes
	// NodeBytes and NodeElements measure the fuller end node of a quicklist; past the limit,
	// a push starts another node.
	NodeBytes
	NodeElements
	// Register is the value of one of a HyperLogLog's registers.
	Register
)

// Gauge is one measure of a value beside its limit.
type Gauge struct {
	Measure Measure
	Limit   Limit
	Now     int
	Max     int
}

// Over reports whether the limit is crossed.
func (g Gauge) Over() bool { return g.Now > g.Max }

// Reason is a kind of Cause.
type Reason uint8

// The reasons.
const (
	// NoReason: the value is in the encoding that its type starts in.
	NoReason Reason = iota
	// OverLimit: the Gauge crossed its limit.
	OverLimit
	// AskedOverLimit: the command named more elements than the limit, so Redis converted
	// before it found out how many of them were new.
	AskedOverLimit
	// UnderLimit: the Gauge is within its limit; for a list that shrank, within half of it.
	UnderLimit
	// IsInteger: a string spells a 64-bit integer.
	IsInteger
	// NotInteger: a member of a set is no integer.
	NotInteger
	// EditedInPlace: a command such as APPEND or SETBIT needs a buffer that can grow.
	EditedInPlace
	// FloatText: INCRBYFLOAT stores its result as text, even when it is whole.
	FloatText
	// FieldDeadline: a hash field got a time to live.
	FieldDeadline
	// Rebuilt: SPOP took most of a set, so Redis made a new one from the members that stay.
	Rebuilt
	// MergedDense: PFMERGE had a dense HyperLogLog among its sources.
	MergedDense
	// Sorted: SORT reads a sorted set only as a skip list, and leaves it so.
	Sorted
)

// Cause says why a value has its encoding.
type Cause struct {
	Reason Reason
	Gauge
}
