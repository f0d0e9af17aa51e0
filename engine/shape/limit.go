package shape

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
	StreamRepeatSeconds  // how long IDMP remembers a message
	StreamRepeatMessages // and how many of each producer
	SparseBytes
	// LimitCount is one more than the last Limit.
	LimitCount
)

var limits = [LimitCount]struct {
	name    string
	initial int
}{
	HashEntries:          {"hash-max-listpack-entries", 512},
	HashValue:            {"hash-max-listpack-value", 64},
	ListSize:             {"list-max-listpack-size", -2},
	ListEntries:          {"list-max-ziplist-entries", 512},
	ListValue:            {"list-max-ziplist-value", 64},
	IntsetEntries:        {"set-max-intset-entries", 512},
	SetEntries:           {"set-max-listpack-entries", 128},
	SetValue:             {"set-max-listpack-value", 64},
	ZSetEntries:          {"zset-max-listpack-entries", 128},
	ZSetValue:            {"zset-max-listpack-value", 64},
	StreamNodeBytes:      {"stream-node-max-bytes", 4096},
	StreamNodeEntries:    {"stream-node-max-entries", 100},
	StreamRepeatSeconds:  {"stream-idmp-duration", 100},
	StreamRepeatMessages: {"stream-idmp-maxsize", 100},
	SparseBytes:          {"hll-sparse-max-bytes", 3000},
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

// Versions gives the versions that have the setting.
func (l Limit) Versions() version.Trait {
	switch l {
	case ListEntries, ListValue:
		return version.Trait{First: version.V30, Last: version.V30}
	case ListSize, StreamNodeBytes, StreamNodeEntries:
		return version.Trait{First: version.V62, Last: version.V88}
	case StreamRepeatSeconds, StreamRepeatMessages:
		return version.StreamProducers
	case SetEntries, SetValue:
		return version.Trait{First: version.V72, Last: version.V88}
	default:
		return version.Trait{First: version.V30, Last: version.V88}
	}
}
