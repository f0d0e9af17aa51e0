package xray

import (
	"fmt"
	"math/bits"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// bitmap draws a grid of bits. Under each row, brackets show what the last command read or wrote.
func (v View) bitmap(key *subject, bitmap *view.Bitmap) figure {
	const cellsPerByte, widestRow = 9, 8
	key.Gauges = nil
	margin := max(digits(8*bitmap.Rows), 3) + 1
	perRow := 1 << (bits.Len(uint(min((v.Width-margin+1)/cellsPerByte, widestRow))) - 1)
	ruler := styled.Spaces(margin)
	for i := range perRow {
		ruler = append(ruler, styled.Faint.Line(signed(8*i)).Pad(cellsPerByte)...)
	}
	f := figure{
		caption: v.touchedBits(bitmap), lead: []styled.Line{ruler}, labelled: true,
		rows: (bitmap.Rows + perRow - 1) / perRow, rowHeight: 2, focus: min(bitmap.Focus, bitmap.Rows-1) / perRow,
		notes: v.explain(i18n.Text{
			EN: "A bit's offset is its row's number plus its column's. Offset 0 is the leftmost bit of the first byte.",
			ZH: "某一位的偏移量等于行首的数加上列号。偏移量 0 是第一个字节最左边的那一位。",
		}),
	}
	f.draw = func(w view.Window) (lines []styled.Line) {
		data := look[*view.Bitmap](key, view.Window{First: w.First * perRow, Count: w.Count * perRow}).Bytes
		for row := range w.Count {
			some := data[row*perRow : min((row+1)*perRow, len(data))]
			grid, marks := v.bitRow(some, 8*(w.First+row)*perRow, margin, bitmap.Touched)
			if margin+perRow*(cellsPerByte+3) <= v.Width {
				grid = grid.Pad(margin+perRow*cellsPerByte+1).Add(styled.Number, fmt.Sprintf("% x", some))
			}
			lines = append(lines, grid, marks)
		}
		return lines
	}
	return f
}

func (v View) bitRow(data []byte, offset, margin int, touched []view.Bits) (grid, marks styled.Line) {
	grid, marks = index(offset, margin-1), styled.Spaces(margin-1)
	for i := range 8 * len(data) {
		sign, role, joined := v.bitSign(int64(offset+i), touched)
		if i%8 == 0 {
			gap := " "
			if joined && i > 0 {
				gap = v.Glyphs.Horizontal
			}
			grid, marks = append(grid, styled.Plain.Span(" ")), append(marks, role.Span(gap))
		}
		bit := styled.Faint.Span("0")
		if data[i/8]<<(i%8) >= 0x80 {
			bit = styled.Strong.Span("1")
		}
		if sign != " " && (role == styled.Change || bit.Role == styled.Strong) {
			bit.Role = role
		}
		grid, marks = append(grid, bit), append(marks, role.Span(sign))
	}
	return grid, marks
}

// bitSign gives what stands under a bit, and whether that continues from the bit before.
func (v View) bitSign(offset int64, touched []view.Bits) (sign string, role styled.Role, joined bool) {
	sign = " "
	for _, run := range touched {
		switch last := run.Offset + run.Len - 1; {
		case offset < run.Offset || offset > last:
			continue
		case run.Len == 1:
			sign = "^"
		case offset == run.Offset:
			sign = v.Glyphs.BottomLeft
		case offset == last:
			sign = v.Glyphs.BottomRight
		default:
			sign = v.Glyphs.Horizontal
		}
		role, joined = roleOf(run.Written, styled.Command), offset > run.Offset
	}
	return sign, role, joined
}

func (v View) touchedBits(bitmap *view.Bitmap) []styled.Line {
	const shown = 4
	count := i18n.Text{EN: "%d bits", ZH: "共 %d 位"}.With(8 * bitmap.Rows)
	if bitmap.Ones >= 0 {
		count = i18n.Text{EN: "%s, %d of them 1", ZH: "%s，其中 %d 位是 1"}.With(count, bitmap.Ones)
	}
	lines := v.prose(styled.Plain, count)
	for _, run := range bitmap.Touched[:min(len(bitmap.Touched), shown)] {
		text := i18n.Text{EN: "read %s", ZH: "读取%s"}
		if run.Written {
			text = i18n.Text{EN: "wrote %s", ZH: "写入%s"}
		}
		if text = text.With(describeBits(run)); run.Offset >= 8*int64(bitmap.Rows) {
			text = i18n.Text{EN: "%s, past the end", ZH: "%s（已超出末尾）"}.With(text)
		}
		lines = append(lines, v.prose(roleOf(run.Written, styled.Command), text)...)
	}
	if len(bitmap.Touched) > shown {
		lines = append(lines, styled.Faint.Line(v.Glyphs.Ellipsis))
	}
	return lines
}

func describeBits(run view.Bits) i18n.Text {
	switch {
	case run.Field && run.Signed:
		return i18n.Text{EN: "i%d at %d: now %d", ZH: "偏移 %[2]d 的 i%[1]d：现为 %[3]d"}.With(run.Len, run.Offset, run.Value)
	case run.Field:
		return i18n.Text{EN: "u%d at %d: now %d", ZH: "偏移 %[2]d 的 u%[1]d：现为 %[3]d"}.With(run.Len, run.Offset, run.Value)
	case run.Len == 1:
		return i18n.Text{EN: "bit %d: %d", ZH: "第 %d 位：%d"}.With(run.Offset, run.Value)
	}
	return i18n.Text{EN: "bits %d to %d", ZH: "第 %d 到 %d 位"}.With(run.Offset, run.Offset+run.Len-1)
}
