package lessons

import (
	"strings"

	"redisim/engine/i18n"
)

// A proseBuilder sorts the lines of an explanation by language.
type proseBuilder struct {
	en, zh   []string
	language string // "en", "zh", or anything else for both
}

// cutMark splits a line such as "[hint en] Text" into "hint en" and "Text".
// A Markdown link, "[en](...)", is no mark.
func cutMark(line string) (mark, rest string) {
	inside, ok := strings.CutPrefix(strings.TrimSpace(line), "[")
	mark, rest, closed := strings.Cut(inside, "]")
	if !ok || !closed || strings.HasPrefix(rest, "(") {
		return "", ""
	}
	return strings.ToLower(mark), strings.TrimSpace(rest)
}

func (p *proseBuilder) addMarked(lines []string) {
	for _, line := range lines {
		if mark, rest := cutMark(line); mark == "en" || mark == "zh" || mark == "all" {
			p.language = mark
			p.addVerbatim([]string{""}) // a mark starts a paragraph
			line = rest
		}
		p.addVerbatim([]string{line})
	}
}

func (p *proseBuilder) addVerbatim(lines []string) {
	if p.language != "zh" {
		p.en = append(p.en, lines...)
	}
	if p.language != "en" {
		p.zh = append(p.zh, lines...)
	}
}

// unmark ends the reach of a language mark.
func (p *proseBuilder) unmark() {
	p.language = ""
	p.addVerbatim([]string{""})
}

func (p *proseBuilder) text() i18n.Text {
	join := func(lines []string) string { return strings.TrimSpace(strings.Join(lines, "\n")) }
	return inBoth(i18n.Text{EN: join(p.en), ZH: join(p.zh)})
}
