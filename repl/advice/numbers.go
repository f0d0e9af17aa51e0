package advice

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/syntax"
	"redisim/repl/spell"
	"redisim/repl/styled"
)

func isFloat(word string) bool {
	x, err := strconv.ParseFloat(word, 64)
	return err == nil && !math.IsNaN(x)
}

// whyNoInteger says what keeps Redis from reading a word as an integer, or gives nil if nothing does.
func whyNoInteger(word string) *i18n.Text {
	n, err := strconv.ParseInt(word, 10, 64)
	switch {
	case err == nil && strconv.FormatInt(n, 10) == word:
		return nil
	case err == nil:
		return new(i18n.Text{EN: "is not an integer's plain spelling, which is %d", ZH: "不是整数的标准写法，应写作 %d"}.With(n))
	case errors.Is(err, strconv.ErrRange) && strings.Trim(word, "-0123456789") == "":
		return &i18n.Text{EN: "does not fit in a signed 64-bit integer", ZH: "超出了 64 位有符号整数的范围"}
	case isFloat(word) && strings.Contains(word, "."):
		return &i18n.Text{EN: "has a decimal point", ZH: "带有小数点"}
	case isFloat(word) || isBound(word):
		return &i18n.Text{EN: "is not a plain integer", ZH: "不是普通的整数"}
	}
	return whyNoNumber(word)
}

// whyNoNumber is whyNoInteger for a number that may have a fraction.
func whyNoNumber(word string) *i18n.Text {
	character, isWide := spell.FirstWide(word)
	switch _, err := strconv.ParseFloat(word, 64); {
	case isFloat(word):
		return nil
	case errors.Is(err, strconv.ErrRange):
		return &i18n.Text{EN: "is too large for a double", ZH: "超出了双精度浮点数的范围"}
	case word == "":
		return &i18n.Text{EN: "is empty", ZH: "是空字符串"}
	case isFloat(strings.TrimSpace(word)):
		return &i18n.Text{EN: "has a space in it", ZH: "含有空白字符"}
	case isWide && (isFloat(spell.ASCII(word)) || isFloat(strings.ReplaceAll(word, "，", ""))):
		return new(i18n.Text{EN: "has a %s from a Chinese input method", ZH: "含有中文输入法打出的“%s”"}.With(character))
	case isFloat(strings.ReplaceAll(word, ",", "")):
		return &i18n.Text{EN: "has a comma in it", ZH: "含有逗号"}
	case '0' <= word[0] && word[0] <= '9' && isFloat(strings.TrimRight(word, "smhd秒分钟小时天")):
		return &i18n.Text{EN: "has a unit; write only the number", ZH: "带了单位，只写数字即可"}
	}
	return &i18n.Text{EN: "is not a number", ZH: "不是数字"}
}

func (s *scene) badNumber() []Note {
	switch {
	case s.says("hash value is not an integer"):
		return s.badField(whyNoInteger)
	case s.says("hash value is not a float"):
		return s.badField(whyNoNumber)
	case s.says("value is not an integer", "value is out of range", "numkeys should be", "count should be", "invalid first DB", "invalid second DB"):
		return firstOf(s.scoresForRanks, s.badArgument(s.wantsInteger, whyNoInteger), s.badCounter(whyNoInteger))
	case s.says("value is not a valid float", "weight value is not", "timeout is not a float", "need numeric"):
		return firstOf(s.badArgument(s.wantsFloat, whyNoNumber), s.badCounter(whyNoNumber))
	case s.says("min or max is not a float"):
		return note(i18n.Text{
			EN: "an end of the range is a score: 5, (5 to leave 5 out, -inf or +inf",
			ZH: "范围的两端要写分数：5、(5（不包含 5）、-inf 或 +inf",
		})
	}
	return nil
}

func (s *scene) wantsFloat(label *syntax.Node) bool {
	if label.Word == "increment" {
		return strings.HasSuffix(s.Command.Name, "float") || s.Command.Name == "zincrby"
	}
	return slices.Contains([]string{"score", "weight", "timeout", "float", "longitude", "latitude", "radius", "width", "height"}, label.Word)
}

