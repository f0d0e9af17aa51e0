package engine

import (
	"cmp"
	"fmt"
	"time"

	"redisim/engine/version"
)

// invocation is a command with its arguments and the client that sent it.
type invocation struct {
	client  *Client
	command *Command
	args    [][]byte
}

// Exec runs one command, whose name is args[0], and appends its reply to Out. It keeps none of
// the arguments' memory. A client that is Waiting must not be given a command.
func (c *Client) Exec(args [][]byte) {
	c.engine.Tick()
	c.exec(args)
}

// ExecNext is Exec for a command that follows the client's last one at once, as in a pipeline. After
// a quick command it does without reading the clock, which would take as long again.
func (c *Client) ExecNext(args [][]byte) {
	if e := c.engine; c.last == nil || !c.last.Has(Fast) && c.last.Name != "set" || e.due <= e.now {
		e.Tick()
	}
	c.exec(args)
}

func (c *Client) exec(args [][]byte) {
	e := c.engine
	db, start := c.db, len(c.Out.Bytes)
	c.answer(args)
	c.overheard(db, args, start)
	if e.busy == nil {
		e.finishCommand()
	}
}

// answer refuses, postpones, queues or runs a command.
func (c *Client) answer(args [][]byte) {
	e, start := c.engine, len(c.Out.Bytes)
	c.save()
	command, err := e.resolve(args)
	c.last, c.lastActive = command, e.now
	if err == nil {
		err = c.admit(command, args)
	}
	switch {
	case err != nil:
		c.reject(command, err)
	case c.heldBack(command, args):
		c.postpone(command, args)
	case c.transaction.open && !command.Has(neverQueued):
		c.enqueue(command, args)
	default:
		c.call(command, args)
	}
	c.finishReply(start)
}

// resolve finds a command's row and checks the number of its arguments.
func (e *Engine) resolve(args [][]byte) (*Command, error) {
	command := e.commands.find(args[0])
	if command == nil {
		return nil, e.unknownCommand(args)
	}
	if len(command.Subcommands) > 0 && len(args) > 1 {
		switch sub := command.subcommand(args[1]); {
		case (sub == nil || !sub.accepts(len(args))) && !e.Version().Has(version.Subcommands):
			return command.refusing(), nil
		case sub == nil:
			return nil, e.unknownSubcommand(command, args[1])
		default:
			command = sub
		}
	}
	if !command.acceptsIn(e.Version(), args) {
		return command, wrongArity(command)
	}
	return command, nil
}

// refusing gives a row that refuses a bad subcommand only when it runs, so that MULTI queues it.
func (c *Command) refusing() *Command {
	row := *c
	row.run = func(client *Client, args [][]byte) (err error) {
		if c.misused != nil {
			err = c.misused(client, args)
		}
		return cmp.Or(err, client.engine.unknownSubcommand(c, args[1]))
	}
	return &row
}

// admit makes the checks that come before any handler, in Redis's order.
func (c *Client) admit(command *Command, args [][]byte) error {
	switch {
	case !c.LoggedIn() && !command.Has(NoAuth):
		return errNoAuth
	case c.transaction.open && c.flagsOf(command, args)&NoMulti != 0:
		return errNotInTransaction
	case c.engine.full() && !c.makeRoom(command, args):
		return errOutOfMemory
	case c.engine.lacksReplicas() && c.flagsOf(command, args)&Write != 0:
		return errNoReplicas
	case c.Subscribed() && !c.Out.RESP3 && !command.Has(whileSubscribed):
		return fmt.Errorf("ERR Can't execute '%s': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET "+
			"are allowed in this context", command.nameIn(c.engine.Version()))
	case c.engine.busy != nil && !command.Has(AllowBusy):
		return c.engine.busy
	case c.monitoring && command.Has(Write|ReadOnly|mayWrite):
		return errMonitorUsesKeys
	}
	return nil
}

// flagsOf gives the flags of a command, which for EXEC are those of all that it would run.
func (c *Client) flagsOf(command *Command, args [][]byte) Flag {
	if command.Name == "exec" {
		return c.transaction.flags
	}
	flags := command.flagsIn(c.engine.Version())
	if command.flagsFor != nil {
		return command.flagsFor(c.engine, flags, args[1])
	}
	return flags
}

// lacksReplicas reports whether min-replicas-to-write refuses writes, as there are never any replicas.
func (e *Engine) lacksReplicas() bool {
	return e.settings.minReplicas > 0 && e.settings.maxReplicaLag > 0
}

// reject answers a command that will not run. A transaction cannot survive that.
func (c *Client) reject(command *Command, err error) {
	if command != nil && command.Name == "exec" {
		c.endTransaction()
		err = fmt.Errorf("EXECABORT Transaction discarded because of: %s", withoutErrCode(err))
	}
	c.transaction.spoiled = c.transaction.open
	c.engine.countRejection(command, err)
	c.Out.Error(c.engine.wording(err))
}

// call runs a handler, for Exec or from inside a transaction or a script.
func (c *Client) call(command *Command, args [][]byte) {
	e := c.engine
	outer, start, held := e.running, len(c.Out.Bytes), e.openKeys.len
	e.running = invocation{c, command, args}
	// MONITOR shows a script before the commands that it runs, and any other command afterwards.
	monitored, changes := len(e.monitors.clients) > 0 && !command.Has(Admin) && !c.Waiting(), e.changes
	if monitored && command.Has(SkipMonitor) {
		c.feedMonitors(command, args)
	}
	outerLimit := c.limitReply()
	var err error
	if e.journal == nil {
		err = c.runTimed(command, args)
	} else {
		err = c.runRecorded(command, args)
	}
	if c.Out.Limit = outerLimit; c.Out.Cut {
		c.Out.Cut, err = false, e.replyTooLong()
	}
	if err != nil {
		c.Out.Bytes = c.Out.Bytes[:start]
		c.Out.Error(c.engine.wording(err))
	}
	if !c.Waiting() || !c.wait.renewed {
		e.countCall(command, c.Out.Bytes[start:], err)
	}
	if monitored && !command.Has(SkipMonitor) {
		c.feedMonitors(command, args)
	}
	if c.Outside() && e.changes != changes {
		e.ForgetAll()
	}
	e.running, e.openKeys.len = outer, held
	e.env.ForgetCauses()
}

// limitReply bounds the reply that comes next. The commands of a transaction share one bound.
func (c *Client) limitReply() (outer int) {
	if outer = c.Out.Limit; outer == 0 {
		c.Out.Limit = len(c.Out.Bytes) + c.engine.replyRoom()
	} else {
		c.Out.Limit = max(outer, c.engine.replyRoom())
	}
	return outer
}

func (c *Client) runTimed(command *Command, args [][]byte) error {
	counts := &c.engine.stats.commands[command.index]
	weight := counts.weight()
	if weight == 0 {
		return c.runGuarded(command, args)
	}
	start := time.Now()
	err := c.runGuarded(command, args)
	counts.spent += weight * time.Since(start)
	return err
}

// runGuarded turns a fault in a handler into an error, so that the student's keys outlive it.
func (c *Client) runGuarded(command *Command, args [][]byte) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%s in '%s': %v", FaultPrefix, command.Name, fault)
		}
	}()
	return command.run(c, args)
}

// finishCommand does what must wait until a whole command, transaction or script has run.
func (e *Engine) finishCommand() {
	e.openKeys.release()
	e.stats.peakMemory = max(e.stats.peakMemory, e.memory)
	e.observer.writes = 0
	e.serveWaiters()
}
