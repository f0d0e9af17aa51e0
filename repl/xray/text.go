package xray

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/engine/view"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// text draws a string: where its bytes live, and each character over its bytes.
func (v View) text(key *subject, text *view.Text) figure {
	const widestRow, overhang = 16, utf8.UTFMax - 1
	margin := digits(text.Rows) + 1
	perRow, height := (v.Width-margin+1)/3, 2
	if text.Characters != text.Rows {
		if height = 3; text.Rows > perRow {
			perRow -= overhang // a row ends with a whole character, so it may run over
		}
	}
	perRow = max(min(perRow, widestRow), utf8.UTFMax)
	f := figure{
		lead: append(v.allocations(key), v.characterCount(key, text)), trail: v.whyEncoded(text),
		rows: (text.Rows + perRow - 1) / perRow, rowHeight: height, focus: text.Focus / perRow,
	}
	f.draw = func(w view.Window) (lines []styled.Line) {
		from := max(w.First*perRow-overhang, 0)
		data := look[*view.Text](key, view.Window{First: from, Count: w.Count*perRow + 2*overhang}).Bytes
		for row := w.First; row < w.First+w.Count; row++ {
			start, end := characterStart(data, row*perRow-from), characterStart(data, (row+1)*perRow-from)
			lines = append(lines, v.characters(data[start:end], from+start, margin, text.Changed, height == 3)...)
		}
		return lines
	}
	return f
}

// characterStart gives the first place from at on that is not inside a character.
func characterStart(data []byte, at int) int {
	for before := max(at-utf8.UTFMax+1, 0); before < min(at, len(data)); before++ {
		if _, size := utf8.DecodeRune(data[before:]); before+size > at {
			return before + size
		}
	}
	return min(at, len(data))
}

// characters draws a row of bytes, each character above its own, with a bracket if it has several.
func (v View) characters(data []byte, offset, margin int, changed view.Window, bracketed bool) []styled.Line {
	glyphs, brackets, bytes := styled.Spaces(margin), styled.Spaces(margin), index(offset, margin-1)
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		cells, bracket := 3*size-1, ""
		if size > 1 {
			bracket = v.Glyphs.TopLeft + repeat(v.Glyphs.Horizontal, cells-2) + v.Glyphs.TopRight
		}
		glyph := v.character(r, data[:size])
		glyphs = append(glyphs, styled.Join(styled.Spaces((cells-glyph.Width())/2), glyph).Pad(cells+1)...)
		brackets = append(brackets, styled.Faint.Line(bracket).Pad(cells+1)...)
		for i := range size {
			written := changed.First <= offset+i && offset+i < changed.First+changed.Count
			bytes = styled.Join(bytes, mark(written)).Add(roleOf(written, styled.Number), v.hex(data[i:i+1], 1, 2))
		}
		data, offset = data[size:], offset+size
	}
	if bracketed {
		return []styled.Line{glyphs, brackets, bytes}
	}
	return []styled.Line{glyphs, bytes}
}

// character draws one that can stand alone, and a dot for any other.
func (v View) character(r rune, spelling []byte) styled.Line {
	if !styled.IsSafe(string(spelling)) || unicode.IsMark(r) || styled.Width("a"+string(r)) == 1 || r == ' ' {
		return styled.Faint.Line(v.Glyphs.Dot)
	}
	return styled.Value.Line(string(spelling))
}

func (v View) characterCount(key *subject, text *view.Text) styled.Line {
	switch {
	case key.Encoding == shape.Int:
		return v.faint(i18n.Text{EN: "GET spells it in %s:", ZH: "GET 时才写成 %s："}.With(narrate.Bytes(text.Rows)))
	case text.Characters < 0:
		return styled.Plain.Line(v.say(narrate.Bytes(text.Rows)))
	}
	count := narrate.Characters(text.Characters)
	return styled.Plain.Line(v.say(i18n.Text{EN: "%s in %s", ZH: "%s，占 %s"}.With(count, narrate.Bytes(text.Rows))))
}

// allocations draws a box for each piece of memory that the value takes.
func (v View) allocations(key *subject) []styled.Line {
	object, header, text := i18n.Text{EN: "object", ZH: "对象"}, i18n.Text{EN: "length", ZH: "长度"}, i18n.Text{EN: "text", ZH: "内容"}
	switch {
	case key.Encoding == shape.Int:
		return v.cells(object, i18n.Text{EN: "64-bit integer", ZH: "64 位整数"})
	case key.Encoding == shape.Embstr && v.Version.Has(version.EmbstrCountsKey):
		return v.cells(object, i18n.Text{EN: "key", ZH: "键"}, header, text)
	case key.Encoding == shape.Embstr:
		return v.cells(object, header, text)
	}
	lines, buffer := v.cells(object), v.cells(header, text)
	for i, link := range []string{"  ", v.Glyphs.Horizontal + v.Glyphs.Tip, "  "} {
		lines[i] = styled.Join(lines[i].Add(styled.Faint, link), buffer[i])
	}
	return lines
}

// cells draws one box with a compartment for each label.
func (v View) cells(labels ...i18n.Text) []styled.Line {
	g := v.Glyphs
	top, middle, bottom := g.TopLeft, styled.Faint.Line(g.Vertical), g.BottomLeft
	for i, label := range labels {
		text := v.say(label)
		if len(labels) < 4 {
			text = " " + text + " "
		}
		above, below, rule := g.TeeDown, g.TeeUp, repeat(g.Horizontal, styled.Width(text))
		if i == len(labels)-1 {
			above, below = g.TopRight, g.BottomRight
		}
		top, middle, bottom = top+rule+above, middle.Add(styled.Plain, text).Add(styled.Faint, g.Vertical), bottom+rule+below
	}
	return []styled.Line{styled.Faint.Line(top), middle, styled.Faint.Line(bottom)}
}

func (v View) whyEncoded(text *view.Text) []styled.Line {
	why := v.prose(styled.Note, i18n.Text{EN: "Why: %s.", ZH: "原因：%s。"}.With(v.Cause(shape.String, text.Cause)))
	if !text.Shared {
		return why
	}
	return slices.Concat(why, v.explain(i18n.Text{
		EN: "Keys that hold 0 to 9999 can share one ready-made object.", ZH: "值为 0 到 9999 的键可以共用同一个现成的对象。",
	}))
}
