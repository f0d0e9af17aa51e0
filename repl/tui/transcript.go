package tui

import (
	"cmp"
	"iter"
	"slices"

	"redisim/repl"
	"redisim/repl/styled"
)

// The scroll-back forgets its oldest lines past either limit.
const (
	maxLines = 200_000
	maxBytes = 64 << 20
)

// maxLineCells bounds the cost of wrapping one line, and so of a frame.
const maxLineCells = 4096

// transcript is the scroll-back. Its lines are wrapped only when they are on the screen, so neither
// a frame nor a resize costs more when it is long.
type transcript struct {
	lines   []line
	dropped int // lines keep their numbers when older ones go
	bytes   int
}

type line struct {
	text   styled.Line
	client string
	kind   repl.Kind
	hang   int
}

// row is one row of a pane.
type row struct {
	text styled.Line
	// continues tells that the row was cut off the one above, and is copied as one line with it.
	continues bool
}

// place names a row of the transcript.
type place struct{ line, row int }

func (p place) before(q place) bool {
	return cmp.Or(cmp.Compare(p.line, q.line), cmp.Compare(p.row, q.row)) < 0
}

// withShortLines cuts each line of over maxLineCells into several.
func withShortLines(entry repl.Entry) repl.Entry {
	isLong := func(text styled.Line) bool { return size(text) > maxLineCells }
	if !slices.ContainsFunc(entry.Lines, isLong) {
		return entry
	}
	var lines []styled.Line
	for _, text := range entry.Lines {
		lines = append(lines, text.Chop(maxLineCells)...)
	}
	entry.Lines = lines
	return entry
}

func size(text styled.Line) (bytes int) {
	for _, span := range text {
		bytes += len(span.Text())
	}
	return bytes
}

func (t *transcript) add(entry repl.Entry) {
	for _, text := range entry.Lines {
		t.lines = append(t.lines, line{text, entry.Client, entry.Kind, entry.Hang})
		t.bytes += size(text)
	}
	for len(t.lines) > maxLines || t.bytes > maxBytes {
		t.bytes -= size(t.lines[0].text)
		t.lines[0] = line{}
		t.lines = t.lines[1:]
		t.dropped++
	}
}

func (t *transcript) clear() { *t = transcript{dropped: t.end().line} }

func (t *transcript) end() place { return place{line: t.dropped + len(t.lines)} }

// scrollback is a pane's window on the transcript.
type scrollback struct {
	*transcript
	*scroll
	shows         func(client string) bool
	width, height int
}

// scroll is where a window stands: at the end, unless it is held.
type scroll struct {
	held bool
	top  place
}

func (s scrollback) rowsOf(number int) []styled.Line {
	l := s.lines[number-s.dropped]
	if !s.shows(l.client) {
		return nil
	}
	return repl.Entry{Kind: l.kind, Hang: l.hang, Lines: []styled.Line{l.text}}.Rows(s.width)
}

// from yields the rows from a place onwards.
func (s scrollback) from(start place) iter.Seq2[place, row] {
	return func(yield func(place, row) bool) {
		for number := max(start.line, s.dropped); number < s.end().line; number++ {
			kind := s.lines[number-s.dropped].kind
			for i, text := range s.rowsOf(number) {
				at := place{number, i}
				if !at.before(start) && !yield(at, row{text, i > 0 && (kind == repl.Echo || kind == repl.Reply)}) {
					return
				}
			}
		}
	}
}

// above finds the row that is count rows above a place, or else the first row.
func (s scrollback) above(at place, count int) place {
	found := at
	count -= at.row
	for number := at.line - 1; count > 0 && number >= s.dropped; number-- {
		if rows := len(s.rowsOf(number)); rows > 0 {
			found.line, count = number, count-rows
		}
	}
	return place{found.line, max(-count, 0)}
}

func (s scrollback) lastPage() place { return s.above(s.end(), s.height) }

func (s scrollback) first() place {
	if s.held {
		return s.top
	}
	return s.lastPage()
}

func (s scrollback) rows() []row {
	var rows []row
	for _, r := range s.from(s.first()) {
		if len(rows) == s.height {
			break
		}
		rows = append(rows, r)
	}
	return rows
}

// holdAt puts a place at the top, unless the last page starts no later.
func (s scrollback) holdAt(top place) {
	for at := range s.from(top) {
		*s.scroll = scroll{held: at.before(s.lastPage()), top: at}
		return
	}
	s.held = false
}

func (s scrollback) scrollBy(rows int) {
	switch {
	case rows <= -toTheEnd:
		s.holdAt(place{})
	case rows >= toTheEnd:
		s.held = false
	case rows < 0:
		s.holdAt(s.above(s.first(), -rows))
	default:
		for at := range s.from(s.first()) {
			if rows--; rows < 0 {
				s.holdAt(at)
				return
			}
		}
		s.held = false
	}
}

// bar measures in lines, as counting rows would mean wrapping them all.
func (s scrollback) bar() scrollbar {
	if !s.held {
		return scrollbar{}
	}
	last := s.lastPage().line
	return scrollbar{top: max(s.top.line-s.dropped, 0), shown: s.end().line - last, total: len(s.lines)}
}
