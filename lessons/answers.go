package lessons

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"redisim/engine/i18n"
)

// answerTime is how long one answer may run when a file is marked.
const answerTime = 2 * time.Second

// Answers are a student's answers to one lesson, by the exercises' numbers.
type Answers map[int][]string

var (
	errNoAnswers   = i18n.Text{EN: "this is no answer file: it has no line [exercise N]", ZH: "这不是答案文件：里面没有 [exercise N] 这样的行"}
	errOtherLesson = i18n.Text{EN: "these are answers to the lesson %q, not to %q", ZH: "这是课程 %q 的答案，不是 %q 的"}
	errNoExercise  = i18n.Text{EN: "the lesson has no [%s]", ZH: "这一课没有 [%s]"}
	missAnswer     = i18n.Text{EN: "no answer", ZH: "没有作答"}
)

// FormatAnswers gives the text of an answer file.
func (l *Lesson) FormatAnswers(answers Answers) string {
	var text strings.Builder
	fmt.Fprintf(&text, "[lesson %q]\n", l.ID)
	for _, e := range l.Exercises() {
		fmt.Fprintf(&text, "\n[exercise %d]\n", e.Number)
		for _, line := range answers[e.Number] {
			// The prompt keeps an answer from being read as a heading.
			fmt.Fprintf(&text, "> %s\n", visible(line))
		}
	}
	return text.String()
}

// CanReplace reports whether writing the answers over an old text loses nothing: that is as
// FormatAnswers wrote it, and has no answer to an exercise that they leave open.
func (l *Lesson) CanReplace(old string, answers Answers) bool {
	earlier, err := l.ParseAnswers("", old)
	for number, lines := range earlier {
		if len(lines) > 0 && len(answers[number]) == 0 {
			return false
		}
	}
	return err == nil && old == l.FormatAnswers(earlier)
}

// ParseAnswers reads an answer file. What stands above the first exercise, such as the student's
// name, is ignored. An error is a *Problem.
func (l *Lesson) ParseAnswers(file, text string) (Answers, error) {
	lines, problem := splitLines(file, text)
	if problem != nil {
		return nil, problem
	}
	answers, current := Answers{}, 0
	for i, line := range lines {
		mark, rest := cutMark(line)
		number, err := l.readHeading(mark)
		if _, repeated := answers[number]; repeated {
			err = errTwice.With(mark)
		}
		switch {
		case err != nil:
			return nil, &Problem{File: file, Line: i + 1, Message: i18n.Of(err)}
		case number > 0:
			current, answers[number] = number, []string{rest}
		case current > 0:
			answers[current] = append(answers[current], line)
		}
	}
	if current == 0 {
		return nil, &Problem{File: file, Line: 1, Message: errNoAnswers}
	}
	for number, lines := range answers {
		answers[number] = commandsIn(lines)
	}
	return answers, nil
}

// readHeading gives the number of the exercise that a mark starts, or 0.
func (l *Lesson) readHeading(mark string) (int, error) {
	name, argument, _ := strings.Cut(mark, " ")
	switch argument = strings.TrimSpace(argument); name {
	case "lesson":
		if id, err := strconv.Unquote(argument); err == nil {
			argument = id
		}
		if !strings.EqualFold(argument, l.ID) {
			return 0, errOtherLesson.With(argument, l.ID)
		}
	case "exercise":
		number, _ := strconv.Atoi(argument)
		if number < 1 || number > len(l.Exercises()) {
			return 0, errNoExercise.With(mark)
		}
		return number, nil
	}
	return 0, nil
}

// Mark judges each answer afresh, and gives a verdict for each of the lesson's exercises.
func (l *Lesson) Mark(ctx context.Context, open Opener, answers Answers) []Verdict {
	var verdicts []Verdict
	for _, step := range l.Steps {
		if step.Exercise == nil {
			continue
		}
		verdict := Verdict{Reason: missAnswer}
		if answer := answers[step.Exercise.Number]; len(answer) > 0 {
			limited, cancel := context.WithTimeout(ctx, answerTime)
			verdict = l.Judge(limited, open, step, answer)
			cancel()
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}
