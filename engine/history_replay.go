package engine

import (
	"redisim/engine/internal/job"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Progress is told now and then how far long work has come. It must leave the engine alone.
// False stops the work. A nil Progress lets it run.
type Progress = func(done, total int) (goOn bool)

// replay is an engine on the side, in which data is built for another version or from a file.
// Its time moves only when it is told to, so nothing expires in it.
type replay struct {
	*Engine
	client *Client
	job    *job.Job
	// glances: a large value is only to be described, so its type and length may stand for its contents.
	glances bool
}

func (e *Engine) newReplay(j *job.Job, v version.Version) *replay {
	aside := New(Options{Version: v, Seed: e.env.Seed, Clock: e.clock.source})
	aside.clock.paused, aside.clock.pausedAt, aside.now = true, e.now, e.now
	p := &replay{Engine: aside, client: aside.NewClient(), job: j}
	p.client.atomic = true
	return p
}

// steps counts what playing the records adds to a job.
func steps(records []*record) (total int) {
	for _, r := range records {
		total += 1 + r.commands
	}
	return total
}

// play runs records, and ends with the limits and the time of their engine.
func (p *replay) play(records []*record, origin *Engine) {
	p.settings.maxBulk = MaxString
	for _, r := range records {
		p.now, p.env.Limits, p.client.db = r.now, *r.limits, r.db
		p.observer.writes = 0
		switch {
		case !p.prepare(r):
			p.job.Step(1 + r.commands)
		case r.redo != nil:
			p.running = invocation{p.client, r.command, r.args}
			r.redo(p)
			p.endStep(0)
		default:
			p.run(r.command, r.args)
		}
	}
	p.now, p.env.Limits, p.running = origin.now, origin.env.Limits, invocation{}
	p.observer.writes = maxNotedWrites // what follows is no command's doing
}

// prepare removes the keys that a record did not find, and reports whether all others are here.
// If one is older than the journal, what the record stored is unknown too.
func (p *replay) prepare(r *record) (ready bool) {
	ready = true
	for _, m := range r.met {
		ready = ready && (!m.existed || p.peek(m.place) != nil)
	}
	for _, m := range r.met {
		if found := p.peek(m.place); found != nil && (!m.existed || m.stored && !ready) {
			p.drop(m.db, found)
		}
	}
	return ready
}

func (p *replay) drop(db int, found *entry) {
	p.hold(db, found).discard(Deleted)
	p.endStep(0)
}

func (p *replay) run(command *Command, args [][]byte) {
	p.client.call(command, args)
	p.client.Out.Bytes = p.client.Out.Bytes[:0]
	p.endStep(1)
}

func (p *replay) endStep(done int) {
	p.openKeys.release()
	p.env.ForgetCauses()
	p.job.Step(done)
}

// match makes a key hold what it holds in the engine of origin. That takes rebuilding its value if
// the records have not led to the same, which it reports, unless the value has no history to lose.
func (p *replay) match(origin *Engine, db int, original *entry) (twin *entry, rebuilt bool) {
	k, model := p.open(db, original.Key()), origin.hold(db, original)
	if !k.exists() || !p.agree(model.value, k.value) {
		k.setValue(types.Rebuild(p.job, p.env, k.name, model.value))
		k.store()
		k.database().notes.forget(nil, k.name)
		rebuilt = model.stored.kind != shape.Stream
	}
	k.setDeadline(model.deadline())
	twin = k.entry
	twin.Value.usage = original.Value.usage
	origin.openKeys.release()
	p.endStep(1)
	return twin, rebuilt
}

func (p *replay) agree(a, b types.Value) bool {
	const large = 10_000
	if p.glances && a.Len() > large {
		return a.Type() == b.Type() && a.Len() == b.Len()
	}
	return types.Equal(a, b)
}

// adopt takes over the version and the databases of a replay. It can be rolled back.
func (e *Engine) adopt(p *replay) {
	for _, db := range p.dbs {
		for found := range db.keys.All() {
			if found.Value.value != nil {
				types.Rehome(found.Value.value, e.env)
			}
		}
	}
	undo.Set(e.trail, &e.env.Version, p.Version())
	undo.Set(e.trail, &e.dbs, p.dbs)
	e.discarded += e.memory
	undo.Set(e.trail, &e.memory, p.memory)
	e.changes++
	e.due = 0
}
