package types

import (
	"redisim/engine/internal/block"
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Hash maps fields to values. It starts as one compact block and becomes a hash table for good.
type Hash struct {
	attached
	compact compactHash
	table   *tableHash
	// Ticket is the keyspace's: it queues a hash by the earliest deadline of its fields.
	Ticket deadline.Ticket
}

// hashForm is what both encodings do. A field without a time to live has deadline.Never.
type hashForm interface {
	encoding(env *Env) shape.Encoding
	len() int
	memory(env *Env) int
	get(env *Env, field []byte) (value []byte, found bool)
	// set keeps the deadline of a field that is there.
	set(env *Env, field, value []byte) (added bool)
	remove(env *Env, field []byte) (found bool)
	deadline(field []byte) (at int64, found bool)
	setDeadline(env *Env, field []byte, at int64)
	earliest(env *Env) (field []byte, at int64)
	each(env *Env, visit func(field, value []byte, at int64) (more bool))
	scan(env *Env, cursor uint64, visit func(field, value []byte)) uint64
	random(env *Env) (field, value []byte)
}

func (h *Hash) form() hashForm {
	if h.table != nil {
		return h.table
	}
	return &h.compact
}

// Type implements Value.
func (h *Hash) Type() shape.Type { return shape.Hash }

// Encoding implements Value.
func (h *Hash) Encoding() shape.Encoding { return h.form().encoding(h.env) }

// Len implements Value.
func (h *Hash) Len() int { return h.form().len() }

// Memory implements Value.
func (h *Hash) Memory() int { return objectBytes + h.form().memory(h.env) }

// Gauges implements Value.
func (h *Hash) Gauges() []shape.Gauge {
	longest, seen := 0, 0
	h.form().each(h.env, func(field, value []byte, _ int64) bool {
		longest = max(longest, len(field), len(value))
		seen++
		return seen < GaugeSample
	})
	return []shape.Gauge{
		h.env.gauge(shape.Elements, shape.HashEntries, h.Len()),
		h.env.gauge(shape.ElementBytes, shape.HashValue, longest),
	}
}

// Clone implements Value.
func (h *Hash) Clone() Value {
	clone := &Hash{attached: h.attached, compact: compactHash{h.compact.block.Clone(), h.compact.timed}}
	if h.table != nil {
		clone.table = h.table.clone()
	}
	return clone
}

// Blocks gives the bytes of a ziplist or a listpack.
func (h *Hash) Blocks() [][]byte {
	if h.table != nil {
		return nil
	}
	return [][]byte{h.compact.block.Bytes()}
}

// Get gives a field's value, which holds until the next call on any value.
func (h *Hash) Get(field []byte) (value []byte, found bool) { return h.form().get(h.env, field) }

// Expect converts the hash, as Redis does before it stores anything, if the fields and values
// that a command is about to set cannot all go into a compact block.
func (h *Hash) Expect(pairs [][]byte) {
	if h.table != nil {
		return
	}
	asked := h.env.gauge(shape.Elements, shape.HashEntries, len(pairs)/2)
	if asked.Over() && h.env.Version.Has(version.HashCountsArguments) {
		h.env.explain(h, shape.Cause{Reason: shape.AskedOverLimit, Gauge: asked})
		h.convert(asked.Now)
	}
	for i := 0; i < len(pairs) && h.table == nil; i += 2 {
		h.makeRoom(pairs[i], pairs[i+1])
	}
	if h.table == nil && h.compact.block.Size() == 0 {
		h.compact.block = h.env.blockFor(pairs)
	}
}

// Decline is told of a write that HSETNX does not make. Old versions have made room for it by then.
func (h *Hash) Decline(field, value []byte) {
	if h.table == nil && h.env.Version.Has(version.HashConvertsBeforeLooking) {
		h.makeRoom(field, value)
	}
}

func (h *Hash) makeRoom(field, value []byte) {
	if h.env.exceeds(h, shape.FieldBytes, shape.HashValue, len(field)) ||
		h.env.exceeds(h, shape.ValueBytes, shape.HashValue, len(value)) ||
		h.compact.block.Size()+len(field)+len(value) > block.MaxSize {
		h.convert(h.Len())
	}
}

// Set stores a field and ends its time to live.
func (h *Hash) Set(field, value []byte) (added bool) {
	added = h.Update(field, value)
	if !added && h.NextDeadline() != deadline.Never {
		h.form().setDeadline(h.env, field, deadline.Never)
	}
	return added
}

// Update stores a field and keeps its time to live.
func (h *Hash) Update(field, value []byte) (added bool) {
	if h.table == nil && h.env.Version.Has(version.HashChecksEveryWrite) {
		h.makeRoom(field, value)
	}
	added = h.form().set(h.env, field, value)
	h.env.wrote(h, field)
	if h.table == nil && h.env.exceeds(h, shape.Elements, shape.HashEntries, h.compact.len()) {
		h.convert(h.Len())
	}
	return added
}

// Delete removes a field.
func (h *Hash) Delete(field []byte) (found bool) { return h.form().remove(h.env, field) }

func (h *Hash) convert(size int) {
	if h.env.Version.Has(version.HashTableGrowsFromFour) {
		size = 0
	}
	table := newTableHash(h.env, size)
	h.env.untrailed(func() {
		h.compact.each(h.env, func(field, value []byte, at int64) bool {
			table.set(h.env, field, value)
			table.setDeadline(h.env, field, at)
			return true
		})
	})
	undo.Set(h.env.Trail, &h.table, table)
	undo.Set(h.env.Trail, &h.compact, compactHash{})
}

// Each implements Collection.
func (h *Hash) Each(visit func(field, value []byte)) {
	h.form().each(h.env, func(field, value []byte, _ int64) bool {
		visit(field, value)
		return true
	})
}

// Scan implements Collection.
func (h *Hash) Scan(cursor uint64, visit func(field, value []byte)) uint64 {
	return h.form().scan(h.env, cursor, visit)
}

// Random implements Collection.
func (h *Hash) Random() (field, value []byte) { return h.form().random(h.env) }

// AllowDeadlines makes a compact hash a listpackex. Redis does so as soon as a command asks for
// a time to live, whether or not any field then gets one.
func (h *Hash) AllowDeadlines() {
	if h.table == nil && !h.compact.timed {
		h.env.explain(h, shape.Cause{Reason: shape.FieldDeadline})
		undo.Set(h.env.Trail, &h.compact, h.compact.withDeadlines(h.env.listpackFormat()))
	}
}

// Deadline gives the time at which a field expires, or deadline.Never.
func (h *Hash) Deadline(field []byte) (at int64, found bool) { return h.form().deadline(field) }

// SetDeadline sets or, with deadline.Never, removes the deadline of a field that is there.
func (h *Hash) SetDeadline(field []byte, at int64) {
	if at != deadline.Never {
		h.AllowDeadlines()
	}
	h.form().setDeadline(h.env, field, at)
	h.env.wrote(h, field)
}

// NextDeadline gives the earliest deadline of any field, or deadline.Never.
func (h *Hash) NextDeadline() int64 {
	_, at := h.form().earliest(h.env)
	return at
}

// Expire removes the fields that are due, and counts them.
func (h *Hash) Expire(now int64) (removed int) {
	for field, at := h.form().earliest(h.env); at <= now; field, at = h.form().earliest(h.env) {
		h.Delete(field)
		removed++
	}
	return removed
}
