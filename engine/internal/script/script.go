// Package script runs Redis's Lua scripts and function libraries. It holds the redis table, the
// conversions between replies and Lua values, and the wording of errors, and reaches commands only
// through a Host. Of the project it imports its own subpackages, resp, version and num.
package script

import (
	"crypto/sha1" //nolint:gosec // Redis names scripts by SHA-1
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
	"redisim/engine/internal/script/sandbox"
	"redisim/engine/internal/script/stdlib"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// Host is the server, as one run of a script sees it.
type Host interface {
	// Call runs a command and gives its reply, which holds until the next Call. An error says
	// that the command was refused before it ran.
	Call(args [][]byte, resp3 bool) (reply []byte, err error)
	// Check gives ErrUnknownCommand, ErrWrongArity or nil.
	Check(args [][]byte) error
	// Poll is called about every millisecond. An error ends the script, whatever pcall it is in.
	Poll(elapsed time.Duration) error
	// Random gives the state of math.random, for changing.
	Random() *Random
	// FloatText prints a double for a command or a reply. The text holds until the next call.
	FloatText(f float64) []byte
}

// Random is the state of math.random.
type Random = stdlib.Random

// FreshRandom is that state in a server that has just started.
const FreshRandom = stdlib.FreshRandom

// Call is one run of a script or a function.
type Call struct {
	Host       Host
	Keys, Args [][]byte
	// Out gets the reply. After an error it may hold a part of one.
	Out *resp.Writer
}

// Script is the compiled text of an EVAL.
type Script struct {
	SHA   string
	Flags Flags

	code chunk.Chunk
	// function is the code as a function of the world in which it last ran.
	function *lua.LFunction
}

// SHA gives the name of a script's text.
func SHA(text []byte) string {
	sum := sha1.Sum(text) //nolint:gosec // a name, not a safeguard
	return hex.EncodeToString(sum[:])
}

const scriptChunk = "@user_script"

// Compile reads a script, with its shebang line if it has one.
func Compile(text []byte, v version.Version) (*Script, error) {
	flags, body, err := parseScriptShebang(string(text))
	if err != nil {
		return nil, err
	}
	code, err := chunk.Compile(scriptChunk, body)
	if err != nil && v.Has(version.OldScriptErrors) {
		// These versions compile a script as the body of a function, which shows in the error.
		if _, asFunction := chunk.Compile(scriptChunk, "function f() "+body+"\nend"); asFunction != nil {
			err = asFunction
		}
	}
	if err != nil {
		return nil, fmt.Errorf("ERR Error compiling script (new function): %w", err)
	}
	return &Script{SHA: SHA(text), Flags: flags, code: code}, nil
}

// Eval runs a script in a world that NewWorld made.
func (w *World) Eval(s *Script, call Call) error {
	if s.function == nil || s.function.Env != w.vm.Globals {
		s.function = w.vm.Bind(s.code)
	}
	if w.version.Has(version.ScriptsReseed) {
		call.Host.Random().Seed(0)
	}
	w.globals.RawSetString("KEYS", listOf(call.Keys))
	w.globals.RawSetString("ARGV", listOf(call.Args))
	return w.run(s.SHA, call, s.function)
}

func listOf(words [][]byte) *lua.LTable {
	list := sandbox.NewTableFor(len(words), 0)
	for i, word := range words {
		list.RawSetInt(i+1, lua.LString(word))
	}
	return list
}

// run calls a script's function and writes its result.
func (w *World) run(name string, call Call, function *lua.LFunction, args ...lua.LValue) error {
	var result lua.LValue
	failure := w.begin(call.Host, func(l *lua.LState) {
		result = sandbox.CallForOne(l, function, args...)
		replyWriter{w, l, call.Out}.write(result, 0)
	})
	if failure != nil {
		return w.explain(failure, name)
	}
	if table, ok := result.(*lua.LTable); ok && table.RawGetString(errorField).Type() == lua.LTString {
		if message, passedOn := w.messageOf(table); passedOn {
			return PassedOn{errors.New(message)}
		}
	}
	return nil
}
