// Package stdlib has the parts of Lua 5.1's standard library that Redis offers: none of them
// reaches a file. gopher-lua's own differ in their errors and printed numbers, ignore read-only
// tables and cannot be stopped. It imports sandbox, chunk and pattern.
package stdlib

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
	"redisim/engine/internal/script/sandbox"
)

// Open puts the basic functions and the string, table, math and coroutine libraries into globals.
// math.random keeps its state in what random gives.
func Open(vm *sandbox.VM, globals *lua.LTable, random func() *Random) {
	sandbox.Functions{
		"assert": assert, "error": raise, "pcall": Pcall, "xpcall": xpcall, "select": choose, "type": typeName,
		"tonumber": toNumber, "tostring": toString, "unpack": unpack, "next": next, "pairs": pairs,
		"ipairs": ipairs(), "rawequal": rawEqual, "rawget": rawGet, "rawset": rawSet,
		"getmetatable": getMetatable, "setmetatable": setMetatable, "load": load, "loadstring": loadString,
		"collectgarbage": collectGarbage, "gcinfo": gcInfo,
	}.AddTo(globals)
	methods := vm.ReadOnly(stringLibrary().Table())
	vm.SetStringMethods(methods)
	globals.RawSetString("string", methods)
	globals.RawSetString("table", vm.ReadOnly(tableLibrary().Table()))
	globals.RawSetString("math", vm.ReadOnly(mathLibrary(random)))
	globals.RawSetString("coroutine", vm.ReadOnly(coroutineLibrary()))
	globals.RawSetString("_G", vm.Globals)
	globals.RawSetString("_VERSION", lua.LString(lua.LuaVersion))
}

func assert(l *lua.LState) int {
	if lua.LVIsFalse(sandbox.Any(l, 1)) {
		sandbox.Raise(l, "%s", sandbox.Optional(l, 2, sandbox.String, "assertion failed!"))
	}
	return l.GetTop()
}

func raise(l *lua.LState) int {
	value, level := l.Get(1), sandbox.Optional(l, 2, sandbox.Int32, 1)
	if text, ok := sandbox.ToString(value); ok && level > 0 {
		value = lua.LString(sandbox.PlaceAt(l, level).Prefix() + text)
	}
	sandbox.Throw(value)
	return 0
}

// attempt calls a function. It pushes true and the results, or else gives the error.
func attempt(l *lua.LState, function lua.LValue, args ...lua.LValue) *sandbox.Failure {
	vm := sandbox.Of(l)
	failure := vm.Protect(func(inner *lua.LState) {
		sandbox.Call(inner, lua.MultRet, function, args...)
		l.Push(lua.LTrue)
		inner.XMoveTo(l, inner.GetTop())
	})
	if failure != nil {
		vm.Look()
	}
	return failure
}

// Pcall is Lua's pcall.
func Pcall(l *lua.LState) int {
	given := l.GetTop()
	if failure := attempt(l, sandbox.Any(l, 1), sandbox.Args(l, 2)...); failure != nil {
		return sandbox.Return(l, lua.LFalse, failure.Value)
	}
	return l.GetTop() - given
}

func xpcall(l *lua.LState) int {
	handler, given := sandbox.Any(l, 2), l.GetTop()
	failure := attempt(l, l.Get(1))
	switch {
	case failure == nil:
		return l.GetTop() - given
	case attempt(l, handler, failure.Value) != nil:
		return sandbox.Return(l, lua.LFalse, lua.LString("error in error handling"))
	}
	return sandbox.Return(l, lua.LFalse, l.Get(given+2))
}

func choose(l *lua.LState) int {
	count := l.GetTop() - 1
	if text, ok := l.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return sandbox.Return(l, lua.LNumber(count))
	}
	from := sandbox.Int32(l, 1)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		sandbox.ArgError(l, 1, "index out of range")
	}
	return max(count+1-from, 0)
}

func typeName(l *lua.LState) int {
	return sandbox.Return(l, lua.LString(sandbox.Any(l, 1).Type().String()))
}

func toNumber(l *lua.LState) int {
	base := sandbox.Optional(l, 2, sandbox.Int32, 10)
	if base == 10 {
		if n, ok := sandbox.ToNumber(sandbox.Any(l, 1)); ok {
			return sandbox.Return(l, lua.LNumber(n))
		}
		return sandbox.Return(l, lua.LNil)
	}
	text := strings.ToLower(strings.Trim(sandbox.String(l, 1), chunk.Spaces))
	if base < 2 || base > 36 {
		sandbox.ArgError(l, 2, "base out of range")
	}
	text, negative := strings.CutPrefix(text, "-")
	if text = strings.TrimPrefix(text, "+"); base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, base, 64)
	if err != nil && n != math.MaxUint64 {
		return sandbox.Return(l, lua.LNil)
	}
	if negative && err == nil {
		n = -n
	}
	return sandbox.Return(l, lua.LNumber(n))
}

func toString(l *lua.LState) int {
	value := sandbox.Any(l, 1)
	if method := sandbox.Of(l).Metafield(value, "__tostring"); method != lua.LNil {
		return sandbox.Return(l, sandbox.CallForOne(l, method, value))
	}
	text, ok := sandbox.ToString(value)
	switch {
	case value.Type() == lua.LTUserData: // cjson.null is the only one
		text = "userdata: (nil)"
	case !ok:
		text = value.String()
	}
	return sandbox.Return(l, lua.LString(text))
}

