package pattern

import (
	"errors"
	"strings"
)

// Capture is a part of the subject, or with IsPosition only the place at Start.
type Capture struct {
	Start, End int
	IsPosition bool
}

// Matcher tries one pattern on one subject.
type Matcher struct {
	// Captures are those of the last match.
	Captures []Capture

	items   []item
	subject string
	spend   func(bytes int)
	err     error
}

// On prepares to match a subject. spend is told of all work, and may panic to end it.
func (p *Pattern) On(subject string, spend func(bytes int)) *Matcher {
	return &Matcher{Captures: make([]Capture, p.captures), items: p.items, subject: subject, spend: spend}
}

// None is the end of a match that failed.
const None = -1

// At matches from one place in the subject, and gives where the match ends, or None.
func (m *Matcher) At(start int) (end int, err error) {
	end = m.match(m.items, start)
	return end, m.err
}

func (m *Matcher) match(items []item, at int) int {
	m.spend(len(items))
	for i := range items {
		if items[i].repeat != 0 {
			return m.repeat(&items[i], items[i+1:], at)
		}
		if at = m.step(&items[i], at); at == None {
			break
		}
	}
	return at
}

func (m *Matcher) fits(it *item, at int) bool {
	return at < len(m.subject) && it.set.has(m.subject[at])
}

// byteAt reads as C does, where a zero byte follows the subject. One is imagined before it too.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

// step matches an item that leaves no choice.
func (m *Matcher) step(it *item, at int) int {
	ok, width := true, 0
	switch it.kind {
	case oneOf:
		ok, width = m.fits(it, at), 1
	case openCapture, positionCapture:
		m.Captures[it.capture] = Capture{at, at, it.kind == positionCapture}
	case closeCapture:
		m.Captures[it.capture].End = at
	case sameAsCapture:
		c := m.Captures[it.capture]
		m.spend(c.End - c.Start)
		ok, width = !c.IsPosition && strings.HasPrefix(m.subject[at:], m.subject[c.Start:c.End]), c.End-c.Start
	case balanced:
		return m.balance(it.text[0], it.text[1], at)
	case frontier:
		ok = !it.set.has(m.byteAt(at-1)) && it.set.has(m.byteAt(at))
	case atEnd:
		ok = at == len(m.subject)
	case malformed:
		m.err = errors.New(it.text)
	}
	if !ok {
		return None
	}
	return at + width
}

func (m *Matcher) balance(opener, closer byte, at int) int {
	if m.byteAt(at) != opener {
		return None
	}
	for depth := 1; at+1 < len(m.subject); {
		m.spend(0)
		switch at++; m.subject[at] {
		case closer:
			if depth--; depth == 0 {
				return at + 1
			}
		case opener:
			depth++
		}
	}
	return None
}

// repeat tries each count that a quantifier allows, in its order, until the rest matches.
func (m *Matcher) repeat(it *item, rest []item, at int) int {
	if it.repeat == '-' {
		for ; ; at++ {
			if end := m.match(rest, at); end != None || !m.fits(it, at) {
				return end
			}
		}
	}
	least, most := at, at
	for m.fits(it, most) && (it.repeat != '?' || most == at) {
		most++
	}
	m.spend(most - at)
	if it.repeat == '+' {
		least++
	}
	for ; most >= least; most-- {
		if end := m.match(rest, most); end != None {
			return end
		}
	}
	return None
}
