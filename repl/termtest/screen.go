package termtest

import (
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Screen is a copy of what the terminal shows.
type Screen struct {
	Cells            []uv.Line // a wide character is followed by an empty cell
	CursorX, CursorY int
	CursorHidden     bool
	// Borrowed tells whether any of the modes that a program must undo is on: the alternate
	// screen, mouse reports, bracketed paste or a hidden cursor.
	Borrowed bool
}

// Screen copies what the terminal shows now.
func (t *Terminal) Screen() Screen {
	t.mu.Lock()
	defer t.mu.Unlock()
	e := t.emulator
	s := Screen{CursorX: e.CursorPosition().X, CursorY: e.CursorPosition().Y, CursorHidden: e.CursorHidden()}
	s.Borrowed = e.IsAltScreen() || e.CursorHidden() ||
		t.modes[ansi.ModeMouseButtonEvent] || t.modes[ansi.ModeBracketedPaste]
	for y := range e.Height() {
		row := make(uv.Line, e.Width())
		for x := range row {
			row[x] = *e.CellAt(x, y)
		}
		s.Cells = append(s.Cells, row)
	}
	return s
}

// Row returns the text of one row, without the spaces at its end.
func (s Screen) Row(y int) string { return strings.TrimRight(text(s.Cells[y]), " ") }

// BeforeCursor returns the text on the cursor's row, up to the cursor's cell.
func (s Screen) BeforeCursor() string { return text(s.Cells[s.CursorY][:s.CursorX]) }

// String returns the text of all rows.
func (s Screen) String() string {
	rows := make([]string, len(s.Cells))
	for y := range rows {
		rows[y] = s.Row(y)
	}
	return strings.Join(rows, "\n")
}

// Find returns the cell at which a text first starts.
func (s Screen) Find(wanted string) (x, y int, ok bool) {
	for y, row := range s.Cells {
		if before, _, found := strings.Cut(text(row), wanted); found {
			return ansi.StringWidth(before), y, true
		}
	}
	return 0, 0, false
}

// Has tells whether each of the texts stands on some row.
func (s Screen) Has(texts ...string) bool {
	for _, wanted := range texts {
		if _, _, ok := s.Find(wanted); !ok {
			return false
		}
	}
	return true
}

// CrookedRow returns the first row on which the right side of a pane is not in the column
// of its top corner, which is what a wrongly measured character causes; or -1.
func (s Screen) CrookedRow() int {
	for top, row := range s.Cells {
		for x, cell := range row {
			// A box inside a pane is part of a picture, which may be scrolled half out of sight.
			if cell.Content != "╮" || strings.ContainsAny(text(row[x:]), "│┃") {
				continue
			}
			for y := top + 1; y == len(s.Cells) || s.Cells[y][x].Content != "╯"; y++ {
				if y == len(s.Cells) || !strings.Contains("│┃", s.Cells[y][x].Content) || s.Cells[y][x].Width != 1 {
					return y
				}
			}
		}
	}
	return -1
}

func text(cells uv.Line) string {
	var b strings.Builder
	for _, cell := range cells {
		b.WriteString(cell.Content)
	}
	return b.String()
}
