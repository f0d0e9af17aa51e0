package xray

import (
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// Follow stands in for a first line, and shows the part that the last command was about.
const Follow = -1

// figure is the drawing of one structure. Its body is the lead, the rows and the trail; of the
// rows, which may be millions, only those in sight are ever drawn.
type figure struct {
	// caption stays in sight above the body, and notes say how to read it.
	caption, lead, trail, notes []styled.Line
	// draw gives rowHeight lines for each row of a window.
	draw            func(view.Window) []styled.Line
	rows, rowHeight int
	// focus is the row to bring into sight; 0 shows the lead.
	focus int
	// labelled says that the lead's last line names the columns of the rows.
	labelled bool
	// ticks says that it shows a time that is running.
	ticks bool
}

func (f *figure) length() int { return len(f.lead) + f.rows*f.rowHeight + len(f.trail) }

// lines draws count lines of the body from top on, or as many as there are.
func (f *figure) lines(top, count int) []styled.Line {
	part := func(lines []styled.Line, start int) []styled.Line {
		first, end := max(top-start, 0), min(top+count-start, len(lines))
		return lines[min(first, len(lines)):max(end, min(first, len(lines)))]
	}
	var rows []styled.Line
	start, rowsEnd := len(f.lead), len(f.lead)+f.rows*f.rowHeight
	if first, end := max(top, start), min(top+count, rowsEnd); first < end {
		row := (first - start) / f.rowHeight
		rows = part(f.draw(view.Window{First: row, Count: (end-1-start)/f.rowHeight - row + 1}), start+row*f.rowHeight)
	}
	return slices.Concat(part(f.lead, 0), rows, part(f.trail, rowsEnd))
}

// start gives the first of count lines to show, in a body that ends at a line.
func (f *figure) start(top, count, end int) int {
	if top == Follow {
		// The lead stays in sight for as long as the focus does too.
		if top = 0; f.focus > 0 && len(f.lead)+(f.focus+1)*f.rowHeight > count {
			top = min(len(f.lead)+(f.focus-count/2/f.rowHeight)*f.rowHeight, end-count)
		}
	}
	return max(min(top, f.length()-count), 0)
}

// labels gives the line that names the columns, when a window from top on has rows but not it.
func (f *figure) labels(top int) []styled.Line {
	if !f.labelled || top < len(f.lead) || top >= len(f.lead)+f.rows*f.rowHeight {
		return nil
	}
	return f.lead[len(f.lead)-1:]
}

// Sheet is an X-ray that has been laid out for a width.
type Sheet struct {
	figure
	view  View
	title styled.Line
	// name is the key as it is typed, or "" for a keyspace.
	name string
	// head stands above the figure, and about below it.
	head, about []styled.Line
}

// Page is a window on the lines of a Sheet.
type Page struct {
	Title styled.Line
	Lines []styled.Line
	// Top is the number of the first of Lines, out of Total.
	Top, Total int
	// HasTTL tells that the page shows a time that is running, and needs drawing again in a second.
	HasTTL bool
}

// The least room that the body keeps beside a head, and beside a history, that do not scroll.
const minBody, minBodyWithAbout = 6, 14

// Page draws up to height lines for a panel, from line top on. As far as there is room, the head
// and the history stay in place while the structure scrolls between them.
func (s Sheet) Page(top, height int) Page {
	body, head, foot := s.figure, s.head, []styled.Line(nil)
	if height-len(head) < minBody {
		body.lead, head = slices.Concat(head, body.lead), nil
	}
	room, end := height-len(head), body.length()
	if end+len(s.about) > room && room-len(s.about) >= minBodyWithAbout {
		foot, room = s.about, room-len(s.about)
	} else {
		body.trail = slices.Concat(body.trail, s.about)
	}
	body.trail = slices.Concat(body.trail, s.guide())
	top = body.start(top, room, end)
	lines := body.lines(top, room)
	copy(lines, body.labels(top))
	return Page{
		Title: s.title, Lines: s.fit(slices.Concat(head, lines, foot)),
		Top: top, Total: body.length() + height - room, HasTTL: s.ticks,
	}
}

// Text draws the whole sheet, with up to count lines of the structure from line top on.
// Unless it is guided, it leaves out how to read it.
func (s Sheet) Text(top, count int, guided bool) []styled.Line {
	if !guided {
		s.notes = nil
	}
	top = s.start(top, count, s.length())
	lines := slices.Concat([]styled.Line{s.view.rule(s.title)}, s.head, s.labels(top), s.lines(top, count))
	if end := min(top+count, s.length()); end-top < s.length() {
		rest := i18n.Text{EN: "lines %d-%d of %d", ZH: "第 %d-%d 行，共 %d 行"}.With(top+1, end, s.length())
		if s.name != "" {
			rest = i18n.Text{EN: "%s; more: :inspect %s %d", ZH: "%s；继续查看：:inspect %s %d"}.With(rest, s.name, end%s.length()+1)
		}
		lines = append(lines, s.view.prose(styled.Note, rest)...)
	}
	return s.fit(slices.Concat(lines, s.about, s.guide()))
}

func (s Sheet) guide() []styled.Line {
	if len(s.notes) == 0 {
		return nil
	}
	return append([]styled.Line{s.view.heading(i18n.Text{EN: "how to read it", ZH: "怎么看"})}, s.notes...)
}

func (s Sheet) fit(lines []styled.Line) []styled.Line {
	for i, line := range lines {
		lines[i] = s.view.cut(line.TrimEnd(), s.view.Width)
	}
	return lines
}
