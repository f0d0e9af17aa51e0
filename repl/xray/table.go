package xray

import (
	"cmp"
	"fmt"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// table draws a hash table, a bucket on each line. During a rehash the two tables stand side by side.
func (v View) table(key *subject, t *view.Table) figure {
	f := figure{
		caption: slices.Concat(v.load(t), v.scanState(t)), rows: t.Rows, rowHeight: 1, focus: t.Focus,
		notes: v.explain(i18n.Text{
			EN: "A name's hash picks its bucket, and names that meet there form a chain. The order differs from server to server. A full table doubles, and moves over a bucket at each use.",
			ZH: "名字的哈希值决定它进哪个桶，落进同一个桶的连成一条链；具体顺序因服务器而异。表满后容量翻倍，之后每访问一次就迁移一个桶。",
		}),
	}
	if t.Scan != nil {
		f.notes = append(f.notes, v.explain(i18n.Text{
			EN: "%s is the cursor, and %s is behind it. It counts with its bits reversed, so that a resize makes it miss nothing.",
			ZH: "%s 是游标所在的桶，%s 是排在它之前的桶。游标按二进制位倒序计数，所以扩缩容也不会漏掉元素。",
		}.With(v.Glyphs.Tip, v.Glyphs.Check))...)
	}
	half := (v.Width - 2) / 2
	if t.Target > 0 {
		old, fresh := i18n.Text{EN: "old table", ZH: "旧表"}, i18n.Text{EN: "new table", ZH: "新表"}
		f.lead, f.labelled = []styled.Line{styled.Join(styled.Spaces(1), v.fit(styled.Strong.Line(v.say(old)), half)).
			Add(styled.Faint, v.Glyphs.Vertical).Add(styled.Strong, v.say(fresh))}, true
	}
	f.draw = func(w view.Window) []styled.Line {
		return drawEach(look[*view.Table](key, w).Slots, func(slot view.Slot) styled.Line {
			if t.Target == 0 {
				return styled.Join(v.scanSign(slot), v.bucket(slot.Index, t.Buckets, slot.Chain, v.Width-1))
			}
			old := v.bucket(slot.Index, t.Buckets, slot.Chain, half)
			if slot.Index < t.Moved {
				old = styled.Join(old, v.faint(i18n.Text{EN: " moved", ZH: " 已迁移"}))
			}
			return styled.Join(v.scanSign(slot), v.fit(old, half).Add(styled.Faint, v.Glyphs.Vertical), v.bucket(slot.Index, t.Target, slot.Target, half))
		})
	}
	f.ticks = t.Timed
	return f
}

func (v View) load(t *view.Table) []styled.Line {
	if t.Target == 0 {
		load := fmt.Sprintf("%.2f", float64(t.Len)/float64(t.Buckets))
		return v.prose(styled.Plain, i18n.Text{EN: "%d buckets, load %s", ZH: "%d 个桶，负载因子 %s"}.With(t.Buckets, load))
	}
	lines := v.prose(styled.Warning, i18n.Text{EN: "rehash: %d %s %d buckets", ZH: "正在 rehash：%d %s %d 个桶"}.With(t.Buckets, v.Glyphs.Arrow, t.Target))
	label, count := styled.Plain.Line(v.say(i18n.Text{EN: "moved ", ZH: "已迁移 "})), styled.Plain.Line(fmt.Sprintf(" %d/%d", t.Moved, t.Buckets))
	bar := v.bar(shape.Gauge{Now: t.Moved, Max: t.Buckets}, min(max(v.Width-label.Width()-count.Width(), 1), maxBar))
	return append(lines, styled.Join(label, bar.As(styled.Note), count))
}

func (v View) scanState(t *view.Table) []styled.Line {
	switch {
	case t.Scan == nil:
		return nil
	case t.Scan.Cursor == 0:
		return v.prose(styled.Command, i18n.Text{EN: "cursor 0: the scan is complete", ZH: "游标 0：遍历已结束"})
	}
	return v.prose(styled.Command, i18n.Text{EN: "%s cursor %d, %d/%d behind it", ZH: "%s 游标 %d，已过 %d/%d 个桶"}.
		With(v.Glyphs.Tip, t.Scan.Cursor, t.Scan.Behind, min(t.Buckets, cmp.Or(t.Target, t.Buckets))))
}

func (v View) scanSign(slot view.Slot) styled.Line {
	switch {
	case slot.AtCursor:
		return styled.Command.Line(v.Glyphs.Tip)
	case slot.Behind:
		return styled.Good.Line(v.Glyphs.Check)
	}
	return styled.Spaces(1)
}

// bucket draws a chain in a width, or nothing if its table has no such bucket.
func (v View) bucket(at, buckets int, chain []view.Member, width int) styled.Line {
	const leastName = 5
	if at >= buckets {
		return nil
	}
	line := styled.Faint.Line(fmt.Sprintf("[%*d]", digits(buckets-1), at))
	arrow := v.Glyphs.Arrow
	if width >= MinWidth {
		arrow = " " + arrow + " "
	}
	for i, member := range chain {
		share := max((width-line.Width())/(len(chain)-i)-styled.Width(arrow), leastName)
		if line = styled.Join(line.Add(styled.Faint, arrow), v.member(member, share)); member.More {
			line = line.Add(styled.Faint, arrow+v.Glyphs.Ellipsis)
		}
	}
	return v.cut(line, width)
}

// member draws a name, and as much of its value and its time as fits.
func (v View) member(m view.Member, width int) styled.Line {
	const leastValue = 4
	line := roleOf(m.Changed, styled.Key).Line(v.Name(m.Name))
	if m.Changed {
		line = styled.Join(mark(true), line)
	}
	var ttl styled.Line
	if m.Expires {
		ttl = styled.Number.Line(" ttl " + timeLeft(m.TTL))
	}
	value := v.datum(m.Value, m.Changed)
	if room := width - line.Width() - ttl.Width() - 1; m.HasValue && room >= min(value.Width(), leastValue) {
		line = styled.Join(line.Add(styled.Faint, "="), v.cut(value, room))
	}
	return v.cut(styled.Join(line, ttl), width)
}
