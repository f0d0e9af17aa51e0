package types

import (
	"strings"

	"redisim/engine/version"
)

// Limit is a setting that decides an encoding.
type Limit uint8

// The limits.
const (
	// FixedLimit stands for a limit that is built into Redis, such as embstr's.
	FixedLimit Limit = iota
	HashEntries
	HashValue
	ListSize
	ListEntries // 3.0's lists only
	ListValue   // 3.0's lists only
	IntsetEntries
	SetEntries
	SetValue
	ZSetEntries
	ZSetValue
	StreamNodeBytes
	StreamNodeEntries
	SparseBytes
	limitCount
)

var limits = [limitCount]struct {
	name    string
	initial int
}{
	HashEntries:       {"hash-max-listpack-entries", 512},
	HashValue:         {"hash-max-listpack-value", 64},
	ListSize:          {"list-max-listpack-size", -2},
	ListEntries:       {"list-max-ziplist-entries", 512},
	ListValue:         {"list-max-ziplist-value", 64},
	IntsetEntries:     {"set-max-intset-entries", 512},
	SetEntries:        {"set-max-listpack-entries", 128},
	SetValue:          {"set-max-listpack-value", 64},
	ZSetEntries:       {"zset-max-listpack-entries", 128},
	ZSetValue:         {"zset-max-listpack-value", 64},
	StreamNodeBytes:   {"stream-node-max-bytes", 4096},
	StreamNodeEntries: {"stream-node-max-entries", 100},
	SparseBytes:       {"hll-sparse-max-bytes", 3000},
}

// Default gives the limit's value on a fresh server.
func (l Limit) Default() int { return limits[l].initial }

// Name gives the setting's name in a version, or "" for a FixedLimit.
func (l Limit) Name(v version.Version) string {
	// Sets never were ziplists, so their limits have one name.
	if v.Has(version.Ziplists) && l != SetEntries && l != SetValue {
		return strings.Replace(limits[l].name, "listpack", "ziplist", 1)
	}
	return limits[l].name
}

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

func (env *Env) gauge(measure Measure, limit Limit, now int) Gauge {
	return Gauge{measure, limit, now, env.Limits[limit]}
}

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
)

// Cause says why a value has its encoding.
type Cause struct {
	Reason Reason
	Gauge
}

// exceeds tests a measure against a limit, and explains a value's conversion if it is over.
func (env *Env) exceeds(value Value, measure Measure, limit Limit, now int) bool {
	if now <= env.Limits[limit] {
		return false
	}
	env.explain(value, Cause{OverLimit, env.gauge(measure, limit, now)})
	return true
}
