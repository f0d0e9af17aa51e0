package xray

import (
	"fmt"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/repl/styled"
)

// maxBox is the most cells of a drawn box.
const maxBox = 64

func (v View) say(text i18n.Text) string { return text.In(v.Lang) }

func (v View) prose(role styled.Role, text i18n.Text) []styled.Line {
	return role.Line(v.say(text)).Wrap(v.Width, 0)
}

// explain wraps the notes of a figure.
func (v View) explain(texts ...i18n.Text) (lines []styled.Line) {
	for _, text := range texts {
		lines = append(lines, v.prose(styled.Faint, text)...)
	}
	return lines
}

func (v View) faint(text i18n.Text) styled.Line { return styled.Faint.Line(v.say(text)) }

func (v View) cut(line styled.Line, width int) styled.Line {
	return line.Truncate(max(width, 0), v.Glyphs.Ellipsis)
}

func (v View) fit(line styled.Line, width int) styled.Line { return v.cut(line, width).Pad(width) }

// ends puts two texts at the ends of a width, and shortens the left one if need be.
func (v View) ends(left, right styled.Line, width int) styled.Line {
	return styled.Join(v.fit(left, width-right.Width()), right)
}

// rule draws a line across the view, with a label.
func (v View) rule(label styled.Line) styled.Line {
	return v.Glyphs.Edge(styled.Faint, v.Glyphs.Horizontal, label, v.Glyphs.Horizontal, v.Width)
}

func (v View) heading(text i18n.Text) styled.Line { return v.rule(v.faint(text)) }

func (v View) boxTop(label styled.Line, width int) styled.Line {
	return v.Glyphs.Edge(styled.Faint, v.Glyphs.TopLeft, label, v.Glyphs.TopRight, width)
}

func (v View) boxBottom(label styled.Line, width int) styled.Line {
	return v.Glyphs.Edge(styled.Faint, v.Glyphs.BottomLeft, label, v.Glyphs.BottomRight, width)
}

// boxRow draws a line between the sides of a box.
func (v View) boxRow(line styled.Line, width int) styled.Line {
	side := styled.Faint.Line(v.Glyphs.Vertical)
	return styled.Join(side, v.fit(line, width-2), side)
}

// mark is the cell that shows, with no need of colour, what the last write changed.
func mark(changed bool) styled.Line {
	if changed {
		return styled.Change.Line("*")
	}
	return styled.Spaces(1)
}

func roleOf(changed bool, otherwise styled.Role) styled.Role {
	if changed {
		return styled.Change
	}
	return otherwise
}

// datum spells stored bytes as they would be typed.
func (v View) datum(text string, changed bool) styled.Line {
	return roleOf(changed, styled.Value).Line(v.Name(text))
}

func (v View) command(words []string) styled.Line {
	spelt := make([]string, len(words))
	for i, word := range words {
		spelt[i] = v.Name(word)
	}
	return styled.Plain.Line(strings.Join(spelt, " "))
}

// more stands for a number of things that are left out.
func (v View) more(what i18n.Text) styled.Line {
	return v.faint(i18n.Text{EN: "%s %s not shown", ZH: "%s 另有 %s"}.With(v.Glyphs.Ellipsis, what))
}

// hex spells the first bytes of size, as many as fit a width.
func (v View) hex(data []byte, size, width int) string {
	if 3*size-1 <= width && size == len(data) {
		return fmt.Sprintf("% x", data)
	}
	return fmt.Sprintf("% x", data[:min(max((width-styled.Width(v.Glyphs.Ellipsis)+1)/3, 1), len(data))]) + v.Glyphs.Ellipsis
}

func repeat(glyph string, count int) string { return strings.Repeat(glyph, max(count, 0)) }

func digits(n int) int { return len(strconv.Itoa(n)) }

func signed(n int) string { return fmt.Sprintf("%+d", n) }

// index draws a position, flush right.
func index(n, width int) styled.Line { return styled.Faint.Line(strconv.Itoa(n)).PadLeft(width) }

// bothIndexes draws a list element's index from the head and from the tail.
func bothIndexes(at, length int) styled.Line {
	return styled.Number.Line(fmt.Sprintf("%*d %*d", digits(length-1), at, digits(-length), at-length))
}

// drawEach makes the lines of a window from those of its rows.
func drawEach[Row any](rows []Row, draw func(Row) styled.Line) []styled.Line {
	lines := make([]styled.Line, len(rows))
	for i, row := range rows {
		lines[i] = draw(row)
	}
	return lines
}
