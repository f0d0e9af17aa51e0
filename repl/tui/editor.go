package tui

import (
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
	line := []rune(e.field.Value())
	return string(line[:e.field.Position()]), string(line[e.field.Position():])
}

// SetLine replaces the line.
func (e *editor) SetLine(before, after string) {
	e.field.SetValue(after) // measured apart, since the field drops control characters
	tail := utf8.RuneCountInString(e.field.Value())
	e.field.SetValue(before + after)
	e.field.SetCursor(utf8.RuneCountInString(e.field.Value()) - tail)
}

func (e *editor) press(key tea.KeyPressMsg) { e.field, _ = e.field.Update(key) }
