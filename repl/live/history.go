package live

import (
	"slices"
	"strings"
	"unicode/utf8"

	"redisim/repl/styled"
)

// maxRememberedPaste is the most lines of one paste that enter the history; more are a script.
const maxRememberedPaste = 50

func (in *Input) remember(text string) {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	if len(text) > MaxLine || len(lines) > maxRememberedPaste {
		return
	}
	for _, line := range lines {
		if err := in.history.Add(line); err != nil && !in.toldOfHistory {
			in.notice, in.toldOfHistory = historyNotSaved.With(err), true
		}
	}
}

// recall is the place in the history that Up and Down have reached.
type recall struct {
	age   int // 0 is the line being written, 1 the newest of the history
	draft string
}

func (in *Input) recallLine(older int) {
	lines, age := in.history.Lines(), in.recall.age+older
	if age < 0 || age > len(lines) {
		return
	}
	if in.recall.age == 0 {
		in.recall.draft = in.text()
	}
	in.recall.age = age
	if age == 0 {
		in.editor.SetLine(in.recall.draft, "")
	} else {
		in.editor.SetLine(lines[len(lines)-age], "")
	}
}

// search is Ctrl-R: the editor holds the newest line of the history that contains the query.
type search struct {
	query   string
	draft   string
	found   int // the index of the line in the editor
	failing bool
}

func (in *Input) startSearch() {
	in.search = &search{draft: in.text(), found: len(in.history.Lines())}
}

// pressInSearch leaves the search, keeping the line found, on any key that is not the search's own.
func (in *Input) pressInSearch(key, text string) bool {
	s := in.search
	switch {
	case s == nil:
		return false
	case key == "ctrl+r":
		in.searchBefore(s.found)
	case key == "esc" || key == "ctrl+g" || key == "ctrl+c":
		in.editor.SetLine(s.draft, "")
		in.search = nil
	case key == "backspace" || key == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(s.query)
		s.query = s.query[:len(s.query)-size]
		in.searchBefore(len(in.history.Lines()))
	case text != "":
		s.query += text
		in.searchBefore(len(in.history.Lines()))
	default:
		in.search = nil
		return false
	}
	return true
}

func (in *Input) searchBefore(end int) {
	s, lines := in.search, in.history.Lines()
	for i, line := range slices.Backward(lines[:end]) {
		if strings.Contains(strings.ToLower(line), strings.ToLower(s.query)) {
			s.found, s.failing, in.recall = i, false, recall{len(lines) - i, s.draft}
			in.editor.SetLine(line, "")
			return
		}
	}
	s.failing = true
}

// searchLine is the row that takes the query. The cursor stands at its end.
func (in *Input) searchLine() styled.Line {
	if in.search.failing {
		return styled.Warning.Line(searchFailing.In(in.State.Lang)).Add(styled.Plain, in.search.query)
	}
	return styled.Note.Line(searching.In(in.State.Lang)).Add(styled.Plain, in.search.query)
}
