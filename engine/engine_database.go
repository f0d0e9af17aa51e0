package engine

import (
	"redisim/engine/internal/deadline"
	"redisim/engine/internal/dict"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
)

// database is one keyspace. FLUSHDB and SWAPDB replace it as a whole.
type database struct {
	keys *dict.Dict[slot]
	// deadlines has the keys with a time to live, and timedHashes the hashes with such fields.
	deadlines   deadline.Queue[*entry]
	timedHashes deadline.Queue[*entry]
	memory      int
	notes       notebook
}

// slot is what a database keeps for a key.
type slot struct {
	// value is nil for an int or an embstr, whose bytes are the entry's tail.
	value    types.Value
	deadline deadline.Ticket
	usage    usage
}

type entry = dict.Entry[slot]

func (e *Engine) newDatabase() *database { return &database{keys: dict.New[slot](e.env.Seed, 0)} }

// valueOf gives the value of an entry; a short string is viewed through room.
func (e *Engine) valueOf(found *entry, room *types.ShortString) types.Value {
	if found.Value.value != nil {
		return found.Value.value
	}
	*room = types.Unpack(e.env, found.Key(), found.Tail())
	return room
}

func typeOf(found *entry) shape.Type {
	if found.Value.value == nil {
		return shape.String
	}
	return found.Value.value.Type()
}

// flush empties a database.
func (e *Engine) flush(db int) {
	old := e.dbs[db]
	undo.Set(e.trail, &e.dbs[db], e.newDatabase())
	undo.Set(e.trail, &e.memory, e.memory-old.memory)
	e.discarded += old.memory
	e.stats.dirty += int64(old.keys.Len())
	e.replaced(db, old)
	if event := e.newEvent(Flushed, db, nil); event != nil && old.keys.Len() > 0 {
		event.Count = old.keys.Len()
		e.emit()
	}
}

// replaced tells those who watch or wait for a key that its whole database has been exchanged.
func (e *Engine) replaced(db int, old *database) {
	e.changes++
	for _, p := range e.watchers.places() {
		name := []byte(p.name)
		if p.db == db && (old.keys.Peek(name) != nil || e.dbs[db].keys.Peek(name) != nil) {
			e.spoilWatches(db, name)
		}
	}
	for _, p := range e.waiters.places() {
		if p.db == db {
			e.ready = append(e.ready, p)
		}
	}
}

// peek finds a key without any effect: it moves no rehash and counts as no use.
func (e *Engine) peek(at place) *entry { return e.dbs[at.db].keys.Peek([]byte(at.name)) }

func (e *Engine) peekValue(db int, name string) types.Value {
	if found := e.peek(place{db, name}); found != nil {
		return e.valueOf(found, new(types.ShortString))
	}
	return nil
}
