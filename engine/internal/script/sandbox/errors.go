package sandbox

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
)

// LibrarySource is the Source of a library function.
const LibrarySource = "=[C]"

// Place is the point that a call has reached. Its Line is -1 in a library function.
type Place struct {
	chunk.Site
	// Source is the chunk's name, such as "@user_script".
	Source string
}

// FunctionAt gives a function on the stack, or nil: level 0 is the running one, 1 its caller.
func FunctionAt(l *lua.LState, level int) (function *lua.LFunction, line int) {
	frame, ok := l.GetStack(level)
	if !ok {
		return nil, 0
	}
	value, _ := l.GetInfo("fl", frame, nil)
	function, _ = value.(*lua.LFunction)
	return function, frame.CurrentLine
}

// PlaceAt gives the place of the function at a level of the stack.
func PlaceAt(l *lua.LState, level int) Place {
	function, line := FunctionAt(l, level)
	if function == nil || function.IsG || function.Proto.SourceName == LibrarySource {
		return Place{chunk.Site{Line: -1}, LibrarySource}
	}
	return Place{chunk.SiteOf(function.Proto, line), function.Proto.SourceName}
}

// placeOfFailure looks past a library function, which may be a Go function behind a Lua one.
func placeOfFailure(l *lua.LState) (place Place) {
	for level := range 3 {
		if place = PlaceAt(l, level); place.Line >= 0 {
			break
		}
	}
	return place
}

// Prefix gives the start of an error message, such as "user_script:1: ".
func (p Place) Prefix() string {
	if p.Line <= 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", chunk.Title(p.Source), p.Line)
}

func (p Place) operand(index int) chunk.Name {
	if index < len(p.Operands) {
		return p.Operands[index]
	}
	return chunk.Name{}
}

// Throw raises an error with any value.
func Throw(value lua.LValue) { panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: value}) }

// Raise raises an error that names the line which called the running library function.
func Raise(l *lua.LState, format string, args ...any) {
	Throw(lua.LString(PlaceAt(l, 1).Prefix() + fmt.Sprintf(format, args...)))
}

// ArgError raises an error about an argument of the running library function.
func ArgError(l *lua.LState, index int, problem string) {
	callee := PlaceAt(l, 1).Callee
	switch callee.Kind {
	case "":
		callee.Text = "?"
	case "method":
		if index--; index == 0 {
			Raise(l, "calling '%s' on bad self", callee.Text)
		}
	}
	Raise(l, "bad argument #%d to '%s' (%s)", index, callee.Text, problem)
}

// TypeError raises an error about the type of an argument.
func TypeError(l *lua.LState, index int, expected string) {
	got := "no value"
	if index <= l.GetTop() {
		got = l.Get(index).Type().String()
	}
	ArgError(l, index, expected+" expected, got "+got)
}

const arithmetic = "perform arithmetic on"

// attempt words an operation on a value of the wrong type.
func attempt(action string, name chunk.Name, typeName string) string {
	if name.Kind == "" {
		return fmt.Sprintf("attempt to %s a %s value", action, typeName)
	}
	return fmt.Sprintf("attempt to %s %s '%s' (a %s value)", action, name.Kind, name.Text, typeName)
}

// raiseOnOperand raises an error about an argument of a function that stands for an operator.
func raiseOnOperand(l *lua.LState, action string, index int) {
	Raise(l, "%s", attempt(action, PlaceAt(l, 1).operand(index-1), l.Get(index).Type().String()))
}

// rethrow gets the errors of gopher-lua's own instructions, and throws them in Lua 5.1's words.
func rethrow(l *lua.LState) {
	place := PlaceAt(l, 0)
	message := strings.TrimPrefix(l.Get(-1).String(), l.Where(0)+" ")
	if place.Line < 0 {
		_, message, _ = strings.Cut(message[max(strings.LastIndex(message, ": "), 0):], " ")
	}
	Throw(lua.LString(place.Prefix() + place.reword(message)))
}

func (p Place) reword(message string) string {
	words := strings.SplitN(message, " ", 9)
	switch {
	case strings.HasPrefix(message, "attempt to index a non-table object("):
		return attempt("index", p.operand(0), strings.TrimSuffix(strings.TrimPrefix(words[5], "object("), ")"))
	case message == "attempt to call a non-function object":
		return attempt("call", p.Callee, "table")
	case message == "__unm undefined":
		return attempt(arithmetic, p.operand(0), "table")
	case strings.HasPrefix(message, "cannot perform ") && words[5] == "number":
		return attempt(arithmetic, p.operand(1), words[7])
	case strings.HasPrefix(message, "cannot perform "):
		return attempt(arithmetic, p.operand(0), words[5])
	case strings.HasPrefix(message, "attempt to compare ") && words[3] == words[5]:
		return "attempt to compare two " + words[3] + " values"
	}
	return Reword(message)
}

// Reword gives Lua 5.1's text for a message of gopher-lua that names no value.
func Reword(message string) string {
	switch message {
	case "lua callstack overflow", "registry overflow":
		return "stack overflow"
	case "too many recursions in gettable":
		return "loop in gettable"
	case "too many recursions in settable":
		return "loop in settable"
	}
	return message
}
