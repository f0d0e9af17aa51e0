// Package narrate puts the engine's facts into words, in both languages: events, causes, sizes,
// times and waits. It changes nothing, and may import the engine and repl/styled.
package narrate

import (
	"strconv"
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/shape"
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

// Count gives a number with its unit, which has the form "field|fields" in English.
func Count(number int, unit i18n.Text) i18n.Text {
	one, many, _ := strings.Cut(unit.EN, "|")
	if number != 1 {
		one = many
	}
	digits := strconv.Itoa(number)
	return i18n.Text{EN: digits + " " + one, ZH: digits + " " + unit.ZH}
}

// Bytes gives a size in bytes.
func Bytes(size int) i18n.Text { return Count(size, i18n.Text{EN: "byte|bytes", ZH: "字节"}) }

// Keys gives a number of keys.
func Keys(count int) i18n.Text { return Count(count, i18n.Text{EN: "key|keys", ZH: "个键"}) }

// Size gives the length of a value in the unit of its type, such as "3 fields".
func Size(kind shape.Type, length int) i18n.Text {
	switch kind {
	case shape.String:
		return Bytes(length)
	case shape.Hash:
		return Count(length, i18n.Text{EN: "field|fields", ZH: "个字段"})
	case shape.List:
		return Count(length, i18n.Text{EN: "element|elements", ZH: "个元素"})
	case shape.Stream:
		return Count(length, i18n.Text{EN: "entry|entries", ZH: "条消息"})
	}
	return Count(length, i18n.Text{EN: "member|members", ZH: "个成员"})
}

// Duration spells a time as :wait takes it: 250ms, 42s, 1m30s, 2d3h.
func Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < 0:
		return "-" + Duration(-d)
	case d >= day:
		return strings.TrimSuffix(strconv.Itoa(int(d/day))+"d"+Duration((d%day).Truncate(time.Hour)), "0s")
	case d >= 10*time.Second:
		d = d.Round(time.Second)
	case d >= time.Second:
		d = d.Round(time.Second / 10)
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.Round(time.Millisecond).String())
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
