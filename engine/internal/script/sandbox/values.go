package sandbox

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
)

// NumberDigits is the precision with which Lua 5.1 prints a number.
const NumberDigits = 14

// FormatNumber prints a number as C's %g does with the given precision.
func FormatNumber(n float64, digits int) string {
	sign := ""
	if math.Signbit(n) {
		sign = "-"
	}
	switch {
	case math.IsNaN(n):
		return sign + "nan"
	case math.IsInf(n, 0):
		return sign + "inf"
	case digits >= NumberDigits && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return sign + strconv.FormatInt(int64(math.Abs(n)), 10)
	}
	return strconv.FormatFloat(n, 'g', digits, 64)
}

// Truncate cuts a number to an integer as C does on x86-64, on every processor.
func Truncate(n float64) int64 {
	if n >= math.MinInt64 && n < math.MaxInt64 {
		return int64(n)
	}
	return math.MinInt64
}

// TruncateUnsigned is Truncate for a conversion to an unsigned integer.
func TruncateUnsigned(n float64) uint64 {
	if n >= 1<<63 {
		return uint64(Truncate(n-(1<<63))) ^ 1<<63
	}
	return uint64(Truncate(n))
}

// ToString gives a string, or a number as a string.
func ToString(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		return FormatNumber(float64(value), NumberDigits), true
	}
	return "", false
}

// ToNumber gives a number, or the number that a string spells.
func ToNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		return chunk.ParseNumber(string(value))
	}
	return 0, false
}

// Function wraps a Go function.
func Function(body lua.LGFunction) *lua.LFunction { return &lua.LFunction{IsG: true, GFunction: body} }

// Return pushes the results of a library function and counts them.
func Return(l *lua.LState, results ...lua.LValue) int {
	for _, result := range results {
		l.Push(result)
	}
	return len(results)
}

// Args gives the arguments from an index on.
func Args(l *lua.LState, from int) (args []lua.LValue) {
	for i := from; i <= l.GetTop(); i++ {
		args = append(args, l.Get(i))
	}
	return args
}

// Any gives an argument that must be there.
func Any(l *lua.LState, index int) lua.LValue {
	if index > l.GetTop() {
		ArgError(l, index, "value expected")
	}
	return l.Get(index)
}

// String gives an argument that must be a string or a number.
func String(l *lua.LState, index int) string {
	text, ok := ToString(l.Get(index))
	if !ok {
		TypeError(l, index, "string")
	}
	return text
}

// Number gives an argument that must be a number or spell one.
func Number(l *lua.LState, index int) float64 {
	n, ok := ToNumber(l.Get(index))
	if !ok {
		TypeError(l, index, "number")
	}
	return n
}

// Int gives an argument that must be a number, without its fraction.
func Int(l *lua.LState, index int) int { return int(Truncate(Number(l, index))) }

// Int32 is Int where C keeps the argument in an int.
func Int32(l *lua.LState, index int) int { return int(int32(Int(l, index))) }

// Optional reads an argument that may be nil or missing.
func Optional[T any](l *lua.LState, index int, read func(*lua.LState, int) T, otherwise T) T {
	if l.Get(index) == lua.LNil {
		return otherwise
	}
	return read(l, index)
}

// Option gives an argument that must be one of some words, as its index among them.
func Option(l *lua.LState, index int, words ...string) int {
	word := String(l, index)
	for at, known := range words {
		if word == known {
			return at
		}
	}
	ArgError(l, index, "invalid option '"+word+"'")
	return 0
}

// Callback gives an argument that must be a function.
func Callback(l *lua.LState, index int) *lua.LFunction {
	function, ok := l.Get(index).(*lua.LFunction)
	if !ok {
		TypeError(l, index, "function")
	}
	return function
}

// Table gives the contents of an argument that must be a table, for reading.
func Table(l *lua.LState, index int) *lua.LTable {
	table, ok := l.Get(index).(*lua.LTable)
	if !ok {
		TypeError(l, index, "table")
	}
	return Of(l).Contents(table)
}

// WritableTable gives an argument that must be a table which is not read-only.
func WritableTable(l *lua.LState, index int) *lua.LTable {
	table := Table(l, index)
	if table != l.Get(index) {
		Throw(lua.LString(ReadOnlyMessage))
	}
	return table
}
