package repl

import (
	"os"
	"path/filepath"
	"strings"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/statedir"
	"redisim/lessons/textfile"
	"redisim/repl/spell"
)

// LoadLesson gives the built-in lesson with an id, or else reads a lesson file.
func LoadLesson(name string) (*lessons.Lesson, error) {
	if l := lessons.Find(name); l != nil {
		return l, nil
	}
	if _, err := os.Stat(name); err != nil && !strings.ContainsAny(name, `./\`) {
		return nil, noSuchLesson(name)
	}
	text, err := textfile.Read(name)
	if err != nil {
		return nil, err
	}
	return lessons.Parse(name, text)
}

// noSuchLesson names the ids that hold the name, or else those that are spelt nearly like it.
func noSuchLesson(name string) error {
	var ids, similar []string
	for _, l := range lessons.Course() {
		if ids = append(ids, l.ID); strings.Contains(l.ID, strings.ToLower(name)) {
			similar = append(similar, l.ID)
		}
	}
	if similar == nil {
		similar = spell.Nearest(name, ids)
	}
	if len(similar) > 0 {
		return i18n.Text{EN: "there is no lesson or file %q. Similar: %s", ZH: "没有名为 %q 的课程或文件。相近的有：%s"}.With(name, strings.Join(similar, " "))
	}
	return i18n.Text{
		EN: "there is no lesson or file %q; `redisim lesson list` and :lessons list the lessons",
		ZH: "没有名为 %q 的课程或文件；用 `redisim lesson list` 或 :lessons 可以列出课程",
	}.With(name)
}

// progressKey tells a teacher's file from a built-in lesson, or another file, of the same name.
func progressKey(l *lessons.Lesson) string {
	if path, err := filepath.Abs(l.File); err == nil && lessons.Find(l.ID) != l {
		return path
	}
	return l.ID
}

// writeAnswers asks before it overwrites anything but its own earlier answers to the same lesson.
func (r *lessonRun) writeAnswers(args []string) error {
	s, path, answers := r.session, expandHome(args[0]), r.progress.Answers()
	if len(r.Lesson.Exercises()) == 0 {
		return i18n.Text{EN: "this lesson has no exercises", ZH: "这一课没有练习"}
	}
	if err := refuseSpecial(path); err != nil {
		return err
	}
	write := func() error {
		if err := statedir.WriteFile(path, []byte(r.Lesson.FormatAnswers(answers))); err != nil {
			return textfile.Explain(path, err)
		}
		s.note(i18n.Text{EN: "your answers are in %s", ZH: "你的答案已写入 %s"}, path)
		return nil
	}
	if old, _ := textfile.Read(path); holdsNothing(path) || r.Lesson.CanReplace(old, answers) {
		return write()
	}
	return s.confirm(i18n.Text{EN: "%s holds text or answers that would be lost. Overwrite it?", ZH: "%s 里原有的文字或答案会丢失。要覆盖它吗？"}.With(path), write)
}
