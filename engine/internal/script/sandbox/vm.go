// Package sandbox runs gopher-lua as Redis runs Lua 5.1: with Lua's own error texts, operators and
// printed numbers, with read-only tables, and under limits of time, memory and depth. It also has
// what libraries need to read their arguments. It knows no Redis command, and of the project it
// imports only chunk.
package sandbox

import (
	"fmt"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
)

const (
	// MaxCalls bounds the depth of Lua calls, as in Lua 5.1.
	MaxCalls = 20_000
	// MaxValues bounds the values that one library function takes or gives, as in Lua 5.1.
	MaxValues = 8000
	// maxNesting bounds pcalls, coroutines and callbacks within each other, as in Lua 5.1.
	maxNesting = 200
	// maxRegisters bounds the variables of all calls on one stack.
	maxRegisters = 1 << 19
	// arrayLimit is the index from which a table hashes. gopher-lua fills its array up to any
	// smaller index, and its own limit would make t[60000000] = true take a gigabyte.
	arrayLimit = 1 << 20
)

var configure sync.Once

// VM is one Lua world. It is not safe for concurrent use.
type VM struct {
	guard
	// Globals is the table that scripts see as their globals.
	Globals *lua.LTable

	root      *lua.LState
	idle      []*lua.LState
	nesting   int
	operators chunk.Operators
	// contents holds what each read-only table stands for.
	contents map[*lua.LTable]*lua.LTable
	// stringMeta is the metatable of strings as scripts see it.
	stringMeta lua.LValue
}

// New makes a world whose Globals are empty and read-only.
func New() *VM {
	configure.Do(func() { lua.MaxArrayIndex = arrayLimit })
	vm := &VM{contents: map[*lua.LTable]*lua.LTable{}}
	vm.root = lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: MaxCalls, MinimizeStackMemory: true,
		RegistrySize: 256, RegistryGrowStep: 4096, RegistryMaxSize: maxRegisters,
	})
	vm.Globals = vm.ReadOnly(NewTable())
	vm.defineOperators()
	return vm
}

// Of gives the world that a library function was called in.
func Of(l *lua.LState) *VM { return l.Context().(*hook).vm }

// Bind makes a compiled chunk a function of this world.
func (vm *VM) Bind(code chunk.Chunk) *lua.LFunction { return code.Bind(vm.Globals, &vm.operators) }

// Failure is an error that Lua code raised.
type Failure struct {
	Value lua.LValue
	Place
}

// Protect runs work on a stack of its own, and catches its error. gopher-lua's PCall cannot serve:
// after an error, it cuts the closures of the callers off from their variables. A stack that
// failed is never unwound or used again, so the closures that escaped from it stay sound.
func (vm *VM) Protect(work func(l *lua.LState)) (failure *Failure) {
	l, nesting := vm.takeStack(), vm.nesting
	defer func() {
		vm.nesting = nesting
		if problem := recover(); problem != nil {
			failure = &Failure{Place: placeOfFailure(l)}
			failure.Value = valueOfPanic(problem, failure.Place)
		}
	}()
	work(l)
	l.SetTop(0)
	vm.idle = append(vm.idle, l)
	return nil
}

func valueOfPanic(problem any, place Place) lua.LValue {
	if thrown, ok := problem.(*lua.ApiError); ok {
		return thrown.Object
	}
	return lua.LString(place.Prefix() + Reword(fmt.Sprint(problem)))
}

func (vm *VM) takeStack() *lua.LState {
	if last := len(vm.idle) - 1; last >= 0 {
		l := vm.idle[last]
		vm.idle = vm.idle[:last]
		return l
	}
	l, _ := vm.root.NewThread()
	vm.Adopt(l)
	return l
}

// Adopt puts a new stack, such as a coroutine's, under the world's limits and wording.
func (vm *VM) Adopt(l *lua.LState) {
	l.SetContext(&hook{vm: vm, fresh: l})
	l.Panic = rethrow
}

// Nesting counts the library functions that wait for Lua code to return.
func (vm *VM) Nesting() int { return vm.nesting }

// Nest runs work, which calls Lua code from a library function.
func (vm *VM) Nest(work func()) {
	outer := vm.nesting
	if vm.nesting++; vm.nesting >= maxNesting {
		Throw(lua.LString("C stack overflow"))
	}
	work()
	vm.nesting = outer // a coroutine that failed has not counted down
}

// Call calls a function and leaves its results on the stack. Their number may be lua.MultRet.
func Call(l *lua.LState, results int, function lua.LValue, args ...lua.LValue) {
	l.Push(function)
	Return(l, args...)
	vm := Of(l)
	vm.Spend(0)
	vm.Nest(func() { l.Call(len(args), results) })
}

// CallForOne calls a function and gives its first result.
func CallForOne(l *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	Call(l, 1, function, args...)
	result := l.Get(-1)
	l.Pop(1)
	return result
}
