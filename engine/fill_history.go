package engine

import (
	"strconv"
	"strings"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
)

// This file keeps a fill of millions cheap for the trail and for the journal.

// fill is a call of Fill, of whose commands some are done.
type fill struct {
	place
	kind    string
	n, done int
	// existed tells whether the key did before.
	existed bool
}

func (f fill) makesKeys() bool { return strings.EqualFold(f.kind, "keys") }

// spareTrail comes after a fill's first command, and stops the trail if the rest can go into a new
// value or database, which a rollback drops as a whole. An old one is copied for that, unless it is
// so large that recording each step costs less.
func (c *Client) spareTrail(f fill) {
	const copiesForAStep, leastSteps = 16, 1000
	e, db := c.engine, c.keyspace()
	// Eviction reaches into other values and databases.
	if e.trail == nil || f.n < leastSteps || e.settings.maxMemory > 0 && e.settings.policy.by != neverEvict {
		return
	}
	if f.makesKeys() {
		if db.keys.Len() > copiesForAStep*f.n {
			return
		}
		undo.Set(e.trail, &e.dbs[c.db], db.clone(e.trail))
	} else if !c.open([]byte(f.name)).detach(f.existed, copiesForAStep*f.n) {
		return
	}
	undo.Save(e.trail, &e.memory)
	undo.Save(e.trail, &db.memory)
	undo.Set(e.trail, &c.keyspace().notes, db.notes.clone())
	for _, other := range e.clients {
		other.save() // its watch may be spoiled
	}
	e.setTrail(nil)
}

// detach gives the key a value that no mark knows, if that takes copying no more than so many
// elements. The key stays open, so the keyspace is not looked into, and does not move, afterwards.
func (k *key) detach(existed bool, most int) bool {
	hash, isHash := k.value.(*types.Hash)
	if k.entry.Value.value == nil || k.value.Len() > most || isHash && hash.Ticket != 0 {
		return false
	}
	if existed {
		k.value = k.value.Clone()
		k.store()
	}
	return true
}

// clone copies the keys and their deadlines. The values are shared, so they may only be replaced.
func (d *database) clone(t *undo.Trail) *database {
	twin := *d
	twin.keys, twin.deadlines, twin.timedHashes = d.keys.Clone(), deadline.Queue[*entry]{}, deadline.Queue[*entry]{}
	for i := range d.deadlines.Len() {
		found := twin.keys.Peek(d.deadlines.Owner(i).Key())
		at := d.deadlines.When(found.Value.deadline)
		found.Value.deadline = 0
		twin.deadlines.Set(nil, &found.Value.deadline, found, at)
	}
	for i := range d.timedHashes.Len() {
		found := twin.keys.Peek(d.timedHashes.Owner(i).Key())
		hash := found.Value.value.(*types.Hash)
		undo.Set(t, &hash.Ticket, 0)
		twin.timedHashes.Set(nil, &hash.Ticket, found, hash.NextDeadline())
	}
	return &twin
}

// recordFill makes one record of all the commands that are done.
func (e *Engine) recordFill(f fill) {
	if e.journal == nil || f.done == 0 || strings.EqualFold(f.kind, "stream") {
		return
	}
	r := &record{db: f.db, commands: f.done - 1, redo: f.redo}
	if f.makesKeys() {
		r.part = func(p place) *record { return f.part(r, p) }
	} else {
		r.met = []meeting{{f.place, f.existed, true}}
		r.command = e.commands.find([]byte(fillerOf(f.kind).command))
	}
	e.record(r)
}

func (f fill) redo(p *replay) {
	commands, _ := FillCommands(f.name, f.kind, f.n)
	left := f.done
	for args := range commands {
		p.run(p.commands.find(args[0]), args)
		if left--; left == 0 {
			break
		}
	}
}

// part gives the SET by which a fill of keys made one of them, or nil if it did not.
func (f fill) part(whole *record, key place) *record {
	digits, named := strings.CutPrefix(key.name, f.name+":")
	i, _ := strconv.Atoi(digits)
	if !named || key.db != f.db || i < 1 || i > f.done || strconv.Itoa(i) != digits {
		return nil
	}
	keys := fillerOf(f.kind)
	return &record{
		db: f.db, now: whole.now, limits: whole.limits, met: []meeting{{key, false, true}},
		command: Lookup(keys.command), args: resp.Args(append([]string{keys.command, key.name}, keys.element(i)...)),
	}
}
