package plain

import (
	"io"
	"strings"
	"unicode"

	"github.com/chzyer/readline"
)

// editor is the adapter around readline, which edits the line but neither reads the terminal nor
// draws. Left to do those, it gives a Chinese character one cell, misplaces the cursor after a
// hint, misses tmux's Home and End, and takes Delete or Ctrl-Space on an empty line for the end of
// input. It gets no history file either, since it would make that readable to everyone.
type editor struct {
	readline *readline.Instance
	keys     *io.PipeWriter
	edited   chan struct{}

	// readline's goroutine touches these only between a key's writing and edited.
	line      []rune
	cursor    int
	replacing bool
}

func newEditor() (*editor, error) {
	keys, writer := io.Pipe()
	e := &editor{keys: writer, edited: make(chan struct{})}
	nothing := func() error { return nil }
	var err error
	e.readline, err = readline.NewEx(&readline.Config{
		Stdin: keys, Stdout: io.Discard, Listener: e, HistoryLimit: -1,
		FuncIsTerminal: func() bool { return false },
		FuncMakeRaw:    nothing, FuncExitRaw: nothing,
		FuncOnWidthChanged: func(func()) {},
	})
	if err != nil {
		return nil, err
	}
	e.readline.Terminal.KickRead()
	return e, nil
}

// close ends readline's goroutines, which stop at the end of input on an empty line.
func (e *editor) close() error {
	e.SetLine("", "")
	return e.keys.Close()
}

// OnChange is readline's report that it has handled a key. Its result is the only way to move
// readline's cursor.
func (e *editor) OnChange(line []rune, cursor int, _ rune) ([]rune, int, bool) {
	defer func() { e.edited <- struct{}{} }()
	if e.replacing {
		return append([]rune{}, e.line...), e.cursor, true
	}
	e.line, e.cursor = line, cursor
	return nil, 0, false
}

// Line gives the text on each side of the cursor.
func (e *editor) Line() (before, after string) {
	return string(e.line[:e.cursor]), string(e.line[e.cursor:])
}

// SetLine replaces the line.
func (e *editor) SetLine(before, after string) {
	e.line, e.cursor, e.replacing = []rune(before+after), len([]rune(before)), true
	e.send(string(rune(readline.CharBell))) // a key that edits nothing
	e.replacing = false
}

// press hands readline a key by its name, or the text that it types.
func (e *editor) press(key, text string) {
	switch key {
	case "ctrl+w", "alt+backspace":
		e.deleteWord()
	case "delete", "ctrl+d":
		if e.cursor < len(e.line) {
			e.send(string(rune(readline.CharDelete)))
		}
	default:
		if sequence := sequenceOf(key); sequence != "" {
			e.send(sequence)
		}
		for _, r := range text {
			if !unicode.IsControl(r) {
				e.send(string(r))
			}
		}
	}
}

// deleteWord stands in for readline's, to which Chinese is the space between words.
func (e *editor) deleteWord() {
	before, after := e.Line()
	before = strings.TrimRightFunc(before, unicode.IsSpace)
	e.SetLine(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) }), after)
}

// sequenceOf spells an editing key as readline knows it. Ctrl-T is left out: on a line of one
// character, readline moves its cursor past the end and then panics.
func sequenceOf(key string) string {
	switch key {
	case "left", "ctrl+b":
		return string(rune(readline.CharBackward))
	case "right", "ctrl+f":
		return string(rune(readline.CharForward))
	case "home", "ctrl+a":
		return string(rune(readline.CharLineStart))
	case "end", "ctrl+e":
		return string(rune(readline.CharLineEnd))
	case "backspace", "ctrl+h":
		return string(rune(readline.CharBackspace))
	case "ctrl+k":
		return string(rune(readline.CharKill))
	case "ctrl+u":
		return string(rune(readline.CharCtrlU))
	case "ctrl+y":
		return string(rune(readline.CharCtrlY))
	case "alt+b", "alt+left", "ctrl+left":
		return "\x1bb"
	case "alt+f", "alt+right", "ctrl+right":
		return "\x1bf"
	case "alt+d":
		return "\x1bd"
	}
	return ""
}

// send waits until readline has handled the one key.
func (e *editor) send(sequence string) {
	if _, err := io.WriteString(e.keys, sequence); err == nil {
		<-e.edited
	}
}
