package engine

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/num"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// wait is what a blocked client waits for. When one of its keys changes, the command runs again.
type wait struct {
	keys [][]byte
	// wanted is the type that a key must have to wake the client.
	wanted shape.Type
	// until is the deadline that parseTimeout gave.
	until int64
	// retryAt, unless it is 0, is when time alone will have made an answer, as for XREADGROUP's CLAIM.
	retryAt int64
	// alsoWhenGone wakes the client when a key goes or changes its type too, as XREADGROUP needs.
	alsoWhenGone bool
	// args replace the command's own when it runs again, as XREAD needs to pin "$" down.
	args [][]byte

	command *Command
	// postponed marks a command that CLIENT PAUSE holds back. It has no keys.
	postponed bool
	// renewed is false only while the command runs again and has not blocked again.
	renewed bool
	wokenBy string
}

var (
	errTimeoutNotFloat = errors.New("ERR timeout is not a float or out of range")
	errTimeoutNotInt   = errors.New("ERR timeout is not an integer or out of range")
	errTimeoutNegative = errors.New("ERR timeout is negative")
	errTimeoutRange    = errors.New("ERR timeout is out of range")
)

// parseTimeout reads seconds, with a fraction, and gives a deadline; 0 waits for ever.
func (c *Client) parseTimeout(arg []byte) (until int64, err error) {
	seconds, ok := num.ParseLong(arg)
	if !ok {
		return 0, errTimeoutNotFloat
	}
	millis, inexact := seconds.Scaled(1000)
	switch v := c.engine.Version(); {
	case millis == math.MaxInt64 && v.Has(version.TimeoutsWrap):
		return 0, errTimeoutNegative
	case inexact && arg[0] != '-' && millis < math.MaxInt64 && !v.Has(version.TimeoutsRoundDown):
		millis++
	}
	return c.timeoutAfter(millis)
}

// parseTimeoutMillis is parseTimeout for whole milliseconds.
func (c *Client) parseTimeoutMillis(arg []byte) (until int64, err error) {
	millis, ok := num.ParseInt(arg)
	if !ok {
		return 0, errTimeoutNotInt
	}
	return c.timeoutAfter(millis)
}

func (c *Client) timeoutAfter(millis int64) (int64, error) {
	until, fits := num.AddInts(c.engine.now, millis)
	switch {
	case millis < 0:
		return 0, errTimeoutNegative
	case millis == 0:
		return deadline.Never, nil
	case !fits:
		return 0, errTimeoutRange
	}
	return until, nil
}

// block parks the client, which writes no reply now. In a transaction or a script, where nothing
// could end the wait, it times out at once. A client that blocks again keeps its place and deadline.
func (c *Client) block(w wait) error {
	e := c.engine
	switch {
	case c.atomic:
		c.Out.NullArray()
	case c.wait != nil:
		c.wait.renewed = true
		c.setAlarm(w.retryAt)
	default:
		if w.args == nil {
			w.args = e.running.args
		}
		w.command, w.args, w.keys = e.running.command, cloneArgs(w.args), cloneArgs(w.keys)
		c.startWaiting(w)
	}
	return nil
}

func (c *Client) startWaiting(w wait) {
	e := c.engine
	c.wait, w.renewed = &w, true
	for _, name := range w.keys {
		e.waiters.add(place{c.db, string(name)}, c)
	}
	c.setAlarm(w.retryAt)
}

func (c *Client) setAlarm(retryAt int64) {
	c.queueTimeout(c.trail(), min(c.wait.until, cmp.Or(retryAt, deadline.Never)))
}

// queueTimeout keeps the queue itself off the trail, since outside clients stand in it too.
func (c *Client) queueTimeout(trail *undo.Trail, at int64) {
	e := c.engine
	if old := e.timeouts.When(c.timeout); old != at {
		e.timeouts.Set(nil, &c.timeout, c, at)
		e.expect(at)
		trail.OnRollback(func() { c.queueTimeout(nil, old) })
	}
}

