package styled

import (
	"unicode"
	"unicode/utf8"

	"redisim/engine/resp"
)

// Safe makes any bytes harmless on one line of a terminal. Readable text, Chinese included, stays
// as it is. Control characters, characters that reorder or break a line, and bytes that are not
// UTF-8 are spelt as a quoted Redis argument would spell them: \n, \x1b.
func Safe(text string) string {
	if IsSafe(text) {
		return text
	}
	var safe []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if isHarmful(r, size) {
			for _, b := range []byte(text[:size]) {
				safe = resp.AppendEscape(safe, b)
			}
		} else {
			safe = append(safe, text[:size]...)
		}
		text = text[size:]
	}
	return string(safe)
}

// IsSafe reports whether Safe would leave the text as it is.
func IsSafe(text string) bool {
	for len(text) > 0 {
		if ' ' <= text[0] && text[0] <= '~' {
			text = text[1:]
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		if isHarmful(r, size) {
			return false
		}
		text = text[size:]
	}
	return true
}

func isHarmful(r rune, size int) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	notUTF8 := size == 1
	return notUTF8 || r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// Excerpt gives at most limit bytes of a key or value for a message, and the tail if there are more.
// It never cuts a character in half, and its cost does not grow with the text.
func Excerpt[T string | []byte](text T, limit int, tail string) string {
	if len(text) <= limit {
		return string(text)
	}
	end := limit
	for end > 0 && end > limit-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return string(text[:end]) + tail
}
