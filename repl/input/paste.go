package input

import (
	"iter"
	"strings"

	"redisim/engine/resp"
	"redisim/lessons/linestart"
)

// Line is one line of a paste or a script.
type Line struct {
	Number int
	Text   string
	// Printed marks what redis-cli or a web page printed: a reply, a line number, prose.
	Printed bool
}

// Lines yields the lines of a text, which has "\n" for each line break. If the text is a
// transcript, the lines under each prompt are its reply, up to a blank line or a clear command.
func (g Grammar) Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		isTranscript, number, sincePrompt := g.showsReplies(text), 0, -1
		for line := range strings.Lines(text) {
			line = strings.TrimSuffix(line, "\n")
			number++
			printed := false
			switch _, prompted := linestart.CutPrompt(line); {
			case prompted:
				sincePrompt = 0
			case strings.TrimFunc(line, linestart.IsBlank) == "":
				sincePrompt = -1
			case isTranscript && sincePrompt >= 0:
				sincePrompt++
				printed = sincePrompt == 1 && !isColon(line) || !g.isClearCommand(line)
			default:
				printed = looksPrinted(line) || isTranscript && g.isProse(line)
			}
			if !yield(Line{number, line, printed}) {
				return
			}
		}
	}
}

// showsReplies reports whether some prompt in the text has something other than a command under it.
func (g Grammar) showsReplies(text string) bool {
	underPrompt := false
	for line := range strings.Lines(text) {
		_, prompted := linestart.CutPrompt(line)
		if trimmed, _ := Trim(line); underPrompt && !prompted && trimmed != "" && !g.isClearCommand(line) {
			return true
		}
		underPrompt = prompted
	}
	return false
}

// isClearCommand asks for arguments, since a raw reply of one word may be "set", "time" or "flushall".
func (g Grammar) isClearCommand(line string) bool {
	if _, isShell := ReadShell(line); isShell || isColon(line) {
		return true
	}
	commands := g.Clean(line).Commands
	if len(commands) == 0 {
		return false
	}
	words, _ := resp.Split(commands[0])
	return len(words) > 1 && g.fits(words)
}

func isColon(line string) bool {
	rest, found := linestart.CutColon(line)
	return found && startsWith(rest, isLetter)
}

func (g Grammar) isProse(line string) bool {
	text, _ := Trim(line)
	return strings.ContainsFunc(text, isChinese) && !g.knows(leadingName(text)) && !g.isClearCommand(line)
}

// looksPrinted recognises a line number, and a reply in the quoted format, wherever they stand.
func looksPrinted(line string) bool {
	line = strings.TrimFunc(line, linestart.IsBlank)
	first := firstWord(line)
	switch first {
	case "(integer)", "(error)", "(nil)", "(empty", "(double)", "(true)", "(false)":
		return true
	}
	return line == "OK" || line == "QUEUED" || line == "PONG" || isNumber(line) ||
		len(first) > 1 && isNumber(first[:len(first)-1]) && strings.Contains(")~#", first[len(first)-1:])
}
