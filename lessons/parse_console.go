package lessons

import (
	"strings"

	"redisim/engine/i18n"
)

// The marks under a command.
const (
	markAnyOrder = "[any order]"
	markVaries   = "[varies]"
	markMistake  = "[mistake]"
	markWaits    = "[waits]"
)

var errNoPrompt = i18n.Text{
	EN: "a command must follow a prompt, as in: redisim> get name",
	ZH: "命令前面要有提示符，例如：redisim> get name",
}

// parseCommands reads a transcript.
func (l *Lesson) parseCommands(s source, mode Mode) ([]*Command, *Problem) {
	var commands []*Command
	for n := s.first; n < s.end; {
		text, isCommand := cutPrompt(l.line(n))
		switch {
		case text == "":
			n++
			continue
		case !isCommand:
			return nil, l.problem(n, errNoPrompt)
		case !IsPlayable(text):
			return nil, l.problem(n, notPlayable(text))
		}
		c := l.parseReply(n, s.end, mode)
		c.Text = text
		commands = append(commands, c)
		n = c.end + 1
	}
	return commands, nil
}

// parseReply reads the marks and the reply under a line, up to the next prompt or the end.
func (l *Lesson) parseReply(line, end int, mode Mode) *Command {
	c := &Command{Mode: mode, Expected: Expected{Line: line, end: line}}
	for n := line + 1; n < end; n++ {
		text := strings.TrimRight(l.line(n), " \t")
		if _, isCommand := cutPrompt(l.line(n)); isCommand {
			break
		}
		if text != "" {
			c.end = n
		}
		if len(c.Lines) > 0 || !c.takeMark(text) {
			c.Lines = append(c.Lines, text)
		}
	}
	c.Lines = tidy(c.Lines)
	return c
}

func (c *Command) takeMark(line string) bool {
	switch strings.ToLower(strings.TrimSpace(line)) {
	case markAnyOrder:
		c.Match = max(c.Match, AnyOrder)
	case markVaries:
		c.Match = Varies
	case markMistake:
		c.Mistake = true
	case markWaits:
		c.Waits = true
	default:
		return false
	}
	return true
}

// marks gives the lines that takeMark reads.
func (c *Command) marks() []string {
	var marks []string
	if c.Mistake {
		marks = append(marks, markMistake)
	}
	if c.Waits {
		marks = append(marks, markWaits)
	}
	if c.Match != Exact {
		marks = append(marks, [...]string{AnyOrder: markAnyOrder, Varies: markVaries}[c.Match])
	}
	return marks
}
