package stdlib

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/pattern"
	"redisim/engine/internal/script/sandbox"
)

// MaxPattern bounds the bytes of a pattern, and with them the depth of the matcher's recursion.
const MaxPattern = 100_000

// search looks for a pattern in a subject, the first two arguments of a function.
type search struct {
	*pattern.Matcher
	subject  string
	anchored bool
	// start and end are those of the last match.
	start, end int
}

// newSearch heeds a leading ^ only if it may anchor.
func newSearch(l *lua.LState, mayAnchor bool) *search {
	s, text := &search{subject: sandbox.String(l, 1)}, sandbox.String(l, 2)
	if len(text) > MaxPattern {
		sandbox.Raise(l, "redisim limits the bytes of a pattern to %d", MaxPattern)
	}
	if mayAnchor {
		text, s.anchored = strings.CutPrefix(text, "^")
	}
	s.Matcher = pattern.Parse(text).On(s.subject, sandbox.Of(l).Spend)
	return s
}

// from finds the first match that starts at or after a place.
func (s *search) from(l *lua.LState, start int) bool {
	for ; start <= len(s.subject); start++ {
		end, err := s.At(start)
		if err != nil {
			sandbox.Raise(l, "%s", err)
		}
		if end != pattern.None {
			s.start, s.end = start, end
			return true
		}
		if s.anchored {
			break
		}
	}
	return false
}

// resumeAt gives where the search goes on: an empty match must not be found again.
func (s *search) resumeAt() int { return max(s.end, s.start+1) }

func (s *search) whole() string { return s.subject[s.start:s.end] }

func (s *search) captures() (values []lua.LValue) {
	for _, c := range s.Captures {
		if c.IsPosition {
			values = append(values, lua.LNumber(c.Start+1))
		} else {
			values = append(values, lua.LString(s.subject[c.Start:c.End]))
		}
	}
	return values
}

// results are the captures, or the whole match when the pattern has none.
func (s *search) results() []lua.LValue {
	if len(s.Captures) == 0 {
		return []lua.LValue{lua.LString(s.whole())}
	}
	return s.captures()
}

func startOfSearch(l *lua.LState, subject string) int {
	return min(max(fromStart(sandbox.Optional(l, 3, sandbox.Int, 1), subject)-1, 0), len(subject))
}

func find(l *lua.LState) int {
	subject, text := sandbox.String(l, 1), sandbox.String(l, 2)
	start := startOfSearch(l, subject)
	if lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(beforeZero(text), "^$*+?.([%-") {
		if at := strings.Index(subject[start:], text); at >= 0 {
			return sandbox.Return(l, lua.LNumber(start+at+1), lua.LNumber(start+at+len(text)))
		}
	} else if s := newSearch(l, true); s.from(l, start) {
		return sandbox.Return(l, lua.LNumber(s.start+1), lua.LNumber(s.end)) + sandbox.Return(l, s.captures()...)
	}
	return sandbox.Return(l, lua.LNil)
}

func match(l *lua.LState) int {
	if s := newSearch(l, true); s.from(l, startOfSearch(l, s.subject)) {
		return sandbox.Return(l, s.results()...)
	}
	return sandbox.Return(l, lua.LNil)
}

func gmatch(l *lua.LState) int {
	s, at := newSearch(l, false), 0
	return sandbox.Return(l, sandbox.Function(func(l *lua.LState) int {
		if !s.from(l, at) {
			return 0
		}
		at = s.resumeAt()
		return sandbox.Return(l, s.results()...)
	}))
}

func gsub(l *lua.LState) int {
	s := newSearch(l, true)
	most := sandbox.Optional(l, 4, sandbox.Int32, len(s.subject)+1)
	if with := l.Get(3); !lua.LVCanConvToString(with) && with.Type() != lua.LTFunction && with.Type() != lua.LTTable {
		sandbox.ArgError(l, 3, "string/function/table expected")
	}
	if s.anchored {
		most = min(most, 1)
	}
	var text []byte
	count, copied := 0, 0
	for at := 0; count < most && s.from(l, at); at, copied = s.resumeAt(), s.end {
		text = s.replace(l, sandbox.Append(l, text, s.subject[copied:s.start]), l.Get(3))
		count++
	}
	return returnBytes(l, sandbox.Append(l, text, s.subject[copied:])) + sandbox.Return(l, lua.LNumber(count))
}

// replace appends what stands in for the last match.
func (s *search) replace(l *lua.LState, text []byte, with lua.LValue) []byte {
	if template, ok := sandbox.ToString(with); ok {
		return s.expand(l, text, template)
	}
	var value lua.LValue
	if with.Type() == lua.LTTable {
		value = l.GetTable(with, s.results()[0])
	} else {
		value = sandbox.CallForOne(l, with, s.results()...)
	}
	replacement, ok := sandbox.ToString(value)
	if lua.LVIsFalse(value) {
		replacement = s.whole()
	} else if !ok {
		sandbox.Raise(l, "invalid replacement value (a %s)", value.Type())
	}
	return sandbox.Append(l, text, replacement)
}

func (s *search) expand(l *lua.LState, text []byte, template string) []byte {
	for {
		sandbox.Spend(l, 0)
		plain, rest, found := strings.Cut(template, "%")
		switch text = sandbox.Append(l, text, plain); {
		case !found:
			return text
		case rest == "":
			return append(text, 0) // Lua 5.1 reads the end of its C string
		case rest[0] == '0':
			text = sandbox.Append(l, text, s.whole())
		case rest[0] < '1' || rest[0] > '9':
			text = append(text, rest[0])
		case int(rest[0]-'0') > max(len(s.Captures), 1):
			sandbox.Raise(l, "invalid capture index")
		default:
			capture, _ := sandbox.ToString(s.results()[rest[0]-'1'])
			text = sandbox.Append(l, text, capture)
		}
		template = rest[1:]
	}
}
