package stdlib

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
	"redisim/engine/internal/script/sandbox"
)

// coroutines puts Lua 5.1's checks around gopher-lua's coroutines.
type coroutines struct {
	plainCreate, plainResume lua.LGFunction
	// active lists those that have been resumed and have not yielded, the running one last.
	active []activation
}

type activation struct {
	thread  *lua.LState
	nesting int
}

func coroutineLibrary() *lua.LTable {
	scratch := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	lua.OpenCoroutine(scratch)
	plain := func(name string) lua.LGFunction {
		return scratch.ToTable(-1).RawGetString(name).(*lua.LFunction).GFunction
	}
	c := &coroutines{plainCreate: plain("create"), plainResume: plain("resume")}
	library := sandbox.Functions{
		"create": c.create, "resume": c.resume, "wrap": c.wrap, "running": c.running,
		"status": func(l *lua.LState) int { return sandbox.Return(l, lua.LString(c.status(thread(l)))) },
	}.Table()
	// gopher-lua resumes a yield rightly only where all its results go straight into another call.
	yield, _ := chunk.Compile(sandbox.LibrarySource, "return pass(yield(...))")
	library.RawSetString("yield", yield.Bind(sandbox.Functions{"yield": c.yield, "pass": (*lua.LState).GetTop}.Table(), nil))
	return library
}

func thread(l *lua.LState) *lua.LState {
	thread, ok := l.Get(1).(*lua.LState)
	if !ok {
		sandbox.ArgError(l, 1, "coroutine expected")
	}
	return thread
}

func (c *coroutines) create(l *lua.LState) int {
	if body, ok := l.Get(1).(*lua.LFunction); !ok || body.IsG {
		sandbox.ArgError(l, 1, "Lua function expected")
	}
	c.plainCreate(l)
	sandbox.Of(l).Adopt(l.ToThread(-1))
	return 1
}

func (c *coroutines) status(thread *lua.LState) string {
	switch at := slices.IndexFunc(c.active, func(a activation) bool { return a.thread == thread }); {
	case thread.Dead:
		return "dead"
	case at < 0:
		return "suspended"
	case at < len(c.active)-1:
		return "normal"
	}
	return "running"
}

func (c *coroutines) resume(l *lua.LState) (results int) {
	vm, thread := sandbox.Of(l), thread(l)
	if status := c.status(thread); status != "suspended" {
		return sandbox.Return(l, lua.LFalse, lua.LString("cannot resume "+status+" coroutine"))
	}
	vm.Nest(func() {
		c.active = append(c.active, activation{thread, vm.Nesting()})
		defer func() { c.active = c.active[:len(c.active)-1] }()
		results = c.plainResume(l)
	})
	vm.Look()
	if message, ok := l.Get(-1).(lua.LString); ok && l.Get(-results) == lua.LFalse {
		l.Replace(-1, lua.LString(sandbox.Reword(string(message))))
	}
	return results
}

func (c *coroutines) yield(l *lua.LState) int {
	if last := len(c.active) - 1; last < 0 || c.active[last] != (activation{l, sandbox.Of(l).Nesting()}) {
		sandbox.Throw(lua.LString("attempt to yield across metamethod/C-call boundary"))
	}
	return -1
}

func (c *coroutines) wrap(l *lua.LState) int {
	c.create(l)
	thread := l.Get(-1)
	return sandbox.Return(l, sandbox.Function(func(l *lua.LState) int {
		l.Insert(thread, 1)
		results := c.resume(l)
		if l.Get(-results) == lua.LFalse {
			if message, ok := sandbox.ToString(l.Get(-1)); ok {
				sandbox.Raise(l, "%s", message)
			}
			sandbox.Throw(l.Get(-1))
		}
		return results - 1
	}))
}

func (c *coroutines) running(l *lua.LState) int {
	if len(c.active) == 0 {
		return sandbox.Return(l, lua.LNil)
	}
	return sandbox.Return(l, c.active[len(c.active)-1].thread)
}
