package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
	"redisim/engine/resp"
)

// maxReplyDepth is where a reply, such as a table that holds itself, is cut off by an error.
const maxReplyDepth = 7995

// replyWriter turns a script's result into a reply.
type replyWriter struct {
	*World
	l   *lua.LState
	out *resp.Writer
}

func (r replyWriter) write(value lua.LValue, depth int) {
	r.vm.Spend(0)
	if depth >= maxReplyDepth {
		r.out.Error("ERR reached lua stack limit")
		return
	}
	switch value := value.(type) {
	case lua.LString:
		r.out.BulkString(r.charged(value))
	case lua.LNumber:
		r.out.Int64(sandbox.Truncate(float64(value)))
	case lua.LBool:
		r.writeBool(bool(value))
	case *lua.LTable:
		if table := r.vm.Contents(value); !r.writeSimple(table) && !r.writeUnordered(table, depth+1) {
			r.writeArray(table, depth+1)
		}
	default:
		r.out.Null()
	}
}

// charged counts a string that is about to be copied, since one string may be in a reply many times.
func (r replyWriter) charged(text lua.LString) string {
	r.vm.Spend(len(text))
	return string(text)
}

func (r replyWriter) writeBool(truth bool) {
	switch {
	case r.resp3:
		r.out.Bool(truth)
	case truth:
		r.out.Int(1)
	default:
		r.out.Null()
	}
}

func (r replyWriter) textField(table *lua.LTable, name string) (string, bool) {
	text, ok := table.RawGetString(name).(lua.LString)
	return r.charged(text), ok
}

// writeSimple writes a table that stands for a reply without elements.
func (r replyWriter) writeSimple(table *lua.LTable) bool {
	if text, ok := r.textField(table, errorField); ok {
		text, _, _ = strings.Cut(text, "\x00")
		r.out.Error(strings.TrimRight(text, "\r\n"))
	} else if text, ok := r.textField(table, "ok"); ok {
		text, _, _ = strings.Cut(text, "\x00")
		r.out.Status(text)
	} else if n, ok := table.RawGetString("double").(lua.LNumber); ok {
		r.out.Double(r.host.FloatText(float64(n)))
	} else if text, ok := r.textField(table, "big_number"); ok {
		r.out.BigNumber([]byte(strings.NewReplacer("\r", " ", "\n", " ").Replace(text)))
	} else {
		return r.writeVerbatim(table)
	}
	return true
}

func (r replyWriter) writeVerbatim(table *lua.LTable) bool {
	verbatim, ok := table.RawGetString("verbatim_string").(*lua.LTable)
	if !ok {
		return false
	}
	format, hasFormat := r.textField(verbatim, "format")
	text, hasText := r.textField(verbatim, "string")
	if hasFormat && hasText {
		r.out.Verbatim((format + "   ")[:3], text)
	}
	return hasFormat && hasText
}

// writeUnordered writes a table that stands for a map or a set.
func (r replyWriter) writeUnordered(table *lua.LTable, depth int) bool {
	members, isMap := table.RawGetString("map").(*lua.LTable)
	start := r.out.Map
	if !isMap {
		members, _ = table.RawGetString("set").(*lua.LTable)
		start = r.out.Set
	}
	if members == nil {
		return false
	}
	members = r.vm.Contents(members)
	keys := sandbox.Keys(r.l, members)
	start(len(keys))
	for _, key := range keys {
		if r.write(key, depth); isMap {
			r.write(members.RawGet(key), depth)
		}
	}
	return true
}

// writeArray writes the elements before the first nil.
func (r replyWriter) writeArray(table *lua.LTable, depth int) {
	count := 0
	for sandbox.At(table, count+1) != lua.LNil {
		count++
	}
	r.out.Array(count)
	for i := range count {
		r.write(sandbox.At(table, i+1), depth)
	}
}
