package xray

import (
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// otherVersions says how the versions that differ from the chosen one store such a value.
func (v View) otherVersions(key *subject) (lines []styled.Line) {
	if key.Type == shape.String && !slices.ContainsFunc(key.Gauges, func(g shape.Gauge) bool { return g.Limit == shape.FixedLimit }) {
		return nil // a bitmap or a HyperLogLog, for which embstr's limit means nothing
	}
	for names, way := range narrate.VersionRuns(func(at int) string { return v.encodingsIn(version.All[at], key.Type) }) {
		if way != v.encodingsIn(v.Version, key.Type) {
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
