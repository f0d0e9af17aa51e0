package engine

import (
	"slices"

	"redisim/engine/internal/job"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// Variant is what one version would have made of a key.
type Variant struct {
	Version version.Version
	// Encoding is none if the version cannot hold such a value at all.
	Encoding shape.Encoding
	Cause    shape.Cause
	Memory   int
	// Refusal names a command of the key's history that a real server of the version lacks, if any.
	Refusal Refusal
	// Rebuilt: the journal does not explain the key, so its elements were added one by one.
	Rebuilt bool
}

// Variants runs the commands that built a key on each version. A missing key has none.
// It changes nothing. An error is an i18n.Text.
func (e *Engine) Variants(db int, name string, proceed Progress) (variants []Variant, err error) {
	at := place{db, name}
	if e.peek(at) == nil {
		return nil, nil
	}
	defer e.openKeys.release()
	records := e.journal.ancestry(at)
	err = job.Run(proceed, func(j *job.Job) {
		j.Total = len(version.All) * (steps(records) + 1)
		for _, v := range version.All {
			variants = append(variants, e.variant(e.newReplay(j, v), at, records))
		}
	})
	return variants, err
}

func (e *Engine) variant(p *replay, at place, records []*record) Variant {
	p.glances = true
	causes := map[types.Value]shape.Cause{}
	p.Listen(func(event *Event) {
		if found := p.peek(place{event.DB, string(event.Key)}); found != nil && event.Cause.Reason != shape.NoReason {
			causes[found.Value.value] = event.Cause
		}
	})
	p.play(records, e)
	twin, rebuilt := p.match(e, at.db, e.peek(at))
	facts := p.describe(at.db, twin)
	variant := Variant{Version: p.Version(), Encoding: facts.Encoding, Memory: facts.Memory, Rebuilt: rebuilt}
	switch value := p.valueOf(twin, &p.viewed).(type) {
	case *types.ShortString:
		variant.Cause = value.Cause()
	case *types.RawString:
		variant.Cause = value.Cause(twin.Key())
	default:
		variant.Cause = causes[value]
	}
	if actual := e.describe(at.db, e.peek(at)); p.Version() == e.Version() {
		if variant.Memory = actual.Memory; variant.Encoding != actual.Encoding {
			variant.Encoding, variant.Cause = actual.Encoding, shape.Cause{}
		}
	}
	variant.findRefusal(records)
	return variant
}

func (v *Variant) findRefusal(records []*record) {
	needed := map[shape.Encoding]string{shape.StreamTree: "xadd", shape.ListpackEx: "hexpire"}
	if command := Lookup(needed[v.Encoding]); command != nil {
		if refusal, refused := command.RefusalIn(v.Version, nil); refused {
			*v = Variant{Version: v.Version, Refusal: refusal, Rebuilt: v.Rebuilt}
			return
		}
	}
	for _, r := range records {
		if r.command != nil && v.Refusal.What == "" {
			v.Refusal, _ = r.command.RefusalIn(v.Version, r.args)
		}
	}
}

// Switch counts the keys that went over to another version.
type Switch struct {
	Keys int
	// Reencoded keys have another encoding now. Rebuilt is as in a Variant.
	Reencoded, Rebuilt int
}

// SetVersion goes on as another version, with each key as the same commands would have left it
// there. Clients and settings stay. It can be rolled back. An error is an i18n.Text.
func (e *Engine) SetVersion(v version.Version, proceed Progress) (outcome Switch, err error) {
	e.Tick()
	defer e.openKeys.release()
	err = job.Run(proceed, func(j *job.Job) {
		p, records := e.newReplay(j, v), e.journal.all()
		j.Total = steps(records) + e.TotalKeys()
		p.Observe(e.Observed()) // so that each key's story is the one on that version
		p.play(records, e)
		for db := range e.dbs {
			p.matchDatabase(e, db, &outcome)
		}
		e.adopt(p)
	})
	return outcome, err
}

func (p *replay) matchDatabase(origin *Engine, db int, outcome *Switch) {
	keys := origin.dbs[db].keys
	for _, found := range slices.Collect(p.dbs[db].keys.All()) {
		if keys.Peek(found.Key()) == nil {
			p.drop(db, found)
		}
	}
	var room [2]types.ShortString
	for original := range keys.All() {
		twin, rebuilt := p.match(origin, db, original)
		outcome.Keys++
		outcome.Rebuilt += oneIf(rebuilt)
		outcome.Reencoded += oneIf(p.valueOf(twin, &room[0]).Encoding() != origin.valueOf(original, &room[1]).Encoding())
	}
}
