// Package styled is text on its way to a terminal: lines of spans, each with a role that a Theme
// turns into colour. A span can only be made through Safe, so no key, value or lesson can carry
// a control sequence to the screen. Of the project it imports engine/resp only.
package styled

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Role says what a piece of text is, and so how it is drawn.
type Role uint8

// The roles.
const (
	Plain    Role = iota // replies and prose
	Faint                // labels, borders, hints
	Strong               // headings
	Prompt               // the prompt, and key caps in help
	Command              // a command's name
	Keyword              // an option of a command, or a setting's name
	Key                  // a key's name
	Value                // stored data
	Number               // a count, size or score
	Encoding             // an encoding's name
	Note                 // what the simulator adds under a reply
	Good                 // a birth, a solved exercise, a gauge with room
	Change               // a conversion, and whatever the last command changed
	Warning              // a gauge near its limit, a line that was cleaned
	Error                // an error, a gauge past its limit
	Selected             // the row under the cursor
	roleCount
)

// Span is a piece of one line that is harmless on a terminal.
type Span struct {
	Role Role
	text string
}

// Span gives the text this role, after passing it through Safe.
func (r Role) Span(text string) Span { return Span{r, Safe(text)} }

// Line makes a line of one span.
func (r Role) Line(text string) Line { return Line{r.Span(text)} }

// Lines makes a line of each line of the text. A last line break adds no empty line.
func (r Role) Lines(text string) []Line {
	var lines []Line
	for line := range strings.Lines(text) {
		if cut, ended := strings.CutSuffix(line, "\n"); ended {
			line = strings.TrimSuffix(cut, "\r")
		}
		lines = append(lines, r.Line(line))
	}
	return lines
}

// Text gives the span without its role.
func (s Span) Text() string { return s.text }

// Line is one row of text. Its methods never change the line that they are called on.
type Line []Span

// Add gives the line with more text at its end.
func (l Line) Add(role Role, text string) Line { return append(slices.Clip(l), role.Span(text)) }

// Join puts lines end to end.
func Join(lines ...Line) Line { return slices.Concat(lines...) }

// As gives the whole line one role.
func (l Line) As(role Role) Line { return Line{{role, l.String()}} }

// String gives the line without its roles.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.text)
	}
	return text.String()
}

// Width counts the terminal cells that safe text takes; a Chinese character takes two.
func Width(text string) int { return ansi.StringWidth(text) }

// Width counts the terminal cells that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.text)
	}
	return width
}

// Spaces makes a blank line of the given width.
func Spaces(width int) Line {
	if width <= 0 {
		return nil
	}
	return Line{{Plain, strings.Repeat(" ", width)}}
}

// Pad fills the line with spaces on the right, up to the width.
func (l Line) Pad(width int) Line { return Join(l, Spaces(width-l.Width())) }

// PadLeft fills the line with spaces on the left, up to the width.
func (l Line) PadLeft(width int) Line { return Join(Spaces(width-l.Width()), l) }

// TrimEnd drops the spaces at the end of the line.
func (l Line) TrimEnd() Line {
	head, _ := l.cut(len(strings.TrimRight(l.String(), " ")))
	return head
}

// Truncate cuts a line that is wider than the width, and ends it with the tail, such as Glyphs.Ellipsis.
func (l Line) Truncate(width int, tail string) Line {
	if _, rest := l.cut(l.fitting(width)); len(rest) == 0 {
		return l
	}
	if Width(tail) > width {
		tail = ""
	}
	head, _ := l.cut(l.fitting(width - Width(tail)))
	return head.Add(Faint, tail)
}

// Fit makes the line exactly as wide as the width, with Truncate and Pad.
func (l Line) Fit(width int, tail string) Line { return l.Truncate(width, tail).Pad(width) }

// Table lines up rows of cells in columns that stand two spaces apart.
func Table(rows [][]Line) []Line {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	lines := make([]Line, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			if i < len(row)-1 {
				cell = cell.Pad(widths[i] + 2)
			}
			lines[r] = append(lines[r], cell...)
		}
	}
	return lines
}
