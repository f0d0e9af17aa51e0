package repl

import (
	"strings"

	"redisim/engine"
	"redisim/repl/styled"
)

// Completion is one choice that Tab offers.
type Completion struct {
	// Text goes into the line as it stands, so it carries its own quotes.
	Text string
	// Detail stands beside it in the menu.
	Detail string
}

// Decorate colours a line that is being typed, and gives the hint that stands after it. It runs
// for each frame on the screen's goroutine, so it reads the command table but never the engine.
// The coloured line has the text of styled.Safe(line).
func (Status) Decorate(line string) (coloured styled.Line, hint string) {
	name, rest, spaced := strings.Cut(line, " ")
	syntax, known := "", false
	if command := engine.Lookup(name); command != nil {
		syntax, known = command.Syntax, true
	} else if command, found := findColon(strings.TrimPrefix(name, ":")); found && strings.HasPrefix(name, ":") {
		syntax, known = command.syntax, true
	}
	if !known {
		return styled.Plain.Line(line), ""
	}
	if spaced && rest == "" {
		hint = syntax
	}
	return styled.Command.Line(name).Add(styled.Plain, line[len(name):]), hint
}

// Complete gives the choices for the text before the cursor. Each replaces it from byte start on.
func (s *Session) Complete(before string) (start int, choices []Completion) {
	offer := func(name, detail string) {
		if strings.HasPrefix(name, strings.ToLower(before)) {
			choices = append(choices, Completion{name, detail})
		}
	}
	for _, command := range engine.Commands() {
		offer(command.Name, s.say(command.Summary))
	}
	for _, command := range colonCommands() {
		offer(":"+command.name, s.say(command.summary))
	}
	return 0, choices
}
