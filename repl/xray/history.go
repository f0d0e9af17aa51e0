package xray

import (
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/engine/view"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// history lists a key's encodings with the commands that caused them. The latest change is told in full.
func (v View) history(key *subject, kept bool) []styled.Line {
	lines := []styled.Line{v.heading(i18n.Text{EN: "encodings", ZH: "编码历史"})}
	switch {
	case !kept:
		return append(lines, v.explain(i18n.Text{EN: "No history is kept this far into piped input.", ZH: "管道输入进行到这里已不再保留历史。"})...)
	case len(key.Steps) == 0 || key.Steps[0].From != shape.NoEncoding:
		lines = append(lines, v.explain(i18n.Text{EN: "Its start is not on record.", ZH: "它最初的编码没有记录。"})...)
	}
	for i, step := range key.Steps {
		lines = append(lines, v.step(key.Type, step, i == len(key.Steps)-1)...)
	}
	return lines
}

func (v View) step(kind shape.Type, step view.Step, latest bool) []styled.Line {
	if step.From == shape.NoEncoding {
		return []styled.Line{styled.Join(styled.Good.Line("+ ").Add(styled.Encoding, step.To.String()+"  "), v.command(step.Command))}
	}
	lines := []styled.Line{styled.Join(styled.Change.Line(v.Glyphs.Converted+" ").Add(styled.Encoding, step.To.String()+"  "), v.command(step.Command))}
	detail := i18n.Text{EN: "memory %d %s %d B", ZH: "内存 %d %s %d B"}.With(step.MemoryBefore, v.Glyphs.Arrow, step.MemoryAfter)
	if latest {
		back := narrate.WayBack(narrate.Facts{Type: kind, To: step.To, Cause: step.Cause, OneWay: step.OneWay})
		detail = i18n.Text{EN: "%s; %s%s", ZH: "%s；%s%s"}.With(v.Cause(kind, step.Cause), detail, back)
	}
	return append(lines, styled.Spaces(2).Add(styled.Faint, v.say(detail)).Wrap(v.Width, 2)...)
}

// otherVersions says how the versions that differ from the chosen one store such a value.
func (v View) otherVersions(key *subject) (lines []styled.Line) {
	if key.Type == shape.String && !slices.ContainsFunc(key.Gauges, func(g shape.Gauge) bool { return g.Limit == shape.FixedLimit }) {
		return nil // a bitmap or a HyperLogLog, for which embstr's limit means nothing
	}
	for rest := version.All[:]; len(rest) > 0; {
		way, count := v.encodingsIn(rest[0], key.Type), 1
		for count < len(rest) && v.encodingsIn(rest[count], key.Type) == way {
			count++
		}
		names := rest[0].String()
		if count > 1 {
			names += "-" + rest[count-1].String()
		}
		if rest = rest[count:]; way != v.encodingsIn(v.Version, key.Type) {
			lines = append(lines, styled.Note.Line(v.say(i18n.Text{EN: "Redis %s: %s", ZH: "Redis %s：%s"}.With(names, way))).Wrap(v.Width, 2)...)
		}
	}
	return lines
}

// encodingsIn spells the encodings that a type goes through in a version.
func (v View) encodingsIn(in version.Version, kind shape.Type) string {
	compact, then := shape.Listpack.String(), " "+v.Glyphs.Arrow+" "
	if in.Has(version.Ziplists) {
		compact = shape.Ziplist.String()
	}
	switch {
	case kind == shape.String && in.Has(version.EmbstrCountsKey):
		return v.say(i18n.Text{EN: "embstr to %d bytes with the key", ZH: "embstr 连键在内最多 %d 字节"}.With(version.EmbstrLimit.In(in)))
	case kind == shape.String:
		return v.say(i18n.Text{EN: "embstr to %d bytes", ZH: "embstr 最多 %d 字节"}.With(version.EmbstrLimit.In(in)))
	case kind == shape.Hash:
		return compact + then + "hashtable"
	case kind == shape.ZSet:
		return compact + then + "skiplist"
	case kind == shape.Set && in.Has(version.ListpackSets):
		return "intset" + then + compact + then + "hashtable"
	case kind == shape.Set:
		return "intset" + then + "hashtable"
	case kind == shape.List && in.Has(version.LinkedLists):
		return compact + then + "linkedlist"
	case kind == shape.List && in.Has(version.ListpackLists):
		return compact + " " + v.Glyphs.BothWays + " quicklist"
	case kind == shape.List:
		return v.say(i18n.Text{EN: "quicklist of %ss", ZH: "由 %s 组成的 quicklist"}.With(compact))
	case !in.Reaches("5.0.0"):
		return v.say(i18n.Text{EN: "has no streams", ZH: "没有 stream 类型"})
	}
	return shape.StreamTree.String()
}
