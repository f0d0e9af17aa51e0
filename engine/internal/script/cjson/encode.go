package cjson

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

type encoder struct {
	*codec
	l    *lua.LState
	text []byte
}

func (c *codec) encode(l *lua.LState) int {
	checkOneArgument(l)
	e := encoder{codec: c, l: l}
	e.value(l.Get(1), 0)
	return sandbox.Return(l, lua.LString(e.text))
}

func (e *encoder) add(text string) { e.text = sandbox.Append(e.l, e.text, text) }

func (e *encoder) refuse(value lua.LValue, reason string) {
	sandbox.Raise(e.l, "Cannot serialise %s: %s", value.Type(), reason)
}

func (e *encoder) value(value lua.LValue, depth int) {
	sandbox.Spend(e.l, 0)
	switch value := value.(type) {
	case lua.LString:
		e.quote(string(value))
	case lua.LNumber:
		e.number(value)
	case lua.LBool:
		e.add(value.String())
	case *lua.LTable:
		e.table(value, depth+1)
	case *lua.LNilType, *lua.LUserData:
		e.add("null")
	default:
		e.refuse(value, "type not supported")
	}
}

func (e *encoder) quote(text string) {
	const hex = "0123456789abcdef"
	e.add(`"`)
	for i := range len(text) {
		b := text[i]
		switch short := strings.IndexByte(escapedBytes, b); {
		case short >= 0:
			e.add(`\` + escapeLetters[short:short+1])
		case b < ' ' || b == 0x7f:
			e.add(string([]byte{'\\', 'u', '0', '0', hex[b>>4], hex[b&15]}))
		default:
			e.add(text[i : i+1])
		}
	}
	e.add(`"`)
}

func (e *encoder) number(value lua.LNumber) {
	switch n := float64(value); {
	case !math.IsInf(n, 0) && !math.IsNaN(n):
		e.add(sandbox.FormatNumber(n, e.precision))
	case e.encodeInvalid == off:
		e.refuse(value, "must not be NaN or Inf")
	case e.encodeInvalid == asNull:
		e.add("null")
	case math.IsNaN(n):
		e.add("nan")
	default:
		e.add(sandbox.FormatNumber(n, e.precision))
	}
}

func (e *encoder) table(table *lua.LTable, depth int) {
	if depth > min(e.encodeDepth, MaxDepth) {
		sandbox.Raise(e.l, "Cannot serialise, excessive nesting (%d)", depth)
	}
	vm := sandbox.Of(e.l)
	if table = vm.Contents(table); e.knowsMarks && lua.LVAsBool(vm.Metafield(table, arrayMark)) {
		e.array(table, sandbox.Length(table), depth)
		return
	}
	keys := sandbox.Keys(e.l, table)
	last, _ := sandbox.LastIndex(keys)
	sparse := e.sparseRatio > 0 && last > len(keys)*e.sparseRatio && last > e.sparseSafe
	switch {
	case sparse && e.sparseConvert == off:
		e.refuse(table, "excessively sparse array")
	case sparse || last == 0:
		e.object(table, keys, depth)
	default:
		e.array(table, last, depth)
	}
}

func (e *encoder) array(table *lua.LTable, length, depth int) {
	e.add("[")
	for i := range length {
		if i > 0 {
			e.add(",")
		}
		e.value(sandbox.At(table, i+1), depth)
	}
	e.add("]")
}

func (e *encoder) object(table *lua.LTable, keys []lua.LValue, depth int) {
	e.add("{")
	for i, key := range keys {
		if i > 0 {
			e.add(",")
		}
		switch key := key.(type) {
		case lua.LString:
			e.quote(string(key))
		case lua.LNumber:
			e.add(`"`)
			e.number(key)
			e.add(`"`)
		default:
			e.refuse(key, "table key must be a number or string")
		}
		e.add(":")
		e.value(table.RawGet(key), depth)
	}
	e.add("}")
}
