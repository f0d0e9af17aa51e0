package types

import (
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// hashEntry has the field as its key, the value as its tail, and the ticket of its deadline.
type hashEntry = dict.Entry[deadline.Ticket]

// tableHash is a hash in a hash table.
type tableHash struct {
	fields    *dict.Dict[deadline.Ticket]
	deadlines deadline.Queue[*hashEntry]
	// textMemory is the modelled memory of all fields and values.
	textMemory int
}

func newTableHash(env *Env, size int) *tableHash {
	return &tableHash{fields: dict.New[deadline.Ticket](env.Seed, size)}
}

func (t *tableHash) clone() *tableHash {
	clone := &tableHash{fields: t.fields.Clone(), textMemory: t.textMemory}
	for i := range t.deadlines.Len() {
		original := t.deadlines.Owner(i)
		e := clone.fields.Peek(original.Key())
		e.Value = 0
		clone.deadlines.Set(nil, &e.Value, e, t.deadlines.When(original.Value))
	}
	return clone
}

func (t *tableHash) encoding(*Env) shape.Encoding { return shape.Hashtable }

func (t *tableHash) len() int { return t.fields.Len() }

func (t *tableHash) memory(env *Env) int {
	return dictMemory(env, t.fields) + t.textMemory + t.deadlines.Len()*version.FieldDeadlineBytes.In(env.Version)
}

func (t *tableHash) get(env *Env, field []byte) ([]byte, bool) {
	e := t.fields.Find(env.Trail, field)
	if e == nil {
		return nil, false
	}
	return e.Tail(), true
}

func (t *tableHash) set(env *Env, field, value []byte) (added bool) {
	if t.fields.OldBuckets() > 0 && env.Version.Has(version.HashLooksBeforeAdding) && t.fields.Peek(field) == nil {
		t.fields.Find(env.Trail, field)
	}
	e, added := t.fields.Put(env.Trail, field, value)
	growth := env.fieldMemory(len(field), len(value))
	if !added {
		growth -= env.fieldMemory(len(field), len(e.Tail()))
		e.SetTail(env.Trail, value)
	}
	undo.Set(env.Trail, &t.textMemory, t.textMemory+growth)
	return added
}

func (t *tableHash) remove(env *Env, field []byte) bool {
	e := t.fields.Peek(field)
	if e == nil {
		return false
	}
	t.deadlines.Set(env.Trail, &e.Value, e, deadline.Never)
	t.fields.Remove(env.Trail, e)
	undo.Set(env.Trail, &t.textMemory, t.textMemory-env.fieldMemory(len(field), len(e.Tail())))
	return true
}

func (t *tableHash) deadline(field []byte) (int64, bool) {
	e := t.fields.Peek(field)
	if e == nil {
		return deadline.Never, false
	}
	return t.deadlines.When(e.Value), true
}

func (t *tableHash) setDeadline(env *Env, field []byte, at int64) {
	e := t.fields.Peek(field)
	t.deadlines.Set(env.Trail, &e.Value, e, at)
}

func (t *tableHash) earliest(*Env) (field []byte, at int64) {
	if t.deadlines.Len() == 0 {
		return nil, deadline.Never
	}
	return t.deadlines.Owner(0).Key(), t.deadlines.Next()
}

func (t *tableHash) each(_ *Env, visit func(field, value []byte, at int64) bool) {
	for e := range t.fields.All() {
		if !visit(e.Key(), e.Tail(), t.deadlines.When(e.Value)) {
			return
		}
	}
}

func (t *tableHash) scan(_ *Env, cursor uint64, visit func(field, value []byte)) uint64 {
	return t.fields.Scan(cursor, func(e *hashEntry) { visit(e.Key(), e.Tail()) })
}

func (t *tableHash) random(env *Env) (field, value []byte) {
	e := t.fields.Random(env.Rand)
	return e.Key(), e.Tail()
}
