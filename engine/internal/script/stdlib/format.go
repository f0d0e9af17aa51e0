package stdlib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// directive is one % of string.format, with C's meaning.
type directive struct {
	flags string
	width int
	// precision is -1 when none is given.
	precision int
	verb      byte
}

func format(l *lua.LState) int {
	var text []byte
	rest := sandbox.String(l, 1)
	for arg := 1; ; {
		plain, after, found := strings.Cut(rest, "%")
		if text = sandbox.Append(l, text, plain); !found {
			return returnBytes(l, text)
		}
		if rest, found = strings.CutPrefix(after, "%"); found {
			text = append(text, '%')
			continue
		}
		if arg++; arg > l.GetTop() {
			sandbox.ArgError(l, arg, "no value")
		}
		var d directive
		d, rest = parseDirective(l, rest)
		text = sandbox.Append(l, text, d.print(l, arg))
	}
}

func parseDirective(l *lua.LState, text string) (d directive, rest string) {
	const flags = "-+ #0"
	rest = strings.TrimLeft(text, flags)
	if d.flags = text[:len(text)-len(rest)]; len(d.flags) > len(flags) {
		sandbox.Raise(l, "invalid format (repeated flags)")
	}
	number := func() int {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits > 2 {
			sandbox.Raise(l, "invalid format (width or precision too long)")
		}
		n, _ := strconv.Atoi(rest[:digits])
		rest = rest[digits:]
		return n
	}
	if d.width, d.precision = number(), -1; strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = number()
	}
	if rest == "" {
		sandbox.Raise(l, "invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (d directive) print(l *lua.LState, arg int) string {
	switch d.verb {
	case 'd', 'i':
		return d.goPrint('d', sandbox.Truncate(sandbox.Number(l, arg)))
	case 'u', 'o', 'x', 'X':
		return d.unsigned(sandbox.TruncateUnsigned(sandbox.Number(l, arg)))
	case 'e', 'E', 'f', 'g', 'G':
		return d.float(sandbox.Number(l, arg))
	case 'c':
		return beforeZero(d.pad(string([]byte{byte(sandbox.Int(l, arg))})))
	case 's':
		return d.text(sandbox.String(l, arg))
	case 'q':
		text := sandbox.String(l, arg)
		sandbox.Spend(l, 4*len(text))
		return `"` + strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`).Replace(text) + `"`
	}
	sandbox.Raise(l, "invalid option '%%%s' to 'format'", []byte{d.verb})
	return ""
}

// goPrint serves where Go's fmt agrees with C.
func (d directive) goPrint(verb byte, value any) string {
	spec := "%" + d.flags
	if d.width > 0 {
		spec += strconv.Itoa(d.width)
	}
	if d.precision >= 0 {
		spec += "." + strconv.Itoa(d.precision)
	}
	return fmt.Sprintf(spec+string(verb), value)
}

func (d directive) unsigned(n uint64) string {
	d.flags = strings.NewReplacer("+", "", " ", "").Replace(d.flags)
	if n == 0 {
		d.flags = strings.ReplaceAll(d.flags, "#", "")
	}
	if d.verb == 'u' {
		d.verb = 'd'
	}
	return d.goPrint(d.verb, n)
}

func (d directive) float(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		word := sandbox.FormatNumber(n, 0)
		if d.verb < 'a' {
			word = strings.ToUpper(word)
		}
		if word[0] != '-' && strings.Contains(d.flags, "+") {
			word = "+" + word
		}
		return d.pad(word)
	}
	if d.precision < 0 {
		d.precision = 6
	}
	return d.goPrint(d.verb, n)
}

// text counts bytes. Lua passes a long string on whole, and a short one through C, where a zero byte ends it.
func (d directive) text(text string) string {
	const long = 100
	if d.precision < 0 && len(text) >= long {
		return text
	}
	if d.precision >= 0 {
		text = text[:min(len(text), d.precision)]
	}
	return d.pad(beforeZero(text))
}

func beforeZero(text string) string {
	text, _, _ = strings.Cut(text, "\x00")
	return text
}

func (d directive) pad(text string) string {
	padding := strings.Repeat(" ", max(d.width-len(text), 0))
	if strings.Contains(d.flags, "-") {
		return text + padding
	}
	return padding + text
}
