package typed

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons/linestart"
)

// Verb is a command that never reaches Redis: one of the simulator's, or one of redis-cli's own.
type Verb struct {
	// Name starts with ':' if it is the simulator's.
	Name string
	// Syntax has a word for each argument: capitals for what the user chooses, as in "ID|off [STEP]".
	Syntax  string
	Summary i18n.Text
}

// FindVerb looks a name up in any letter case. Its colon may be full-width.
func FindVerb(verbs []Verb, name string) (verb Verb, found bool) {
	name = linestart.NarrowColon(name)
	at := slices.IndexFunc(verbs, func(v Verb) bool { return strings.EqualFold(v.Name, name) })
	if at < 0 {
		return Verb{}, false
	}
	return verbs[at], true
}

// Slot gives what may stand for an argument, counted from 0, such as "ID" and "off".
func (v Verb) Slot(argument int) []string {
	slots := strings.Fields(v.Syntax)
	if argument >= len(slots) {
		return nil
	}
	return strings.Split(strings.Trim(slots[argument], "[]<>."), "|")
}

// rest writes the syntax that follows so many arguments.
func (v Verb) rest(arguments int) string {
	slots := strings.Fields(v.Syntax)
	rest := strings.Join(slots[min(arguments, len(slots)):], " ")
	for strings.Count(rest, "]") > strings.Count(rest, "[") && strings.HasSuffix(rest, "]") {
		rest = rest[:len(rest)-1]
	}
	return rest
}

// Line is a line that is being typed.
type Line struct {
	// Words start at the command's name, after a pasted prompt or a repeat count.
	Words []resp.Word
	// MidWord tells that the line ends in its last word.
	MidWord bool
}

// Split finds the words of a line, whose quotes need not be right.
func Split(text string) Line {
	words := resp.Words(text)
	if command, found := linestart.CutPrompt(text); found {
		words = slices.DeleteFunc(words, func(w resp.Word) bool { return w.Start < len(text)-len(command) })
	}
	midWord := len(words) > 0 && words[len(words)-1].End == len(text)
	if firstHasEnded := len(words) > 1 || len(words) == 1 && !midWord; firstHasEnded && linestart.IsCount(words[0].Text) {
		words = words[1:]
	}
	return Line{words, midWord}
}

// Texts gives the words without their quotes.
func (l Line) Texts() []string {
	texts := make([]string, len(l.Words))
	for i, word := range l.Words {
		texts[i] = word.Text
	}
	return texts
}

// HasPrefixFold is strings.HasPrefix in any letter case.
func HasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
