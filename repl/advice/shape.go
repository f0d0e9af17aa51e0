package advice

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/repl/spell"
	"redisim/repl/typed"
)

func (s *scene) usage() []Note {
	return note(i18n.Text{EN: "syntax: %s", ZH: "语法：%s"}, typed.Usage(s.call().Command, s.Engine.Version()))
}

// wrongShape explains too many or too few arguments, and an option that is none.
func (s *scene) wrongShape() []Note {
	if !s.says("wrong number of", "syntax error", "unknown subcommand", "Unsupported option", "unknown argument",
		"Unrecognized", "unsupported unit", "exactly one of", "Mandatory argument", "The `num", "Number of") {
		return nil
	}
	call := s.call()
	switch {
	case len(call.Args) > typed.MaxWords:
		return s.usage()
	case !call.Fits():
		return append(s.strayWord(), s.usage()...)
	case slices.ContainsFunc(call.Readings, syntax.Reading.Complete) || len(call.Args) == 0 || s.misplaced():
		return s.usage()
	}
	return append(note(i18n.Text{EN: "missing at the end: %s", ZH: "末尾缺少：%s"}, call.Readings[0].Missing()), s.usage()...)
}

// misplaced reports whether a word stands where a number belongs, so that what is missing is not at the end.
func (s *scene) misplaced() bool {
	return slices.ContainsFunc(s.call().All((*syntax.Node).IsNumber), func(word string) bool {
		return !isFloat(word) && !isBound(word)
	})
}

// strayWord speaks of the first word that the syntax has no place for.
func (s *scene) strayWord() []Note {
	call := s.call()
	word := call.Args[len(call.Labels)]
	var next []string
	for _, node := range call.Readings[0].Next() {
		if node.Kind == syntax.Token {
			next = append(next, node.Word)
		}
	}
	if call.IsKeyword(word) {
		// The commands of these groups take their parts in more orders than their syntax shows.
		if s.Command.Group == "geo" || s.Command.Group == "stream" || !s.says("syntax error") {
			return nil
		}
		return note(i18n.Text{EN: "%s cannot stand there, or not with the options before it", ZH: "%s 不能放在这里，或者不能与前面的选项同时使用"}, strings.ToUpper(word))
	}
	if nearest := spell.Nearest(word, next); nearest != nil && len(word) > 2 {
		return didYouMean(nearest)
	}
	if len(call.Labels) == 0 {
		return nil
	}
	switch last := call.Labels[len(call.Labels)-1]; {
	case slices.Contains(next, "EX") && whyNoInteger(word) == nil:
		return note(i18n.Text{EN: "a time to live needs its option, as in EX %s", ZH: "过期时间前面要写选项，如 EX %s"}, word)
	case slices.Contains([]string{"value", "element", "member", "message"}, last.Word):
		return note(i18n.Text{
			EN: `%s has no place here; text with spaces needs "quotes"`, ZH: "%s 是多余的；含空格的内容要加英文双引号",
		}, s.name(word))
	}
	return note(i18n.Text{EN: "%s has no place here", ZH: "这里不能写 %s"}, s.name(word))
}

// Escapes points out a backslash in double quotes that is no escape, and so vanishes.
func Escapes(line string) []Note {
	if len(line) > maxWord || !strings.Contains(line, `\`) {
		return nil
	}
	for _, word := range resp.Words(line) {
		rest := line[word.Start:word.End]
		if !word.Quoted || !strings.HasSuffix(rest, `"`) {
			continue
		}
		_, rest, _ = strings.Cut(rest, `"`)
		for at := 0; at+1 < len(rest); at++ {
			if rest[at] != '\\' {
				continue
			}
			if at++; rest[at] < 0x80 && !strings.Contains(`nrtabx"'\`, rest[at:at+1]) {
				return note(i18n.Text{
					EN: `\%[1]c is no escape, so it stands for a plain %[1]c; write \\ for a backslash and \x00 for a zero byte`,
					ZH: `\%[1]c 不是转义序列，只表示字符 %[1]c；反斜杠要写成 \\，零字节要写成 \x00`,
				}, rest[at])
			}
		}
	}
	return nil
}
