package termtest

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// The picture's measures, in pixels.
const (
	cellWidth  = 9
	cellHeight = 20
	baseline   = 15
	margin     = 12
)

// Palette holds a terminal's own two colours, as CSS writes them.
type Palette struct{ Foreground, Background string }

// Dark returns the colours of a dark terminal.
func Dark() Palette { return Palette{"#d8dee9", "#14171c"} }

// Light returns the colours of a light terminal.
func Light() Palette { return Palette{"#24292f", "#ffffff"} }

// SVG draws the screen. Every character is placed on its own cell, and lines and bars are shapes,
// so the picture holds together in whichever fonts its reader has.
func (s Screen) SVG(p Palette) string {
	var b strings.Builder
	width, height := len(s.Cells[0])*cellWidth+2*margin, len(s.Cells)*cellHeight+2*margin
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-size="15"`+
		` font-family="'DejaVu Sans Mono',Menlo,Consolas,'Noto Sans CJK SC','PingFang SC','Microsoft YaHei',monospace">`+"\n", width, height)
	fmt.Fprintf(&b, `<rect width="100%%" height="100%%" rx="8" fill="%s"/>`+"\n", p.Background)
	for y, row := range s.Cells {
		for x := 0; x < len(row); {
			n := runLength(row[x:])
			p.drawRun(&b, row[x:x+n], margin+x*cellWidth, margin+y*cellHeight)
			x += n
		}
		b.WriteByte('\n')
	}
	if !s.CursorHidden {
		fmt.Fprintf(&b, `<rect x="%d" y="%d" width="2" height="%d" fill="%s"/>`,
			margin+s.CursorX*cellWidth-1, margin+s.CursorY*cellHeight, cellHeight, p.Foreground)
	}
	return b.String() + "</svg>\n"
}

// runLength counts the cells that can be drawn as one: a word of ASCII, a repeated space, line or
// bar, or else a single character.
func runLength(cells uv.Line) int {
	first := cells[0]
	isWord := func(c uv.Cell) bool { return len(c.Content) == 1 && c.Content != " " }
	repeats := first.Width == 1 && strings.Contains(" ─━█░", first.Content)
	n := max(first.Width, 1)
	for n < len(cells) && cells[n].Style.Equal(&first.Style) &&
		(isWord(first) && isWord(cells[n]) || repeats && cells[n].Content == first.Content) {
		n++
	}
	return min(n, len(cells))
}

func (p Palette) drawRun(b *strings.Builder, run uv.Line, x, y int) {
	style, width := run[0].Style, len(run)*cellWidth
	ink, paper := css(style.Fg, p.Foreground), css(style.Bg, p.Background)
	if style.Attrs&uv.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	if paper != p.Background {
		fmt.Fprintf(b, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, x, y, width, cellHeight, paper)
	}
	if run[0].Content == " " {
		return
	}
	if style.Attrs&uv.AttrFaint != 0 {
		ink += "99" // an alpha channel
	}
	if shape := shapeOf(run[0].Content, width); shape != "" {
		fmt.Fprintf(b, `<path transform="translate(%d %d)" fill="none" stroke="%s" %s/>`, x, y, ink, shape)
		return
	}
	fmt.Fprintf(b, `<text x="%d" y="%d" fill="%s"%s>%s</text>`, x, y+baseline, ink, font(run), html.EscapeString(text(run)))
}

func font(run uv.Line) string {
	var attributes string
	switch {
	case run[0].Width == 2:
		attributes = ` font-size="17"`
	case len(run) > 1:
		attributes = fmt.Sprintf(` textLength="%d"`, len(run)*cellWidth)
	}
	if run[0].Style.Attrs&uv.AttrBold != 0 {
		attributes += ` font-weight="bold"`
	}
	if run[0].Style.Underline != uv.UnderlineNone {
		attributes += ` text-decoration="underline"`
	}
	return attributes
}

// shapeOf returns the path of a line or bar character, repeated over a width, or "" for a letter.
func shapeOf(character string, width int) string {
	across := fmt.Sprintf(`d="M0 10.5h%d"`, width)
	switch character {
	case "─":
		return across
	case "━":
		return across + ` stroke-width="2"`
	case "█":
		return across + ` stroke-width="13"`
	case "░":
		return across + ` stroke-width="13" opacity=".3"`
	case "│":
		return `d="M4.5 0v20"`
	case "┃":
		return `d="M4.5 0v20" stroke-width="3"`
	case "╭":
		return `d="M9 10.5q-4.5 0-4.5 4.5v5"`
	case "╮":
		return `d="M0 10.5q4.5 0 4.5 4.5v5"`
	case "╰":
		return `d="M9 10.5q-4.5 0-4.5-4.5v-6"`
	case "╯":
		return `d="M0 10.5q4.5 0 4.5-4.5v-6"`
	}
	return ""
}

func css(c color.Color, unset string) string {
	if c == nil {
		return unset
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
