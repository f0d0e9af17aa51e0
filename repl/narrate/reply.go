package narrate

import (
	"iter"
	"strings"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/styled"
)

// The bounds of a note about a reply, which keep its cost small whatever the reply's size.
const (
	maxTokens    = 1000
	maxTexts     = 8
	maxTextShown = 120
)

func tokens(reply []byte) iter.Seq[resp.Token] {
	return func(yield func(resp.Token) bool) {
		for range maxTokens {
			token, rest, err := resp.Next(reply)
			if err != nil || !yield(token) {
				return
			}
			reply = rest
		}
	}
}

// Readable gives the text of the strings that the quoted format prints as \x escapes, or "".
func (n Narrator) Readable(reply []byte) string {
	var texts []string
	var last []byte
	for token := range tokens(reply) {
		if token.Kind != resp.Bulk {
			continue
		}
		text := styled.Excerpt(token.Text, maxTextShown, "")
		if !isReadable(text) {
			continue
		}
		if len(texts) == maxTexts {
			texts = append(texts, n.Glyphs.Ellipsis)
			break
		}
		texts, last = append(texts, styled.Excerpt(token.Text, maxTextShown, n.Glyphs.Ellipsis)), token.Text
	}
	if len(texts) != 1 {
		return strings.Join(texts, "  ")
	}
	characters := Characters(utf8.RuneCount(last))
	return i18n.Text{EN: "%s: %s, %s", ZH: "%s：%s，%s"}.Format(n.Lang, texts[0], characters, Bytes(len(last)))
}

// isReadable tells text beyond ASCII from binary data, such as a bitmap that happens to be UTF-8.
func isReadable(text string) bool {
	return utf8.RuneCountInString(text) < len(text) && styled.IsSafe(strings.Join(strings.FieldsFunc(text, isLayout), " "))
}

func isLayout(r rune) bool { return r == '\n' || r == '\r' || r == '\t' }

// Blank says what the empty lines of a reply in the raw format stand for, if there are any.
func Blank(reply []byte) (text i18n.Text, found bool) {
	var null, empty, noElements bool
	for token := range tokens(reply) {
		null = null || token.Kind == resp.Null
		empty = empty || token.Kind == resp.Bulk && len(token.Text) == 0
		noElements = noElements || token.Kind.IsAggregate() && token.Len == 0
	}
	isWhole := len(reply) <= len("$-1\r\n")
	switch {
	case null && isWhole:
		return i18n.Text{EN: "the empty line is (nil): no value, not an empty string", ZH: "这个空行是 (nil)：没有值，而不是空字符串"}, true
	case null && (empty || noElements):
		return i18n.Text{EN: "some empty lines are (nil) and some are empty values; :raw shows which", ZH: "有的空行是 (nil)，有的是空值；用 :raw 切换显示即可分辨"}, true
	case null:
		return i18n.Text{EN: "each empty line is (nil): no value, not an empty string", ZH: "其中的空行是 (nil)：没有值，而不是空字符串"}, true
	case empty:
		return i18n.Text{EN: `an empty line is the empty string "", not (nil)`, ZH: `空行是空字符串 ""，而不是 (nil)`}, true
	case noElements:
		return i18n.Text{EN: "the empty line is an empty array, not (nil)", ZH: "空行是空数组，而不是 (nil)"}, true
	}
	return i18n.Text{}, false
}
