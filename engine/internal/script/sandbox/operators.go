package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
)

// defineOperators also gives the simple types hidden metatables. Through them, strings become
// numbers by Lua's rules (gopher-lua reads "010" as 8), and errors can name the value's type.
func (vm *VM) defineOperators() {
	vm.operators = chunk.Operators{
		Concat: Function(concat), Length: Function(length), Bound: Function(bound), Sized: Function(noteSize),
		Pass: Function((*lua.LState).GetTop),
	}
	common := Functions{"__call": refuseCall, "__unm": negate}
	meta := common.Table()
	for _, sample := range []lua.LValue{lua.LNil, lua.LTrue, lua.LNumber(0), vm.operators.Concat, vm.root} {
		vm.root.SetMetatable(sample, meta)
	}
	meta = common.Table()
	for event, operate := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__mod": func(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) },
		"__pow": math.Pow,
	} {
		meta.RawSetString(event, Function(stringArithmetic(event, operate)))
	}
	vm.root.SetMetatable(lua.LString(""), meta)
}

// SetStringMethods makes a library's functions the methods of every string.
func (vm *VM) SetStringMethods(library *lua.LTable) {
	vm.root.GetMetatable(lua.LString("")).(*lua.LTable).RawSetString("__index", vm.Contents(library))
	vm.stringMeta = vm.ReadOnly(Record("__index", library))
}

func refuseCall(l *lua.LState) int {
	Raise(l, "%s", attempt("call", PlaceAt(l, 1).Callee, l.Get(1).Type().String()))
	return 0
}

func negate(l *lua.LState) int {
	n, ok := ToNumber(l.Get(1))
	if !ok {
		raiseOnOperand(l, arithmetic, 1)
	}
	return Return(l, lua.LNumber(-n))
}

func stringArithmetic(event string, operate func(a, b float64) float64) lua.LGFunction {
	return func(l *lua.LState) int {
		a, leftOK := ToNumber(l.Get(1))
		b, rightOK := ToNumber(l.Get(2))
		if leftOK && rightOK {
			return Return(l, lua.LNumber(operate(a, b)))
		}
		method := Of(l).Metafield(l.Get(2), event)
		switch {
		case method == lua.LNil && leftOK:
			raiseOnOperand(l, arithmetic, 2)
		case method == lua.LNil:
			raiseOnOperand(l, arithmetic, 1)
		}
		return Return(l, CallForOne(l, method, l.Get(1), l.Get(2)))
	}
}

func length(l *lua.LState) int {
	switch value := l.Get(1).(type) {
	case lua.LString:
		return Return(l, lua.LNumber(len(value)))
	case *lua.LTable:
		return Return(l, lua.LNumber(Length(value)))
	}
	raiseOnOperand(l, "get length of", 1)
	return 0
}

func bound(l *lua.LState) int {
	n, ok := ToNumber(l.Get(1))
	if !ok {
		Raise(l, "'for' %s must be a number", l.Get(2))
	}
	return Return(l, lua.LNumber(n))
}

// concat works from the right, and joins each run of strings and numbers at once.
func concat(l *lua.LState) int {
	for last := l.GetTop(); last > 1; last = l.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(l.Get(first-1)) {
			first--
		}
		if first < last {
			l.Replace(first, join(l, first, last))
		} else {
			first = last - 1
			l.Replace(first, concatByMethod(l, first))
		}
		l.SetTop(first)
	}
	return 1
}

func join(l *lua.LState, first, last int) lua.LValue {
	parts, size := make([]string, 0, 8), 0
	for i := first; i <= last; i++ {
		part, _ := ToString(l.Get(i))
		parts, size = append(parts, part), size+len(part)
	}
	Spend(l, size)
	return lua.LString(strings.Join(parts, ""))
}

func concatByMethod(l *lua.LState, index int) lua.LValue {
	left, right := l.Get(index), l.Get(index+1)
	for _, operand := range []lua.LValue{left, right} {
		if method := Of(l).Metafield(operand, "__concat"); method != lua.LNil {
			return CallForOne(l, method, left, right)
		}
	}
	if lua.LVCanConvToString(left) {
		index++
	}
	raiseOnOperand(l, "concatenate", index)
	return nil
}
