package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"redisim/engine/resp"
	"redisim/lessons/linestart"
)

// maxDoubts bounds the signs in one line that are weighed against the grammar, each of which
// costs a pass over the line. Further doubtful signs are data.
const maxDoubts = 32

// reader walks along one line, and sorts it into commands and notation.
type reader struct {
	grammar Grammar
	line    string
	rest    string
	word    []byte   // the word so far, with its quotes
	words   []string // the command so far
	doubts  int
	Cleaned
}

func (g Grammar) read(line string) Cleaned {
	r := reader{grammar: g, line: line, rest: line}
	for r.rest != "" {
		r.step()
	}
	r.endCommand()
	return r.Cleaned
}

func (r *reader) step() {
	char, size := utf8.DecodeRuneInString(r.rest)
	switch {
	case '0' <= char && char <= ':' || 'A' <= char && char <= 'z': // most of a line, and never notation
		r.word = append(r.word, byte(char))
	case linestart.IsOddSpace(char) && !r.isInvisibleData(char):
		r.Rules |= WideSpace
		r.endWord()
	case linestart.IsBlank(char) && !linestart.IsOddSpace(char):
		r.endWord()
	case isSemicolon(char) && r.semicolonEnds(r.rest[size:]):
		r.Rules |= Semicolon
		r.endCommand()
	case strings.HasPrefix(r.rest, "//") && r.slashesComment(), char == '#' && r.hashComments(), isChinese(char) && r.proseComments():
		r.Rules |= Comment
		r.endCommand()
		r.bury(r.grammar.findCommand(r.rest))
		size = len(r.rest)
	case strings.ContainsRune(`"'“”‘`, char):
		size = r.quotation(char, size)
	default:
		r.word = append(r.word, r.rest[:size]...)
	}
	r.rest = r.rest[size:]
}

// isInvisibleData keeps a space of no width inside a word: the user sees one word there.
func (r *reader) isInvisibleData(char rune) bool {
	return (char == '\u200b' || char == '\ufeff') && len(r.word) > 0 && !atBoundary(r.rest[utf8.RuneLen(char):])
}

func (r *reader) endWord() {
	if len(r.word) > 0 {
		r.words, r.word = append(r.words, string(r.word)), r.word[:0]
	}
}

func (r *reader) endCommand() {
	if r.endWord(); len(r.words) > 0 {
		r.Commands = append(r.Commands, strings.Join(r.words, " "))
		r.bury(r.grammar.findGlued(r.words))
	}
	r.words = nil
}

func (r *reader) bury(command string) {
	if r.Buried == "" {
		r.Buried = command
	}
}

// weigh asks whether the command would fit its syntax if it ended here, and if the rest were data.
func (r *reader) weigh() (fitsWithout, fitsWith bool) {
	if r.doubts++; r.doubts > maxDoubts {
		return false, true
	}
	before, _ := resp.Split(string(r.word))
	after, quotesClose := resp.Split(string(r.word) + r.rest)
	return r.grammar.fits(slices.Concat(r.words, before)), quotesClose && r.grammar.fits(slices.Concat(r.words, after))
}

// isNeeded reports whether a sign that stands alone must be an argument, as in "set sep ;".
func (r *reader) isNeeded() bool {
	if len(r.word) > 0 || !isASCII(r.rest) {
		return false
	}
	without, with := r.weigh()
	return with && !without
}

func (r *reader) semicolonEnds(after string) bool {
	next := strings.TrimLeftFunc(after, linestart.IsBlank)
	glued := len(next) == len(after)
	switch {
	case next == "":
		return !r.isNeeded()
	case strings.HasPrefix(next, "//"), !glued && next[0] == '#':
		return true
	case r.grammar.knows(leadingName(next)):
		// In "set css a;type" the last word is no command, for TYPE needs a key.
		name := leadingName(next)
		return !glued || startsWith(next[len(name):], linestart.IsBlank) && !isURL(string(r.word)) || r.endsAlone(name)
	case glued:
		return false
	}
	_, with := r.weigh()
	return !with
}

func (r *reader) endsAlone(name string) bool {
	return !isURL(string(r.word)) && r.grammar.fits([]string{name})
}

