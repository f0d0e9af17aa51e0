package script

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
	"redisim/engine/internal/script/stdlib"
)

// reworded is an error that had other words before Redis 7.0.
type reworded struct{ text, old string }

func (r *reworded) Error() string { return r.text }

// The errors with which a Host refuses a command or ends a script.
var (
	ErrUnknownCommand error = &reworded{
		"ERR Unknown Redis command called from script", "Unknown Redis command called from Lua script",
	}
	ErrWrongArity error = &reworded{
		"ERR Wrong number of args calling Redis command from script",
		"Wrong number of args calling Redis command From Lua script",
	}
	ErrNotAllowed error = &reworded{
		"ERR This Redis command is not allowed from script", "This Redis command is not allowed from scripts",
	}
	ErrReadOnly error = &reworded{
		"ERR Write commands are not allowed from read-only scripts.", "Write commands are not allowed from read-only scripts.",
	}
	// ErrKilled is for Poll.
	ErrKilled = errors.New("Script killed by user with SCRIPT KILL...")
)

var (
	errNoCommand error = &reworded{
		"ERR Please specify at least one argument for this redis lib call",
		"Please specify at least one argument for redis.call()",
	}
	errArgumentType error = &reworded{
		"ERR Lua redis lib command arguments must be strings or integers",
		"Lua redis() command arguments must be strings or integers",
	}
	errReplyArgument error = &reworded{"ERR wrong number or type of arguments", "wrong number or type of arguments"}
)

// PassedOn wraps the error of a script that only hands on the error of a command.
type PassedOn struct{ error }

// The fields of a table that stands for an error.
const (
	errorField    = "err"
	passedOnField = "ignore_error_stats_update"
)

// errorTable makes the value of an error whose text starts with its code.
func errorTable(text string) *lua.LTable { return sandbox.Record(errorField, lua.LString(text)) }

// refusal gives the text of an error that the redis table itself finds.
func (w *World) refusal(l *lua.LState, err error) string {
	if !w.oldErrors {
		return err.Error()
	}
	text := "-" + err.Error()
	if r := (*reworded)(nil); errors.As(err, &r) {
		text = r.old
	}
	place := sandbox.PlaceAt(l, 1)
	return fmt.Sprintf("%s: %d: %s", place.Source, place.Line, text)
}

// fail raises an error of a function of the redis table.
func (w *World) fail(message string) {
	if w.oldErrors {
		sandbox.Throw(lua.LString(message))
	}
	sandbox.Throw(errorTable("ERR " + message))
}

// pcall gives an error table's text in its place, as scripts older than those tables expect.
func pcall(l *lua.LState) int {
	results := stdlib.Pcall(l)
	if table, ok := l.Get(-1).(*lua.LTable); ok && l.Get(-results) == lua.LFalse {
		if text, ok := table.RawGetString(errorField).(lua.LString); ok {
			l.Replace(-1, text)
		}
	}
	return results
}

// messageOf gives the text of a raised value, with its code unless the version has none.
func (w *World) messageOf(value lua.LValue) (message string, passedOn bool) {
	table, isTable := value.(*lua.LTable)
	if isTable {
		if text, ok := sandbox.ToString(table.RawGetString(errorField)); ok {
			return text, lua.LVAsBool(table.RawGetString(passedOnField))
		}
		value = lua.LString("unknown error")
	}
	message, ok := sandbox.ToString(value)
	if !ok {
		message = value.String()
	}
	if w.oldErrors {
		return message, false
	}
	return "ERR " + message, false
}

// explain words the error that ended a script.
func (w *World) explain(failure *sandbox.Failure, name string) error {
	message, passedOn := w.messageOf(failure.Value)
	message, _, _ = strings.Cut(message, "\x00")
	switch {
	case w.oldErrors:
		message = fmt.Sprintf("ERR Error running script (call to f_%s): %s: %s", name, oldPlace(failure, message), message)
	case failure.Line >= 0:
		message += fmt.Sprintf(" script: %s, on %s:%d.", name, failure.Source, failure.Line)
	}
	if passedOn {
		return PassedOn{errors.New(message)}
	}
	return errors.New(message)
}

// oldPlace says where an error arose. Globals were guarded by Lua code of Redis's own.
func oldPlace(failure *sandbox.Failure, message string) string {
	switch {
	case strings.Contains(message, createdGlobal):
		return "@enable_strict_lua:8"
	case strings.Contains(message, missingGlobal):
		return "@enable_strict_lua:15"
	}
	return fmt.Sprintf("%s:%d", failure.Source, failure.Line)
}
