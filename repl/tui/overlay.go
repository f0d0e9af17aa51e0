package tui

import (
	"image"

	"redisim/repl/styled"
)

// overlay covers the body of the screen with a page to read, or a list to choose from.
type overlay struct {
	key   string // opens and closes it
	title styled.Line
	lines func(width int) []styled.Line
	// choices holds the lesson of each line of a list.
	choices     []string
	top, chosen int
}

func (m *model) toggleOverlay(key string) {
	wasOpen := m.overlay != nil && m.overlay.key == key
	m.overlay, m.focus = nil, noPane
	switch {
	case wasOpen:
	case key == helpKey:
		m.overlay = newHelp(m.input.State.Lang, m.glyphs())
	default:
		m.loop.Ask(askForLessons)
	}
}

// pressInOverlay closes the overlay on any key that is not its own; a letter then goes to the line.
func (m *model) pressInOverlay(key, text string) bool {
	if m.overlay == nil {
		return false
	}
	if rows := m.distance(overlayPane, key); rows != 0 {
		m.move(overlayPane, rows)
		return true
	}
	if key == "enter" {
		m.startLesson(m.overlay.chosen)
	}
	m.overlay = nil
	return text == "" && key != "ctrl+d"
}

// startLesson plays the lesson on a line of the overlay, if there is one.
func (m *model) startLesson(line int) {
	if choices := m.overlay.choices; line < len(choices) {
		m.overlay = nil
		m.run(":lesson", choices[line])
	}
}

func (o *overlay) move(rows int, size image.Point) {
	if o.choices == nil {
		o.top = clamp(o.top+rows, len(o.lines(size.X))-size.Y)
		return
	}
	o.chosen = clamp(o.chosen+rows, len(o.choices)-1)
	o.top = max(min(o.top, o.chosen), o.chosen-size.Y+1, 0)
}

func (o *overlay) pane(size image.Point) pane {
	lines := o.lines(size.X)
	if o.choices != nil {
		lines[o.chosen] = lines[o.chosen].Pad(size.X).As(styled.Selected)
	}
	top := clamp(o.top, len(lines)-1)
	return pane{title: o.title, rows: rowsOf(lines[top:]), bar: scrollbar{top, size.Y, len(lines)}}
}
