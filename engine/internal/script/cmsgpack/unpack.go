package cmsgpack

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// MaxDepth bounds the nesting of what is unpacked. Redis runs out of stack near there.
const MaxDepth = 4000

func unpackAll(l *lua.LState) int { return unpack(l, 0, 0) }

func unpackOne(l *lua.LState) int { return unpack(l, 1, sandbox.Optional(l, 2, sandbox.Int32, 0)) }

func unpackLimit(l *lua.LState) int {
	return unpack(l, sandbox.Int32(l, 2), sandbox.Optional(l, 3, sandbox.Int32, 0))
}

// unpack gives all values if limit and offset are 0, and else the next offset and then the values.
func unpack(l *lua.LState, limit, offset int) int {
	data, all := sandbox.String(l, 1), limit == 0 && offset == 0
	if offset < 0 || limit < 0 {
		sandbox.Raise(l, "Invalid request to unpack with offset of %d and limit of %d.", offset, len(data))
	}
	if offset > len(data) {
		sandbox.Raise(l, "Start offset %d greater than input length %d.", offset, len(data))
	}
	u := unpacker{l, data[offset:]}
	var values []lua.LValue
	for u.rest != "" && (all || len(values) < limit) {
		if values = append(values, u.value(0)); len(values) >= sandbox.MaxValues {
			sandbox.Raise(l, "stack overflow (too many return values at once; use unpack_one or unpack_limit instead.)")
		}
	}
	if all {
		return sandbox.Return(l, values...)
	}
	if offset = len(data) - len(u.rest); u.rest == "" {
		offset = -1
	}
	return sandbox.Return(l, lua.LNumber(offset)) + sandbox.Return(l, values...)
}

type unpacker struct {
	l    *lua.LState
	rest string
}

func (u *unpacker) take(n uint64) (taken string) {
	if n > uint64(len(u.rest)) {
		sandbox.Raise(u.l, "Missing bytes in input.")
	}
	taken, u.rest = u.rest[:n], u.rest[n:]
	return taken
}

func (u *unpacker) number(width uint64) (n uint64) {
	for _, b := range []byte(u.take(width)) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (u *unpacker) value(depth int) lua.LValue {
	if sandbox.Spend(u.l, 0); depth > MaxDepth {
		sandbox.Raise(u.l, "redisim limits the nesting of MessagePack to %d", MaxDepth)
	}
	switch first := u.number(1); {
	case first < shortMap || first >= negative:
		return lua.LNumber(int8(first))
	case first < shortArray:
		return u.table(first-shortMap, true, depth)
	case first < shortString:
		return u.table(first-shortArray, false, depth)
	case first < null:
		return lua.LString(u.take(first - shortString))
	case first >= map16:
		return u.table(u.number(2<<(first-map16)), true, depth)
	case first >= array16:
		return u.table(u.number(2<<(first-array16)), false, depth)
	case first >= string8:
		return lua.LString(u.take(u.number(1 << (first - string8))))
	default:
		return u.scalar(first)
	}
}

func (u *unpacker) scalar(first uint64) lua.LValue {
	switch {
	case first == null:
		return lua.LNil
	case first == no || first == yes:
		return lua.LBool(first == yes)
	case first == single:
		return lua.LNumber(math.Float32frombits(uint32(u.number(4))))
	case first == double:
		return lua.LNumber(math.Float64frombits(u.number(8)))
	case first&^3 == unsigned8:
		return lua.LNumber(u.number(1 << (first & 3)))
	case first&^3 == signed8:
		width := uint64(1) << (first & 3)
		return lua.LNumber(int64(u.number(width)<<(64-8*width)) >> (64 - 8*width))
	}
	sandbox.Raise(u.l, "Bad data format in input.")
	return nil
}

func (u *unpacker) table(length uint64, hasKeys bool, depth int) lua.LValue {
	table := sandbox.NewTable()
	for i := range length {
		key := lua.LValue(lua.LNumber(i + 1))
		if hasKeys {
			key = u.value(depth + 1)
		}
		u.l.RawSet(table, key, u.value(depth+1))
	}
	return table
}
