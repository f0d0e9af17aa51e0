package engine

import (
	"errors"
	"fmt"
	"time"

	"redisim/engine/internal/script"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
)

var (
	errNegativeKeys   = errors.New("ERR Number of keys can't be negative")
	errMissingKeys    = errors.New("ERR Number of keys can't be greater than number of args")
	errWritesReadOnly = errors.New("ERR Can not execute a script with write flag using *_ro command.")
	errScriptBusy     = errors.New("BUSY Redis is busy running a script. You can only call SCRIPT KILL or SHUTDOWN NOSAVE.")
	errFunctionBusy   = errors.New("BUSY Redis is busy running a script. You can only call FUNCTION KILL or SHUTDOWN NOSAVE.")
	errNotBusy        = errors.New("NOTBUSY No scripts in execution right now.")
	errUnkillable     = errors.New("UNKILLABLE Sorry the script already executed write commands against the dataset. " +
		"You can either wait the script termination or kill the server in a hard way using the SHUTDOWN NOSAVE command.")
	errInterrupted = errors.New("Script interrupted by the user")
)

// scriptRun is a script or a function while it runs. It is the script's way to the engine.
type scriptRun struct {
	invocation
	// function is nil for a script.
	function *script.Function
	// db is the script's own: its SELECT does not reach its caller.
	db       int
	readOnly bool
	// lacksMemory refuses commands that take memory, until the script has written.
	lacksMemory bool
	wrote       bool
	killed      bool
	elapsed     time.Duration
	// reply is reused for each command.
	reply []byte
}

// scriptCall splits the words from "numkeys" on.
func (c *Client) scriptCall(args [][]byte) (script.Call, error) {
	count, err := parseInt(args[0])
	switch args = args[1:]; {
	case err != nil:
	case count > int64(len(args)):
		err = errMissingKeys
	case count < 0:
		err = errNegativeKeys
	default:
		return script.Call{Host: &c.engine.scripts.run, Keys: args[:count], Args: args[count:], Out: &c.Out}, nil
	}
	return script.Call{}, err
}

// admitScript refuses beforehand what a script's declared flags rule out.
func (c *Client) admitScript(flags script.Flags) error {
	switch e := c.engine; {
	case flags.Has(script.Undeclared | script.NoWrites):
	case !flags.Has(script.AllowOOM) && e.full():
		return errOutOfMemory
	case e.running.command.Has(ReadOnly):
		return errWritesReadOnly
	case e.lacksReplicas():
		return errNoReplicas
	}
	return nil
}

// runScript runs a script or a function as one step, in which time stands still.
func (c *Client) runScript(flags script.Flags, function *script.Function, body func() error) error {
	if err := c.admitScript(flags); err != nil {
		return err
	}
	e, run, atomic := c.engine, &c.engine.scripts.run, c.atomic
	*run = scriptRun{
		invocation: e.running, function: function, db: c.db, reply: run.reply,
		readOnly:    flags.Has(script.NoWrites) || e.running.command.Has(ReadOnly),
		lacksMemory: flags.Has(script.Undeclared) && e.full(),
	}
	if !c.Outside() { // whose scripts may only read, and must not lengthen the record for ever
		undo.Save(e.trail, &e.scripts.random)
	}
	c.atomic, c.scripted, c.deferred.RESP3 = true, true, c.Out.RESP3
	defer func() {
		c.atomic, c.scripted, run.invocation = atomic, false, invocation{}
		if cap(run.reply) > 1<<16 {
			run.reply = nil
		}
	}()
	err := body()
	if _, passedOn := errors.AsType[script.PassedOn](err); passedOn {
		return alreadyCounted{err}
	}
	return err
}

// Call implements script.Host.
func (r *scriptRun) Call(args [][]byte, resp3 bool) ([]byte, error) {
	c := r.client
	command, err := r.resolve(args)
	if err == nil {
		err = r.admit(c.flagsOf(command, args))
	}
	if err != nil {
		c.engine.countRejection(command, err)
		return nil, err
	}
	r.wrote = r.wrote || command.Has(Write)
	out, db := c.Out, c.db
	c.Out, c.db = resp.Writer{Bytes: r.reply[:0], RESP3: resp3}, r.db
	c.call(command, args)
	r.reply, r.db = c.Out.Bytes, c.db
	c.Out, c.db = out, db
	return r.reply, nil
}

// Check implements script.Host.
func (r *scriptRun) Check(args [][]byte) error {
	_, err := r.resolve(args)
	return err
}

func (r *scriptRun) resolve(args [][]byte) (*Command, error) {
	command, err := r.client.engine.resolve(args)
	switch {
	case command == nil:
		return nil, script.ErrUnknownCommand
	case err != nil:
		return command, script.ErrWrongArity
	}
	return command, nil
}

func (r *scriptRun) admit(flags Flag) error {
	switch {
	case flags&NoScript != 0:
		return script.ErrNotAllowed
	case r.readOnly && flags&(Write|mayWrite) != 0:
		return script.ErrReadOnly
	case flags&Write != 0 && r.client.engine.lacksReplicas():
		return errNoReplicas
	case r.lacksMemory && !r.wrote && flags&DenyOOM != 0:
		return errOutOfMemory
	}
	return nil
}

// Poll implements script.Host.
func (r *scriptRun) Poll(elapsed time.Duration) error {
	c, e := r.client, r.client.engine
	r.elapsed = elapsed
	if e.settings.busyAfter > 0 && elapsed.Milliseconds() >= int64(e.settings.busyAfter) {
		e.yield(r.busyError())
	}
	switch {
	case r.killed:
		return script.ErrKilled
	case !c.Outside() && e.scripts.interrupted != nil && e.scripts.interrupted():
		return errInterrupted
	case elapsed > e.scripts.timeLimit:
		return fmt.Errorf("redisim limits the run time of a script to %g seconds", e.scripts.timeLimit.Seconds())
	}
	return nil
}

// Random implements script.Host.
func (r *scriptRun) Random() *script.Random { return &r.client.engine.scripts.random }

// FloatText implements script.Host.
func (r *scriptRun) FloatText(f float64) []byte { return r.client.engine.env.FloatText(f) }

func (r *scriptRun) busyError() error {
	if r.function != nil {
		return errFunctionBusy
	}
	return errScriptBusy
}

// killScript is SCRIPT KILL and FUNCTION KILL. They can only come while a script yields.
func killScript(c *Client, args [][]byte) error {
	switch run := &c.engine.scripts.run; {
	case run.client == nil:
		return errNotBusy
	case run.wrote:
		return errUnkillable
	case is(args[0], "function") != (run.function != nil):
		return run.busyError()
	default:
		run.killed = true
	}
	c.Out.OK()
	return nil
}
