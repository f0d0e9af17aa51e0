package engine

import (
	"time"

	"redisim/engine/internal/deadline"
)

// clock is the injected time, which a student can shift or pause. It counts milliseconds.
type clock struct {
	source   func() time.Time
	shift    int64
	paused   bool
	pausedAt int64
}

func (c *clock) read() int64 {
	if c.paused {
		return c.pausedAt
	}
	return c.source().UnixMilli() + c.shift
}

// Now gives the simulated time.
func (e *Engine) Now() time.Time { return time.UnixMilli(e.clock.read()) }

// Shift gives how far Advance and past pauses have moved the clock from its source.
func (e *Engine) Shift() time.Duration { return milliseconds(e.clock.shift) }

// Paused reports whether the clock stands still.
func (e *Engine) Paused() bool { return e.clock.paused }

// Pause stops the clock, or lets it go on from where it stopped.
func (e *Engine) Pause(paused bool) {
	now := e.clock.read()
	if e.clock.paused && !paused {
		e.clock.shift = now - e.clock.source().UnixMilli()
	}
	e.clock.paused, e.clock.pausedAt = paused, now
}

// Advance moves the clock forward at once. Keys expire and waits time out, in order.
func (e *Engine) Advance(d time.Duration) {
	e.clock.shift += d.Milliseconds()
	e.clock.pausedAt += d.Milliseconds()
	e.Tick()
}

// NextDeadline gives the time left until a key or field expires or a wait times out, if any will.
func (e *Engine) NextDeadline() (left time.Duration, ok bool) {
	at, _ := e.earliest()
	return e.until(at), at != deadline.Never
}

func (e *Engine) until(at int64) time.Duration { return milliseconds(max(at-e.clock.read(), 0)) }

func (e *Engine) since(at int64) time.Duration { return milliseconds(max(e.clock.read()-at, 0)) }

// milliseconds saturates, since a time to live may be longer than the 292 years of a Duration.
func milliseconds(n int64) time.Duration {
	const longest = deadline.Never / int64(time.Millisecond)
	return time.Duration(min(n, longest)) * time.Millisecond
}

// Tick reads the clock and carries out what has fallen due. Every command starts with it, so no
// handler ever meets an expired key or field.
func (e *Engine) Tick() {
	if e.busy != nil {
		return
	}
	e.now = e.clock.read()
	for e.due <= e.now {
		at, db := e.earliest()
		if e.due = at; at <= e.now {
			e.fire(at, db)
			e.finishCommand()
		}
	}
}

// expect makes sure that Tick notices a new deadline.
func (e *Engine) expect(at int64) { e.due = min(e.due, at) }

// earliest finds the next deadline, and its database unless it is a client's timeout.
func (e *Engine) earliest() (at int64, db int) {
	at, db = deadline.Never, -1
	for index, d := range e.dbs {
		if next := min(d.deadlines.Next(), d.timedHashes.Next()); next < at {
			at, db = next, index
		}
	}
	if e.timeouts.Next() < at {
		return e.timeouts.Next(), -1
	}
	return at, db
}

func (e *Engine) fire(at int64, db int) {
	changes := e.changes
	switch {
	case db < 0:
		e.timeouts.Owner(0).timeOut()
	case e.dbs[db].deadlines.Next() == at:
		e.hold(db, e.dbs[db].deadlines.Owner(0)).expire()
	default:
		e.hold(db, e.dbs[db].timedHashes.Owner(0)).expireFields()
	}
	e.changes = changes
}
