// Package xray draws what Redis hides: the keys, and the structure that holds each value, one file
// a view. It reads only a window of the engine's data and changes nothing. It may import the
// engine, narrate and styled.
package xray

import (
	"slices"
	"strconv"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/view"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// MinWidth is the least width for which the views are laid out. In less, their lines are cut.
const MinWidth = 30

// View is how to draw.
type View struct {
	narrate.Narrator
	Width int
}

// subject is the key that is being drawn.
type subject struct {
	engine.Description
	view.Story
	now     time.Time
	inspect func(view.Window) view.Structure
}

// look copies a window on the subject's structure, which is of a known kind.
func look[T view.Structure](key *subject, window view.Window) T { return key.inspect(window).(T) }

// Key lays out a key's X-ray. The caller holds the engine's lock for as long as it uses the Sheet.
func (v View) Key(e *engine.Engine, db int, name string) Sheet {
	sheet := Sheet{view: v, title: styled.Key.Line(v.Name(name)), name: v.Name(name)}
	v.Width = max(v.Width, MinWidth)
	description, exists := e.Describe(db, name)
	if !exists {
		sheet.head = v.prose(styled.Faint, i18n.Text{EN: "There is no such key.", ZH: "这个键不存在。"})
		return sheet
	}
	key := &subject{description, e.Story(db, name), e.Now(), func(w view.Window) view.Structure { return e.Inspect(db, name, w) }}
	sheet.figure = v.figureOf(key)
	sheet.ticks = sheet.ticks || key.Expires
	sheet.head = slices.Concat(v.summary(key), v.gauges(key), v.lastWrite(key), sheet.caption)
	sheet.about = slices.Concat(v.history(key, e.Observed()), v.otherVersions(key))
	if key.Last != nil && key.Last.Wrote {
		sheet.notes = append(sheet.notes, v.explain(i18n.Text{EN: "* marks the last write, and what it changed.", ZH: "* 标出最近一次写命令，以及它改动的地方。"})...)
	}
	sheet.notes = append(sheet.notes, v.settings(key)...)
	return sheet
}

// figureOf picks the view. Each may replace the key's gauges with those that suit it.
func (v View) figureOf(key *subject) figure {
	switch structure := key.inspect(view.Window{}).(type) {
	case *view.Text:
		return v.text(key, structure)
	case *view.Bitmap:
		return v.bitmap(key, structure)
	case *view.HyperLogLog:
		return v.hyperLogLog(key, structure)
	case *view.Block:
		return v.block(key, structure)
	case *view.Chain:
		return v.chain(key, structure)
	case *view.Table:
		return v.table(key, structure)
	case *view.Skiplist:
		return v.skiplist(key, structure)
	case *view.Geo:
		return v.geo(key, structure)
	default:
		return v.stream(key, structure.(*view.Stream))
	}
}

// Keyspace lays out a database's own hash table, as Key does a value's.
func (v View) Keyspace(e *engine.Engine, db int) Sheet {
	sheet := Sheet{view: v, title: styled.Key.Line("db " + strconv.Itoa(db))}
	v.Width = max(v.Width, MinWidth)
	keys := &subject{inspect: func(w view.Window) view.Structure { return e.InspectKeyspace(db, w) }}
	sheet.figure = v.figureOf(keys)
	kind := styled.Strong.Line(v.say(narrate.Keys(e.KeyCount(db)))).Add(styled.Faint, ": ").Add(styled.Encoding, shape.Hashtable.String())
	sheet.head = append([]styled.Line{kind}, sheet.caption...)
	return sheet
}

// Scanned reports whether a database's own table has a SCAN cursor to show.
func Scanned(e *engine.Engine, db int) bool { return e.InspectKeyspace(db, view.Window{}).Scan != nil }

func (v View) summary(key *subject) []styled.Line {
	kind := styled.Strong.Line(string(key.Type)).Add(styled.Faint, ": ")
	if n := len(key.Steps); n > 0 && key.Steps[n-1].To == key.Encoding && key.Steps[n-1].From != shape.NoEncoding {
		kind = kind.Add(styled.Faint, key.Steps[n-1].From.String()+" "+v.Glyphs.LongArrow+" ")
	}
	kind = kind.Add(styled.Encoding, key.Encoding.String())
	if key.Expires {
		kind = kind.Add(styled.Number, "  ttl "+timeLeft(key.TTL))
	}
	facts := styled.Plain.Line(v.say(narrate.Size(key.Type, key.Len))).
		Add(styled.Faint, v.say(i18n.Text{EN: ", memory ~%d B", ZH: "，内存约 %d B"}.With(key.Memory)))
	return append(kind.Wrap(v.Width, 0), facts.Wrap(v.Width, 0)...)
}

// lastWrite names the command that the marks belong to, and what it did to the length.
func (v View) lastWrite(key *subject) []styled.Line {
	if key.Last == nil || !key.Last.Wrote {
		return nil
	}
	var growth styled.Line
	if by := key.Last.After.Len - key.Last.Before.Len; by != 0 && key.Type != shape.String {
		growth = styled.Change.Line(" (" + signed(by) + ")")
	}
	command := v.cut(v.command(key.Last.Command), v.Width-2-growth.Width())
	return []styled.Line{styled.Join(mark(true), styled.Spaces(1), command, growth)}
}