func unpack(l *lua.LState) int {
	table := sandbox.Table(l, 1)
	first, last := sandbox.Optional(l, 2, sandbox.Int32, 1), sandbox.Optional(l, 3, sandbox.Int32, sandbox.Length(table))
	count := max(last-first+1, 0)
	if count+l.GetTop() > sandbox.MaxValues {
		sandbox.Raise(l, "too many results to unpack")
	}
	for i := range count {
		l.Push(sandbox.At(table, first+i))
	}
	return count
}

func next(l *lua.LState) int {
	key, value := sandbox.Table(l, 1).Next(l.Get(2))
	if key == lua.LNil {
		return sandbox.Return(l, key)
	}
	return sandbox.Return(l, key, value)
}

func pairs(l *lua.LState) int {
	table := sandbox.Table(l, 1)
	keys := sandbox.Keys(l, table)
	return sandbox.Return(l, sandbox.Function(func(l *lua.LState) int {
		for len(keys) > 0 {
			key := keys[0]
			keys = keys[1:]
			if value := table.RawGet(key); value != lua.LNil {
				return sandbox.Return(l, key, value)
			}
		}
		return sandbox.Return(l, lua.LNil)
	}), l.Get(1), lua.LNil)
}

func ipairs() lua.LGFunction {
	step := sandbox.Function(func(l *lua.LState) int {
		index := sandbox.Int(l, 2) + 1
		if value := sandbox.At(sandbox.Table(l, 1), index); value != lua.LNil {
			return sandbox.Return(l, lua.LNumber(index), value)
		}
		return 0
	})
	return func(l *lua.LState) int {
		sandbox.Table(l, 1)
		return sandbox.Return(l, step, l.Get(1), lua.LNumber(0))
	}
}

func rawEqual(l *lua.LState) int {
	return sandbox.Return(l, lua.LBool(l.RawEqual(sandbox.Any(l, 1), sandbox.Any(l, 2))))
}

func rawGet(l *lua.LState) int {
	return sandbox.Return(l, sandbox.Table(l, 1).RawGet(sandbox.Any(l, 2)))
}

func rawSet(l *lua.LState) int {
	l.RawSet(sandbox.WritableTable(l, 1), sandbox.Any(l, 2), sandbox.Any(l, 3))
	return sandbox.Return(l, l.Get(1))
}

func getMetatable(l *lua.LState) int {
	vm, value := sandbox.Of(l), sandbox.Any(l, 1)
	if mask := vm.Metafield(value, "__metatable"); mask != lua.LNil {
		return sandbox.Return(l, mask)
	}
	return sandbox.Return(l, vm.Metatable(value))
}

func setMetatable(l *lua.LState) int {
	sandbox.Table(l, 1)
	meta := l.Get(2)
	if l.GetTop() < 2 || meta != lua.LNil && meta.Type() != lua.LTTable {
		sandbox.ArgError(l, 2, "nil or table expected")
	}
	table := sandbox.WritableTable(l, 1)
	if sandbox.Of(l).Metafield(table, "__metatable") != lua.LNil {
		sandbox.Raise(l, "cannot change a protected metatable")
	}
	table.Metatable = meta
	return sandbox.Return(l, l.Get(1))
}

func loadString(l *lua.LState) int {
	source := sandbox.String(l, 1)
	return compile(l, sandbox.Optional(l, 2, sandbox.String, source), source)
}

func load(l *lua.LState) int {
	name, reader := sandbox.Optional(l, 2, sandbox.String, "=(load)"), sandbox.Callback(l, 1)
	var source []byte
	for {
		value := sandbox.CallForOne(l, reader)
		piece, ok := sandbox.ToString(value)
		if !ok && value != lua.LNil {
			return sandbox.Return(l, lua.LNil, lua.LString(sandbox.PlaceAt(l, 1).Prefix()+"reader function must return a string"))
		}
		if piece == "" {
			return compile(l, name, string(source))
		}
		source = sandbox.Append(l, source, piece)
	}
}

// compile takes source text only: bytecode is a syntax error.
func compile(l *lua.LState, name, source string) int {
	vm := sandbox.Of(l)
	vm.Spend(len(source))
	code, err := chunk.Compile(name, source)
	if vm.Look(); err != nil {
		return sandbox.Return(l, lua.LNil, lua.LString(err.Error()))
	}
	return sandbox.Return(l, vm.Bind(code))
}

// collectGarbage leaves collecting to Go. Only "count" has an answer, which is the program's memory.
func collectGarbage(l *lua.LState) int {
	options := []string{"stop", "restart", "collect", "count", "step", "setpause", "setstepmul"}
	if l.Get(1) == lua.LNil {
		return sandbox.Return(l, lua.LNumber(0))
	}
	switch options[sandbox.Option(l, 1, options...)] {
	case "count":
		return gcInfo(l)
	case "step":
		return sandbox.Return(l, lua.LTrue)
	case "setpause", "setstepmul":
		return sandbox.Return(l, lua.LNumber(200))
	}
	return sandbox.Return(l, lua.LNumber(0))
}

func gcInfo(l *lua.LState) int { return sandbox.Return(l, lua.LNumber(sandbox.MemoryInUse()>>10)) }
