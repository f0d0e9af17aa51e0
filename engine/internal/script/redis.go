package script

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
	"redisim/engine/version"
)

const (
	logWarning = 3
	replAll    = 3
)

// redisTable makes a redis table of some functions and of what every such table has.
func (w *World) redisTable(functions sandbox.Functions) *lua.LTable {
	functions["log"] = w.log
	table := functions.Table()
	for level, name := range [logWarning + 1]string{"DEBUG", "VERBOSE", "NOTICE", "WARNING"} {
		table.RawSetString("LOG_"+name, lua.LNumber(level))
	}
	if functions["set_repl"] != nil {
		for flags, name := range [replAll + 1]string{"NONE", "AOF", "REPLICA", "ALL"} {
			table.RawSetString("REPL_"+name, lua.LNumber(flags))
		}
		table.RawSetString("REPL_SLAVE", table.RawGetString("REPL_REPLICA"))
	}
	if w.version.Has(version.ScriptsKnowVersion) {
		var major, minor, patch int
		_, _ = fmt.Sscanf(w.version.Release(), "%d.%d.%d", &major, &minor, &patch)
		table.RawSetString("REDIS_VERSION", lua.LString(w.version.Release()))
		table.RawSetString("REDIS_VERSION_NUM", lua.LNumber(major<<16|minor<<8|patch))
	}
	return table
}

// runningFunctions are those that a script or a function has while it runs.
func (w *World) runningFunctions() sandbox.Functions {
	return sandbox.Functions{
		"call": w.call, "pcall": func(l *lua.LState) int { return sandbox.Return(l, w.command(l)) },
		"setresp": w.setResp, "sha1hex": w.sha1Hex, "set_repl": w.setRepl, "acl_check_cmd": w.checkCommand,
		"error_reply": w.errorReply, "status_reply": w.statusReply,
	}
}

func (w *World) call(l *lua.LState) int {
	reply := w.command(l)
	if table, ok := reply.(*lua.LTable); ok {
		switch text := table.RawGetString(errorField); {
		case text != lua.LNil && w.oldErrors:
			sandbox.Throw(text)
		case text != lua.LNil:
			sandbox.Throw(table)
		}
	}
	return sandbox.Return(l, reply)
}

// command runs the command that the arguments spell.
func (w *World) command(l *lua.LState) lua.LValue {
	if err := w.readArgs(l); err != nil {
		return errorTable(w.refusal(l, err))
	}
	reply, err := w.host.Call(w.args, w.resp3)
	if err != nil {
		return w.commandError(w.refusal(l, err))
	}
	w.vm.Look()
	value, _ := w.readReply(reply)
	return value
}

func (w *World) commandError(text string) *lua.LTable {
	table := errorTable(text)
	if !w.oldErrors {
		table.RawSetString(passedOnField, lua.LTrue)
	}
	return table
}

func (w *World) readArgs(l *lua.LState) error {
	if l.GetTop() == 0 {
		return errNoCommand
	}
	w.args, w.argBytes = w.args[:0], w.argBytes[:0]
	for i := 1; i <= l.GetTop(); i++ {
		start := len(w.argBytes)
		switch arg := l.Get(i).(type) {
		case lua.LString:
			w.argBytes = sandbox.Append(l, w.argBytes, string(arg))
		case lua.LNumber:
			w.argBytes = append(w.argBytes, w.host.FloatText(float64(arg))...)
		default:
			return errArgumentType
		}
		w.args = append(w.args, w.argBytes[start:len(w.argBytes):len(w.argBytes)])
	}
	return nil
}

func (w *World) checkCommand(l *lua.LState) int {
	if err := w.readArgs(l); err != nil {
		sandbox.Throw(errorTable(err.Error()))
	}
	switch err := w.host.Check(w.args); {
	case errors.Is(err, ErrUnknownCommand):
		w.fail("Invalid command passed to redis.acl_check_cmd()")
	case err != nil && w.version.Has(version.ScriptsCheckACLArity):
		w.fail("Wrong number of args for redis.acl_check_cmd()")
	}
	return sandbox.Return(l, lua.LTrue) // the only user may do everything
}

// intArg reads an argument that counts as 0 unless it is a number.
func intArg(l *lua.LState, index int) int64 {
	n, _ := sandbox.ToNumber(l.Get(index))
	return sandbox.Truncate(n)
}

func (w *World) setResp(l *lua.LState) int {
	if l.GetTop() != 1 {
		w.fail("redis.setresp() requires one argument.")
	}
	protocol := intArg(l, 1)
	if protocol != 2 && protocol != 3 {
		w.fail("RESP version must be 2 or 3.")
	}
	w.resp3 = protocol == 3
	return 0
}

func (w *World) sha1Hex(l *lua.LState) int {
	if l.GetTop() != 1 {
		w.fail("wrong number of arguments")
	}
	text, _ := sandbox.ToString(l.Get(1))
	w.vm.Spend(len(text))
	return sandbox.Return(l, lua.LString(SHA([]byte(text))))
}

// setRepl only checks its argument, as there is no replica and no append-only file.
func (w *World) setRepl(l *lua.LState) int {
	if l.GetTop() != 1 {
		w.fail("redis.set_repl() requires " + version.SetReplArity.In(w.version) + ".")
	}
	if intArg(l, 1)&^replAll != 0 {
		w.fail("Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.")
	}
	return 0
}

// log only checks its arguments, as there is no log file.
func (w *World) log(l *lua.LState) int {
	if l.GetTop() < 2 {
		w.fail("redis.log() requires two arguments or more.")
	}
	if _, ok := sandbox.ToNumber(l.Get(1)); !ok {
		w.fail("First argument must be a number (log level).")
	}
	if level := intArg(l, 1); level < 0 || level > logWarning {
		w.fail("Invalid " + version.LogLevelWord.In(w.version) + " level.")
	}
	return 0
}

func (w *World) statusReply(l *lua.LState) int {
	if l.GetTop() != 1 || l.Get(1).Type() != lua.LTString {
		return sandbox.Return(l, errorTable(w.refusal(l, errReplyArgument)))
	}
	return sandbox.Return(l, sandbox.Record("ok", l.Get(1)))
}

func (w *World) errorReply(l *lua.LState) int {
	if l.GetTop() != 1 || l.Get(1).Type() != lua.LTString {
		return sandbox.Return(l, errorTable(w.refusal(l, errReplyArgument)))
	}
	text := l.Get(1).String()
	if !w.oldErrors {
		code, message, hasCode := strings.Cut(strings.TrimPrefix(text, "-"), " ")
		if !hasCode {
			code, message = "ERR", code
		}
		text = code + " " + strings.Trim(message, "\r\n")
	}
	return sandbox.Return(l, errorTable(text))
}
