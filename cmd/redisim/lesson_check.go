package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/lessons/statedir"
	"redisim/lessons/textfile"
	"redisim/repl"
	"redisim/repl/styled"
)

func (a *app) checkCommand() *cobra.Command {
	var update bool
	var answers []string
	command := &cobra.Command{Use: "check", ValidArgsFunction: completeLesson, RunE: func(command *cobra.Command, names []string) error {
		switch {
		case len(answers) > 0 && (update || len(names) == 0):
			return i18n.Text{EN: "usage: redisim lesson check ID|FILE --answers FILE...", ZH: "用法：redisim lesson check ID|文件 --answers 文件..."}
		case len(answers) > 0:
			return a.markAnswers(command.Context(), names[0], append(answers, names[1:]...))
		case update && (len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return lessons.Find(name) != nil })):
			return i18n.Text{EN: "--update needs files; a built-in lesson cannot be changed", ZH: "--update 需要课程文件；内置课程不能修改"}
		}
		chosen, err := loadLessons(names)
		for i := 0; update && err == nil && i < len(chosen); i++ {
			chosen[i], err = a.updateLesson(command.Context(), chosen[i])
		}
		if err != nil {
			return err
		}
		return a.checkLessons(command.Context(), chosen)
	}}
	command.Flags().BoolVar(&update, "update", false, "")
	command.Flags().StringArrayVar(&answers, "answers", nil, "")
	return command
}

// loadLessons gives the whole course if no lesson is named.
func loadLessons(names []string) ([]*lessons.Lesson, error) {
	if len(names) == 0 {
		return lessons.Course(), nil
	}
	chosen := make([]*lessons.Lesson, len(names))
	for i, name := range names {
		var err error
		if chosen[i], err = repl.LoadLesson(name); err != nil {
			return nil, err
		}
	}
	return chosen, nil
}

// updateLesson rewrites a lesson's file if its replies change, and gives the lesson as it then stands.
func (a *app) updateLesson(ctx context.Context, l *lessons.Lesson) (*lessons.Lesson, error) {
	text, notes := l.Update(ctx, repl.OpenConsole)
	for _, note := range notes {
		a.complain(note)
	}
	updated, err := lessons.Parse(l.File, text)
	if err != nil || text == l.Source() {
		return updated, err
	}
	if err := statedir.WriteFile(l.File, []byte(text)); err != nil {
		return nil, textfile.Explain(l.File, err)
	}
	return updated, printLines(styled.Plain.Line(a.say(i18n.Text{EN: "%s: updated", ZH: "%s：已更新"}.With(l.File))))
}

func (a *app) checkLessons(ctx context.Context, chosen []*lessons.Lesson) error {
	var lines []styled.Line
	failed := 0
	for _, problems := range lessons.CheckAll(ctx, repl.OpenConsole, chosen) {
		failed += min(1, len(problems))
		for _, problem := range problems {
			lines = append(lines, styled.Error.Line(a.say(problem.Text())))
			lines = append(lines, repl.CompareReplies(problem.Expected, problem.Actual, a.options.Lang)...)
		}
	}
	summary := i18n.Text{EN: "lessons: %d passed, %d failed", ZH: "课程：%d 个通过，%d 个未通过"}.With(len(chosen)-failed, failed)
	if err := printLines(append(lines, styled.Plain.Line(a.say(summary)))...); err != nil || failed == 0 {
		return err
	}
	return errFailed
}

// markAnswers prints a row for each file. A file that cannot be read fails alone.
func (a *app) markAnswers(ctx context.Context, lesson string, files []string) error {
	l, err := repl.LoadLesson(lesson)
	if err != nil {
		return err
	}
	var rows [][]styled.Line
	for _, file := range files {
		solved, remarks := a.markFile(ctx, l, file)
		if len(remarks) > 0 {
			err = errFailed
		}
		row := []styled.Line{styled.Key.Line(file), styled.Number.Line(fmt.Sprintf("%d/%d", solved, len(l.Exercises())))}
		if len(remarks) > 0 {
			row = append(row, styled.Plain.Line(strings.Join(remarks, "; ")))
		}
		rows = append(rows, row)
	}
	if lost := printLines(styled.Table(rows)...); lost != nil {
		return lost
	}
	return err
}

func (a *app) markFile(ctx context.Context, l *lessons.Lesson, file string) (solved int, remarks []string) {
	var answers lessons.Answers
	text, err := textfile.Read(file)
	if err == nil {
		answers, err = l.ParseAnswers(file, text)
	}
	if err != nil {
		return 0, []string{i18n.Explain(err, a.options.Lang)}
	}
	for i, verdict := range l.Mark(ctx, repl.OpenConsole, answers) {
		if verdict.Solved {
			solved++
		} else {
			remarks = append(remarks, a.say(i18n.Text{EN: "exercise %d: %s", ZH: "练习 %d：%s"}.With(i+1, verdict.Reason)))
		}
	}
	return solved, remarks
}
