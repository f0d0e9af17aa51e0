package styled

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Wrap breaks prose into lines no wider than the width, and indents each line after the first by hang.
// It breaks at spaces and beside Chinese characters only, so that a name such as
// hash-max-ziplist-value stays whole. A word that is wider than a line is cut.
func (l Line) Wrap(width, hang int) []Line {
	if hang > width/2 {
		hang = 0
	}
	var lines []Line
	for indent := 0; ; indent = hang {
		end, next := l.breakPoint(width - indent)
		head, _ := l.cut(end)
		_, l = l.cut(next)
		lines = append(lines, Join(Spaces(indent), head))
		if len(l) == 0 {
			return lines
		}
	}
}

// Chop breaks the line exactly at the width, as a terminal does, and drops no space. Replies use it.
func (l Line) Chop(width int) []Line {
	var lines []Line
	for {
		var head Line
		head, l = l.cut(l.fittingOrFirst(width))
		lines = append(lines, head)
		if len(l) == 0 {
			return lines
		}
	}
}

// cell is one character as the user sees it, at a byte offset of the line.
type cell struct {
	text          string
	offset, width int
}

func (l Line) cells() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		offset := 0
		for _, span := range l {
			for text := span.text; text != ""; {
				first, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
				if !yield(cell{first, offset, width}) {
					return
				}
				text, offset = text[len(first):], offset+len(first)
			}
		}
	}
}

// fitting counts the bytes at the start of the line that fit in the width.
func (l Line) fitting(width int) (end int) {
	for c := range l.cells() {
		if width -= c.width; width < 0 {
			break
		}
		end = c.offset + len(c.text)
	}
	return end
}

// fittingOrFirst takes one character even when none fits, so that breaking a line always ends.
func (l Line) fittingOrFirst(width int) int {
	for first := range l.cells() {
		return max(l.fitting(width), len(first.text))
	}
	return 0
}

// cut splits the line at a byte offset. The tail has no empty span at its start.
func (l Line) cut(offset int) (head, tail Line) {
	for i, span := range l {
		if offset < len(span.text) {
			head = append(l[:i:i], Span{span.Role, span.text[:offset]})
			return head, append(Line{{span.Role, span.text[offset:]}}, l[i+1:]...)
		}
		offset -= len(span.text)
	}
	return l, nil
}

// breakPoint finds where the first wrapped line ends, and where the next one starts.
func (l Line) breakPoint(width int) (end, next int) {
	limit := l.fittingOrFirst(width)
	previous, wordEnd, total := ' ', 0, 0
	for c := range l.cells() {
		r, _ := utf8.DecodeRuneInString(c.text)
		total = c.offset + len(c.text)
		if c.text == " " {
			previous = r
			continue
		}
		if wordEnd > 0 && mayBreak(previous, r) {
			end, next = wordEnd, c.offset
		}
		if total > limit {
			if end == 0 {
				return limit, limit
			}
			return end, next
		}
		previous, wordEnd = r, total
	}
	return limit, total
}

// mayBreak keeps Chinese punctuation with the text that it belongs to.
func mayBreak(before, after rune) bool {
	const opening, closing = "（《「『【“‘(", "，。、；：！？）》」』】”’…,.;:!?)"
	if before == ' ' {
		return true
	}
	return (isChinese(before) || isChinese(after)) &&
		!strings.ContainsRune(opening, before) && !strings.ContainsRune(closing, after)
}

func isChinese(r rune) bool {
	const punctuation, punctuationEnd, fullWidth, fullWidthEnd = 0x3000, 0x303f, 0xff01, 0xff60
	return unicode.Is(unicode.Han, r) || punctuation <= r && r <= punctuationEnd || fullWidth <= r && r <= fullWidthEnd
}
