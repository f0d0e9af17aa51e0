package lessons

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons/linestart"
)

// viewLines are the ':' lines that only look, and stateLines those that change something.
// Together they are all that a lesson or an answer may use.
var (
	viewLines  = []string{":keys", ":inspect", ":versions", ":bytes"}
	stateLines = []string{":fill", ":wait", ":client", ":redis"}
)

// firstWord gives the name of the line's command in lower case.
func firstWord(line string) string {
	for word := range strings.FieldsSeq(line) {
		return strings.ToLower(word)
	}
	return ""
}

func isColonLine(line string) bool {
	_, found := linestart.CutColon(line)
	return found
}

// IsView reports whether a line shows the keys or their structure.
func IsView(line string) bool { return slices.Contains(viewLines, firstWord(line)) }

// IsPlayable reports whether a lesson or an answer may hold a line.
func IsPlayable(line string) bool {
	return !isColonLine(line) || IsView(line) || slices.Contains(stateLines, firstWord(line))
}

func notPlayable(line string) i18n.Text {
	return i18n.Text{
		EN: "%s cannot be used here; lessons and answers may use only %s",
		ZH: "这里不能使用 %s；课程和答案里只能使用 %s",
	}.With(firstWord(line), strings.Join(slices.Concat(stateLines, viewLines), " "))
}

// cutPrompt gives the command on a line, and tells whether a prompt stands before it.
func cutPrompt(line string) (command string, found bool) {
	command, found = linestart.CutPrompt(line)
	return linestart.NarrowColon(strings.TrimSpace(command)), found
}

// isCommand reports whether a line runs one of the named commands, such as "get", "config set" or
// ":wait", however it is quoted or repeated.
func isCommand(line string, names ...string) bool {
	if isColonLine(line) {
		return slices.Contains(names, firstWord(line))
	}
	words := linestart.Command(line)
	head := strings.ToLower(strings.Join(words[:min(2, len(words))], " ")) + " "
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(head, name+" ") })
}

// visible respells a line with escapes if it holds a character that a terminal would act on, or
// that a file would not give back. Its arguments stay the same.
func visible(line string) string {
	isHidden := func(r rune) bool { return !unicode.IsGraphic(r) || r == utf8.RuneError || string(r) == noBreakSpace }
	if !strings.ContainsFunc(line, isHidden) {
		return line
	}
	if words, ok := resp.Split(line); ok {
		return resp.Join(words)
	}
	return resp.Quote(line)
}
