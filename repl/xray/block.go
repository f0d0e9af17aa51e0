package xray

import (
	"slices"
	"strconv"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// The widths from which a block's header has offsets, and its entries their meaning.
const offsetsWidth, meaningsWidth = 40, 72

// blockColumns is the layout of a block's entries.
type blockColumns struct {
	View
	key    *subject
	stride int
	// offset is the width of the margin, and parts are the fields of an entry in their order.
	offset int
	parts  []partColumn
}

type partColumn struct {
	name, label string
	width       int
}

// block draws a ziplist, a listpack or an intset as labelled bytes.
func (v View) block(key *subject, b *view.Block) figure {
	c := v.blockColumns(key, b)
	f := figure{
		lead: append(c.header(b.Header), c.labels()), labelled: true,
		rows: b.Rows, rowHeight: 1, focus: b.Focus, ticks: key.Encoding == shape.ListpackEx, notes: v.explain(blockNote(key.Encoding)),
		draw: func(w view.Window) []styled.Line { return drawEach(look[*view.Block](key, w).Entries, c.entry) },
	}
	if b.Focus > 0 {
		f.focus += b.Stride - 1
	}
	if b.End != nil {
		f.trail = []styled.Line{styled.Join(index(b.End.Offset, c.offset), styled.Number.Line(" "+v.hex(b.End.Bytes, 1, 2)+" ").
			Add(styled.Keyword, b.End.Name+" "), v.faint(b.End.Meaning))}
	} else {
		f.caption = v.widths(key, b.Width)
	}
	return f
}

func (v View) blockColumns(key *subject, b *view.Block) blockColumns {
	c := blockColumns{View: v, key: key, stride: b.Stride, offset: digits(b.Size) + 1}
	previous, encoding, back := partColumn{"prevlen", "prev", 4}, partColumn{"encoding", "enc", 3}, partColumn{"backlen", "len", 3}
	if v.Width >= offsetsWidth {
		encoding.width = 5
	}
	if v.Width >= meaningsWidth {
		previous, encoding, back = partColumn{"prevlen", "prevlen", 7}, partColumn{"encoding", "encoding", 8}, partColumn{"backlen", "backlen", 7}
	}
	data := partColumn{"data", "data", min(max((v.Width-2)/8, 3), 6)*3 - 1}
	if key.Type == shape.List && v.Width-bothIndexes(0, key.Len).Width() < MinWidth-4 {
		data.width = 5
	}
	switch key.Encoding {
	case shape.Intset:
		c.parts = []partColumn{{"contents", "contents", max(min(3*b.Width-1, v.Width-c.offset-14), 8)}}
	case shape.Ziplist:
		c.parts = []partColumn{previous, encoding, data}
	default:
		c.parts = []partColumn{encoding, data, back}
	}
	return c
}

// header draws each field's bytes, its name and what it says.
func (c blockColumns) header(parts []view.Part) []styled.Line {
	width := 0
	for _, part := range parts {
		width = max(width, 3*part.Size+len(part.Name))
	}
	return drawEach(parts, func(part view.Part) styled.Line {
		var margin styled.Line
		if c.Width >= offsetsWidth {
			margin = index(part.Offset, c.offset).Pad(c.offset + 1)
		}
		field := c.ends(styled.Number.Line(c.hex(part.Bytes, part.Size, width)), styled.Keyword.Line(part.Name), width)
		return styled.Join(margin, field, styled.Spaces(1), styled.Plain.Line(c.say(part.Meaning)))
	})
}

func (c blockColumns) labels() styled.Line {
	line := styled.Faint.Line("@").PadLeft(c.offset)
	for _, column := range c.parts {
		line = styled.Join(line, styled.Spaces(1), styled.Keyword.Line(column.label).Pad(column.width))
	}
	what := map[shape.Type]i18n.Text{
		shape.Hash: {EN: "field/value", ZH: "字段/值"}, shape.ZSet: {EN: "member/score", ZH: "成员/分数"},
		shape.Set: {EN: "member", ZH: "成员"}, shape.List: {EN: "indexes", ZH: "正反下标"},
	}[c.key.Type]
	if line.Width()+c.faint(what).Width() >= c.Width {
		what = i18n.Text{EN: "text", ZH: "内容"}
	}
	return styled.Join(line, styled.Spaces(1), c.faint(what))
}

func (c blockColumns) entry(e view.Entry) styled.Line {
	line := styled.Join(mark(e.Changed), index(e.Parts[0].Offset, c.offset-1))
	end, meaning := c.offset, i18n.Text{}
	for _, column := range c.parts {
		end += 1 + column.width
		if at := slices.IndexFunc(e.Parts, func(p view.Part) bool { return p.Name == column.name }); at >= 0 {
			part, role := e.Parts[at], styled.Number
			// A long length is shown whole, at the cost of the data.
			room := max(end-line.Width()-1, min(3*part.Size-1, 5))
			switch column.name {
			case "data", "contents":
				role, room = styled.Value, end-line.Width()-1
			case "encoding":
				meaning = part.Meaning
			}
			line = line.Add(styled.Plain, " ").Add(roleOf(e.Changed, role), c.hex(part.Bytes, part.Size, room))
		}
		line = line.Pad(end)
	}
	line = styled.Join(line, styled.Spaces(1), c.place(e), c.content(e))
	if c.Width < meaningsWidth {
		return line
	}
	return styled.Join(c.fit(line, c.Width-22), styled.Spaces(1), c.faint(meaning))
}

// place gives a list element's indexes, or the bracket that joins the entries of one element.
func (c blockColumns) place(e view.Entry) styled.Line {
	switch {
	case c.key.Type == shape.List:
		return bothIndexes(e.Index, c.key.Len).Add(styled.Plain, " ")
	case c.stride == 1:
		return styled.Faint.Line("= ")
	case e.Index%c.stride == 0:
		return styled.Faint.Line(c.Glyphs.TopLeft + " ")
	case e.Index%c.stride == c.stride-1:
		return styled.Faint.Line(c.Glyphs.BottomLeft + " ")
	}
	return styled.Faint.Line(c.Glyphs.Vertical + " ")
}

func (c blockColumns) content(e view.Entry) styled.Line {
	if c.key.Encoding != shape.ListpackEx || e.Index%c.stride != c.stride-1 {
		return c.datum(e.Text, e.Changed)
	}
	at, _ := strconv.ParseInt(e.Text, 10, 64) // a deadline is always an integer
	if at == 0 {
		return c.faint(i18n.Text{EN: "no ttl", ZH: "不过期"})
	}
	return roleOf(e.Changed, styled.Number).Line("ttl " + timeLeft(time.UnixMilli(at).Sub(c.key.now)))
}

// widths draws the steps of an intset's width, and says so if the last write has taken one.
func (v View) widths(key *subject, width int) []styled.Line {
	var ladder styled.Line
	for bytes := 2; bytes <= 8; bytes *= 2 {
		if bytes > 2 {
			ladder = ladder.Add(styled.Faint, " "+v.Glyphs.Arrow+" ")
		}
		if bits := strconv.Itoa(8 * bytes); bytes == width {
			ladder = ladder.Add(styled.Encoding, "["+bits+"]")
		} else {
			ladder = ladder.Add(styled.Faint, bits)
		}
	}
	lines := []styled.Line{styled.Join(ladder, v.faint(i18n.Text{EN: " bits each", ZH: " 位/成员"}))}
	if last := key.Last; last != nil && last.Before.Width > 0 && last.Before.Width < width {
		lines = append(lines, v.prose(styled.Change, i18n.Text{EN: "* all widened: %d to %d bits", ZH: "* 全部成员从 %d 位升级到 %d 位"}.With(8*last.Before.Width, 8*width))...)
	}
	return lines
}

func blockNote(encoding shape.Encoding) i18n.Text {
	switch encoding {
	case shape.Intset:
		return i18n.Text{
			EN: "One sorted array; @ is the offset, and numbers have their low byte first. A member that is too wide widens all, and they never narrow again.",
			ZH: "一个有序数组；@ 是偏移量，数字的低位字节在前。放不下的成员会让所有成员一起变宽，之后不会再变窄。",
		}
	case shape.Ziplist:
		return i18n.Text{
			EN: "One run of bytes; @ is the offset. An entry has the size of the one before (prevlen), its kind and length (encoding), then its data. A small integer fits in its encoding.",
			ZH: "一段连续的字节；@ 是偏移量。每一项依次是前一项的大小（prevlen）、类型和长度（encoding）、数据。小整数直接存在 encoding 里。",
		}
	}
	return i18n.Text{
		EN: "One run of bytes; @ is the offset. An entry has its kind and length (encoding), its data, then the size of those two (backlen). A small integer fits in its encoding.",
		ZH: "一段连续的字节；@ 是偏移量。每一项依次是类型和长度（encoding）、数据、这两部分的大小（backlen）。小整数直接存在 encoding 里。",
	}
}
