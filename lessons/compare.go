package lessons

import (
	"fmt"
	"slices"
	"strings"

	"redisim/engine/resp"
)

// transcript gives a result as a lesson file has it.
func (r Result) transcript() []string {
	var lines []string
	for _, reply := range r.Replies {
		lines = appendReply(lines, reply)
	}
	for _, reply := range r.Received {
		lines = appendReply(append(lines, "["+reply.Client+" receives]"), reply)
	}
	return tidy(lines)
}

// appendReply spells as \xNN the signs that would give a raw line a meaning in a file, so that no
// stored value can become a command, a mark or the end of a block.
func appendReply(lines []string, reply Reply) []string {
	for _, line := range reply.Lines {
		text := strings.TrimSpace(line)
		_, isSection := cutSection(text)
		if isSection || new(Command).takeMark(text) || strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
			line = fmt.Sprintf(`\x%02x%s`, text[0], text[1:])
		}
		if _, isPrompted := cutPrompt(line); isPrompted {
			line = strings.ReplaceAll(line, ">", `\x3e`)
		}
		lines = append(lines, line)
	}
	return lines
}

// tidy drops what editors drop: spaces at the ends of lines, and blank lines at the end.
// Like a file's lines, those of a reply lose their no-break spaces.
func tidy(lines []string) []string {
	for i, line := range lines {
		lines[i] = strings.TrimRight(strings.ReplaceAll(line, noBreakSpace, " "), " \t")
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// Agrees reports whether a result is the one that the file expects of the command, by its marks.
func (c *Command) Agrees(result Result) bool {
	actual := result.transcript()
	switch {
	case slices.Equal(c.Lines, actual):
		return true
	case c.Match == AnyOrder:
		return slices.Equal(unordered(c.Text, c.Lines), unordered(c.Text, actual))
	case c.Match == Varies && c.Mode == Raw:
		return len(c.Lines) > 0 && isErrorCode(c.Lines[0]) == (result.last().Value.Kind == resp.Error)
	case c.Match == Varies:
		return len(c.Lines) > 0 && strings.HasPrefix(c.Lines[0], "(error)") == (result.last().Value.Kind == resp.Error)
	}
	return false
}

// isErrorCode guesses whether a raw line is an error: redis-cli gives it no label.
func isErrorCode(line string) bool {
	code, _, hasText := strings.Cut(line, " ")
	return hasText && len(code) >= len("ERR") && strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// unordered gives the elements of a printed reply, sorted, with each field joined to its value.
func unordered(command string, lines []string) []string {
	elements := make([]string, len(lines))
	for i, line := range lines {
		elements[i] = withoutIndexes(line)
	}
	var cursor []string
	if len(elements) > 0 && isCommand(command, "scan", "sscan", "hscan", "zscan") {
		cursor, elements = elements[:1], elements[1:]
	}
	var groups []string
	for group := range slices.Chunk(elements, groupSize(command)) {
		groups = append(groups, strings.Join(group, "\n"))
	}
	if len(lines) > 0 && strings.Contains(lines[0], `" => `) {
		groups = slices.Clone(elements) // a RESP3 map has a pair on each line
	}
	slices.Sort(groups)
	return slices.Concat(cursor, groups)
}

// groupSize gives 2 for a command whose reply is made of pairs, and else 1.
func groupSize(command string) int {
	words := strings.Fields(strings.ToLower(command))
	inPairs := isCommand(command, "hgetall", "hscan", "zscan", "config get") && !slices.Contains(words, "novalues")
	if inPairs || slices.Contains(words, "withscores") || slices.Contains(words, "withvalues") {
		return 2
	}
	return 1
}

// withoutIndexes drops what redis-cli puts before an element, such as "2) 1) ".
func withoutIndexes(line string) string {
	for {
		line = strings.TrimLeft(line, " ")
		word, rest, found := strings.Cut(line, " ")
		if !found || !isIndex(word) {
			return line
		}
		line = rest
	}
}

func isIndex(word string) bool {
	sign := strings.TrimLeft(word, "0123456789")
	return sign != word && (sign == ")" || sign == "~" || sign == "#")
}