// StopWaiting ends the client's wait, if it has one, without a reply.
func (c *Client) StopWaiting() {
	if c.wait == nil {
		return
	}
	e := c.engine
	for _, name := range c.wait.keys {
		e.waiters.remove(place{c.db, string(name)}, c)
	}
	e.postponed.remove(place{}, c)
	c.queueTimeout(c.trail(), deadline.Never)
	c.save()
	c.wait = nil
}

func (c *Client) timeOut() {
	switch {
	case c.wait.postponed:
		c.engine.resume()
	case c.engine.timeouts.When(c.timeout) < c.wait.until:
		c.retry()
	default:
		c.giveUp(nil)
	}
}

// giveUp ends a wait with an error, or else as its timeout does.
func (c *Client) giveUp(err error) {
	start := len(c.Out.Bytes)
	if err != nil {
		c.Out.Error(err.Error())
	} else {
		c.Out.NullArray()
	}
	c.engine.countCall(c.wait.command, c.Out.Bytes[start:], err)
	c.endWait(start)
}

func (c *Client) endWait(replyStart int) {
	c.StopWaiting()
	c.finishReply(replyStart)
	c.overheard(c.db, nil, replyStart)
	c.outputCame()
}

// Waiting reports whether the client is blocked.
func (c *Client) Waiting() bool { return c.wait != nil }

// Wait describes a blocked client. One that CLIENT PAUSE holds back has no keys.
type Wait struct {
	Keys []string
	// Places gives, for each key, the client's place in its queue; 1 is served first.
	Places []int
	// Left is the time until the timeout, unless the wait is Endless.
	Left    time.Duration
	Endless bool
}

// Wait describes the wait of a client that is Waiting.
func (c *Client) Wait() Wait {
	w := Wait{Left: c.engine.until(c.wait.until), Endless: c.wait.until == deadline.Never}
	for _, name := range c.wait.keys {
		w.Keys = append(w.Keys, string(name))
		w.Places = append(w.Places, slices.Index(c.engine.waiters.at(c.db, name), c)+1)
	}
	return w
}

// markReady notes that a key has changed, if somebody waits for it.
func (e *Engine) markReady(db int, name []byte) {
	if len(e.waiters.at(db, name)) == 0 {
		return
	}
	// A key that is listed twice only costs its waiters a second look, so a long list is not searched.
	const searched = 256
	if p := (place{db, string(name)}); !slices.Contains(e.ready[max(len(e.ready)-searched, 0):], p) {
		e.ready = append(e.ready, p)
	}
}

// serveWaiters gives each changed key to its waiters, first come, first served. Serving one can
// make another key ready, as BLMOVE does.
func (e *Engine) serveWaiters() {
	for len(e.ready) > 0 {
		p := e.ready[0]
		e.ready = e.ready[1:]
		for _, c := range e.waiters.clients[p] {
			if c.wait != nil && (c.wait.alsoWhenGone || e.holds(p, c.wait.wanted)) {
				c.wait.wokenBy = p.name
				c.retry()
			}
		}
	}
}

func (e *Engine) holds(p place, wanted shape.Type) bool {
	found := e.peek(p)
	return found != nil && typeOf(found) == wanted
}

// servedFrom gives the part of a command's keys that may serve it, and whether that is only the one that woke it.
func (c *Client) servedFrom(names [][]byte) (from, to int, single bool) {
	if c.Waiting() && c.engine.Version().Has(version.WakesForOneKey) {
		if at := slices.IndexFunc(names, func(name []byte) bool { return string(name) == c.wait.wokenBy }); at >= 0 {
			return at, at + 1, true
		}
	}
	return 0, len(names), false
}

func (c *Client) retry() {
	start := len(c.Out.Bytes)
	c.wait.renewed = false
	c.call(c.wait.command, c.wait.args)
	if !c.wait.renewed {
		w := c.wait
		c.endWait(start)
		w.renewed = true // for a rollback that brings the wait back
	}
}