func (s *scene) wantsInteger(label *syntax.Node) bool {
	call := s.call()
	switch label.Word {
	case "start", "stop", "end", "min", "max":
		name := s.Command.Name
		return s.Command.Group != "stream" && !s.byLex() && !call.Has("BYSCORE") && !strings.HasSuffix(name, "byscore") && name != "zcount"
	case "cursor":
		return false
	case "offset":
		return s.Command.Group != "bitmap"
	case "value":
		return s.Command.Name == "bitfield"
	case "threshold":
		return call.Has("MAXLEN")
	case "lowerbound", "upperbound":
		return !call.Has("BYFLOAT")
	}
	return label.IsNumber() && !s.wantsFloat(label) && !strings.HasSuffix(label.Word, "id")
}

// badArgument makes the rule that finds the first argument that is not the number it should be.
func (s *scene) badArgument(wants func(*syntax.Node) bool, why func(string) *i18n.Text) func() []Note {
	return func() []Note {
		call := s.call()
		for i, label := range call.Labels {
			if reason := why(call.Args[i]); wants(label) && reason != nil {
				notes := note(i18n.Text{EN: "%s stands for <%s>, and %s", ZH: "%s 在 <%s> 的位置上，但它%s"}, s.name(call.Args[i]), label.Word, *reason)
				if isFloat(call.Args[i]) {
					return append(notes, s.floatTwin(call.Args[i])...)
				}
				return append(notes, s.usage()...)
			}
		}
		return nil
	}
}

// badCounter makes the rule that says why a stored string cannot be counted with.
func (s *scene) badCounter(why func(string) *i18n.Text) func() []Note {
	return func() []Note {
		name := s.Command.Name
		if _, exists := s.subject(); !exists || !strings.HasPrefix(name, "incr") && !strings.HasPrefix(name, "decr") {
			return nil
		}
		return s.badStored(s.arg(1), styled.Excerpt(s.Engine.PeekString(s.DB, string(s.Args[1])), maxWord, ""), why)
	}
}

func (s *scene) badField(why func(string) *i18n.Text) []Note {
	if value, found := lookUp(s.arg(2), s.Engine.MemberNames(s.DB, s.arg(1))); found {
		return s.badStored(s.arg(2), value, why)
	}
	return nil
}

func (s *scene) badStored(holder, value string, why func(string) *i18n.Text) []Note {
	reason := why(value)
	if reason == nil || len(value) >= maxWord-4 {
		return nil
	}
	notes := note(i18n.Text{EN: "%s holds %s, which %s", ZH: "%s 的值是 %s，它%s"}, s.name(holder), s.name(value), *reason)
	return append(notes, s.floatTwin(value)...)
}

// floatTwin names the command that would take a fraction.
func (s *scene) floatTwin(word string) []Note {
	var twin string
	switch s.Command.Name {
	case "incr", "incrby", "decr", "decrby":
		twin = "INCRBYFLOAT"
	case "hincrby":
		twin = "HINCRBYFLOAT"
	}
	if twin == "" || !isFloat(word) || !strings.Contains(word, ".") {
		return nil
	}
	return note(i18n.Text{EN: "%s counts with fractions", ZH: "小数运算请用 %s"}, twin)
}

// scoresForRanks explains a range of scores given to a command that takes ranks.
func (s *scene) scoresForRanks() []Note {
	call := s.call()
	if s.Command.Name != "zrange" && s.Command.Name != "zrevrange" || call.Has("BYSCORE", "BYLEX") {
		return nil
	}
	isScore := func(word string) bool { return whyNoInteger(word) != nil && isFloat(strings.TrimPrefix(word, "(")) }
	if !slices.ContainsFunc(call.Named("start", "stop"), isScore) {
		return nil
	}
	return s.takesRanks()
}

func (s *scene) takesRanks() []Note {
	return note(i18n.Text{
		EN: "%s takes ranks, counted from 0; for a range of scores use %[1]sBYSCORE, or ZRANGE with BYSCORE",
		ZH: "%s 的范围是从 0 开始的排名；按分数查询请用 %[1]sBYSCORE，或给 ZRANGE 加上 BYSCORE",
	}, s.Command.Title())
}
