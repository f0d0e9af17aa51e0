// Package linestart reads what may stand before a command: a pasted prompt, the simulator's colon,
// or redis-cli's repeat count. Lessons and the session must agree on these, since a lesson is judged
// by what the session will make of its lines. Of the project it imports engine/resp only.
package linestart

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"redisim/engine/resp"
)

// IsOddSpace reports whether r looks like a space, or like nothing, and is data to redis-cli.
func IsOddSpace(r rune) bool {
	return r > unicode.MaxASCII && unicode.Is(unicode.Zs, r) || r == '\u200b' || r == '\ufeff'
}

// IsBlank reports whether r is a space of any kind.
func IsBlank(r rune) bool { return r <= unicode.MaxASCII && resp.IsSpace(byte(r)) || IsOddSpace(r) }

// maxPrompt is the size in bytes of the longest prompt.
const maxPrompt = 120

var prompt = sync.OnceValue(func() *regexp.Regexp {
	const (
		server = `(?:redisim|redis|valkey|not connected|redis /[^\s>]*|(?:redis )?[\w.:\[\]-]+:\d+)`
		state  = `(?:\[\d+\])?(?:\([a-z ]+\))*>`
		// A client's name in lower case could be a command, as in "get redisim>x", so it needs the space.
		named = `(?-i:[^\s>"'a-z]+) redisim` + state + `|[^\s>"']+ redisim` + state + `\s`
	)
	return regexp.MustCompile(`(?i)^(?:>|` + server + state + `|` + named + `)`)
})

// CutPrompt removes the prompt of redis-cli, of Redis's documentation or of redisim, or a bare ">".
func CutPrompt(line string) (command string, found bool) {
	text := strings.TrimLeftFunc(line, IsBlank)
	if head := text[:min(len(text), maxPrompt)]; strings.Contains(head, ">") {
		if size := len(prompt().FindString(head)); size > 0 {
			return strings.TrimLeftFunc(text[size:], IsBlank), true
		}
	}
	return line, false
}

// CutColon gives what follows the ':' of a line that speaks to the simulator. A Chinese input
// method types the colon full-width.
func CutColon(line string) (rest string, found bool) {
	line = strings.TrimLeftFunc(line, IsBlank)
	if rest, found = strings.CutPrefix(line, ":"); found {
		return rest, true
	}
	return strings.CutPrefix(line, "：")
}

// NarrowColon makes a line that speaks to the simulator start with a plain ':'. Any other stays as it is.
func NarrowColon(line string) string {
	if rest, found := CutColon(line); found {
		return ":" + rest
	}
	return line
}

// IsCount reports whether redis-cli takes a first word for a repeat count, if more words follow.
func IsCount(word string) bool {
	_, err := strconv.ParseInt(word, 10, 64)
	return !errors.Is(err, strconv.ErrSyntax)
}

// Command gives a Redis command's words without its repeat count, or nil for any other line.
func Command(line string) []string {
	words, ok := resp.Split(line)
	if _, isColon := CutColon(line); isColon || !ok {
		return nil
	}
	if len(words) > 1 && IsCount(words[0]) {
		return words[1:]
	}
	return words
}
