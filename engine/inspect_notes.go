package engine

import (
	"maps"
	"slices"

	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/view"
)

// NotedKeys is the least number of a database's latest keys whose history is kept; twice that is the most.
const NotedKeys = 1024

// notebook is what an observed engine remembers of one database, beyond what Redis keeps.
// Its size is bounded, and it rolls back with the data.
type notebook struct {
	// When recent is full it becomes older, and what was older is forgotten.
	recent, older map[string]keyNotes
	// traces are those of the few keys that were last used, newest first.
	traces [4]*trace
	// cursor is where the last SCAN stopped, or nil.
	cursor *uint64
}

// keyNotes are replaced as a whole, never edited.
type keyNotes struct {
	steps []view.Step
	// cursor is where the last scan of the value stopped, or nil.
	cursor *uint64
	// asBits says that bit commands have used the string.
	asBits bool
}

// trace is what the last command did to a key.
type trace struct {
	key string
	view.Touch
	edits   types.Edits
	bits    []view.Bits
	scanned bool
}

// maxNotedName keeps a huge key's name from being copied.
const maxNotedName = 1024

func (b *notebook) clone() notebook {
	twin := *b
	twin.recent, twin.older = maps.Clone(b.recent), maps.Clone(b.older)
	return twin
}

func (b *notebook) of(name string) keyNotes {
	if notes, ok := b.recent[name]; ok {
		return notes
	}
	return b.older[name]
}

func (b *notebook) set(t *undo.Trail, name []byte, notes keyNotes) {
	if len(name) > maxNotedName {
		return
	}
	key := string(name)
	old, had := b.recent[key]
	if !had && (b.recent == nil || len(b.recent) >= NotedKeys) {
		undo.Set(t, &b.older, b.recent)
		undo.Set(t, &b.recent, map[string]keyNotes{})
	}
	page := b.recent
	page[key] = notes
	t.OnRollback(func() {
		if page[key] = old; !had {
			delete(page, key)
		}
	})
}

// forget drops all that is noted of a key.
func (b *notebook) forget(t *undo.Trail, name []byte) {
	b.dropTrace(t, name)
	for _, page := range [...]map[string]keyNotes{b.recent, b.older} {
		if old, had := page[string(name)]; had {
			key := string(name)
			delete(page, key)
			t.OnRollback(func() { page[key] = old })
		}
	}
}

func (b *notebook) traceOf(name string) *trace {
	for _, last := range b.traces {
		if last != nil && last.key == name {
			return last
		}
	}
	return nil
}

func (b *notebook) dropTrace(t *undo.Trail, name []byte) {
	if at := slices.IndexFunc(b.traces[:], func(last *trace) bool { return last != nil && last.key == string(name) }); at >= 0 {
		undo.Save(t, &b.traces)
		b.traces[at] = nil
	}
}

func (b *notebook) addTrace(t *undo.Trail, name []byte, latest *trace) {
	if b.dropTrace(t, name); len(name) > maxNotedName {
		return
	}
	latest.key = string(name)
	undo.Save(t, &b.traces)
	for i := 0; i < len(b.traces) && latest != nil; i++ {
		b.traces[i], latest = latest, b.traces[i]
	}
}
