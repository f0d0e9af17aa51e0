package engine

import (
	"slices"

	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
	"redisim/engine/shape"
)

// journal holds the latest commands that stored a value, so that another version can run them.
// A transaction or a script appears as its commands, and a blocked command when it is served.
// What only removes keys or sets their time to live is left out, since each record says which of
// its keys existed. So are a stream's commands: its one encoding does not depend on its history.
type journal struct {
	kept keptRecords
	// met lists the keys that the running command has looked up, opened or stored so far.
	met []meeting
}

type keptRecords struct {
	records []*record
	bytes   int
}

// meeting is a key as one command found it.
type meeting struct {
	place
	existed, stored bool
}

// record is one write, with all that decided its outcome.
type record struct {
	db     int
	now    int64
	limits *[shape.LimitCount]int
	met    []meeting
	// command and args are what ran, or the first of what a fill ran.
	command *Command
	args    [][]byte
	// redo, unless it is nil, stands in for running the command.
	redo func(*replay)
	// commands counts those of a fill, after the first.
	commands int
	// part is set for a fill of many keys, which it does not list. It gives the record of one, or nil.
	part func(place) *record
	// swapped holds the two databases of SWAPDB.
	swapped []int
	bytes   int
}

// KeepJournal starts or ends the record of writes by which Variants and SetVersion go.
func (e *Engine) KeepJournal(keep bool) {
	if !keep {
		e.journal = nil
	} else if e.journal == nil {
		e.journal = new(journal)
	}
}

// meet notes a key that the running command has come across.
func (e *Engine) meet(db int, name []byte, existed, stored bool) {
	if e.journal != nil {
		e.journal.meet(db, name, existed, stored)
	}
}

func (j *journal) meet(db int, name []byte, existed, stored bool) {
	j.met = append(j.met, meeting{place{db, string(name)}, existed, stored})
}

// runRecorded is runTimed while there is a journal.
func (c *Client) runRecorded(command *Command, args [][]byte) error {
	e, start := c.engine, len(c.Out.Bytes)
	e.journal.met = nil
	err := c.runTimed(command, args)
	met := e.journal.met
	if e.journal.met = nil; command.Group == "stream" || !slices.ContainsFunc(met, func(m meeting) bool { return m.stored }) {
		return err
	}
	r := &record{db: c.db, met: merged(met), command: command, args: cloneArgs(args)}
	if command.Name == "spop" {
		r.pinPop(c.Out.Bytes[start:])
	}
	e.record(r)
	return err
}

// merged lists each key once, as it was first found.
func merged(met []meeting) (once []meeting) {
	index := map[place]int{}
	for _, m := range met {
		if at, seen := index[m.place]; seen {
			once[at].stored = once[at].stored || m.stored
		} else {
			index[m.place], once = len(once), append(once, m)
		}
	}
	return once
}

// pinPop takes chance out of SPOP. SREM would not do, since it never rebuilds a set.
func (r *record) pinPop(reply []byte) {
	popped := map[string]bool{}
	for token, rest, err := resp.Next(reply); err == nil; token, rest, err = resp.Next(rest) {
		if !token.Kind.IsAggregate() {
			popped[string(token.Text)] = true
			r.bytes += recordedWordBytes + len(token.Text)
		}
	}
	r.redo = func(p *replay) {
		if s, k, _ := edit[types.Set](p.client, r.args[1]); s != nil {
			s.PopThese(popped)
			k.changed(len(popped))
		}
	}
}

// recordFieldExpiry notes that the fields of a hash that are due are about to go.
func (k *key) recordFieldExpiry() {
	if e := k.engine; e.journal != nil {
		db, name := k.db, string(k.name)
		e.record(&record{met: []meeting{{place{db, name}, true, true}}, redo: func(p *replay) {
			if k := p.open(db, []byte(name)); k.stored.kind == shape.Hash {
				k.expireFields()
			}
		}})
	}
}

func (e *Engine) recordSwap(a, b int) {
	if e.journal != nil {
		e.record(&record{swapped: []int{a, b}, redo: func(p *replay) { p.swap(a, b) }})
	}
}

// What a record takes besides the bytes of its words, roughly.
const recordBytes, recordedWordBytes = 200, 32

// record adds a write, and drops the oldest ones past JournalBytes.
func (e *Engine) record(r *record) {
	kept := &e.journal.kept
	undo.Save(e.trail, kept)
	if last := len(kept.records) - 1; last >= 0 && *kept.records[last].limits == e.env.Limits {
		r.limits = kept.records[last].limits
	} else {
		r.limits = new(e.env.Limits)
	}
	r.now = e.now
	r.bytes += recordBytes
	for _, arg := range r.args {
		r.bytes += recordedWordBytes + len(arg)
	}
	for _, m := range r.met {
		r.bytes += recordedWordBytes + len(m.name)
	}
	kept.records, kept.bytes = append(kept.records, r), kept.bytes+r.bytes
	for kept.bytes > JournalBytes {
		kept.records, kept.bytes = kept.records[1:], kept.bytes-kept.records[0].bytes
	}
	if len(kept.records) == 0 {
		kept.records = nil
	}
}

// all gives the records, of which a journal that is off has none.
func (j *journal) all() []*record {
	if j == nil {
		return nil
	}
	return j.kept.records
}

// ancestry gives, oldest first, the records from which the present value of a key descends.
func (j *journal) ancestry(key place) (records []*record) {
	wanted := map[place]bool{key: true}
	for _, r := range slices.Backward(j.all()) {
		if len(wanted) == 0 {
			break
		}
		switch {
		case r.swapped != nil:
			records, wanted = append(records, r), swappedPlaces(wanted, r.swapped)
		case r.part != nil:
			for p := range wanted {
				if part := r.part(p); part != nil {
					records = append(records, part)
					delete(wanted, p)
				}
			}
		case slices.ContainsFunc(r.met, func(m meeting) bool { return m.stored && wanted[m.place] }):
			records = append(records, r)
			for _, m := range r.met {
				if wanted[m.place] = true; !m.existed {
					delete(wanted, m.place)
				}
			}
		}
	}
	slices.Reverse(records)
	return records
}

func swappedPlaces(places map[place]bool, dbs []int) map[place]bool {
	swapped := map[place]bool{}
	for p := range places {
		if at := slices.Index(dbs, p.db); at >= 0 {
			p.db = dbs[1-at]
		}
		swapped[p] = true
	}
	return swapped
}
