// Package narrate puts the engine's facts into words, in both languages: events, causes, sizes,
// times and waits. It changes nothing, and may import the engine, repl/input and repl/styled.
package narrate

import (
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/repl/styled"
)

// Narrator holds what the wording depends on.
type Narrator struct {
	Lang    i18n.Lang
	Glyphs  *styled.Glyphs
	Version version.Version
}

// MaxName is the number of bytes of a key that a message shows.
const MaxName = 60

// Name spells a key as it would be typed, cut short if it is long.
func (n Narrator) Name(key string) string {
	return resp.Quote(styled.Excerpt(key, MaxName, n.Glyphs.Ellipsis))
}

// Wait says what a blocked client waits for, its place in each queue, and for how long.
func (n Narrator) Wait(wait engine.Wait) string {
	if len(wait.Keys) == 0 {
		return i18n.Text{EN: "held back by CLIENT PAUSE, at most %s", ZH: "被 CLIENT PAUSE 暂停，最多再等 %s"}.Format(n.Lang, Duration(wait.Left))
	}
	const shown = 4
	var keys []string
	for i, key := range wait.Keys[:min(len(wait.Keys), shown)] {
		keys = append(keys, i18n.Text{EN: "%s (no. %d in line)", ZH: "%s（排第 %d）"}.Format(n.Lang, n.Name(key), wait.Places[i]))
	}
	if len(wait.Keys) > shown {
		keys = append(keys, n.Glyphs.Ellipsis)
	}
	list := strings.Join(keys, i18n.Text{EN: ", ", ZH: "、"}.In(n.Lang))
	if wait.Endless {
		return i18n.Text{EN: "waiting for %s", ZH: "正在等待 %s"}.Format(n.Lang, list)
	}
	return i18n.Text{EN: "waiting for %s, at most %s", ZH: "正在等待 %s，最多再等 %s"}.Format(n.Lang, list, Duration(wait.Left))
}

// KeyTable lists keys with their type, encoding, size and time to live.
func (n Narrator) KeyTable(keys []engine.Description) []styled.Line {
	rows := make([][]styled.Line, len(keys))
	for i, key := range keys {
		rows[i] = []styled.Line{
			styled.Key.Line(n.Name(key.Key)), styled.Plain.Line(string(key.Type)),
			styled.Encoding.Line(key.Encoding.String()), styled.Plain.Line(Size(key.Type, key.Len).In(n.Lang)),
		}
		if key.Expires {
			rows[i] = append(rows[i], styled.Number.Line("ttl "+Duration(key.TTL)))
		}
	}
	return styled.Table(rows)
}
