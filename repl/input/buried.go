package input

import (
	"strings"

	"redisim/lessons/linestart"
)

// Web pages lose their line breaks when copied. Where one command ends and the next starts is
// then a guess, so these functions only point at the second command; nothing runs it.

// maxSearched bounds the words that are searched for a further command.
const maxSearched = 64

// findCommand looks in a comment for a command with its arguments.
func (g Grammar) findCommand(comment string) string {
	for piece := range strings.SplitSeq(comment, "//") {
		words := strings.FieldsFunc(piece, linestart.IsBlank)
		for i, word := range words[:min(len(words), maxSearched)] {
			name := g.trailingName(word)
			command := append([]string{name}, words[i+1:]...)
			// English prose has names of commands in it: "get the name".
			isProse := name == word && !strings.ContainsFunc(piece, isDigit)
			if text := strings.Join(command, " "); name != "" && !isProse && isASCII(text) && g.looksTyped(command) {
				return text
			}
		}
	}
	return ""
}

// findGlued looks in a command's arguments for the start of another.
func (g Grammar) findGlued(words []string) string {
	const firstSuspect = 2
	if len(words) <= firstSuspect || len(words) > maxSearched || !g.knows(words[0]) {
		return ""
	}
	for i := firstSuspect; i < len(words); i++ {
		name := g.trailingName(words[i])
		if name == "" {
			continue
		}
		// A command that fits is suspect only when a name is glued on: its own, as in "girlsadd",
		// or one in capitals, as in "v2MGET".
		standsOut := strings.EqualFold(name, words[0]) || !strings.ContainsFunc(name, isLower) && strings.ContainsFunc(words[i], isLower)
		if (name == words[i] || !standsOut) && g.fits(words) {
			continue
		}
		first := append(words[:i:i], strings.Fields(strings.TrimSuffix(words[i], name))...)
		if second := append([]string{name}, words[i+1:]...); g.fits(first) && g.looksTyped(second) {
			return strings.Join(second, " ")
		}
	}
	return ""
}

// trailingName gives the longest name of a command that the word ends with.
func (g Grammar) trailingName(word string) string {
	const longestName = 24
	suffix := []string{""}
	for start := max(0, len(word)-longestName); start < len(word); start++ {
		if suffix[0] = word[start:]; isLetter(rune(word[start])) {
			if node, _ := g(suffix); node != nil {
				return suffix[0]
			}
		}
	}
	return ""
}
