package engine

import (
	"slices"

	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/view"
)

// Inspect copies a window on the structure that holds a key's value, or gives nil for a missing
// key. It changes nothing, and its cost does not grow with the value.
func (e *Engine) Inspect(db int, name string, window view.Window) view.Structure {
	found := e.peek(place{db, name})
	if found == nil {
		return nil
	}
	notes, last := e.dbs[db].notes.of(name), e.dbs[db].notes.traceOf(name)
	look := types.Look{Window: window, Cursor: notes.cursor, AsBits: notes.asBits, Until: e.until, Since: e.since}
	if last != nil {
		look.Edits, look.Bits, look.Scanned = last.edits, last.bits, last.scanned
	}
	value := e.valueOf(found, new(types.ShortString))
	structure := value.Inspect(&look)
	if text, ok := structure.(*view.Text); ok && value.Encoding() == shape.Raw {
		// Only the key's own facts can tell that it is too long, or was so before a RENAME.
		if gauge := gaugesOf(found, value)[0]; gauge.Over() {
			text.Cause = shape.Cause{Reason: shape.OverLimit, Gauge: gauge}
		} else if n := len(notes.steps); n > 0 && notes.steps[n-1].Cause.Measure == shape.KeyAndValueBytes {
			text.Cause = notes.steps[n-1].Cause
		}
	}
	return structure
}

// InspectKeyspace is Inspect for a database's own hash table.
func (e *Engine) InspectKeyspace(db int, window view.Window) *view.Table {
	look := types.Look{Window: window, Cursor: e.dbs[db].notes.cursor, Scanned: true}
	return types.InspectTable(e.dbs[db].keys, &look, nil)
}

// Story gives what the engine remembers of a key's encodings and of the last command on it.
// It is empty unless the engine is observed.
func (e *Engine) Story(db int, name string) view.Story {
	story := view.Story{Steps: slices.Clone(e.dbs[db].notes.of(name).steps)}
	if last := e.dbs[db].notes.traceOf(name); last != nil {
		touch := last.Touch
		story.Last = &touch
	}
	return story
}

// gaugesOf gives those of a value's gauges that are exact. A raw string does not know its key,
// so that is added here where it counts.
func gaugesOf(found *entry, value types.Value) []shape.Gauge {
	gauges := value.Gauges()
	if value.Encoding() == shape.Raw && gauges[0].Measure == shape.KeyAndValueBytes {
		gauges[0].Now += len(found.Key())
	}
	return slices.DeleteFunc(gauges, func(g shape.Gauge) bool {
		return g.Measure == shape.ElementBytes && value.Len() > types.GaugeSample
	})
}
