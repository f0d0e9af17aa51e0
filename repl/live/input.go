package live

import (
	"strings"

	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/styled"
)

// MaxLine is the longest line, in bytes, that a paste may put in the editor. Each key press lays
// out the whole line, so a longer one would lag.
const MaxLine = 32 << 10

// Editor is a library's line editor. It gets the keys that Input leaves, and draws nothing.
type Editor interface {
	// Line gives the text on each side of the cursor.
	Line() (before, after string)
	SetLine(before, after string)
}

// Input is the line at which the student types, with its history, search, completion menu and
// notices. Both prompts feed it their keys and draw its View, so they behave alike.
type Input struct {
	// State is the latest that Observe was given.
	State State

	loop     *Loop
	editor   Editor
	history  *history.History
	recall   recall
	search   *search
	menu     *menu
	progress []styled.Line
	notice   i18n.Text // stands under the line until the next key
	lastKey  string

	toldOfHistory bool
}

// notice is a message from the loop's goroutine for the same place.
type notice i18n.Text

// NewInput makes an input that sends its lines to the loop.
func NewInput(loop *Loop, editor Editor, lines *history.History) *Input {
	return &Input{State: loop.initial, loop: loop, editor: editor, history: lines}
}

// Observe takes in an event, and reports whether it was the input's alone.
func (in *Input) Observe(event Event) bool {
	switch event := event.(type) {
	case State:
		in.State, in.progress = event, nil
		return false
	case repl.Entry:
		if event.Kind == repl.Progress {
			in.progress = event.Lines
		}
		return event.Kind == repl.Progress
	case working:
		if in.progress == nil {
			in.progress = styled.Note.Lines(stillWorking.In(in.State.Lang))
		}
	case notice:
		in.notice = i18n.Text(event)
	case completions:
		in.openMenu(event)
	default:
		return false
	}
	return true
}

// Press takes a key by its name ("ctrl+r") and the text that it types, if any. It reports false
// for a key that is the editor's.
func (in *Input) Press(key, text string) bool {
	afterEnter := in.lastKey == "enter"
	in.notice, in.lastKey = i18n.Text{}, key
	if key == "ctrl+j" && afterEnter {
		return true // the second half of a CRLF, from a terminal that does not bracket pastes
	}
	return in.pressInSearch(key, text) || in.pressInMenu(key) || in.pressInLesson(key) || in.pressInLine(key)
}

func (in *Input) pressInLine(key string) bool {
	switch key {
	case "enter", "ctrl+j":
		in.submit(in.text())
	case "ctrl+c":
		in.interrupt()
	case "ctrl+d":
		if in.text() != "" {
			return false
		}
		in.quit()
	case "up", "ctrl+p":
		in.recallLine(+1)
	case "down", "ctrl+n":
		in.recallLine(-1)
	case "ctrl+r":
		in.startSearch()
	case "tab":
		in.askForCompletions()
	default:
		return false
	}
	return true
}

func (in *Input) pressInLesson(key string) bool {
	switch {
	case !in.State.InLesson():
		return false
	case key == "pgdown":
		in.loop.Run(nextStep)
	case key == "pgup":
		in.loop.Run(previousStep)
	case key == "space" && in.text() == "" && in.State.Lesson.AutoDelay > 0:
		in.loop.Do(func(*repl.Session) { in.loop.autoplay.toggle() })
	default:
		return false
	}
	return true
}

// Paste puts text at the cursor. With a line break in it, the whole then runs line by line.
func (in *Input) Paste(text string) {
	if in.search != nil && !strings.ContainsAny(text, "\r\n") {
		in.pressInSearch("", styled.Excerpt(text, MaxLine, ""))
		return
	}
	in.search, in.menu, in.notice = nil, nil, i18n.Text{}
	before, after := in.editor.Line()
	switch {
	case strings.ContainsAny(text, "\r\n"):
		in.submit(before + text + after)
	case len(before)+len(text)+len(after) > MaxLine:
		in.notice = tooLongToEdit.With(MaxLine >> 10)
	default:
		in.editor.SetLine(before+text, after)
	}
}

// Idle tells that nothing is typed and that no menu or search is open.
func (in *Input) Idle() bool { return in.text() == "" && !in.Modal() }

// Modal tells that a menu or a search is open, and wants every key.
func (in *Input) Modal() bool { return in.menu != nil || in.search != nil }

func (in *Input) text() string {
	before, after := in.editor.Line()
	return before + after
}

func (in *Input) submit(text string) {
	in.loop.Run(text)
	in.remember(text)
	in.clear()
}

func (in *Input) clear() {
	in.editor.SetLine("", "")
	in.recall = recall{}
}

// interrupt stops long work, and clears the line or else ends a wait. It never ends the program.
func (in *Input) interrupt() {
	wasWorking, wasTyping := in.progress != nil, in.text() != ""
	in.loop.stopWork()
	in.clear()
	if wasTyping {
		return
	}
	in.loop.Do(func(s *repl.Session) {
		if !s.Interrupt() && !wasWorking {
			in.loop.emit(notice(howToLeave))
		}
	})
}

// quit goes through the session, which may have keys to keep or a question to ask. Lines typed
// ahead run first; a wait or an earlier question is ended, as it would swallow the word.
func (in *Input) quit() {
	if in.progress != nil {
		in.loop.stopWork()
	}
	in.loop.Do(func(s *repl.Session) { s.Interrupt() })
	in.loop.Run("quit")
}
