package narrate

import (
	"iter"
	"slices"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/repl/styled"
)

// AnyRebuilt reports whether some variant does not come from the key's commands.
func AnyRebuilt(variants []engine.Variant) bool {
	return slices.ContainsFunc(variants, func(v engine.Variant) bool { return v.Rebuilt })
}

// Variants has a row for each version, and under them the reasons and what a version lacks.
func (n Narrator) Variants(key engine.Description, variants []engine.Variant) []styled.Line {
	title := styled.Key.Line(n.Name(key.Key)).Add(styled.Plain, "  "+string(key.Type)+", "+Size(key.Type, key.Len).In(n.Lang))
	var rows [][]styled.Line
	for _, v := range variants {
		rows = append(rows, n.variantRow(v))
	}
	return slices.Concat([]styled.Line{title}, styled.Table(rows),
		remarks(variants, styled.Note, func(v engine.Variant) string { return n.reason(key.Type, v) }),
		remarks(variants, styled.Warning, n.lack))
}

func (n Narrator) variantRow(v engine.Variant) []styled.Line {
	row := []styled.Line{styled.Plain.Line("  Redis " + v.Version.String()), styled.Faint.Line("-")}
	if v.Encoding != shape.NoEncoding {
		row[1] = styled.Encoding.Line(v.Encoding.String())
		// A version without MEMORY USAGE has no figure that the model could follow.
		if _, lacks := engine.Lookup("memory usage").RefusalIn(v.Version, nil); !lacks {
			row = append(row, styled.Number.Line(Bytes(v.Memory).In(n.Lang)))
		}
	}
	if v.Version == n.Version {
		row = append(row, styled.Change.Line(n.Glyphs.Pointer))
	}
	return row
}

// remarks says each thing once for a run of versions of which it is true.
func remarks(variants []engine.Variant, role styled.Role, say func(engine.Variant) string) (lines []styled.Line) {
	for names, text := range VersionRuns(func(at int) string { return say(variants[at]) }) {
		if text != "" {
			lines = append(lines, role.Line(names+" "+text))
		}
	}
	return lines
}

// VersionRuns yields the name of each run of versions, such as "7.0-7.4", with the one text that
// say gives for their places in version.All.
func VersionRuns(say func(at int) string) iter.Seq2[string, string] {
	return func(yield func(names, text string) bool) {
		for at := 0; at < len(version.All); at++ {
			first, text := at, say(at)
			for at+1 < len(version.All) && say(at+1) == text {
				at++
			}
			names := version.All[first].String()
			if at > first {
				names += "-" + version.All[at].String()
			}
			if !yield(names, text) {
				return
			}
		}
	}
}

func (n Narrator) reason(kind shape.Type, v engine.Variant) string {
	if v.Cause.Reason == shape.NoReason {
		return ""
	}
	n.Version = v.Version // for the names of its settings
	text := i18n.Text{EN: "%s: %s", ZH: "%s：%s"}
	if kind != shape.String && v.Cause.Measure != 0 {
		text = i18n.Text{EN: "%s, as it converted: %s", ZH: "转为 %s 时：%s"} // the measure may have changed since
	}
	return text.Format(n.Lang, v.Encoding, n.Cause(kind, v.Cause))
}

func (n Narrator) lack(v engine.Variant) string {
	if v.Refusal.What == "" {
		return ""
	}
	return i18n.Text{EN: "would refuse %s, which needs Redis %s", ZH: "不支持 %s，它需要 Redis %s"}.Format(n.Lang, v.Refusal.What, v.Refusal.Since)
}
