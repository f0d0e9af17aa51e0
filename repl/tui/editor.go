package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// editor lets Bubbles' text input edit the line. live.Input draws it: wrapped, coloured and hinted.
type editor struct{ field textinput.Model }

func newEditor() *editor {
	field := textinput.New()
	field.SetVirtualCursor(false)
	field.KeyMap.Paste.Unbind() // it would run a clipboard program
	field.Focus()
	return &editor{field}
}

// Line gives the text on each side of the cursor.
func (e *editor) Line() (before, after string) {
	line := []rune(strings.Map(unmask, e.field.Value()))
	return string(line[:e.field.Position()]), string(line[e.field.Position():])
}

// SetLine replaces the line.
func (e *editor) SetLine(before, after string) {
	e.field.SetValue(strings.Map(mask, before+after))
	e.field.SetCursor(utf8.RuneCountInString(before))
}

// The field would drop control characters and turn a tab into a space, which changes pasted data.
// Inside it they stand as characters of the last private-use plane.
const maskPlane = 0x100000

func mask(r rune) rune {
	if unicode.IsControl(r) || r == utf8.RuneError {
		return r + maskPlane
	}
	return r
}

func unmask(r rune) rune {
	if r >= maskPlane && mask(r-maskPlane) == r {
		return r - maskPlane
	}
	return r
}

func (e *editor) press(key tea.KeyPressMsg) { e.field, _ = e.field.Update(key) }
