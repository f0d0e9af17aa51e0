package xray

import (
	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/view"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// stream draws the entries in their listpacks, each group's cursor among them, and then the groups.
func (v View) stream(key *subject, s *view.Stream) figure {
	width := min(v.Width, maxBox+12)
	blocks := narrate.Count(s.Blocks, i18n.Text{EN: "listpack|listpacks", ZH: "个 listpack"})
	f := figure{
		rows: s.Rows, rowHeight: 1, focus: s.Focus, ticks: s.Groups > 0,
		draw: func(w view.Window) []styled.Line {
			return drawEach(look[*view.Stream](key, w).Lines, func(line view.StreamLine) styled.Line { return v.streamLine(line, width) })
		},
		notes: v.explain(i18n.Text{
			EN: "A radix tree files each listpack under its first ID. XDEL only flags an entry; its room is freed with the whole listpack. The gauges measure the last one.",
			ZH: "基数树以每个 listpack 的第一个 ID 为索引。XDEL 只给消息做删除标记，空间要随整个 listpack 一起释放。上方的进度条量的是最后一个 listpack。",
		}),
	}
	if s.Blocks != 1 {
		f.caption = v.prose(styled.Plain, i18n.Text{EN: "%s, last ID %s", ZH: "%s，最后 ID %s"}.With(blocks, s.LastID))
	}
	if s.Groups > 0 {
		f.notes = append(f.notes, v.explain(i18n.Text{
			EN: "%s is pending: delivered, and not yet acknowledged with XACK. x2 means delivered twice.", ZH: "%s 表示待确认：已经投递，但还没有 XACK。x2 表示投递了两次。",
		}.With(v.Glyphs.Bullet))...)
	}
	return f
}

func (v View) streamLine(line view.StreamLine, width int) styled.Line {
	switch line.Kind {
	case view.BlockStart:
		label := styled.Encoding.Line("listpack ").Add(styled.Faint, line.ID)
		size := i18n.Text{EN: ", %s, %d B", ZH: "，%s，%d B"}.With(narrate.Size(shape.Stream, line.Count), line.Bytes)
		if full := styled.Join(label, v.faint(size)); full.Width() <= width-4 {
			label = full
		}
		return v.boxTop(label, width)
	case view.BlockEnd:
		return v.boxBottom(nil, width)
	case view.Message:
		return v.boxRow(v.message(line, width-2), width)
	case view.Cursor:
		label := styled.Command.Line(v.Glyphs.Tip + " " + v.say(i18n.Text{EN: "cursor of %s", ZH: "%s 的游标"}.With(v.Name(line.Name))))
		return v.Glyphs.Edge(styled.Faint, v.Glyphs.TeeRight, label, v.Glyphs.TeeLeft, width)
	case view.MoreMessages:
		return styled.Join(styled.Spaces(2), v.more(narrate.Size(shape.Stream, line.Count)))
	}
	return v.groupLine(line)
}

func (v View) message(m view.StreamLine, width int) styled.Line {
	line := mark(m.Changed).Add(roleOf(m.Changed, styled.Number), m.ID)
	if m.Deleted {
		line = styled.Join(line.As(styled.Faint), v.faint(i18n.Text{EN: " (deleted)", ZH: "（已删除）"}))
	}
	for i := 0; i+1 < len(m.Fields) && !m.Deleted; i += 2 {
		line = styled.Join(line.Add(styled.Key, " "+v.Name(m.Fields[i])).Add(styled.Faint, "="), v.datum(m.Fields[i+1], m.Changed))
	}
	if m.Count == 0 {
		return line
	}
	tag := " " + v.Glyphs.Bullet + " "
	if word := v.say(i18n.Text{EN: "pending ", ZH: "待确认 "}); line.Width()+styled.Width(tag+word) <= width {
		tag += word
	}
	return v.ends(line, styled.Warning.Line(tag), width)
}

func (v View) groupLine(line view.StreamLine) styled.Line {
	pending := i18n.Text{EN: "%d pending", ZH: "%d 条待确认"}.With(line.Count)
	switch line.Kind {
	case view.Group:
		cursor := v.faint(i18n.Text{EN: " at ", ZH: " 游标 "}).Add(styled.Command, line.ID)
		name := roleOf(line.Changed, styled.Strong).Line(v.Name(line.Name))
		if full := styled.Join(v.faint(i18n.Text{EN: "group ", ZH: "组 "}), name); full.Width()+cursor.Width() < v.Width {
			name = full
		}
		return styled.Join(mark(line.Changed), v.cut(name, v.Width-1-cursor.Width()), cursor)
	case view.Consumer:
		count := styled.Join(styled.Spaces(2), v.faint(pending))
		return styled.Join(styled.Spaces(2), v.cut(styled.Key.Line(v.Name(line.Name)), v.Width-2-count.Width()), count)
	case view.Unowned:
		return v.faint(i18n.Text{EN: "  no owner  %s", ZH: "  无归属  %s"}.With(pending))
	case view.Pending:
		idle := i18n.Text{EN: " x%d idle %s", ZH: " x%d 空闲 %s"}.With(line.Count, timeLeft(line.Idle))
		return styled.Join(styled.Spaces(2), mark(line.Changed).Add(styled.Warning, v.Glyphs.Bullet).Add(roleOf(line.Changed, styled.Number), " "+line.ID), v.faint(idle))
	case view.MorePending:
		return styled.Join(styled.Spaces(3), v.more(narrate.Size(shape.Stream, line.Count)))
	case view.MoreConsumers:
		return styled.Join(styled.Spaces(2), v.more(narrate.Count(line.Count, i18n.Text{EN: "consumer|consumers", ZH: "个消费者"})))
	}
	return v.more(narrate.Count(line.Count, i18n.Text{EN: "group|groups", ZH: "个组"}))
}
