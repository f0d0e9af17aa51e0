package stdlib

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

func stringLibrary() sandbox.Functions {
	return sandbox.Functions{
		"byte": byteCodes, "char": fromCodes, "rep": repeat, "sub": sub, "format": format,
		"find": find, "match": match, "gmatch": gmatch, "gfind": gmatch, "gsub": gsub,
		"lower": edit(flipCase('A', 'Z')), "upper": edit(flipCase('a', 'z')), "reverse": edit(slices.Reverse[[]byte]),
		"len":  func(l *lua.LState) int { return sandbox.Return(l, lua.LNumber(len(sandbox.String(l, 1)))) },
		"dump": dump,
	}
}

// dump gives only the signature of bytecode, since neither Redis nor this package loads any.
func dump(l *lua.LState) int {
	if sandbox.Callback(l, 1).IsG {
		sandbox.Raise(l, "unable to dump given function")
	}
	return sandbox.Return(l, lua.LString("\x1bLuaQ"))
}

func returnBytes(l *lua.LState, text []byte) int {
	sandbox.Spend(l, len(text))
	return sandbox.Return(l, lua.LString(text))
}

// fromStart turns a position that may count from the end into one that counts from 1.
func fromStart(position int, text string) int {
	if position < 0 {
		position += len(text) + 1
	}
	return max(position, 0)
}

// between gives the part from one position to another, both included.
func between(text string, first, last int) string {
	first, last = max(fromStart(first, text), 1), min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func sub(l *lua.LState) int {
	part := between(sandbox.String(l, 1), sandbox.Int(l, 2), sandbox.Optional(l, 3, sandbox.Int, -1))
	return sandbox.Return(l, lua.LString(part))
}

func byteCodes(l *lua.LState) int {
	text, first := sandbox.String(l, 1), sandbox.Optional(l, 2, sandbox.Int, 1)
	part := between(text, first, sandbox.Optional(l, 3, sandbox.Int, first))
	if len(part)+l.GetTop() > sandbox.MaxValues {
		sandbox.Raise(l, "stack overflow (string slice too long)")
	}
	for _, b := range []byte(part) {
		l.Push(lua.LNumber(b))
	}
	return len(part)
}

func fromCodes(l *lua.LState) int {
	text := make([]byte, l.GetTop())
	for i := range text {
		code := sandbox.Int32(l, i+1)
		if code < 0 || code > math.MaxUint8 {
			sandbox.ArgError(l, i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return returnBytes(l, text)
}

func repeat(l *lua.LState) int {
	text := sandbox.String(l, 1)
	count := min(max(sandbox.Int(l, 2), 0), math.MaxInt32)
	sandbox.Spend(l, len(text)*count)
	return sandbox.Return(l, lua.LString(strings.Repeat(text, count)))
}

// edit makes a function that changes a copy of its argument.
func edit(change func([]byte)) lua.LGFunction {
	return func(l *lua.LState) int {
		text := sandbox.String(l, 1)
		sandbox.Spend(l, len(text))
		changed := []byte(text)
		change(changed)
		return returnBytes(l, changed)
	}
}

// flipCase works on bytes, so that it leaves UTF-8 and binary data as they are.
func flipCase(low, high byte) func([]byte) {
	return func(text []byte) {
		for i, b := range text {
			if low <= b && b <= high {
				text[i] ^= 'a' - 'A'
			}
		}
	}
}
