package engine

import (
	"errors"
)

// transaction is a client's MULTI and WATCH state.
type transaction struct {
	open  bool
	queue []invocation
	// flags are those of all queued commands together.
	flags Flag
	// spoiled: a command could not be queued, so EXEC will refuse.
	spoiled bool
	watched []place
	// outdated: a watched key has changed, so EXEC will answer nil.
	outdated bool
}

var (
	errNestedMulti    = errors.New("ERR MULTI calls can not be nested")
	errExecOutside    = errors.New("ERR EXEC without MULTI")
	errDiscardOutside = errors.New("ERR DISCARD without MULTI")
	errWatchInside    = errors.New("ERR WATCH inside MULTI is not allowed")
	errExecAbort      = errors.New("EXECABORT Transaction discarded because of previous errors.")
)

// InTransaction reports whether the client is between MULTI and EXEC.
func (c *Client) InTransaction() bool { return c.transaction.open }

func multi(c *Client, _ [][]byte) error {
	if c.transaction.open {
		return errNestedMulti
	}
	c.transaction.open = true
	c.Out.OK()
	return nil
}

func (c *Client) enqueue(command *Command, args [][]byte) {
	c.transaction.queue = append(c.transaction.queue, invocation{c, command, cloneArgs(args)})
	c.transaction.flags |= c.flagsOf(command, args)
	c.Out.Status("QUEUED")
}

func exec(c *Client, _ [][]byte) error {
	tx := c.transaction
	if !tx.open {
		return errExecOutside
	}
	c.endTransaction()
	switch {
	case tx.spoiled:
		return errExecAbort
	case tx.outdated:
		c.Out.NullArray()
	default:
		c.runQueue(tx.queue)
	}
	return nil
}

func (c *Client) runQueue(queue []invocation) {
	c.Out.Array(len(queue))
	c.atomic = true
	e, preexisting := c.engine, c.engine.discarded+c.engine.memory
	for _, queued := range queue {
		// Redis lets a transaction overshoot maxmemory by any amount; here it is by DataLimit.
		if e.memory-e.settings.maxMemory > DataLimit && queued.command.Has(DenyOOM) {
			e.reportDataLimit(c)
			c.reject(queued.command, errOutOfMemory)
			continue
		}
		if e.discarded-preexisting > MaxChurn {
			e.ForgetAll() // or a rollback would hold on to it all
		}
		c.call(queued.command, queued.args)
	}
	c.atomic = false
}

func discard(c *Client, _ [][]byte) error {
	if !c.transaction.open {
		return errDiscardOutside
	}
	c.endTransaction()
	c.Out.OK()
	return nil
}

func watch(c *Client, args [][]byte) error {
	if c.transaction.open {
		return errWatchInside
	}
	for _, name := range args[1:] {
		if p := (place{c.db, string(name)}); !c.transaction.outdated && c.engine.watchers.add(p, c) {
			c.transaction.watched = append(c.transaction.watched, p)
		}
	}
	c.Out.OK()
	return nil
}

// unwatch never runs inside an open transaction, where it is queued.
func unwatch(c *Client, _ [][]byte) error {
	c.endTransaction()
	c.Out.OK()
	return nil
}

func (c *Client) endTransaction() {
	c.stopWatching()
	c.transaction = transaction{}
}

func (c *Client) stopWatching() {
	for _, p := range c.transaction.watched {
		c.engine.watchers.remove(p, c)
	}
	c.transaction.watched = nil
}

// outdate dooms the client's next EXEC. Further changes no longer matter, so it stops watching.
func (c *Client) outdate() {
	c.save()
	c.stopWatching()
	c.transaction.outdated = true
}

func (e *Engine) spoilWatches(db int, name []byte) {
	for _, c := range e.watchers.at(db, name) {
		c.outdate()
	}
}
