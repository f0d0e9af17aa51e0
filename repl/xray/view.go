// Package xray draws what Redis hides: the keys, and the structure that holds each value. It reads
// only a window of the engine's data and changes nothing. It may import the engine,
// narrate and styled.
package xray

import (
	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// Follow stands in place of a first line, and lets a panel choose what to show.
const Follow = -1

// View is how to draw.
type View struct {
	narrate.Narrator
	Width int
}

// Page is a window on the lines of a panel.
type Page struct {
	Title styled.Line
	Lines []styled.Line
	// Top is the number of the first of Lines, out of Total.
	Top, Total int
	// HasTTL tells that the page shows a time that is running, and needs drawing again in a second.
	HasTTL bool
}

// Panel draws up to height lines of a key's X-ray, from line top on. The caller holds the engine's lock.
func (v View) Panel(e *engine.Engine, db int, name string, top, height int) Page {
	page := Page{Title: styled.Key.Line(v.Name(name))}
	lines := v.prose(styled.Faint, i18n.Text{EN: "There is no such key.", ZH: "这个键不存在。"})
	if key, exists := e.Describe(db, name); exists {
		lines = append(v.summary(key), v.gauges(key.Gauges)...)
		page.HasTTL = key.Expires
	}
	page.Total = len(lines)
	page.Top = max(min(top, page.Total-height), 0)
	page.Lines = lines[page.Top:min(page.Top+height, page.Total)]
	return page
}

func (v View) summary(key engine.Description) []styled.Line {
	kind := styled.Strong.Line(string(key.Type)).Add(styled.Faint, v.say(i18n.Text{EN: ", stored as ", ZH: "，编码为 "})).
		Add(styled.Encoding, key.Encoding.String())
	facts := styled.Plain.Line(v.say(narrate.Size(key.Type, key.Len))).
		Add(styled.Faint, v.say(i18n.Text{EN: ", about %d bytes in all", ZH: "，共占约 %d 字节"}.With(key.Memory)))
	if key.Expires {
		facts = facts.Add(styled.Number, "  ttl "+timeLeft(key.TTL))
	}
	return append(kind.Wrap(v.Width, 0), facts.Wrap(v.Width, 0)...)
}

func (v View) say(text i18n.Text) string { return text.In(v.Lang) }

func (v View) prose(role styled.Role, text i18n.Text) []styled.Line {
	return role.Line(v.say(text)).Wrap(v.Width, 0)
}
