package lessons

import (
	"cmp"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

var (
	errHeaderOpen = i18n.Text{EN: "the header is not closed with ---", ZH: "文件头没有用 --- 结束"}
	errHeaderLine = i18n.Text{
		EN: "a header line starts with title:, title en:, title zh:, topic:, redis:, seed:, covers: or errata:",
		ZH: "文件头的每一行须以 title:、title en:、title zh:、topic:、redis:、seed:、covers: 或 errata: 开头",
	}
	errVersion  = i18n.Text{EN: "unknown Redis version %q; there are %v", ZH: "未知的 Redis 版本 %q；可用的有 %v"}
	errSeed     = i18n.Text{EN: "the seed %q is not a whole number", ZH: "种子 %q 不是非负整数"}
	errSections = i18n.Text{
		EN: "give a tutorial and then its sections, as in: 000 2.1 2.2",
		ZH: "请先写教程编号，再写章节号，例如：000 2.1 2.2",
	}
)

// nextText gives the first line from a number on that is not blank, trimmed, with its number.
func (l *Lesson) nextText(number int) (string, int) {
	for ; number <= len(l.lines); number++ {
		if text := strings.TrimSpace(l.line(number)); text != "" {
			return text, number
		}
	}
	return "", number
}

// parseHeader gives the first line after the header.
func (l *Lesson) parseHeader() (body int, problem *Problem) {
	text, open := l.nextText(1)
	if text != "---" {
		return 1, nil
	}
	for text, n := l.nextText(open + 1); text != ""; text, n = l.nextText(n + 1) {
		if text == "---" {
			return n + 1, nil
		}
		if err := l.setField(text); err != nil {
			return 0, l.problem(n, i18n.Of(err))
		}
	}
	return 0, l.problem(open, errHeaderOpen)
}

func (l *Lesson) setField(line string) (err error) {
	at := strings.IndexAny(line, ":：")
	if at < 0 {
		return errHeaderLine
	}
	value := strings.TrimSpace(string([]rune(line[at:])[1:]))
	switch strings.ToLower(strings.TrimSpace(line[:at])) {
	case "title":
		l.Title = i18n.Both(value)
	case "title en":
		l.Title.EN = value
	case "title zh":
		l.Title.ZH = value
	case "topic":
		l.Topic = strings.ToLower(value)
	case "redis":
		var ok bool
		if l.Version, ok = version.Parse(strings.Trim(value, `"'`)); !ok {
			return errVersion.With(value, version.All)
		}
	case "seed":
		if l.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return errSeed.With(value)
		}
	case "covers":
		l.Covers, err = appendSections(l.Covers, value)
	case "errata":
		l.Errata, err = appendSections(l.Errata, value)
	default:
		return errHeaderLine
	}
	return err
}

func appendSections(sections []Section, value string) ([]Section, error) {
	words := strings.Fields(strings.ReplaceAll(value, ",", " "))
	if len(words) < 2 {
		return nil, errSections
	}
	for _, number := range words[1:] {
		sections = append(sections, Section{Tutorial: words[0], Number: number})
	}
	return sections, nil
}

// takeTitle makes a leading heading the title of a lesson that has none, and gives the line after it.
func (l *Lesson) takeTitle(body int) int {
	text, n := l.nextText(body)
	if heading, ok := strings.CutPrefix(text, "# "); ok && l.Title == (i18n.Text{}) {
		l.Title, body = i18n.Both(strings.TrimSpace(heading)), n+1
	}
	l.Title = inBoth(cmp.Or(l.Title, i18n.Both(l.ID)))
	return body
}

// inBoth lets a text that was written in one language stand for the other too.
func inBoth(t i18n.Text) i18n.Text { return i18n.Text{EN: cmp.Or(t.EN, t.ZH), ZH: cmp.Or(t.ZH, t.EN)} }
