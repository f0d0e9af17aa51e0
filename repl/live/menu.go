package live

import (
	"fmt"
	"strings"

	"redisim/repl"
	"redisim/repl/styled"
)

// menuRows is the most choices that the menu shows at once.
const menuRows = 6

// completions is the session's answer to Tab, for the text that stood before the cursor then.
type completions struct {
	before  string
	start   int
	choices []repl.Completion
}

// menu lists the choices. The line always holds the chosen one, so typing just goes on from it.
type menu struct {
	completions
	chosen int
}

func (in *Input) askForCompletions() {
	before, _ := in.editor.Line()
	if in.State.Lesson.Asking && !strings.HasPrefix(before, ":") {
		return // it would name the keys that a prediction hides
	}
	in.loop.Ask(func(s *repl.Session) Event {
		start, choices := s.Complete(before)
		return completions{before, start, choices}
	})
}

func (in *Input) openMenu(c completions) {
	if before, _ := in.editor.Line(); before != c.before || len(c.choices) == 0 || in.search != nil {
		return
	}
	in.menu = &menu{completions: c}
	in.choose(0)
	// A row that leaves the line as it is has only its detail to give, so it stays in view.
	if first := c.choices[0]; len(c.choices) == 1 && (!first.Unfinished || first.Text != c.before[c.start:]) {
		in.accept()
	}
}

func (in *Input) pressInMenu(key string) bool {
	if in.menu == nil {
		return false
	}
	switch key {
	case "tab", "down", "ctrl+n":
		in.choose(in.menu.chosen + 1)
	case "shift+tab", "up", "ctrl+p":
		in.choose(in.menu.chosen - 1)
	case "enter":
		in.accept()
	case "esc", "ctrl+c", "ctrl+g":
		_, after := in.editor.Line()
		in.editor.SetLine(in.menu.before, after)
		in.menu = nil
	default:
		in.menu = nil
		return false
	}
	return true
}

func (in *Input) choose(index int) {
	m := in.menu
	m.chosen = (index + len(m.choices)) % len(m.choices)
	_, after := in.editor.Line()
	in.editor.SetLine(m.before[:m.start]+m.choices[m.chosen].Text, after)
}

func (in *Input) accept() {
	before, after := in.editor.Line()
	if !in.menu.choices[in.menu.chosen].Unfinished {
		in.editor.SetLine(before+" ", strings.TrimPrefix(after, " "))
	}
	in.menu = nil
}

// view draws the page of the menu that holds the chosen row, in at most height rows.
func (m *menu) view(width, height int, glyphs *styled.Glyphs) []styled.Line {
	perPage := min(menuRows, height-1)
	if perPage < 1 {
		return nil
	}
	first := m.chosen - m.chosen%perPage
	var cells [][]styled.Line
	for _, choice := range m.choices[first:min(first+perPage, len(m.choices))] {
		name := styled.Plain.Line(" "+choice.Text).Truncate(width*2/3, glyphs.Ellipsis)
		cells = append(cells, []styled.Line{name, styled.Faint.Line(choice.Detail + " ")})
	}
	rows := styled.Table(cells)
	rows[m.chosen-first] = rows[m.chosen-first].As(styled.Selected)
	if len(m.choices) > perPage {
		// A short last page keeps the height, so that the line above it stays still.
		rows = append(rows, make([]styled.Line, perPage-len(rows))...)
		rows = append(rows, styled.Faint.Line(fmt.Sprintf(" %d/%d", m.chosen+1, len(m.choices))))
	}
	for i, row := range rows {
		rows[i] = row.Truncate(width, glyphs.Ellipsis)
	}
	return rows
}
