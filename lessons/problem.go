package lessons

import (
	"redisim/engine/i18n"
)

// Problem is a fault at a line of a file.
type Problem struct {
	File    string
	Line    int
	Message i18n.Text
	// Expected and Actual are the two replies, if the fault is a difference between them.
	Expected, Actual []string
}

// Text gives the place and the message.
func (p *Problem) Text() i18n.Text {
	return i18n.Text{EN: "%s:%d: %s", ZH: "%s:%d: %s"}.With(p.File, p.Line, p.Message)
}

func (p *Problem) Error() string { return p.Text().EN }

// Unwrap lets errors.As find the message in both languages.
func (p *Problem) Unwrap() error { return p.Text() }

func (l *Lesson) problem(line int, message i18n.Text, args ...any) *Problem {
	if len(args) > 0 {
		message = message.With(args...)
	}
	return &Problem{File: l.File, Line: line, Message: message}
}
