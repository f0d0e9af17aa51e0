package lessons

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

// Limits on a lesson or an answer file. Each exercise replays the lesson up to itself, so their
// number bounds the cost of a check.
const (
	MaxFileSize  = 4 << 20
	maxProseSize = 32 << 10
	maxExercises = 100
)

var (
	errTooLarge     = i18n.Text{EN: "the file is larger than %d MB", ZH: "文件超过了 %d MB"}
	errControl      = i18n.Text{EN: "the line holds the control character %q", ZH: "这一行含有控制字符 %q"}
	errLongProse    = i18n.Text{EN: "an explanation is longer than %d KB", ZH: "一段讲解超过了 %d KB"}
	errManyExercise = i18n.Text{EN: "a lesson holds at most %d exercises", ZH: "一课最多只能有 %d 道练习"}
	errNoBlock      = i18n.Text{
		EN: "the lesson has no commands; put them between a line ```console and a line ```",
		ZH: "这一课没有任何命令；请把命令写在 ```console 和 ``` 两行之间",
	}
	errBlockOption = i18n.Text{
		EN: "unknown block option %q; there are raw, no-raw and, for a console block, setup",
		ZH: "未知的代码块选项 %q；可用的有 raw、no-raw，console 块还可以用 setup",
	}
)

// Parse reads a lesson from the text of its file. An error is a *Problem.
func Parse(file, text string) (*Lesson, error) {
	l := &Lesson{ID: idOf(file), File: file, Version: version.Default, Seed: 1}
	var problem *Problem
	if l.lines, problem = splitLines(file, text); problem == nil {
		problem = l.parse()
	}
	if problem != nil {
		return nil, problem
	}
	return l, nil
}

func idOf(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	name = strings.TrimSuffix(name, path.Ext(name))
	if rest, ok := strings.CutPrefix(strings.TrimLeft(name, "0123456789"), "-"); ok && rest != "" {
		return rest
	}
	return name
}

// noBreakSpace is what a transcript that was copied from a web page has for a space.
const noBreakSpace = "\u00a0"

// splitLines refuses control characters, so that nothing in a file can reach a terminal or an export.
func splitLines(file, text string) ([]string, *Problem) {
	if len(text) > MaxFileSize {
		return nil, &Problem{File: file, Line: 1, Message: errTooLarge.With(MaxFileSize >> 20)}
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", noBreakSpace, " ").Replace(text), "\n")
	for i, line := range lines {
		for _, r := range line {
			if unicode.IsControl(r) && r != '\t' {
				return nil, &Problem{File: file, Line: i + 1, Message: errControl.With(r)}
			}
		}
	}
	return lines, nil
}

// source is a run of a file's lines: those from first up to, but not including, end, counted from 1.
type source struct{ first, end int }

func (l *Lesson) line(number int) string { return l.lines[number-1] }

func (l *Lesson) parse() *Problem {
	body, problem := l.parseHeader()
	if problem != nil {
		return problem
	}
	body = l.takeTitle(body)
	fences, problem := l.findFences(body)
	if problem != nil {
		return problem
	}
	b := stepBuilder{lesson: l}
	for _, f := range fences {
		b.prose.addMarked(l.lines[body-1 : f.open-1])
		if problem := b.addFence(f); problem != nil {
			return problem
		}
		body = f.close + 1
	}
	b.prose.addMarked(l.lines[body-1:])
	if len(l.Steps) == 0 && len(b.step.Setup) == 0 {
		return l.problem(1, errNoBlock)
	}
	return b.endStep(len(l.lines))
}

// A stepBuilder gathers prose and set-up until a block completes their step.
type stepBuilder struct {
	lesson    *Lesson
	step      Step
	prose     proseBuilder
	exercises int
}

func (b *stepBuilder) addFence(f fence) (problem *Problem) {
	l := b.lesson
	kind := l.kindOf(f)
	if kind == "" {
		b.prose.addVerbatim(l.lines[f.open-1 : f.close])
		return nil
	}
	b.prose.unmark()
	mode, isSetup, problem := l.blockOptions(f, kind)
	switch {
	case problem != nil:
		return problem
	case isSetup:
		setup, problem := l.parseCommands(f.content(), mode)
		b.step.SetupFirst = b.prose.text().EN == ""
		b.step.Setup = append(b.step.Setup, setup...)
		return problem
	case kind == "console":
		b.step.Commands, problem = l.parseCommands(f.content(), mode)
	case b.exercises == maxExercises:
		return l.problem(f.open, errManyExercise, maxExercises)
	default:
		b.exercises++
		b.step.Exercise, problem = l.parseExercise(f, kind, mode, b.exercises)
	}
	if problem != nil {
		return problem
	}
	return b.endStep(f.open)
}

func (b *stepBuilder) endStep(line int) *Problem {
	step := b.step
	step.Prose = b.prose.text()
	b.step, b.prose = Step{}, proseBuilder{}
	if max(len(step.Prose.EN), len(step.Prose.ZH)) > maxProseSize {
		return b.lesson.problem(line, errLongProse, maxProseSize>>10)
	}
	if step.Prose.EN != "" || len(step.commands()) > 0 || step.Exercise != nil {
		b.lesson.Steps = append(b.lesson.Steps, &step)
	}
	return nil
}

// kindOf gives "console", "predict" or "task", or nothing for a block that is only shown.
// A transcript is a console block whatever the teacher called it, unless that is "text".
func (l *Lesson) kindOf(f fence) string {
	if slices.Contains([]string{"console", "predict", "task"}, f.language) {
		return f.language
	}
	for _, line := range l.lines[f.open : f.close-1] {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if _, ok := cutPrompt(line); ok && f.language != "text" && line[0] != '>' {
			return "console"
		}
		break
	}
	return ""
}

func (l *Lesson) blockOptions(f fence, kind string) (mode Mode, isSetup bool, problem *Problem) {
	for _, option := range f.options {
		switch {
		case option == "raw":
			mode = Raw
		case option == "no-raw":
			mode = Quoted
		case option == "setup" && kind == "console":
			isSetup = true
		default:
			return 0, false, l.problem(f.open, errBlockOption, option)
		}
	}
	return mode, isSetup, nil
}
