package engine

import (
	"redisim/engine/internal/types"
	"redisim/engine/shape"
)

// EventKind says what happened to a key.
type EventKind uint8

// The kinds of event.
const (
	// Created: the key was born, in the encoding To.
	Created EventKind = iota + 1
	// Converted: its encoding changed.
	Converted
	// Replaced: it was overwritten with a value of another type.
	Replaced
	// LostTTL: it was overwritten, which ended its time to live.
	LostTTL
	// Emptied: it went with its last element.
	Emptied
	// Deleted: a command removed it.
	Deleted
	// Moved: its value went to another key or database.
	Moved
	// Expired: its time to live ran out.
	Expired
	// FieldsExpired: that of Count of its fields ran out.
	FieldsExpired
	// Evicted: it was removed to stay within maxmemory.
	Evicted
	// OverDataLimit: DataLimit, and not maxmemory, refused a write. There is no Key.
	OverDataLimit
	// IdleSetting: CONFIG SET changed the setting named by Key, which has no effect here.
	IdleSetting
	// Flushed: all Count keys of the database went. There is no Key.
	Flushed
)

// Event is something that real Redis does without saying so. It and its slices hold only during
// the call of a listener.
type Event struct {
	Kind EventKind
	DB   int
	Key  []byte
	// Type and To describe the value now, or as it last was; FromType and From, before the event.
	Type, FromType shape.Type
	From, To       shape.Encoding
	// Cause says why the value has the encoding To. A conversion without one is an overwrite.
	Cause shape.Cause
	// MemoryBefore and MemoryAfter model what real Redis allocates for the key.
	MemoryBefore, MemoryAfter int
	Count                     int
	// Client and Command caused the event. Both are nil when only time did.
	Client  *Client
	Command [][]byte
}

// OneWay reports whether a conversion lasts for as long as the server holds the value. The others
// are a string's, which the next SET decides anew, and a list's between listpack and quicklist.
func (e *Event) OneWay() bool {
	if e.Type == shape.String {
		return e.To == shape.Dense
	}
	return e.Cause.Reason != shape.NoReason && e.From != shape.Quicklist && e.To != shape.Quicklist
}

// Listen adds a function that gets every event. It runs inside the engine, so it must not call it.
func (e *Engine) Listen(listener func(*Event)) {
	e.listeners = append(e.listeners, listener)
}

// newEvent starts an event for emit, or gives nil when nobody listens.
func (e *Engine) newEvent(kind EventKind, db int, name []byte) *Event {
	if len(e.listeners) == 0 && !e.env.Observed {
		return nil
	}
	e.event = Event{Kind: kind, DB: db, Key: name, Client: e.running.client, Command: e.running.args}
	return &e.event
}

func (e *Engine) emit() {
	if e.env.Observed {
		e.noteEvent(&e.event)
	}
	for _, listener := range e.listeners {
		listener(&e.event)
	}
}

func (k *key) newEvent(kind EventKind) *Event {
	event := k.engine.newEvent(kind, k.db, k.name)
	if event != nil {
		event.Type, event.To, event.MemoryAfter = k.stored.kind, k.stored.encoding, k.stored.memory
		event.FromType, event.From, event.MemoryBefore = event.Type, event.To, event.MemoryAfter
	}
	return event
}

// report emits an event that needs no details.
func (k *key) report(kind EventKind) {
	if k.newEvent(kind) != nil {
		k.engine.emit()
	}
}

// reportChange emits an event that compares the stored value with what it was before.
func (k *key) reportChange(kind EventKind, before summary) {
	event := k.newEvent(kind)
	if event == nil {
		return
	}
	event.FromType, event.From, event.MemoryBefore = before.kind, before.encoding, before.memory
	event.MemoryAfter += types.RehashMemory(k.value)
	if short, ok := k.value.(*types.ShortString); ok {
		event.Cause = short.Cause()
	} else {
		event.Cause = k.engine.env.CauseFor(k.value)
	}
	k.engine.emit()
}
