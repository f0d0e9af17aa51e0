package engine

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
)

// Description is a copy of the facts about a key. Making one changes nothing: it expires no key,
// moves no rehash and counts as no use.
type Description struct {
	DB       int
	Key      string
	Type     shape.Type
	Encoding shape.Encoding
	// Len counts elements, or the bytes of a string.
	Len int
	// Memory models what real Redis allocates for the key.
	Memory int
	// TTL is the time left, if the key Expires.
	TTL     time.Duration
	Expires bool
	// Gauges measure the value against the limits of its small encoding. Keys leaves them out.
	// The longest element is left out too when there are too many to look at.
	Gauges []shape.Gauge
}

// Describe gives the facts about one key, if it exists.
func (e *Engine) Describe(db int, name string) (Description, bool) {
	description, exists := e.Glance(db, name)
	if exists {
		description.Gauges = gaugesOf(e.peek(place{db, name}), e.peekValue(db, name))
	}
	return description, exists
}

// Glance is Describe without the gauges, which makes it cheap.
func (e *Engine) Glance(db int, name string) (Description, bool) {
	found := e.peek(place{db, name})
	if found == nil {
		return Description{}, false
	}
	return e.describe(db, found), true
}

func (e *Engine) describe(db int, found *entry) Description {
	value, at := e.valueOf(found, new(types.ShortString)), e.dbs[db].deadlines.When(found.Value.deadline)
	description := Description{
		DB: db, Key: string(found.Key()), Type: value.Type(), Encoding: value.Encoding(), Len: value.Len(),
		Memory: types.KeyMemory(e.env, found.Key(), value, at != deadline.Never) + types.RehashMemory(value), Expires: at != deadline.Never,
	}
	if description.Expires {
		description.TTL = e.until(at)
	}
	return description
}

// KeyCount counts the keys of a database.
func (e *Engine) KeyCount(db int) int { return e.dbs[db].keys.Len() }

// TotalKeys counts the keys of all databases.
func (e *Engine) TotalKeys() (total int) {
	for _, db := range e.dbs {
		total += db.keys.Len()
	}
	return total
}

// SortedKeys is the size up to which Keys gives a database in the order of its names.
const SortedKeys = 2000

// Keys describes up to n keys from an offset on, at a cost that does not grow with the database.
// Past SortedKeys they come in the hash table's order, and the offset is only approximate.
func (e *Engine) Keys(db, offset, n int) []Description {
	var descriptions []Description
	for _, found := range e.dbs[db].window(offset, n) {
		descriptions = append(descriptions, e.describe(db, found))
	}
	return descriptions
}

// KeysMatching describes up to n keys that match a glob pattern, sorted, and tells whether there are more.
func (e *Engine) KeysMatching(db int, pattern string, n int) (descriptions []Description, more bool) {
	filter := nameFilter{pattern: []byte(pattern)}
	for found := range e.dbs[db].keys.All() {
		if !filter.passes(found.Key()) {
			continue
		}
		if descriptions = append(descriptions, e.describe(db, found)); len(descriptions) > max(n, SortedKeys) {
			break
		}
	}
	slices.SortFunc(descriptions, func(a, b Description) int { return strings.Compare(a.Key, b.Key) })
	return descriptions[:min(n, len(descriptions))], len(descriptions) > n
}

// KeyIndex gives the offset at which Keys has a key, if it exists and the keys are sorted.
func (e *Engine) KeyIndex(db int, name string) (index int, ok bool) {
	keys := e.dbs[db].keys
	if keys.Len() > SortedKeys || keys.Peek([]byte(name)) == nil {
		return 0, false
	}
	for found := range keys.All() {
		if string(found.Key()) < name {
			index++
		}
	}
	return index, true
}

func (d *database) window(offset, n int) (entries []*entry) {
	count := d.keys.Len()
	if count <= SortedKeys {
		entries = slices.SortedFunc(d.keys.All(), func(a, b *entry) int { return bytes.Compare(a.Key(), b.Key()) })
		return entries[min(offset, count):min(offset+n, count)]
	}
	_, _, moved := d.keys.Layout()
	for found := range d.keys.From(moved + offset*(d.keys.Buckets()-moved)/count) {
		if len(entries) == n {
			break
		}
		entries = append(entries, found)
	}
	return entries
}

// UsedMemory models what real Redis allocates for all keys and values.
func (e *Engine) UsedMemory() int { return e.memory }

// Blocks gives a copy of each ziplist, listpack or intset of a key, in order. A list element that
// is too long for a block stands for its own node. Other encodings, and a missing key, have none.
func (e *Engine) Blocks(db int, name string) [][]byte {
	if found := e.peek(place{db, name}); found != nil {
		if value, ok := found.Value.value.(interface{ Blocks() [][]byte }); ok {
			return cloneArgs(value.Blocks())
		}
	}
	return nil
}
