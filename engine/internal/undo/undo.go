// Package undo keeps a trail of old values, so that changes can be rolled back at a cost that
// depends on what changed and not on how much data there is. Every structure takes a *Trail in
// its mutating methods; a nil Trail records nothing and costs one comparison.
// It imports nothing of the project.
package undo

import "slices"

// Trail holds the steps that take changes back, oldest first.
type Trail struct {
	steps     []func()
	forgotten Mark
}

// Mark is a place on a trail.
type Mark int

// Mark gives the present place.
func (t *Trail) Mark() Mark { return t.forgotten + Mark(len(t.steps)) }

// Reaches reports whether the trail can still be rolled back to m.
func (t *Trail) Reaches(m Mark) bool { return t.forgotten <= m && m <= t.Mark() }

// Rollback takes back everything recorded since m, newest first.
func (t *Trail) Rollback(m Mark) {
	keep := int(m - t.forgotten)
	for _, step := range slices.Backward(t.steps[keep:]) {
		step()
	}
	clear(t.steps[keep:])
	t.steps = t.steps[:keep]
}

// Forget drops what was recorded before m.
func (t *Trail) Forget(m Mark) {
	drop := int(m - t.forgotten)
	clear(t.steps[:drop])
	t.steps, t.forgotten = t.steps[drop:], m
}

// OnRollback records a step of the caller's own. On a hot path, test t for nil first:
// building the closure allocates.
func (t *Trail) OnRollback(step func()) {
	if t != nil {
		t.steps = append(t.steps, step)
	}
}

// Set stores v in *p.
func Set[T any](t *Trail, p *T, v T) {
	if t != nil {
		save(t, p)
	}
	*p = v
}

// Save records *p, which may be a whole struct, before the caller changes it.
func Save[T any](t *Trail, p *T) {
	if t != nil {
		save(t, p)
	}
}

func save[T any](t *Trail, p *T) {
	old := *p
	t.OnRollback(func() { *p = old })
}

// SaveElements records the contents of s before the caller overwrites them in place.
func SaveElements[T any](t *Trail, s []T) {
	if t != nil {
		saveElements(t, s)
	}
}

func saveElements[T any](t *Trail, s []T) {
	old := slices.Clone(s)
	t.OnRollback(func() { copy(s, old) })
}

// Splice replaces remove elements at index at of *p with a gap of insert elements, and returns
// the gap, which the caller must fill. Only the removed elements are recorded, however long *p is.
func Splice[T any](t *Trail, p *[]T, at, remove, insert int) (gap []T) {
	old := *p
	size := len(old) - remove + insert
	if size > cap(old) {
		// An eighth of slack keeps appends cheap without doubling a million small blocks.
		// The smallest still get room for one more insert like this one.
		const smallInsert = 32
		grown := slices.Grow([]T(nil), size+max(size/8, min(insert, smallInsert)))[:size]
		copy(grown, old[:at])
		copy(grown[at+insert:], old[at+remove:])
		Set(t, p, grown)
		return grown[at : at+insert]
	}
	edited := old[:size]
	if t != nil {
		removed := slices.Clone(old[at : at+remove])
		t.OnRollback(func() {
			copy(old[at+remove:], edited[at+insert:])
			copy(old[at:], removed)
			*p = old
		})
	}
	if remove != insert {
		copy(edited[at+insert:], old[at+remove:])
	}
	*p = edited
	return edited[at : at+insert]
}
