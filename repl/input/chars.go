package input

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"redisim/lessons/linestart"
)

func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

func isLower(r rune) bool { return 'a' <= r && r <= 'z' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isNumber(text string) bool { return text != "" && strings.TrimLeftFunc(text, isDigit) == "" }

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func startsWith(text string, is func(rune) bool) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && is(r)
}

func endsWith(text string, is func(rune) bool) bool {
	r, size := utf8.DecodeLastRuneInString(text)
	return size > 0 && is(r)
}

// firstWord gives the text up to its first blank.
func firstWord(text string) string {
	if end := strings.IndexFunc(text, linestart.IsBlank); end >= 0 {
		return text[:end]
	}
	return text
}

// leadingName gives the letters that the text starts with, if a command's name could end after them.
func leadingName(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return isLetter(r) || r == '_' })
	if !atBoundary(rest) {
		return ""
	}
	return text[:len(text)-len(rest)]
}

// atBoundary reports whether a word could end just before the text.
func atBoundary(text string) bool {
	return text == "" || startsWith(text, linestart.IsBlank) || startsWith(text, isSemicolon) || strings.HasPrefix(text, "//")
}

func isSemicolon(r rune) bool { return r == ';' || r == '；' }

// StraightenSpaces makes each odd space outside quotes a plain one.
func StraightenSpaces(text string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == '"' || r == '\'' {
			size = cmp.Or(quotationSize(text), len(text))
		}
		if !linestart.IsOddSpace(r) {
			out.WriteString(text[:size])
		} else if !strings.HasSuffix(out.String(), " ") && !strings.HasPrefix(text[size:], " ") {
			out.WriteByte(' ')
		}
		text = text[size:]
	}
	return out.String()
}

// quotationSize measures the straight quotation that the text starts with, or gives 0 if it never closes.
func quotationSize(text string) int {
	for at := 1; at < len(text); at++ {
		switch {
		case text[at] == text[0]:
			return at + 1
		case text[at] == '\\' && (text[0] == '"' || strings.HasPrefix(text[at+1:], "'")):
			at++
		}
	}
	return 0
}
