// Package bit is the Lua library of that name: operations on 32-bit integers. It imports only sandbox.
package bit

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// Library makes the table of functions.
func Library() *lua.LTable {
	return sandbox.Functions{
		"tobit":   unary(func(x uint32) uint32 { return x }),
		"bnot":    unary(func(x uint32) uint32 { return ^x }),
		"bswap":   unary(bits.ReverseBytes32),
		"band":    fold(func(x, y uint32) uint32 { return x & y }),
		"bor":     fold(func(x, y uint32) uint32 { return x | y }),
		"bxor":    fold(func(x, y uint32) uint32 { return x ^ y }),
		"lshift":  shift(func(x uint32, n int) uint32 { return x << n }),
		"rshift":  shift(func(x uint32, n int) uint32 { return x >> n }),
		"arshift": shift(func(x uint32, n int) uint32 { return uint32(int32(x) >> n) }),
		"rol":     shift(bits.RotateLeft32),
		"ror":     shift(func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) }),
		"tohex":   toHex,
	}.Table()
}

// word rounds an argument to its low 32 bits: after this sum they are the end of the mantissa.
func word(l *lua.LState, index int) uint32 {
	return uint32(math.Float64bits(sandbox.Number(l, index) + (1<<52 + 1<<51)))
}

func result(l *lua.LState, x uint32) int { return sandbox.Return(l, lua.LNumber(int32(x))) }

func unary(f func(uint32) uint32) lua.LGFunction {
	return func(l *lua.LState) int { return result(l, f(word(l, 1))) }
}

func fold(f func(x, y uint32) uint32) lua.LGFunction {
	return func(l *lua.LState) int {
		x := word(l, 1)
		for i := l.GetTop(); i > 1; i-- {
			x = f(x, word(l, i))
		}
		return result(l, x)
	}
}

func shift(f func(x uint32, n int) uint32) lua.LGFunction {
	return func(l *lua.LState) int { return result(l, f(word(l, 1), int(word(l, 2)%32))) }
}

func toHex(l *lua.LState) int {
	text, digits := fmt.Sprintf("%08x", word(l, 1)), 8
	if l.GetTop() > 1 {
		digits = int(int32(word(l, 2)))
	}
	if digits < 0 {
		text, digits = strings.ToUpper(text), -digits
	}
	return sandbox.Return(l, lua.LString(text[max(len(text)-digits, 0):]))
}
