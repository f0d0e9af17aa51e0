package tui

import (
	"slices"
	"strconv"

	"redisim/engine/i18n"
	"redisim/repl"
	"redisim/repl/live"
	"redisim/repl/styled"
)

// lessonList is the session's answer to F2.
type lessonList []repl.LessonRow

// askForLessons reads the progress file on the session's goroutine.
func askForLessons(s *repl.Session) live.Event {
	status := s.Status()
	rows, _ := repl.ListLessons("", "", status.Lang, status.ASCII) // only a filter can fail
	return lessonList(rows)
}

// browse opens the list at the lesson being played, or else at the first that is not done.
func (m *model) browse(lessons lessonList) {
	browser, ellipsis, done := &overlay{key: lessonsKey}, m.glyphs().Ellipsis, 0
	for _, l := range lessons {
		browser.choices = append(browser.choices, l.ID)
		if l.Done {
			done++
		}
	}
	browser.title = styled.Strong.Line(m.say(i18n.Text{EN: "Lessons", ZH: "课程"})).
		Add(styled.Faint, m.say(i18n.Text{EN: " %d of %d done", ZH: " 已完成 %d / %d"}.With(done, len(lessons))))
	browser.lines = func(width int) []styled.Line { return lessons.lines(width, ellipsis) }
	at := slices.Index(browser.choices, m.input.State.Lesson.ID)
	if at < 0 {
		at = slices.IndexFunc(lessons, func(l repl.LessonRow) bool { return !l.Done })
	}
	m.overlay = browser
	m.move(overlayPane, at)
}

// lines names a topic at its first lesson only. A title gives way to the progress after it.
func (list lessonList) lines(width int, ellipsis string) []styled.Line {
	topicWidth, titleWidth, progressWidth := 0, 0, 0
	for _, l := range list {
		topicWidth = max(topicWidth, styled.Width(l.Topic))
		titleWidth = max(titleWidth, styled.Width(l.Title))
		progressWidth = max(progressWidth, l.Progress.Width())
	}
	lines := make([]styled.Line, len(list))
	for i, l := range list {
		var topic styled.Line
		if i == 0 || l.Topic != list[i-1].Topic {
			topic = styled.Keyword.Line(l.Topic)
		}
		start := styled.Join(topic.Pad(topicWidth), styled.Faint.Line(strconv.Itoa(i+1)+"  ").PadLeft(5))
		room := clamp(titleWidth, width-start.Width()-progressWidth-1)
		lines[i] = styled.Join(start, styled.Plain.Line(l.Title).Fit(room, ellipsis), styled.Spaces(1), l.Progress)
	}
	return lines
}
