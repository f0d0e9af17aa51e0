package engine

import (
	"slices"

	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/view"
)

// observer is the state of the command in hand, while the engine is observed.
type observer struct {
	// writes counts its writes. Past maxNotedWrites it is a flood, which must not push the
	// student's own keys out of the notebook.
	writes int
	bits   []view.Bits
}

const maxNotedWrites = 64

// Observe turns on or off what only Inspect and Story need: each key's history of encodings, the
// marks of the last write, search paths and scan cursors. It is off at first, and then costs
// nothing. Turning it off forgets them.
func (e *Engine) Observe(on bool) {
	if e.env.Observed && !on {
		for _, db := range e.dbs {
			db.notes = notebook{}
		}
	}
	e.env.Observed = on
}

// Observed reports whether Observe is on.
func (e *Engine) Observed() bool { return e.env.Observed }

// runningWords copies the start of the running command.
func (e *Engine) runningWords() []string {
	const most = 12
	words := make([]string, min(len(e.running.args), most))
	for i := range words {
		words[i] = view.Cut(e.running.args[i])
	}
	if len(e.running.args) > most {
		words[most-1] = "..."
	}
	return words
}

// noteEvent keeps a key's history of encodings.
func (e *Engine) noteEvent(event *Event) {
	book := &e.dbs[event.DB].notes
	step := view.Step{To: event.To, Cause: event.Cause, MemoryAfter: event.MemoryAfter}
	switch event.Kind {
	case Converted:
		step.From, step.MemoryBefore, step.OneWay, step.Command = event.From, event.MemoryBefore, event.OneWay(), e.runningWords()
		book.set(e.trail, event.Key, book.of(string(event.Key)).with(step))
	case Created, Replaced:
		if book.forget(e.trail, event.Key); e.observer.writes < maxNotedWrites {
			step.Command = e.runningWords()
			book.set(e.trail, event.Key, keyNotes{}.with(step))
		}
	case Emptied, Deleted, Moved, Expired, Evicted:
		book.forget(e.trail, event.Key)
	}
}

func (n keyNotes) with(step view.Step) keyNotes {
	n.steps = append(slices.Clip(n.steps[max(len(n.steps)+1-view.MaxSteps, 0):]), step)
	return n
}

// noteWrite leaves the trace of a write that has just been stored.
func (k *key) noteWrite() {
	e, book := k.engine, &k.database().notes
	if e.running.command != nil {
		e.observer.writes++
	}
	if e.running.command == nil || e.observer.writes > maxNotedWrites {
		book.dropTrace(e.trail, k.name)
		return
	}
	touch := view.Touch{Command: e.runningWords(), Wrote: true, Before: k.sizes, After: types.SizesOf(k.value)}
	book.addTrace(e.trail, k.name, &trace{Touch: touch, edits: e.env.EditsOf(k.value)})
	k.sizes = touch.After
}

// noteOverwrite forgets how the old value was used.
func (k *key) noteOverwrite() {
	book := &k.database().notes
	if notes := book.of(string(k.name)); notes.asBits || notes.cursor != nil {
		book.set(k.engine.trail, k.name, keyNotes{steps: notes.steps})
	}
}

// inherit gives a key the notes of the one that was moved to it.
func (k *key) inherit(notes keyNotes) {
	book := &k.database().notes
	birth := book.of(string(k.name)).steps
	// From Redis 8.8 a longer name can turn an embstr raw.
	if n := len(notes.steps); n > 0 && len(birth) > 0 && notes.steps[n-1].To == shape.Embstr && birth[0].To != shape.Embstr {
		step := birth[0]
		step.From, step.MemoryBefore = shape.Embstr, notes.steps[n-1].MemoryAfter
		notes = notes.with(step)
	}
	if len(notes.steps) > 0 || len(birth) > 0 {
		book.set(k.engine.trail, k.name, notes)
	}
}

// noteField adds one of BITFIELD's integers to what the next noteBits shows.
func (c *Client) noteField(bits view.Bits) {
	if e := c.engine; e.env.Observed && len(e.observer.bits) < view.MaxMarks {
		e.observer.bits = append(e.observer.bits, bits)
	}
}

// noteBits ends a bit command, after any write has been stored.
func (c *Client) noteBits(name []byte, bits ...view.Bits) {
	if c.engine.env.Observed {
		c.traceBits(name, slices.Concat(c.engine.observer.bits, bits))
	}
}

func (c *Client) traceBits(name []byte, bits []view.Bits) {
	e, book := c.engine, &c.keyspace().notes
	e.observer.bits = nil
	if found := c.keyspace().keys.Peek(name); found == nil || typeOf(found) != shape.String {
		return
	}
	if notes := book.of(string(name)); !notes.asBits {
		notes.asBits = true
		book.set(e.trail, name, notes)
	}
	if e.observer.writes <= maxNotedWrites {
		wrote := slices.ContainsFunc(bits, func(b view.Bits) bool { return b.Written })
		book.addTrace(e.trail, name, &trace{Touch: view.Touch{Command: e.runningWords(), Wrote: wrote}, bits: bits})
	}
}

// noteKeyScan keeps the cursor that SCAN answers.
func (c *Client) noteKeyScan(cursor uint64) {
	if c.engine.env.Observed {
		undo.Set(c.engine.trail, &c.keyspace().notes.cursor, new(cursor))
	}
}

// noteScan keeps the cursor that HSCAN, SSCAN or ZSCAN answers.
func (c *Client) noteScan(name []byte, value types.Value, cursor uint64) {
	e, book := c.engine, &c.keyspace().notes
	if !e.env.Observed || value.Len() == 0 {
		return
	}
	if z, ok := value.(*types.ZSet); ok {
		z.ForgetSearch()
	}
	notes := book.of(string(name))
	notes.cursor = new(cursor)
	book.set(e.trail, name, notes)
	book.addTrace(e.trail, name, &trace{Touch: view.Touch{Command: e.runningWords()}, scanned: true})
}
