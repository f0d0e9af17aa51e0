package advice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/shape"
	"redisim/repl/narrate"
)

// maxText is the size in bytes of the longest string that is checked for being text.
const maxText = 64 << 10

func (s *scene) stringReply() []Note {
	switch s.Command.Name {
	case "set":
		return s.setCondition()
	case "setnx":
		return noteIf(s.is("0"), i18n.Text{EN: "0: the key exists, so it was not set", ZH: "0 表示键已存在，所以没有写入"})
	case "msetnx":
		return noteIf(s.is("0"), i18n.Text{EN: "0: one of the keys exists, so none was set", ZH: "0 表示其中有键已存在，所以一个都没有写入"})
	case "setex":
		if value := s.number(3); value >= 10 && value < s.number(2) {
			return note(i18n.Text{EN: "the time comes before the value: this stored %d for %d seconds", ZH: "时间在前，值在后：这里存入的值是 %d，有效期 %d 秒"}, value, s.number(2))
		}
	case "getex":
		value, _ := s.subject()
		return noteIf(len(s.Args) == 2 && value.Expires, i18n.Text{EN: "without an option GETEX leaves the time to live as it is", ZH: "不带选项时，GETEX 不会改变过期时间"})
	case "mget":
		return s.nilForOtherType()
	case "strlen":
		if text := s.storedText(); text != "" {
			characters := narrate.Characters(utf8.RuneCountInString(text))
			return note(i18n.Text{EN: "STRLEN counts bytes; in UTF-8 these are %s", ZH: "STRLEN 统计的是字节数；按 UTF-8 算是 %s"}, characters)
		}
	case "getrange", "substr":
		if s.isEmpty() {
			return s.emptyRange()
		}
		return noteIf(len(s.first.Text) <= maxText && !utf8.Valid(s.first.Text) && s.storedText() != "", i18n.Text{
			EN: "the range counts bytes, and cuts a character in half; a Chinese character takes 3",
			ZH: "范围是按字节算的，把一个字符从中间切开了；一个汉字通常占 3 个字节",
		})
	case "setrange":
		return noteIf(s.Before.known && s.number(2) > int64(s.Before.first) && len(s.Args[3]) > 0, i18n.Text{
			EN: "the offset was past the end, so the gap was filled with zero bytes", ZH: "偏移量超过了原来的长度，中间的空位用零字节填充",
		})
	case "incrbyfloat":
		return s.rounding()
	}
	return nil
}

func (s *scene) setCondition() []Note {
	if !s.isNil() {
		return nil
	}
	switch call := s.call(); {
	case call.Has("GET"):
		return note(i18n.Text{EN: "with GET the reply is the old value, and there was none", ZH: "带 GET 时返回的是旧值，而这个键原来不存在"})
	case call.Has("NX"):
		return note(i18n.Text{EN: "not set: NX sets only a key that does not exist", ZH: "没有写入：NX 只在键不存在时才写入"})
	case call.Has("XX"):
		return note(i18n.Text{EN: "not set: XX sets only a key that exists", ZH: "没有写入：XX 只在键已存在时才写入"})
	}
	return nil
}

func (s *scene) nilForOtherType() []Note {
	if !s.holds(resp.Null) {
		return nil
	}
	for _, key := range s.keys() {
		if facts, exists := s.glance(key); exists && facts.Type != shape.String {
			return note(i18n.Text{EN: "%s is a %s, and MGET gives (nil) for all but strings", ZH: "%s 的类型是 %s；MGET 对字符串以外的类型都返回 (nil)"}, s.name(key), facts.Type)
		}
	}
	return nil
}

// storedText gives the string at the first argument if it is text beyond ASCII, or else "".
func (s *scene) storedText() string {
	stored := s.Engine.PeekString(s.DB, string(s.Args[1]))
	if len(stored) > maxText || utf8.RuneCount(stored) == len(stored) || !utf8.Valid(stored) {
		return ""
	}
	if text := string(stored); !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }) {
		return text
	}
	return ""
}

// rounding explains a number such as 0.10000000000000001.
func (s *scene) rounding() []Note {
	text := string(s.first.Text)
	_, fraction, _ := strings.Cut(text, ".")
	hasRun := strings.Contains(strings.TrimLeft(fraction, "0"), "00000000") || strings.Contains(fraction, "99999999")
	return noteIf(len(text) >= 17 && hasRun, i18n.Text{
		EN: "binary floating point holds most decimal fractions only nearly, and the last digits show it; count money in whole cents",
		ZH: "二进制浮点数只能近似表示大多数小数，末尾几位就是误差；金额最好以“分”为单位存成整数",
	})
}

// packedReply is for the types that live inside a string.
func (s *scene) packedReply() []Note {
	switch s.Command.Name {
	case "pfadd":
		return noteIf(s.is("0") && len(s.Args) > 2, i18n.Text{
			EN: "0: no register changed, which does not prove that the element was seen before",
			ZH: "0 表示内部寄存器没有变化，并不能证明这个元素之前出现过",
		})
	case "pfcount":
		return noteIf(len(s.first.Text) > 2, i18n.Text{EN: "this is an estimate, with a standard error of 0.81%", ZH: "这是估算值，标准误差为 0.81%"})
	case "setbit":
		return noteIf(!s.is(s.arg(3)), i18n.Text{EN: "the reply is the bit's old value; the new one was set", ZH: "返回的是这一位原来的值；新值已经写入"})
	case "bitcount":
		return s.rangeInBytes(4)
	case "bitpos":
		return s.rangeInBytes(4, 5)
	case "bitfield":
		return noteIf(s.holds(resp.Null), i18n.Text{
			EN: "(nil): OVERFLOW FAIL refused that one operation; any others ran", ZH: "(nil) 表示该操作因 OVERFLOW FAIL 被拒绝；其他操作不受影响",
		})
	}
	return nil
}

// rangeInBytes speaks up if the command has one of these numbers of words, and so a range with no unit.
func (s *scene) rangeInBytes(lengths ...int) []Note {
	for _, length := range lengths {
		if len(s.Args) == length && (s.call().Arg("start") != "0" || s.call().Has("end") && s.call().Arg("end") != "-1") {
			return note(i18n.Text{EN: "the range counts bytes, not bits (from Redis 7.0, add BIT after it)", ZH: "这里的范围按字节算，而不是按位（Redis 7.0 起可以在范围后面加 BIT）"})
		}
	}
	return nil
}
