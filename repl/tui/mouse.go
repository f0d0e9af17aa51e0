package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"redisim/engine/resp"
	"redisim/repl"
)

// wheelRows is how far a notch of the wheel scrolls text.
const wheelRows = 3

func (m *model) point(msg tea.MouseMsg) tea.Cmd {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.turnWheel(m.paneAt(at), mouse.Button)
	case tea.MouseClickMsg:
		m.selection = selection{}
		if id := m.paneAt(at); mouse.Button == tea.MouseLeft && id != noPane {
			cell := m.cellIn(id, at)
			m.selection = selection{pane: id, dragging: true, from: cell, to: cell}
		}
	case tea.MouseMotionMsg:
		if m.selection.dragging {
			m.selection.to = m.cellIn(m.selection.pane, at)
		}
	case tea.MouseReleaseMsg:
		if m.selection.dragging {
			return m.release()
		}
	}
	return nil
}

func (m *model) paneAt(at image.Point) paneID {
	for id := keysPane; id <= overlayPane; id++ {
		if at.In(m.area(id)) {
			return id
		}
	}
	return noPane
}

// cellIn gives the cell of a pane's rows that is nearest to a point of the screen.
func (m *model) cellIn(id paneID, at image.Point) image.Point {
	inner := m.inner(id)
	at = at.Sub(inner.Min)
	return image.Pt(clamp(at.X, inner.Dx()-1), clamp(at.Y, inner.Dy()-1))
}

// clamp keeps n between 0 and most; 0 wins.
func clamp(n, most int) int { return max(min(n, most), 0) }

func (m *model) turnWheel(id paneID, button tea.MouseButton) {
	rows := wheelRows
	if id == keysPane {
		rows = 1
	}
	m.selection = selection{}
	switch button {
	case tea.MouseWheelUp:
		m.move(id, -rows)
	case tea.MouseWheelDown:
		m.move(id, +rows)
	}
}

// release ends a drag, which copies, or a click, which chooses.
func (m *model) release() tea.Cmd {
	s := m.selection
	if s.from != s.to {
		m.selection.dragging, m.selection.copied = false, true
		return tea.SetClipboard(s.text(m.pane(s.pane).rows))
	}
	m.selection, m.focus = selection{}, noPane
	switch s.pane {
	case keysPane:
		index := m.inspection.keys.bar.top + s.to.Y
		m.inspect(func(i *inspector, s *repl.Session) { i.chooseKey(s, index) })
	case consolePane, secondPane:
		if s.pane != m.inputPane() {
			m.run(":client", m.clientsOf(s.pane)[0].Name)
		}
	case overlayPane:
		m.startLesson(m.overlay.top + s.to.Y)
	}
	return nil
}

// run types a line for the student.
func (m *model) run(command, argument string) {
	m.consoles.startTurn()
	m.loop.Run(command + " " + resp.Quote(argument))
}
