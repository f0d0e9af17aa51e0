package cjson

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/chunk"
	"redisim/engine/internal/script/sandbox"
)

// The kinds of token, as errors name them. A token that is wrong has its problem as its kind.
const (
	objectBegin = "T_OBJ_BEGIN"
	objectEnd   = "T_OBJ_END"
	arrayBegin  = "T_ARR_BEGIN"
	arrayEnd    = "T_ARR_END"
	colon       = "T_COLON"
	comma       = "T_COMMA"
	stringToken = "T_STRING"
	end         = "T_END"
)

type decoder struct {
	*codec
	l    *lua.LState
	text string
	at   int

	// The present token: start is where it, or its fault, is. Only a simple value has a value.
	kind   string
	start  int
	simple lua.LValue
}

func (c *codec) decode(l *lua.LState) int {
	checkOneArgument(l)
	text := sandbox.String(l, 1)
	if len(text) >= 2 && (text[0] == 0 || text[1] == 0) {
		sandbox.Raise(l, "JSON parser does not support UTF-16 or UTF-32")
	}
	text, _, _ = strings.Cut(text, "\x00")
	d := decoder{codec: c, l: l, text: text}
	d.advance()
	value := d.value(0)
	d.expect(end, "the end")
	return sandbox.Return(l, value)
}

func (d *decoder) fail(wanted string) {
	sandbox.Raise(d.l, "Expected %s but found %s at character %d", wanted, d.kind, d.start+1)
}

func (d *decoder) expect(kind, wanted string) {
	if d.kind != kind {
		d.fail(wanted)
	}
	d.advance()
}

func (d *decoder) value(depth int) lua.LValue {
	value := d.simple
	switch {
	case d.kind == objectBegin:
		return d.object(depth + 1)
	case d.kind == arrayBegin:
		return d.array(depth + 1)
	case value == nil:
		d.fail("value")
	}
	d.advance()
	return value
}

// members calls read for each member of the object or array that begins here.
func (d *decoder) members(depth int, closer, what string, read func()) {
	if depth > min(d.decodeDepth, MaxDepth) {
		sandbox.Raise(d.l, "Found too many nested data structures (%d) at character %d", depth, d.at)
	}
	if d.advance(); d.kind != closer {
		for read(); d.kind != closer; read() {
			d.expect(comma, "comma or "+what+" end")
		}
	}
	d.advance()
}

func (d *decoder) object(depth int) lua.LValue {
	table := sandbox.NewTableFor(0, 1)
	d.members(depth, objectEnd, "object", func() {
		key := d.simple
		d.expect(stringToken, "object key string")
		d.expect(colon, "colon")
		table.RawSet(key, d.value(depth))
	})
	return table
}

func (d *decoder) array(depth int) lua.LValue {
	table, length := sandbox.NewTableFor(2, 0), 0
	if d.markArrays == on {
		if d.marked == nil {
			d.marked = sandbox.Of(d.l).ReadOnly(sandbox.Record(arrayMark, lua.LTrue))
		}
		table.Metatable = d.marked
	}
	d.members(depth, arrayEnd, "array", func() {
		length++
		table.RawSetInt(length, d.value(depth))
	})
	return table
}

func (d *decoder) advance() {
	rest := strings.TrimLeft(d.text[d.at:], " \t\r\n")
	d.start = len(d.text) - len(rest)
	d.at, d.simple = d.start, nil
	if rest == "" {
		d.kind = end
	} else if sign := strings.IndexByte("{}[]:,", rest[0]); sign >= 0 {
		d.kind = [...]string{objectBegin, objectEnd, arrayBegin, arrayEnd, colon, comma}[sign]
		d.at++
	} else {
		d.readSimple(rest)
	}
	sandbox.Spend(d.l, d.at-d.start)
}

func (d *decoder) found(kind string, value lua.LValue, length int) {
	d.kind, d.simple, d.at = kind, value, d.start+length
}

func hasFoldedPrefix(text, prefix string) bool {
	return strings.EqualFold(text[:min(len(text), len(prefix))], prefix)
}

const digits = "0123456789"

func (d *decoder) readSimple(rest string) {
	switch {
	case rest[0] == '"':
		d.readString()
	case strings.HasPrefix(rest, "true"):
		d.found("T_BOOLEAN", lua.LTrue, len("true"))
	case strings.HasPrefix(rest, "false"):
		d.found("T_BOOLEAN", lua.LFalse, len("false"))
	case strings.HasPrefix(rest, "null"):
		d.found("T_NULL", d.null, len("null"))
	case strings.IndexByte("-"+digits, rest[0]) >= 0,
		d.decodeInvalid == on && (rest[0] == '+' || hasFoldedPrefix(rest, "inf") || hasFoldedPrefix(rest, "nan")):
		d.readNumber(rest)
	default:
		d.kind = "invalid token"
	}
}

// readNumber takes the longest start that is a number, as C's strtod does.
func (d *decoder) readNumber(rest string) {
	d.kind = "invalid number"
	unsigned := strings.TrimPrefix(rest, "-")
	foreign := hasFoldedPrefix(unsigned, "inf") || hasFoldedPrefix(unsigned, "nan") ||
		len(unsigned) > 1 && unsigned[0] == '0' && strings.IndexByte("xX"+digits, unsigned[1]) >= 0
	if foreign && d.decodeInvalid == off {
		return
	}
	length := len(rest) - len(strings.TrimLeft(rest, digits+"+-.abcdefinptxyABCDEFINPTXY"))
	for ; length > 0; length-- {
		sandbox.Spend(d.l, length)
		if n, ok := chunk.ParseNumber(rest[:length]); ok {
			d.found("T_NUMBER", lua.LNumber(n), length)
			return
		}
	}
}

func (d *decoder) readString() {
	var text []byte
	for at := d.start + 1; ; {
		plain := strings.IndexAny(d.text[at:], `"\`)
		if plain < 0 {
			d.kind, d.start = "unexpected end of string", len(d.text)
			return
		}
		text, at = append(text, d.text[at:at+plain]...), at+plain
		if d.text[at] == '"' {
			d.found(stringToken, lua.LString(text), at+1-d.start)
			return
		}
		r, length := unescape(d.text[at:])
		if length == 0 {
			if d.kind, d.start = "invalid escape code", at; strings.HasPrefix(d.text[at:], `\u`) {
				d.kind = "invalid unicode escape code"
			}
			return
		}
		text, at = utf8.AppendRune(text, r), at+length
	}
}

// unescape reads the escape at the start of text. Its length is 0 if it is wrong.
func unescape(text string) (r rune, length int) {
	if len(text) > 1 {
		if short := strings.IndexByte(escapeLetters, text[1]); short >= 0 {
			return rune(escapedBytes[short]), 2
		}
	}
	r, ok := codeUnit(text)
	if !ok {
		return 0, 0
	}
	if !utf16.IsSurrogate(r) {
		return r, unitLength
	}
	low, _ := codeUnit(text[unitLength:])
	if r = utf16.DecodeRune(r, low); r == utf8.RuneError {
		return 0, 0
	}
	return r, 2 * unitLength
}

const unitLength = len(`\u0000`)

func codeUnit(text string) (rune, bool) {
	if len(text) < unitLength || !strings.HasPrefix(text, `\u`) {
		return 0, false
	}
	unit, err := strconv.ParseUint(text[2:unitLength], 16, 16)
	return rune(unit), err == nil
}
