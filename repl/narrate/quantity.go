package narrate

import (
	"strconv"
	"strings"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/shape"
)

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

// Characters gives a number of characters.
func Characters(count int) i18n.Text {
	return Count(count, i18n.Text{EN: "character|characters", ZH: "个字符"})
}

// Lines gives a number of lines.
func Lines(count int) i18n.Text { return Count(count, i18n.Text{EN: "line|lines", ZH: "行"}) }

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
