package script

import (
	"time"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/bit"
	"redisim/engine/internal/script/cjson"
	"redisim/engine/internal/script/cmsgpack"
	"redisim/engine/internal/script/cstruct"
	"redisim/engine/internal/script/sandbox"
	"redisim/engine/internal/script/stdlib"
	"redisim/engine/version"
)

// World is a Lua state with Redis's globals. As in Redis, scripts share one and functions another.
type World struct {
	vm      *sandbox.VM
	version version.Version
	// oldErrors is never set for functions, which came later than that wording.
	oldErrors bool
	globals   *lua.LTable
	// loadGlobals are the few that a library sees while it is loaded, and loading is that library.
	loadGlobals *lua.LTable
	loading     *Library

	host Host
	// resp3 is the running script's choice with redis.setresp.
	resp3 bool
	// args and argBytes are reused for each command.
	args     [][]byte
	argBytes []byte
}

// NewWorld makes a world for scripts.
func NewWorld(v version.Version) *World {
	return newWorld(v, v.Has(version.OldScriptErrors), sandbox.Functions{
		"replicate_commands": answer(lua.LTrue),
		// These two do nothing outside a debugging session.
		"breakpoint": answer(lua.LFalse), "debug": answer(),
	})
}

// NewLibraryWorld makes a world for function libraries.
func NewLibraryWorld(v version.Version) *World {
	w := newWorld(v, false, nil)
	redis := w.guarded(w.redisTable(sandbox.Functions{"register_function": w.registerFunction}))
	w.loadGlobals = w.guarded(sandbox.Record("redis", w.vm.ReadOnly(redis)))
	return w
}

// Version gives the Redis that the world was made for.
func (w *World) Version() version.Version { return w.version }

func answer(results ...lua.LValue) lua.LGFunction {
	return func(l *lua.LState) int { return sandbox.Return(l, results...) }
}

func newWorld(v version.Version, oldErrors bool, extras sandbox.Functions) *World {
	w := &World{vm: sandbox.New(), version: v, oldErrors: oldErrors}
	w.globals = w.guarded(sandbox.NewTable())
	w.vm.Show(w.vm.Globals, w.globals)
	stdlib.Open(w.vm, w.globals, func() *Random { return w.host.Random() })
	redis := w.redisTable(w.runningFunctions())
	extras.AddTo(redis)
	w.addLibrary("redis", redis)
	w.addLibrary("cjson", cjson.Library(v.Has(version.JSONMarksArrays)))
	w.addLibrary("cmsgpack", cmsgpack.Library())
	w.addLibrary("struct", cstruct.Library())
	w.addLibrary("bit", bit.Library())
	if v.Has(version.ScriptsHaveOS) {
		w.addLibrary("os", clockLibrary())
	}
	if v.Has(version.ScriptsHavePrint) {
		w.globals.RawSetString("print", sandbox.Function(answer()))
	}
	if w.oldErrors {
		w.vm.OnWrite(w.vm.Globals, func(l *lua.LState) int { return refuseGlobal(l, createdGlobal) })
	} else {
		w.globals.RawSetString("pcall", sandbox.Function(pcall))
	}
	return w
}

func (w *World) addLibrary(name string, library *lua.LTable) {
	w.globals.RawSetString(name, w.vm.ReadOnly(library))
}

func clockLibrary() *lua.LTable {
	start := time.Now()
	return sandbox.Functions{"clock": func(l *lua.LState) int {
		return sandbox.Return(l, lua.LNumber(time.Since(start).Truncate(time.Microsecond).Seconds()))
	}}.Table()
}

const (
	missingGlobal = "Script attempted to access nonexistent global variable"
	createdGlobal = "Script attempted to create global variable"
)

// guarded makes it an error to read a field that the table lacks.
func (w *World) guarded(table *lua.LTable) *lua.LTable {
	refuse := sandbox.Function(func(l *lua.LState) int { return refuseGlobal(l, missingGlobal) })
	meta := sandbox.Record("__index", refuse)
	// This is what getmetatable gives, so that no script can take the guard away.
	meta.RawSetString("__metatable", w.vm.ReadOnly(sandbox.Record("__index", refuse)))
	table.Metatable = meta
	return table
}

func refuseGlobal(l *lua.LState, problem string) int {
	name, ok := sandbox.ToString(l.Get(2))
	if !ok {
		sandbox.Raise(l, "Second argument to luaProtectedTableError must be a string or number")
	}
	sandbox.Raise(l, "%s '%s'", problem, name)
	return 0
}

// begin runs Lua code for a host, under the limits.
func (w *World) begin(host Host, work func(l *lua.LState)) *sandbox.Failure {
	w.host, w.resp3 = host, false
	w.vm.Begin(host)
	failure := w.vm.Protect(work)
	// One large call must not pin its memory.
	if cap(w.argBytes) > 1<<16 {
		w.args, w.argBytes = nil, nil
	}
	return failure
}
