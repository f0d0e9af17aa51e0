// Package types holds Redis's data types. A type alone knows its encodings, and converts between
// them when a limit is crossed; it knows nothing of keys, clients or replies.
// It imports the structures beside it, undo, num, jemalloc, job, snapshot, shape, version and view.
package types

import (
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/engine/view"
)

// Value is what a key holds. The zero value of each type is empty and ready once it is attached;
// it settles its encoding at the first insert.
type Value interface {
	// Attach gives a new value its surroundings.
	Attach(env *Env)
	Type() shape.Type
	Encoding() shape.Encoding
	// Len counts elements, or the bytes of a string.
	Len() int
	// Memory models, in constant time, the bytes that real Redis allocates for the value.
	Memory() int
	// Gauges measures the value against each limit of its small encoding. It reads no more than
	// a bounded part of a large value.
	Gauges() []shape.Gauge
	// Clone copies the value with its encoding.
	Clone() Value
	// Inspect copies a window on the structure that holds the value.
	Inspect(look *Look) view.Structure
}

// Collection is a hash, set or sorted set, for the commands that scan them or draw from them.
// Each member comes with its value, its score's digits, or nil; both hold until the next one.
type Collection interface {
	Value
	// Each visits the members in the order of the encoding.
	Each(visit func(member, value []byte))
	// Scan visits the members at a cursor and gives the next. A compact encoding has one step.
	Scan(cursor uint64, visit func(member, value []byte)) uint64
	// Random picks a member of a collection that is not empty.
	Random() (member, value []byte)
}

// GaugeSample bounds the elements that Gauges reads to find the longest.
const GaugeSample = 2048

// attached is embedded in each type.
type attached struct{ env *Env }

// Attach implements Value.
func (a *attached) Attach(env *Env) { a.env = env }

// blockEncoding names the compact blocks of the chosen version.
func (env *Env) blockEncoding() shape.Encoding {
	if env.Version.Has(version.Ziplists) {
		return shape.Ziplist
	}
	return shape.Listpack
}
