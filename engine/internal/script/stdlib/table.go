package stdlib

import (
	"sort"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

func tableLibrary() sandbox.Functions {
	return sandbox.Functions{
		"concat": tableConcat, "insert": insert, "remove": remove, "sort": sortTable, "maxn": maxN,
		"foreach": forEach, "foreachi": forEachIndex,
		"getn": func(l *lua.LState) int { return sandbox.Return(l, lua.LNumber(sandbox.Length(sandbox.Table(l, 1)))) },
		"setn": func(l *lua.LState) int {
			sandbox.Table(l, 1)
			sandbox.Raise(l, "'setn' is obsolete")
			return 0
		},
	}
}

func tableConcat(l *lua.LState) int {
	separator, table := sandbox.Optional(l, 2, sandbox.String, ""), sandbox.Table(l, 1)
	first, last := sandbox.Optional(l, 3, sandbox.Int32, 1), sandbox.Optional(l, 4, sandbox.Int32, sandbox.Length(table))
	var text []byte
	for i := first; i <= last; i++ {
		part, ok := sandbox.ToString(sandbox.At(table, i))
		if !ok {
			sandbox.Raise(l, "invalid value (%s) at index %d in table for 'concat'", sandbox.At(table, i).Type(), i)
		}
		if text = sandbox.Append(l, text, part); i < last {
			text = sandbox.Append(l, text, separator)
		}
	}
	return returnBytes(l, text)
}

func insert(l *lua.LState) int {
	table := sandbox.WritableTable(l, 1)
	end := sandbox.Length(table) + 1
	at := end
	switch l.GetTop() {
	case 2:
	case 3:
		at = sandbox.Int32(l, 2)
	default:
		sandbox.Raise(l, "wrong number of arguments to 'insert'")
	}
	vm := sandbox.Of(l)
	for i := end; i > at; i-- {
		vm.Spend(0)
		table.RawSetInt(i, sandbox.At(table, i-1))
	}
	table.RawSetInt(at, l.Get(-1))
	return 0
}

func remove(l *lua.LState) int {
	table := sandbox.WritableTable(l, 1)
	end := sandbox.Length(table)
	at := sandbox.Optional(l, 2, sandbox.Int32, end)
	if at < 1 || at > end {
		return 0
	}
	sandbox.Spend(l, end-at)
	l.Push(sandbox.At(table, at))
	for ; at < end; at++ {
		table.RawSetInt(at, sandbox.At(table, at+1))
	}
	table.RawSetInt(end, lua.LNil)
	return 1
}

func sortTable(l *lua.LState) int {
	table, less := sandbox.WritableTable(l, 1), sandbox.Optional(l, 2, sandbox.Callback, nil)
	values := make([]lua.LValue, sandbox.Length(table))
	for i := range values {
		values[i] = sandbox.At(table, i+1)
	}
	sort.Slice(values, func(i, j int) bool {
		if less != nil {
			return lua.LVAsBool(sandbox.CallForOne(l, less, values[i], values[j]))
		}
		sandbox.Spend(l, 0)
		return l.LessThan(values[i], values[j])
	})
	for i, value := range values {
		table.RawSetInt(i+1, value)
	}
	return 0
}

func maxN(l *lua.LState) int {
	var most lua.LNumber
	for _, key := range sandbox.Keys(l, sandbox.Table(l, 1)) {
		if n, ok := key.(lua.LNumber); ok {
			most = max(most, n)
		}
	}
	return sandbox.Return(l, most)
}

func forEach(l *lua.LState) int { return visit(l, sandbox.Keys(l, sandbox.Table(l, 1))) }

func forEachIndex(l *lua.LState) int {
	keys := make([]lua.LValue, sandbox.Length(sandbox.Table(l, 1)))
	for i := range keys {
		keys[i] = lua.LNumber(i + 1)
	}
	return visit(l, keys)
}

// visit calls back with each key and its value, until a result is not nil.
func visit(l *lua.LState, keys []lua.LValue) int {
	table, callback := sandbox.Table(l, 1), sandbox.Callback(l, 2)
	for _, key := range keys {
		if result := sandbox.CallForOne(l, callback, key, table.RawGet(key)); result != lua.LNil {
			return sandbox.Return(l, result)
		}
	}
	return 0
}