func isURL(word string) bool { return strings.Contains(word, "://") || startsWithHost(word) }

// startsWithHost recognises an address with no scheme: www.example.com/a, //cdn.example.com/a.js.
func startsWithHost(word string) bool {
	word = strings.TrimPrefix(word, "//")
	rest := strings.TrimLeftFunc(word, func(r rune) bool { return isLetter(r) || isDigit(r) || r == '.' || r == '-' })
	host := word[:len(word)-len(rest)]
	dot := strings.LastIndexByte(host, '.')
	if dot <= 0 || rest != "" && !strings.ContainsRune("/:?#", rune(rest[0])) {
		return false
	}
	return len(host)-dot > 2 && startsWith(host[dot+1:], isLetter) || strings.Count(host, ".") == 3 && endsWith(host, isDigit)
}

// slashesComment decides about a "//". Inside a word it may belong to a URL, a path or base64.
func (r *reader) slashesComment() bool {
	if r.doubts++; r.doubts > maxDoubts {
		return false
	}
	head, tail := string(r.word), firstWord(r.rest)
	switch {
	case head == "":
		return len(r.words) == 0 || !startsWithHost(tail) && !r.isNeeded()
	case isURL(head + "//"):
		return false
	case tail == "//", !isASCII(tail), isNumber(strings.TrimPrefix(head, "-")), strings.ContainsAny(head[len(head)-1:], `"'`):
		return true
	}
	_, with := r.weigh()
	return !with
}

// hashComments decides about a "#". A hashtag is data wherever the command has room for one.
func (r *reader) hashComments() bool {
	if len(r.word) > 0 {
		return false
	}
	if len(r.words) == 0 {
		return true
	}
	tag := firstWord(r.rest)[1:]
	if tag == "" && strings.TrimFunc(r.rest[1:], linestart.IsBlank) != "" {
		isSortPattern := len(r.words) > 2 && strings.EqualFold(r.words[len(r.words)-1], "get")
		return !isSortPattern && !r.isNeeded()
	}
	without, with := r.weigh()
	isSentence := strings.ContainsAny(tag, "，。") && !strings.Contains(tag, "#")
	return without && (!with || isSentence)
}

// proseComments recognises Chinese that stands well apart from a command that has no room for it.
func (r *reader) proseComments() bool {
	before := r.line[:len(r.line)-len(r.rest)]
	if gap := before[len(strings.TrimRightFunc(before, linestart.IsBlank)):]; utf8.RuneCountInString(gap) < 2 {
		return false
	}
	without, with := r.weigh()
	return without && !with
}

// quotation takes a quoted text whole, and gives its size. Curly quotes count only around a whole word.
func (r *reader) quotation(opening rune, size int) int {
	isStraight := size == 1
	if isStraight {
		if whole := quotationSize(r.rest); whole > 0 {
			r.word = append(r.word, r.rest[:whole]...)
			return whole
		}
	}
	if len(r.word) == 0 && r.doubts <= maxDoubts {
		if straightened, whole := straighten(r.rest, opening); whole > 0 {
			r.word = append(r.word, straightened...)
			r.Rules |= CurlyQuotes
			return whole
		}
		r.doubts++
	}
	if isStraight {
		size = len(r.rest) // it never closes, so redis-cli refuses the line
	}
	r.word = append(r.word, r.rest[:size]...)
	return size
}

// straighten respells the quotation that the text starts with, and gives its size in the text, or 0.
// An input method does not always pair its quotes, so other closing marks do when the right one is missing.
func straighten(text string, opening rune) (quotation string, size int) {
	quote, closers, start := `"`, `”“"`, utf8.RuneLen(opening)
	if opening == '\'' || opening == '‘' {
		quote, closers = `'`, `’'`
	}
	for _, closer := range closers {
		for at, char := range text[start:] {
			if end := start + at + utf8.RuneLen(char); char == closer && atBoundary(text[end:]) {
				return quote + strings.ReplaceAll(text[start:start+at], quote, `\`+quote) + quote, end
			}
		}
	}
	return "", 0
}
