package tui

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// selection is the text that the mouse has been dragged over. It keeps to one pane, which a
// terminal's own selection cannot.
type selection struct {
	pane             paneID
	from, to         image.Point // cells of the pane's rows, both included
	dragging, copied bool
}

// columns gives the part of row y that is selected, from start up to end.
func (s selection) columns(y int) (start, end int) {
	first, last := s.from, s.to
	if last.Y < first.Y || last.Y == first.Y && last.X < first.X {
		first, last = last, first
	}
	if first == last || y < first.Y || y > last.Y {
		return 0, 0
	}
	end = toTheEnd
	if y == first.Y {
		start = first.X
	}
	if y == last.Y {
		end = last.X + 1
	}
	return start, end
}

// split cuts row y at the selection's edges, never through a wide character.
func (s selection) split(y int, row string) (before, selected, after string) {
	start, end := s.columns(y)
	start, end = ansi.StringWidth(ansi.Truncate(row, start, "")), ansi.StringWidth(ansi.Truncate(row, end, ""))
	return ansi.Truncate(row, start, ""), ansi.Strip(ansi.Cut(row, start, end)), ansi.TruncateLeft(row, end, "")
}

// highlight marks the selected part of a drawn row.
func (s selection) highlight(id paneID, y int, row string) string {
	if _, end := s.columns(y); id != s.pane || end == 0 {
		return row
	}
	before, selected, after := s.split(y, row)
	return before + lipgloss.NewStyle().Reverse(true).Render(selected) + after
}

// text is what a copy holds. A command or a reply that the pane has cut into rows is one line again.
func (s selection) text(rows []row) string {
	var text strings.Builder
	started := false
	for y, r := range rows {
		if _, end := s.columns(y); end == 0 {
			continue
		}
		if started && !r.continues {
			text.WriteByte('\n')
		}
		_, selected, _ := s.split(y, r.text.String())
		text.WriteString(selected)
		started = true
	}
	return text.String()
}
