package xray

import (
	"redisim/engine/i18n"
	"redisim/engine/shape"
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
