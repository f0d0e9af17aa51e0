package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"redisim/repl"
)

// toTheEnd is a distance that takes any pane to its first or last row.
const toTheEnd = 1 << 30

func (m *model) press(msg tea.KeyPressMsg) {
	m.selection = selection{}
	key := msg.Keystroke()
	if key == "shift+enter" { // some terminals tell it apart, and a quote's Shift may still be down
		key = "enter"
	}
	if m.pressAnywhere(key) || m.pressInOverlay(key, msg.Text) || m.pressInPane(key) || m.pressInConsole(key) {
		return
	}
	if !m.input.Press(key, msg.Text) {
		m.editor.press(msg)
	}
}

func (m *model) paste(text string) {
	m.overlay, m.focus, m.selection = nil, noPane, selection{}
	if strings.ContainsAny(text, "\r\n") {
		m.consoles.startTurn()
	}
	m.input.Paste(text)
}

func (m *model) pressAnywhere(key string) bool {
	switch key {
	case helpKey, lessonsKey:
		m.toggleOverlay(key)
	case "f3":
		m.toggleZoom(consoleZoom)
	case "f4":
		m.toggleZoom(xrayZoom)
	case "f5":
		m.mouseOff = !m.mouseOff
	case "ctrl+l":
		m.consoles.add(repl.Entry{Kind: repl.Clear})
	case "shift+up", "alt+up", "ctrl+up":
		m.move(keysPane, -1)
	case "shift+down", "alt+down", "ctrl+down":
		m.move(keysPane, +1)
	default:
		return false
	}
	return true
}

func (m *model) toggleZoom(wanted zoom) {
	if m.zoom == wanted {
		wanted = noZoom
	}
	m.zoom, m.overlay = wanted, nil
	m.setSize(m.layout.width, m.layout.height)
}

// pressInPane moves in the pane that has the focus. Any other key goes back to typing.
func (m *model) pressInPane(key string) bool {
	if key == "shift+tab" && !m.input.Modal() {
		m.focusNext()
		return true
	}
	if m.focus == noPane {
		return false
	}
	if rows := m.distance(m.focus, key); rows != 0 {
		m.move(m.focus, rows)
		return true
	}
	m.focus = noPane
	return key == "esc" || key == "enter"
}

func (m *model) focusNext() {
	for m.focus++; m.focus < overlayPane; m.focus++ {
		if !m.inner(m.focus).Empty() {
			return
		}
	}
	m.focus = noPane
}

// pressInConsole pages through the scroll-back. A lesson has the same keys for its steps, and gets
// them once all of the present step has been seen, so a clicker shows a long step page by page.
func (m *model) pressInConsole(key string) bool {
	if m.input.Modal() {
		if key == "enter" {
			m.consoles.startTurn()
		}
		return false
	}
	id, inLesson := m.inputPane(), m.input.State.InLesson()
	unread := m.consoles.scrolls[id-consolePane].held
	switch {
	case key == "pgup" && !inLesson, key == "shift+pgup", key == "ctrl+pgup":
		m.move(id, m.distance(id, "pgup"))
	case key == "pgdown" && (unread || !inLesson), key == "shift+pgdown", key == "ctrl+pgdown",
		key == "enter" && unread && m.input.Idle():
		m.move(id, m.distance(id, "pgdown"))
	case key == "esc":
		m.move(id, toTheEnd)
	case key == "enter", key == "ctrl+j", key == "ctrl+d", key == "pgup", key == "pgdown":
		m.consoles.startTurn()
		return false
	default:
		return false
	}
	return true
}

// distance is how many rows a key moves in a pane. A page keeps two rows of the last in sight.
func (m *model) distance(id paneID, key string) int {
	page := max(m.inner(id).Dy()-2, 1)
	switch key {
	case "up":
		return -1
	case "down":
		return +1
	case "pgup":
		return -page
	case "pgdown":
		return +page
	case "home":
		return -toTheEnd
	case "end":
		return +toTheEnd
	}
	return 0
}

// move scrolls a pane, or moves its choice.
func (m *model) move(id paneID, rows int) {
	switch id {
	case keysPane:
		m.inspect(func(i *inspector, s *repl.Session) { i.chooseKey(s, i.chosen+rows) })
	case xrayPane:
		m.inspect(func(i *inspector, _ *repl.Session) { i.scrollXray(rows) })
	case consolePane, secondPane:
		m.scrollback(id).scrollBy(rows)
	case overlayPane:
		m.overlay.move(rows, m.inner(id).Size())
	}
}
