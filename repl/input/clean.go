// Package input turns lines as they stand in tutorials into the commands that their authors meant.
// It only decides; the session says what was done. Of the project it imports engine/resp,
// engine/syntax and lessons/linestart.
package input

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/lessons/linestart"
)

// Rule is a set of ways in which a line was cleaned.
type Rule uint8

// The rules.
const (
	Prompt      Rule = 1 << iota // 127.0.0.1:6379> before the command
	OddSpace                     // a full-width or no-break space before or right after the command's name
	CommentLine                  // a line that starts with # or //

	Comment     // after a command
	Semicolon   // after or between commands
	CurlyQuotes // around an argument
	WideSpace   // an odd space between arguments
	Label       // Chinese prose before the command

	// Notation holds the rules for text that redis-cli would take as data, or as a name.
	Notation = Comment | Semicolon | CurlyQuotes | WideSpace | Label
)

// MaxNotationLine is the size in bytes of the longest line in which notation is looked for.
const MaxNotationLine = 64 << 10

// Grammar finds the command that the words start with. It gives its syntax and the number of words
// in its name, or nil for an unknown command.
type Grammar func(words []string) (node *syntax.Node, nameWords int)

func (g Grammar) knows(word string) bool {
	node, _ := g([]string{word})
	return node != nil
}

func (g Grammar) fits(words []string) bool {
	if len(words) == 0 {
		return false
	}
	node, nameWords := g(words)
	return node != nil && node.Accepts(words[nameWords:])
}

// Cleaned is what a line stands for.
type Cleaned struct {
	Commands []string
	Rules    Rule
	// Buried is what looks like a further command that ran into this line, and is not in Commands.
	Buried string
}

// Trim removes only what could never be a valid command: a prompt, odd spaces around the command's
// name, and a whole line of comment.
func Trim(line string) (string, Rule) {
	var rules Rule
	if rest, found := linestart.CutPrompt(line); found {
		line, rules = rest, Prompt
	}
	text := strings.TrimLeftFunc(line, linestart.IsBlank)
	if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") {
		return "", rules | CommentLine
	}
	if strings.ContainsFunc(line[:len(line)-len(text)], linestart.IsOddSpace) {
		rules |= OddSpace
	}
	name := text[:len(text)-len(strings.TrimLeftFunc(text, isLetter))]
	if afterName := text[len(name):]; name != "" && startsWith(afterName, linestart.IsOddSpace) {
		return StraightenSpaces(text), rules | OddSpace
	}
	return text, rules
}

// Clean trims a line, and then reads the tutorials' notation in it.
func (g Grammar) Clean(line string) Cleaned {
	line, rules := Trim(line)
	switch {
	case line == "":
		return Cleaned{Rules: rules}
	case len(line) > MaxNotationLine:
		return Cleaned{Commands: []string{line}, Rules: rules}
	}
	cleaned := g.read(line)
	if labelled, found := g.readAfterLabel(line); found {
		cleaned = labelled
	}
	if cleaned.Rules == 0 {
		cleaned.Commands = []string{line}
	}
	cleaned.Rules |= rules
	return cleaned
}

// readAfterLabel reads a line such as "取值：hget user:1 name". Prose that merely names
// commands has no argument after the name, or Chinese, or further names.
func (g Grammar) readAfterLabel(line string) (Cleaned, bool) {
	if g.knows(leadingName(line)) {
		return Cleaned{}, false
	}
	label := line[:min(len(line), maxLabel)]
	for at := range label {
		before := strings.TrimRightFunc(line[:at], linestart.IsBlank)
		afterColon := strings.HasSuffix(before, "：") || strings.HasSuffix(before, ":")
		isLabel := afterColon && strings.ContainsFunc(before, isChinese) || endsWith(line[:at], isChinese)
		if !isLabel || strings.Contains(before, "//") || !g.knows(leadingName(line[at:])) {
			continue
		}
		cleaned := g.read(line[at:])
		words, _ := resp.Split(cleaned.Commands[0])
		if g.looksTyped(words) && (afterColon || isASCII(cleaned.Commands[0])) {
			cleaned.Rules |= Label
			return cleaned, true
		}
	}
	return Cleaned{}, false
}

const maxLabel = 200

// looksTyped tells a command with its arguments from a list of names.
func (g Grammar) looksTyped(words []string) bool {
	if !g.fits(words) {
		return false
	}
	_, nameWords := g(words)
	arguments := words[nameWords:]
	return len(arguments) > 0 && (!g.knows(arguments[0]) || strings.TrimFunc(strings.Join(arguments, ""), isLetter) != "")
}

// MayHoldNotation is a quick test of many lines at once: when it says no, Clean would find no
// comment, semicolon, curly quote or wide space in them.
func MayHoldNotation(lines []byte) bool {
	signs := [...]string{"#", "//", ";", "；", "“", "”", "‘", "\u3000", "\u00a0"}
	return slices.ContainsFunc(signs[:], func(sign string) bool { return bytes.Contains(lines, []byte(sign)) })
}

func isChinese(r rune) bool { return unicode.Is(unicode.Han, r) }
