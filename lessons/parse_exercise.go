package lessons

import (
	"slices"
	"strconv"
	"strings"

	"redisim/engine/i18n"
)

var (
	errSection    = i18n.Text{EN: "a %s block has no section [%s]", ZH: "%s 块里不能有 [%s]"}
	errTwice      = i18n.Text{EN: "the section [%s] stands here twice", ZH: "[%s] 在这里出现了两次"}
	errOwnLine    = i18n.Text{EN: "[%s] stands on a line of its own", ZH: "[%s] 必须单独占一行"}
	errLimit      = i18n.Text{EN: "a limit is a number from 1 up, as in [limit 1]", ZH: "limit 必须是正整数，例如 [limit 1]"}
	errHintMark   = i18n.Text{EN: "a hint starts with [hint], [hint en] or [hint zh]", ZH: "提示须以 [hint]、[hint en] 或 [hint zh] 开头"}
	errNoQuestion = i18n.Text{EN: "a prediction ends with the Redis command to predict", ZH: "预测题的最后一行必须是要预测的 Redis 命令"}
	errNoJudge    = i18n.Text{EN: "a task needs [check] or [reply]", ZH: "任务题需要 [check] 或 [reply]"}
	errLoose      = i18n.Text{
		EN: "this line belongs under a section, such as [solution]",
		ZH: "这一行应该写在某个小节下面，例如 [solution]",
	}
)

// A part is one section of an exercise: "[name argument] text" and the lines under it.
type part struct {
	name, argument, text string
	line                 int
	body                 source
}

func cutSection(line string) (p part, ok bool) {
	mark, text := cutMark(line)
	name, argument, _ := strings.Cut(mark, " ")
	ok = slices.Contains([]string{"check", "reply", "limit", "hint", "solution", "wrong"}, name)
	return part{name: name, argument: argument, text: text}, ok
}

// splitSections gives the lines above the first section, and the sections.
func (l *Lesson) splitSections(s source) (top source, parts []part) {
	for n := s.end - 1; n >= s.first; n-- {
		if p, ok := cutSection(l.line(n)); ok {
			p.line, p.body = n, source{n + 1, s.end}
			parts = append(parts, p)
			s.end = n
		}
	}
	slices.Reverse(parts)
	return s, parts
}

func (l *Lesson) parseExercise(f fence, kind string, mode Mode, number int) (*Exercise, *Problem) {
	e := &Exercise{Kind: Task, Number: number, Line: f.open, mode: mode}
	top, parts := l.splitSections(f.content())
	problem := l.refuseLoose(top)
	if kind == "predict" {
		problem = l.parseQuestion(e, top)
	}
	seen := map[string]bool{}
	for _, p := range parts {
		switch {
		case problem != nil:
		case p.name == "hint":
			problem = l.parseHint(e, p)
		case seen[p.name]:
			problem = l.problem(p.line, errTwice, p.name)
		case p.text != "":
			problem = l.problem(p.line, errOwnLine, p.name)
		case e.Kind == Task:
			problem = l.parseTaskSection(e, p)
		default:
			problem = l.parsePredictionSection(e, p)
		}
		seen[p.name] = true
	}
	for i, hint := range e.Hints {
		e.Hints[i] = inBoth(hint)
	}
	if problem == nil && e.Kind == Task && e.Reply == nil && len(e.Checks) == 0 {
		problem = l.problem(f.open, errNoJudge)
	}
	return e, problem
}

func (l *Lesson) refuseLoose(s source) *Problem {
	if _, n := l.nextText(s.first); n < s.end {
		return l.problem(n, errLoose)
	}
	return nil
}

func (l *Lesson) parseQuestion(e *Exercise, s source) (problem *Problem) {
	if e.Commands, problem = l.parseCommands(s, e.mode); problem != nil {
		return problem
	}
	if len(e.Commands) == 0 || !e.asked().IsRedis() {
		return l.problem(e.Line, errNoQuestion)
	}
	e.Kind = PredictReply
	if e.asked().is("object encoding") {
		e.Kind = PredictEncoding
	}
	return nil
}

// parseHint pairs a hint with the one before it, if that lacks just this language.
func (l *Lesson) parseHint(e *Exercise, p part) *Problem {
	text := strings.TrimSpace(p.text + "\n" + strings.Join(l.lines[p.body.first-1:p.body.end-1], "\n"))
	half := func(hint *i18n.Text) *string {
		if p.argument == "zh" {
			return &hint.ZH
		}
		return &hint.EN
	}
	switch {
	case len(text) > maxProseSize:
		return l.problem(p.line, errLongProse, maxProseSize>>10)
	case p.argument == "":
		e.Hints = append(e.Hints, i18n.Both(text))
	case p.argument == "en" || p.argument == "zh":
		if len(e.Hints) == 0 || *half(&e.Hints[len(e.Hints)-1]) != "" {
			e.Hints = append(e.Hints, i18n.Both(""))
		}
		*half(&e.Hints[len(e.Hints)-1]) = text
	default:
		return l.problem(p.line, errHintMark)
	}
	return nil
}

func (l *Lesson) parsePredictionSection(e *Exercise, p part) *Problem {
	reply := l.parseReply(p.line, p.body.end, e.mode)
	switch p.name {
	case "solution":
		e.prediction, e.Solution = &reply.Expected, reply.Lines
		e.asked().Match = max(e.asked().Match, reply.Match)
	case "wrong":
		e.Wrong = reply.Lines
	default:
		return l.problem(p.line, errSection, "predict", p.name)
	}
	return l.refuseLoose(source{reply.end + 1, p.body.end})
}

func (l *Lesson) parseTaskSection(e *Exercise, p part) (problem *Problem) {
	switch p.name {
	case "check":
		e.Checks, problem = l.parseCommands(p.body, e.mode)
	case "reply":
		e.Reply = &l.parseReply(p.line, p.body.end, e.mode).Expected
		problem = l.refuseLoose(source{e.Reply.end + 1, p.body.end})
	case "limit":
		if e.Limit, _ = strconv.Atoi(p.argument); e.Limit < 1 {
			return l.problem(p.line, errLimit)
		}
		problem = l.refuseLoose(p.body)
	case "solution":
		e.Solution, problem = l.parseAnswer(p.body)
	case "wrong":
		e.Wrong, problem = l.parseAnswer(p.body)
	}
	return problem
}

// parseAnswer reads the commands of a task's answer.
func (l *Lesson) parseAnswer(s source) ([]string, *Problem) {
	answer := commandsIn(l.lines[s.first-1 : s.end-1])
	for _, line := range answer {
		if !IsPlayable(line) {
			return nil, l.problem(s.first-1, notPlayable(line))
		}
	}
	return answer, nil
}

// commandsIn takes the commands from lines that are a transcript, or else are all commands.
func commandsIn(lines []string) []string {
	var prompted, bare []string
	for _, line := range lines {
		switch text, isPrompted := cutPrompt(line); {
		case text == "":
		case isPrompted:
			prompted = append(prompted, text)
		default:
			bare = append(bare, text)
		}
	}
	if len(prompted) > 0 {
		return prompted
	}
	return bare
}
