package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
	"redisim/engine/internal/script/sandbox"
)

// Library is the code of a FUNCTION LOAD, with the functions that it registered.
type Library struct {
	Name, Code string
	Functions  []*Function

	body string
}

// Function is what FCALL runs.
type Function struct {
	Name string
	// Description is nil if none was given.
	Description *string
	Flags       Flags

	callback *lua.LFunction
	world    *World
}

// loadTime is Redis's limit for running the body of a library.
const loadTime = 500 * time.Millisecond

// loader is the host of a library's body, which has no way to reach anything but Poll.
type loader struct{ Host }

func (loader) Poll(elapsed time.Duration) error {
	if elapsed > loadTime {
		return errors.New("FUNCTION LOAD timeout")
	}
	return nil
}

// Load runs the body of a library in a world that NewLibraryWorld made, and fills its Functions.
func (w *World) Load(library *Library) error {
	code, err := chunk.Compile("@user_function", library.body)
	if err != nil {
		return fmt.Errorf("ERR Error compiling function: %w", err)
	}
	w.loading = library
	w.vm.Show(w.vm.Globals, w.loadGlobals)
	failure := w.begin(loader{}, func(l *lua.LState) { sandbox.Call(l, 0, w.vm.Bind(code)) })
	w.vm.Show(w.vm.Globals, w.globals)
	w.loading = nil
	if failure != nil {
		message, _ := w.messageOf(failure.Value)
		return fmt.Errorf("ERR Error registering functions: %s", message)
	}
	if len(library.Functions) == 0 {
		return errors.New("ERR No functions registered")
	}
	return nil
}

// Run calls the function.
func (f *Function) Run(call Call) error {
	return f.world.run(f.Name, call, f.callback, listOf(call.Keys), listOf(call.Args))
}

// maxFunctions bounds the functions of one library.
const maxFunctions = 1000

func (w *World) registerFunction(l *lua.LState) int {
	if w.loading == nil {
		w.fail("redis.register_function can only be called on FUNCTION LOAD command")
	}
	f := &Function{world: w}
	switch l.GetTop() {
	case 1:
		w.readNamedArguments(l, f)
	case 2:
		f.Name = w.text(l.Get(1), "first argument to")
		f.callback = w.function(l.Get(2), "second argument to")
	default:
		w.fail("wrong number of arguments to redis.register_function")
	}
	switch {
	case !isName(f.Name):
		w.fail(badName)
	case slices.ContainsFunc(w.loading.Functions, func(other *Function) bool { return other.Name == f.Name }):
		w.fail("Function already exists in the library")
	case len(w.loading.Functions) == maxFunctions:
		w.fail(fmt.Sprintf("redisim limits the functions of a library to %d", maxFunctions))
	}
	w.loading.Functions = append(w.loading.Functions, f)
	return 0
}

func (w *World) text(value lua.LValue, role string) string {
	text, ok := sandbox.ToString(value)
	if !ok {
		w.fail(role + " redis.register_function must be a string")
	}
	return text
}

func (w *World) function(value lua.LValue, role string) *lua.LFunction {
	function, ok := value.(*lua.LFunction)
	if !ok {
		w.fail(role + " redis.register_function must be a function")
	}
	return function
}

func (w *World) readNamedArguments(l *lua.LState, f *Function) {
	table, ok := l.Get(1).(*lua.LTable)
	if !ok {
		w.fail("calling redis.register_function with a single argument is only applicable to Lua table " +
			"(representing named arguments).")
	}
	named := false
	for _, key := range sandbox.Keys(l, table) {
		name, ok := sandbox.ToString(key)
		if !ok {
			w.fail("named argument key given to redis.register_function is not a string")
		}
		switch value := table.RawGet(key); strings.ToLower(name) {
		case "function_name":
			f.Name, named = w.text(value, "function_name argument given to"), true
		case "description":
			f.Description = new(w.text(value, "description argument given to"))
		case "callback":
			f.callback = w.function(value, "callback argument given to")
		case "flags":
			f.Flags = w.readFlags(value)
		default:
			w.fail("unknown argument given to redis.register_function")
		}
	}
	if !named {
		w.fail("redis.register_function must get a function name argument")
	}
	if f.callback == nil {
		w.fail("redis.register_function must get a callback argument")
	}
}

func (w *World) readFlags(value lua.LValue) (flags Flags) {
	list, ok := value.(*lua.LTable)
	if !ok {
		w.fail("flags argument to redis.register_function must be a table representing function flags")
	}
	for i := 1; sandbox.At(list, i) != lua.LNil; i++ {
		if name, _ := sandbox.ToString(sandbox.At(list, i)); !flags.add(strings.ToLower(name)) {
			w.fail("unknown flag given")
		}
	}
	return flags
}
