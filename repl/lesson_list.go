package repl

import (
	"fmt"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/progress"
	"redisim/repl/styled"
)

// LessonRow is a built-in lesson in a list.
type LessonRow struct {
	ID, Topic, Title string
	Done             bool
	// Progress is empty until the student has begun.
	Progress styled.Line
	// Line has the id, the title, the topic and the student's progress, in columns.
	Line styled.Line
}

// ListLessons gives a row for each lesson on a topic and of a tutorial; an empty name keeps all.
func ListLessons(topic, tutorial string, lang i18n.Lang, ascii bool) ([]LessonRow, error) {
	chosen := lessons.Filter(lessons.Course(), topic, tutorial)
	if len(chosen) == 0 {
		return nil, noLessonMatches()
	}
	all := progress.Load()
	var cells [][]styled.Line
	rows := make([]LessonRow, len(chosen))
	for i, l := range chosen {
		rows[i] = LessonRow{
			ID: l.ID, Topic: l.Topic, Title: l.Title.In(lang), Done: all[l.ID].Done,
			Progress: progressLine(l, all[l.ID], lang, styled.GlyphsFor(ascii)),
		}
		about := l.Topic
		if sections := l.SectionsOf(tutorial); tutorial != "" {
			about = strings.Join(slices.Compact([]string{sections[0], sections[len(sections)-1]}), "-")
		}
		row := []styled.Line{styled.Key.Line(l.ID), styled.Faint.Line(about), styled.Plain.Line(rows[i].Title)}
		if rows[i].Progress != nil {
			row[2] = styled.Join(row[2], styled.Spaces(2), rows[i].Progress)
		}
		cells = append(cells, row)
	}
	for i, line := range styled.Table(cells) {
		rows[i].Line = line
	}
	return rows, nil
}

func progressLine(l *lessons.Lesson, p lessons.Progress, lang i18n.Lang, glyphs *styled.Glyphs) styled.Line {
	switch {
	case p.Done:
		solved := i18n.Text{EN: " %d/%d solved", ZH: " 解出 %d/%d"}.Format(lang, p.Count(lessons.Solved), len(l.Exercises()))
		return styled.Good.Line(glyphs.Check + solved)
	case p.Step > 0:
		return styled.Change.Line(i18n.Text{EN: "step %s", ZH: "第 %s 步"}.Format(lang, fmt.Sprintf("%d/%d", p.Step, len(l.Steps))))
	}
	return nil
}

func noLessonMatches() error {
	var topics, tutorials []string
	for _, l := range lessons.Course() {
		topics = append(topics, l.Topic)
		for _, section := range l.Covers {
			tutorials = append(tutorials, section.Tutorial)
		}
	}
	names := func(all []string) string { return strings.Join(slices.Compact(slices.Sorted(slices.Values(all))), " ") }
	return i18n.Text{
		EN: "no lesson matches; the topics are %s, and the tutorials %s",
		ZH: "没有符合条件的课程；主题有 %s，教程有 %s",
	}.With(names(topics), names(tutorials))
}

// listLessons takes a number for a tutorial, and any other word for a topic.
func (s *Session) listLessons(args []string) error {
	topic, tutorial := strings.Join(args, ""), ""
	if strings.Trim(topic, "0123456789") == "" {
		topic, tutorial = "", topic
	}
	rows, err := ListLessons(topic, tutorial, s.options.Lang, s.options.ASCII)
	if err != nil {
		return err
	}
	for _, row := range rows {
		s.show(row.Line)
	}
	s.note(i18n.Text{EN: "start one with its id, as in :lesson %s", ZH: "用课程的 id 开始一课，例如 :lesson %s"}, rows[0].ID)
	return nil
}
