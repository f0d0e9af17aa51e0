package repl

import (
	"bytes"
	"strings"

	"redisim/engine/i18n"
	"redisim/repl/format"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// bytesPerPagedLine bounds a page whose lines are very long.
const bytesPerPagedLine = 256

// showPaged is show for plain text that may be long.
func (s *Session) showPaged(text []byte) {
	s.turnPage(format.Printed(text), func(page []byte) { s.show(styled.Plain.Lines(string(page))...) })
}

// turnPage puts out the next page, and keeps the rest for :more.
func (s *Session) turnPage(pager *format.Pager, putOut func(page []byte)) {
	text, whole := pager.Peek(s.options.PageLines * bytesPerPagedLine)
	page, unread := cutPage(text, s.options.PageLines)
	pager.Take(len(page))
	putOut(page)
	switch s.unread = pager; {
	case !whole:
		s.note(i18n.Text{EN: "the whole reply has %s; :more shows the next page", ZH: "整条回复共 %s；输入 :more 显示下一页"}, narrate.Bytes(pager.Size()))
	case len(unread) > 0:
		left := narrate.Lines(bytes.Count(unread, []byte("\n")))
		s.note(i18n.Text{EN: "%s left; :more shows the next page", ZH: "还剩 %s；输入 :more 显示下一页"}, left)
	default:
		s.unread = nil
	}
}

func cutPage(text []byte, lines int) (page, rest []byte) {
	if lines == 0 {
		return text, nil
	}
	window, end := styled.Excerpt(text, lines*bytesPerPagedLine, ""), 0
	for line := range strings.Lines(window) {
		end += len(line)
		if lines--; lines == 0 {
			break
		}
	}
	return text[:end], text[end:]
}

func (s *Session) more([]string) error {
	if s.unread == nil {
		return i18n.Text{EN: "the last reply has been shown in full", ZH: "上一条回复已经全部显示"}
	}
	s.turnPage(s.unread, func(page []byte) { s.print(s.bench.current, page, nil) })
	return nil
}
