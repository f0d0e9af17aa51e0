package styled

import "strings"

// Glyphs are the characters that redisim draws with. Many Chinese terminals draw those of the
// Unicode set two cells wide, so each has a twin for --ascii. Messages take their arrows and
// ellipses from here too. Those marked "one cell" have that width in both sets.
type Glyphs struct {
	Arrow, BackArrow, BothWays, LongArrow, Ellipsis string

	// One cell: the signs of notes and rows.
	Converted, Pointer, Bullet, Dot, Check, Cross, Up, Down string
	// One cell: gauges, histograms and bit grids.
	Full, Empty string
	// One cell: boxes and rules.
	Horizontal, Vertical, TopLeft, TopRight, BottomLeft, BottomRight string
	TeeLeft, TeeRight, TeeUp, TeeDown                                string
	// One cell: a scroll bar's thumb, on a border.
	Thumb string
	// One cell: a link's tip, one that a search took, one that is cut short, a node, and one that a search stopped at.
	Tip, Heavy, Dotted, Node, Stop string
}

var unicodeGlyphs = Glyphs{
	Arrow: "→", BackArrow: "←", BothWays: "⇄", LongArrow: "━━▶", Ellipsis: "…",
	Converted: "⇒", Pointer: "◀", Bullet: "●", Dot: "·", Check: "✓", Cross: "✗", Up: "↑", Down: "↓",
	Full: "█", Empty: "░",
	Horizontal: "─", Vertical: "│", TopLeft: "╭", TopRight: "╮", BottomLeft: "╰", BottomRight: "╯",
	TeeLeft: "┤", TeeRight: "├", TeeUp: "┴", TeeDown: "┬", Thumb: "┃",
	Tip: "▶", Heavy: "━", Dotted: "┄", Node: "○", Stop: "●",
}

var asciiGlyphs = Glyphs{
	Arrow: "->", BackArrow: "<-", BothWays: "<->", LongArrow: "==>", Ellipsis: "...",
	Converted: "*", Pointer: "<", Bullet: "*", Dot: ".", Check: "v", Cross: "x", Up: "^", Down: "v",
	Full: "#", Empty: ".",
	Horizontal: "-", Vertical: "|", TopLeft: "+", TopRight: "+", BottomLeft: "+", BottomRight: "+",
	TeeLeft: "+", TeeRight: "+", TeeUp: "+", TeeDown: "+", Thumb: "#",
	Tip: ">", Heavy: "=", Dotted: ".", Node: "o", Stop: "@",
}

// GlyphsFor gives the set that --ascii asks for. Callers must not change it.
func GlyphsFor(ascii bool) *Glyphs {
	if ascii {
		return &asciiGlyphs
	}
	return &unicodeGlyphs
}

// Edge draws the top or the bottom of a box between two corners, with a label if there is one.
func (g *Glyphs) Edge(role Role, left string, label Line, right string, width int) Line {
	if len(label) > 0 {
		label = Join(Spaces(1), label.Truncate(max(width-4, 0), g.Ellipsis), Spaces(1))
	}
	return Join(role.Line(left), label).Add(role, strings.Repeat(g.Horizontal, max(width-2-label.Width(), 0))+right)
}
