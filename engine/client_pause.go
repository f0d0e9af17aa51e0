package engine

import (
	"errors"
	"slices"

	"redisim/engine/internal/undo"
)

// clientPause is what CLIENT PAUSE has asked for.
type clientPause struct {
	// until is the time at which it ends.
	until int64
	// all holds back every command, and not only those that may write.
	all bool
}

var errPauseMode = errors.New("ERR CLIENT PAUSE mode must be WRITE or ALL")

func clientPauseCommand(c *Client, args [][]byte) error {
	if len(args) > 4 {
		return c.subcommandSyntax()
	}
	all := len(args) == 3 || is(args[3], "ALL")
	if !all && !is(args[3], "WRITE") {
		return errPauseMode
	}
	until, err := c.parseTimeoutMillis(args[2])
	if err != nil {
		return err
	}
	if e := c.engine; string(args[2]) != "0" {
		undo.Set(c.trail(), &e.pause, clientPause{max(until, e.pause.until), all || e.pause.all && e.pause.until > e.now})
	}
	c.Out.OK()
	return nil
}

func clientUnpause(c *Client, _ [][]byte) error {
	c.engine.unpause(c.trail())
	c.Out.OK()
	return nil
}

func (e *Engine) unpause(trail *undo.Trail) {
	undo.Set(trail, &e.pause, clientPause{})
	for _, c := range e.postponed.clients[place{}] {
		c.setAlarm(e.now)
	}
}

// heldBack reports whether a pause keeps a command from running now.
func (c *Client) heldBack(command *Command, args [][]byte) bool {
	pause := &c.engine.pause
	return pause.until > c.engine.now && (pause.all || c.flagsOf(command, args)&(Write|mayWrite) != 0)
}

// postpone makes the client wait for the end of the pause.
func (c *Client) postpone(command *Command, args [][]byte) {
	c.startWaiting(wait{postponed: true, until: c.engine.pause.until, command: command, args: cloneArgs(args)})
	c.engine.postponed.add(place{}, c)
}

// resume runs the commands that a pause held back, in the order in which they came.
func (e *Engine) resume() {
	for _, c := range slices.Clone(e.postponed.clients[place{}]) {
		if w := c.wait; w != nil {
			c.StopWaiting()
			start := len(c.Out.Bytes)
			c.answer(w.args)
			c.overheard(c.db, nil, start)
			c.outputCame()
			e.finishCommand()
		}
	}
}
