// Package pattern matches the patterns of Lua 5.1. gopher-lua's matcher lacks %f, and cannot be
// stopped while it backtracks. It imports nothing of the project.
package pattern

import (
	"slices"
	"strings"
)

type kind uint8

const (
	oneOf kind = iota
	openCapture
	closeCapture
	positionCapture
	sameAsCapture
	balanced
	frontier
	atEnd
	// malformed is an error, which Lua reports only if a match gets that far.
	malformed
)

// maxCaptures is Lua's limit.
const maxCaptures = 32

type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b/64]>>(b%64)&1 != 0 }

func (s *byteSet) add(low, high byte) {
	for b := int(low); b <= int(high); b++ {
		s[b/64] |= 1 << (b % 64)
	}
}

func (s byteSet) inverse() byteSet { return byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }

type item struct {
	kind kind
	// repeat is one of "*+-?", or 0.
	repeat  byte
	capture int
	set     byteSet
	// text is the two brackets of %b, or the message of a malformed item.
	text string
}

// Pattern is a parsed pattern.
type Pattern struct {
	items    []item
	captures int
	// open lists the captures that have not been closed.
	open []int
}

// Parse reads a pattern, in which ^ has no special meaning. A zero byte ends it.
func Parse(text string) *Pattern {
	text, _, _ = strings.Cut(text, "\x00")
	p := &Pattern{}
	for text != "" {
		var next item
		next, text = p.parseItem(text)
		p.items = append(p.items, next)
	}
	if len(p.open) > 0 {
		p.items = append(p.items, item{kind: malformed, text: "unfinished capture"})
	}
	return p
}

func broken(message string) (item, string) { return item{kind: malformed, text: message}, "" }

func (p *Pattern) parseItem(text string) (item, string) {
	switch {
	case text[0] == '(' || text[0] == ')':
		return p.parseParenthesis(text)
	case text == "$":
		return item{kind: atEnd}, ""
	case strings.HasPrefix(text, "%b"):
		if len(text) < 4 {
			return broken("unbalanced pattern")
		}
		return item{kind: balanced, text: text[2:4]}, text[4:]
	case strings.HasPrefix(text, "%f"):
		if !strings.HasPrefix(text, "%f[") {
			return broken("missing '[' after '%f' in pattern")
		}
		return parseBrackets(frontier, text[3:])
	case len(text) > 1 && text[0] == '%' && '0' <= text[1] && text[1] <= '9':
		return p.parseReference(int(text[1])-'1', text[2:])
	}
	single, rest := parseSingle(text)
	if rest != "" && strings.IndexByte("*+-?", rest[0]) >= 0 {
		single.repeat, rest = rest[0], rest[1:]
	}
	return single, rest
}

func (p *Pattern) parseParenthesis(text string) (item, string) {
	if last := len(p.open) - 1; text[0] == ')' {
		if last < 0 {
			return broken("invalid pattern capture")
		}
		closed := item{kind: closeCapture, capture: p.open[last]}
		p.open = p.open[:last]
		return closed, text[1:]
	}
	if p.captures == maxCaptures {
		return broken("too many captures")
	}
	p.captures++
	if strings.HasPrefix(text, "()") {
		return item{kind: positionCapture, capture: p.captures - 1}, text[2:]
	}
	p.open = append(p.open, p.captures-1)
	return item{kind: openCapture, capture: p.captures - 1}, text[1:]
}

func (p *Pattern) parseReference(capture int, rest string) (item, string) {
	if capture < 0 || capture >= p.captures || slices.Contains(p.open, capture) {
		return broken("invalid capture index")
	}
	return item{kind: sameAsCapture, capture: capture}, rest
}

func parseSingle(text string) (single item, rest string) {
	switch text[0] {
	case '[':
		return parseBrackets(oneOf, text[1:])
	case '.':
		single.set = single.set.inverse()
	case '%':
		if len(text) == 1 {
			return broken("malformed pattern (ends with '%')")
		}
		return item{set: class(text[1])}, text[2:]
	default:
		single.set.add(text[0], text[0])
	}
	return single, text[1:]
}

// parseBrackets reads what follows "[". The first member may be "]" itself.
func parseBrackets(k kind, text string) (item, string) {
	text, negated := strings.CutPrefix(text, "^")
	var set byteSet
	for first := true; first || !strings.HasPrefix(text, "]"); first = false {
		switch {
		case len(text) < 2:
			return broken("malformed pattern (missing ']')")
		case text[0] == '%':
			for i, word := range class(text[1]) {
				set[i] |= word
			}
			text = text[2:]
		case len(text) > 2 && text[1] == '-' && text[2] != ']':
			set.add(text[0], text[2])
			text = text[3:]
		default:
			set.add(text[0], text[0])
			text = text[1:]
		}
	}
	if negated {
		set = set.inverse()
	}
	return item{kind: k, set: set}, text[1:]
}

// class gives the bytes that % and a letter stand for. Any other byte stands for itself.
func class(letter byte) (set byteSet) {
	const letters = "acdlpsuwxz"
	ranges := [len(letters)]string{
		"azAZ", "\x00\x1f\x7f\x7f", "09", "az", "!/:@[`{~", "\t\r  ", "AZ", "09azAZ", "09afAF", "\x00\x00",
	}
	at := strings.IndexByte(letters, letter|0x20)
	if at < 0 {
		set.add(letter, letter)
		return set
	}
	for ends := ranges[at]; ends != ""; ends = ends[2:] {
		set.add(ends[0], ends[1])
	}
	if letter < 'a' {
		return set.inverse()
	}
	return set
}
