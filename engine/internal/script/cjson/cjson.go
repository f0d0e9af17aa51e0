// Package cjson is the Lua library of that name. encoding/json cannot serve: cjson takes any
// bytes and C's numbers, and its errors are part of the replies. It imports sandbox and chunk.
package cjson

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// MaxDepth bounds nesting, however high a script sets the limits. Redis runs out of stack near there.
const MaxDepth = 4000

// The values of a switch.
const (
	off = iota
	on
	asNull
)

// arrayMark is the field of a metatable that makes its table an array, even when empty.
const arrayMark = "__is_cjson_array"

// codec holds the settings of one cjson table. They last from script to script, as in Redis.
type codec struct {
	null                         *lua.LUserData
	encodeDepth, decodeDepth     int
	precision                    int
	encodeInvalid, decodeInvalid int
	// A table is too sparse for an array beyond sparseSafe, with over sparseRatio places a value.
	sparseConvert, sparseRatio, sparseSafe int
	// keepBuffer changes nothing here, but can be read back.
	keepBuffer int
	// knowsMarks tells whether the version has arrayMark, and markArrays whether decode sets it.
	knowsMarks bool
	markArrays int
	// marked is the metatable that holds the mark.
	marked *lua.LTable
}

// Library makes the table of functions, with decode_array_with_array_mt if the version has it.
func Library(knowsMarks bool) *lua.LTable {
	return newLibrary(&lua.LUserData{Metatable: lua.LNil}, knowsMarks)
}

func newLibrary(null *lua.LUserData, knowsMarks bool) *lua.LTable {
	c := &codec{
		null: null, encodeDepth: 1000, decodeDepth: 1000, precision: sandbox.NumberDigits, decodeInvalid: on,
		sparseRatio: 2, sparseSafe: 10, keepBuffer: on, knowsMarks: knowsMarks,
	}
	functions := sandbox.Functions{
		"encode": c.encode, "decode": c.decode,
		"new":                     func(l *lua.LState) int { return sandbox.Return(l, newLibrary(null, knowsMarks)) },
		"encode_max_depth":        configure(count(&c.encodeDepth, 1, math.MaxInt32)),
		"decode_max_depth":        configure(count(&c.decodeDepth, 1, math.MaxInt32)),
		"encode_number_precision": configure(count(&c.precision, 1, sandbox.NumberDigits)),
		"encode_keep_buffer":      configure(toggle(&c.keepBuffer)),
		"encode_invalid_numbers":  configure(toggle(&c.encodeInvalid, "null")),
		"decode_invalid_numbers":  configure(toggle(&c.decodeInvalid)),
		"encode_sparse_array": configure(
			toggle(&c.sparseConvert), count(&c.sparseRatio, 0, math.MaxInt32), count(&c.sparseSafe, 0, math.MaxInt32)),
	}
	if knowsMarks {
		functions["decode_array_with_array_mt"] = configure(toggle(&c.markArrays))
	}
	table := functions.Table()
	table.RawSetString("null", null)
	table.RawSetString("_NAME", lua.LString("cjson"))
	table.RawSetString("_VERSION", lua.LString("2.1.0"))
	return table
}

// setting takes a new value from an argument, unless that is nil, and gives the present one.
type setting func(l *lua.LState, index int) lua.LValue

func configure(settings ...setting) lua.LGFunction {
	return func(l *lua.LState) int {
		if l.GetTop() > len(settings) {
			sandbox.ArgError(l, len(settings)+1, "found too many arguments")
		}
		l.SetTop(len(settings))
		for i, s := range settings {
			l.Replace(i+1, s(l, i+1))
		}
		return len(settings)
	}
}

func count(field *int, least, most int) setting {
	return func(l *lua.LState, index int) lua.LValue {
		n := sandbox.Optional(l, index, sandbox.Int32, *field)
		if n < least || n > most {
			sandbox.ArgError(l, 1, fmt.Sprintf("expected integer between %d and %d", least, most))
		}
		*field = n
		return lua.LNumber(n)
	}
}

func toggle(field *int, moreWords ...string) setting {
	words := append([]string{"off", "on"}, moreWords...)
	return func(l *lua.LState, index int) lua.LValue {
		switch l.Get(index) {
		case lua.LNil:
		case lua.LFalse:
			*field = off
		case lua.LTrue:
			*field = on
		default:
			*field = sandbox.Option(l, index, words...)
		}
		if *field > on {
			return lua.LString(words[*field])
		}
		return lua.LBool(*field == on)
	}
}

func checkOneArgument(l *lua.LState) {
	if l.GetTop() != 1 {
		sandbox.ArgError(l, 1, "expected 1 argument")
	}
}

// The bytes that have a short escape, and the letter of each.
const (
	escapedBytes  = "\"\\/\b\f\n\r\t"
	escapeLetters = `"\/bfnrt`
)
