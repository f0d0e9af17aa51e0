package termtest

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// What a terminal sends for each key. Home and End are tmux's forms.
const (
	Enter     = "\r"
	Tab       = "\t"
	ShiftTab  = "\x1b[Z"
	Escape    = "\x1b"
	Backspace = "\x7f"
	Delete    = "\x1b[3~"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Home      = "\x1b[1~"
	End       = "\x1b[4~"
	PageUp    = "\x1b[5~"
	PageDown  = "\x1b[6~"
	F1        = "\x1bOP"
	F2        = "\x1bOQ"
	F3        = "\x1bOR"
	F4        = "\x1bOS"
)

// Ctrl returns what Ctrl and a letter send.
func Ctrl(letter byte) string { return string(rune(letter & 0x1f)) }

// Paste returns a bracketed paste, with the carriage returns that terminals put between lines.
func Paste(text string) string {
	return ansi.BracketedPasteStart + strings.ReplaceAll(text, "\n", "\r") + ansi.BracketedPasteEnd
}

// Click returns a click of the left button on a cell.
func Click(x, y int) string {
	return mouse(ansi.MouseLeft, x, y, false, false) + mouse(ansi.MouseLeft, x, y, false, true)
}

// Drag returns a drag with the left button from one cell to another.
func Drag(fromX, fromY, toX, toY int) string {
	return mouse(ansi.MouseLeft, fromX, fromY, false, false) +
		mouse(ansi.MouseLeft, toX, toY, true, false) + mouse(ansi.MouseLeft, toX, toY, false, true)
}

// WheelUp returns one notch of the wheel over a cell.
func WheelUp(x, y int) string { return mouse(ansi.MouseWheelUp, x, y, false, false) }

// WheelDown returns one notch of the wheel over a cell.
func WheelDown(x, y int) string { return mouse(ansi.MouseWheelDown, x, y, false, false) }

func mouse(button ansi.MouseButton, x, y int, motion, release bool) string {
	return ansi.MouseSgr(ansi.EncodeMouseButton(button, motion, false, false, false), x, y, release)
}
