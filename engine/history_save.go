package engine

import (
	"io"
	"math"

	"redisim/engine/internal/job"
	"redisim/engine/internal/snapshot"
	"redisim/engine/internal/types"
)

// Save writes the version, the changed settings and all databases, with each value's layout as it
// stands and the time that it has left. It changes nothing.
func (e *Engine) Save(out io.Writer, proceed Progress) error {
	e.Tick()
	return job.Run(proceed, func(j *job.Job) {
		j.Total = e.TotalKeys()
		w := snapshot.NewWriter(j, out, e.now)
		w.Count(j.Total)
		w.Text(e.Version().String())
		w.Int(e.now)
		e.saveSettings(e.newReplay(j, e.Version()).Engine, w)
		e.saveLibraries(w)
		latest := e.latestUse()
		for _, db := range e.dbs {
			e.saveDatabase(w, db, latest)
		}
		w.Close()
	})
}

// saveSettings writes, by name, those that a fresh engine has not.
func (e *Engine) saveSettings(fresh *Engine, w *snapshot.Writer) {
	var changed []setting
	for _, s := range allSettings() {
		// Setting it there too leaves out its other names.
		if value := s.saved(e); value != s.saved(fresh) && s.set(fresh, value) == nil {
			changed = append(changed, s)
		}
	}
	w.Count(len(changed))
	for _, s := range changed {
		w.Text(s.Name)
		w.Text(s.saved(e))
	}
}

// saved is get, but for the one value that CONFIG GET does not spell out in full.
func (s setting) saved(e *Engine) string {
	if s.Target == "notify-keyspace-events" {
		return e.settings.notifications.letters()
	}
	return s.get(e)
}

func (e *Engine) saveLibraries(w *snapshot.Writer) {
	codes := e.scripts.functions.codes()
	w.Count(len(codes))
	for _, code := range codes {
		w.Text(code)
	}
}

func (e *Engine) saveDatabase(w *snapshot.Writer, db *database, latestUse uint64) {
	var room types.ShortString
	db.keys.Save(w, func(found *entry) {
		w.Bytes(found.Key())
		types.Save(w, e.valueOf(found, &room))
		w.Deadline(db.deadlines.When(found.Value.deadline))
		e.saveUsage(w, found.Value.usage, latestUse)
		w.Step(1)
	})
}

// latestUse counts the uses that have been given out after that of any present key.
func (e *Engine) latestUse() uint64 {
	least := uint64(math.MaxUint64)
	for _, db := range e.dbs {
		for found := range db.keys.All() {
			if u := found.Value.usage; u&counted == 0 {
				least = min(least, e.uses.since(u))
			}
		}
	}
	return least
}

// saveUsage writes how long a key has been idle, and its counter or its place in the order of use.
func (e *Engine) saveUsage(w *snapshot.Writer, u usage, latestUse uint64) {
	w.Uint(uint64(e.idleSeconds(u)))
	w.Flag(u&counted != 0)
	if u&counted != 0 {
		w.Uint(uint64(u & maxCount))
	} else {
		w.Uint(e.uses.since(u) - latestUse)
	}
}
