package script

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
	"redisim/engine/resp"
)

// readReply turns the first reply in data into a Lua value.
func (w *World) readReply(data []byte) (value lua.LValue, rest []byte) {
	token, rest, _ := resp.Next(data)
	w.vm.Spend(len(token.Text))
	if token.Kind.IsAggregate() {
		return w.readAggregate(token, rest)
	}
	return w.simpleValue(token.Kind, string(token.Text)), rest
}

func (w *World) simpleValue(kind resp.Kind, text string) lua.LValue {
	switch kind {
	case resp.Bulk:
		return lua.LString(text)
	case resp.Int:
		return number(text)
	case resp.Status:
		return sandbox.Record("ok", lua.LString(text))
	case resp.Error:
		return w.commandError(text)
	case resp.Bool:
		return lua.LBool(text == "t")
	case resp.Double:
		return sandbox.Record("double", number(text))
	case resp.BigNumber:
		return sandbox.Record("big_number", lua.LString(text))
	case resp.Verbatim:
		format, text, _ := strings.Cut(text, ":")
		verbatim := sandbox.Record("string", lua.LString(text))
		verbatim.RawSetString("format", lua.LString(format))
		return sandbox.Record("verbatim_string", verbatim)
	}
	if w.resp3 {
		return lua.LNil
	}
	return lua.LFalse
}

func number(text string) lua.LValue {
	n, _ := strconv.ParseFloat(text, 64)
	return lua.LNumber(n)
}

func (w *World) readAggregate(header resp.Token, data []byte) (lua.LValue, []byte) {
	var key, value lua.LValue
	if header.Kind == resp.Array {
		list := sandbox.NewTableFor(header.Len, 0)
		for i := range header.Len {
			value, data = w.readReply(data)
			list.RawSetInt(i+1, value)
		}
		return list, data
	}
	table := sandbox.NewTableFor(0, header.Len)
	if header.Kind == resp.Map {
		for range header.Len / 2 {
			key, data = w.readReply(data)
			value, data = w.readReply(data)
			table.RawSet(key, value)
		}
		return sandbox.Record("map", table), data
	}
	for range header.Len {
		key, data = w.readReply(data)
		table.RawSet(key, lua.LTrue)
	}
	return sandbox.Record("set", table), data
}
