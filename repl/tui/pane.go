package tui

import (
	"image"
	"strings"

	"redisim/engine/i18n"
	"redisim/repl/styled"
)

// paneID names a part of the screen.
type paneID uint8

// The panes, in the order in which Shift-Tab visits them. The focus is noPane while typing.
const (
	noPane paneID = iota
	keysPane
	xrayPane
	consolePane
	secondPane
	overlayPane
)

// pane is what a part of the screen shows in this frame.
type pane struct {
	title, caption styled.Line // on the top and bottom borders
	rows           []row
	bar            scrollbar
	cursor         *image.Point
}

func rowsOf(lines []styled.Line) []row {
	rows := make([]row, len(lines))
	for i, text := range lines {
		rows[i].text = text
	}
	return rows
}

// scrollbar says which part of how many lines a pane shows.
type scrollbar struct{ top, shown, total int }

// covers tells whether the thumb stands on row y of a border that is height rows long.
func (b scrollbar) covers(y, height int) bool {
	if b.total <= b.shown {
		return false
	}
	length := max(height*b.shown/b.total, 1)
	start := (height - length) * min(b.top, b.total-b.shown) / (b.total - b.shown)
	return start <= y && y < start+length
}

// area is where a pane stands, its frame included.
func (m *model) area(id paneID) image.Rectangle {
	l := m.layout
	if (id == overlayPane) != (m.overlay != nil) {
		return image.Rectangle{}
	}
	keys, xray := l.side, l.side
	keys.Max.Y = l.side.Min.Y
	if l.withKeys {
		keys.Max.Y += keysHeight(m.inspection.keys.bar.total, l.side.Dy())
	}
	xray.Min.Y = keys.Max.Y
	return [...]image.Rectangle{keysPane: keys, xrayPane: xray, consolePane: l.console, secondPane: l.second, overlayPane: l.body}[id]
}

func (m *model) isFramed(id paneID) bool {
	if id == consolePane || id == secondPane {
		return m.layout.framed
	}
	return m.layout.bars
}

// inner is where a pane's rows stand.
func (m *model) inner(id paneID) image.Rectangle {
	if m.isFramed(id) {
		return inside(m.area(id))
	}
	return m.area(id)
}

func (m *model) pane(id paneID) pane {
	switch id {
	case keysPane:
		return m.inspection.keys
	case xrayPane:
		return m.inspection.xray
	case overlayPane:
		return m.overlay.pane(m.inner(id).Size())
	default:
		return m.consolePane(id)
	}
}

// render draws a pane as a block of exactly its area's size.
func (m *model) render(id paneID, p pane) string {
	size, glyphs, framed := m.inner(id).Size(), m.glyphs(), m.isFramed(id)
	border := styled.Faint
	if id == m.focus {
		border = styled.Command
	}
	left, right, thumb := m.theme.Render(border.Line(glyphs.Vertical+" ")),
		m.theme.Render(border.Line(" "+glyphs.Vertical)), m.theme.Render(styled.Strong.Line(" "+glyphs.Thumb))
	lines := make([]string, size.Y)
	for y := range lines {
		var text styled.Line
		if y < len(p.rows) {
			text = p.rows[y].text
		}
		lines[y] = m.selection.highlight(id, y, m.theme.Render(text.Fit(size.X, glyphs.Ellipsis)))
		if framed && p.bar.covers(y, size.Y) {
			lines[y] = left + lines[y] + thumb
		} else if framed {
			lines[y] = left + lines[y] + right
		}
	}
	if !framed {
		return strings.Join(lines, "\n")
	}
	top := glyphs.Edge(border, glyphs.TopLeft, p.title, glyphs.TopRight, m.area(id).Dx())
	bottom := glyphs.Edge(border, glyphs.BottomLeft, p.caption, glyphs.BottomRight, m.area(id).Dx())
	return m.theme.Render(top) + "\n" + strings.Join(lines, "\n") + "\n" + m.theme.Render(bottom)
}

func (m *model) glyphs() *styled.Glyphs { return styled.GlyphsFor(m.input.State.ASCII) }

func (m *model) say(text i18n.Text) string { return text.In(m.input.State.Lang) }
