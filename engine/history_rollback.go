package engine

import (
	"math/rand/v2"

	"redisim/engine/internal/undo"
)

// Mark is a state to which an engine can be rolled back: its data with their exact layout, its
// settings, its clients' state, its clock and its random source.
type Mark struct {
	trail     *undo.Trail
	place     undo.Mark
	clock     clock
	random    rand.PCG
	discarded int
}

// Mark notes the present state. From the first Mark on the engine records every change, at a cost
// in time and memory, until Forget or ForgetAll releases the record.
func (e *Engine) Mark() Mark {
	if e.trail == nil {
		e.setTrail(&undo.Trail{})
	}
	return Mark{e.trail, e.trail.Mark(), e.clock, e.random, e.discarded}
}

// Reaches reports whether Rollback could still return to m.
func (e *Engine) Reaches(m Mark) bool {
	return e.trail != nil && m.trail == e.trail && e.trail.Reaches(m.place)
}

// Rollback returns to m, if that is still possible. Later marks must not be used afterwards.
func (e *Engine) Rollback(m Mark) bool {
	if !e.Reaches(m) {
		return false
	}
	e.trail.Rollback(m.place)
	e.clock, e.random, e.due = m.clock, m.random, 0
	e.now, e.discarded = e.clock.read(), m.discarded
	e.tellOutsiders()
	return true
}

// Retained estimates the bytes of data that have gone since m, and are held only to return to it.
func (e *Engine) Retained(m Mark) int { return e.discarded - m.discarded }

// Forget releases the record of what happened before m.
func (e *Engine) Forget(m Mark) {
	if e.Reaches(m) {
		e.trail.Forget(m.place)
	}
}

// ForgetAll voids all marks and stops recording until the next Mark.
func (e *Engine) ForgetAll() { e.setTrail(nil) }

func (e *Engine) setTrail(trail *undo.Trail) { e.trail, e.env.Trail = trail, trail }

// Changes is a counter that rises whenever a command changes data or settings. Expiry does not count.
func (e *Engine) Changes() int64 { return e.changes }
