package lessons

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"redisim/engine/i18n"
)

var (
	errDiffers   = i18n.Text{EN: "the reply to %s differs", ZH: "%s 的返回结果不一致"}
	errFails     = i18n.Text{EN: "%s fails: %s", ZH: "%s 执行失败：%s"}
	errUnmarked  = i18n.Text{EN: "%s waits without a timeout; mark it [waits]", ZH: "%s 会一直等待；请标上 [waits]"}
	errNoWait    = i18n.Text{EN: "%s is marked [waits], but it does not wait", ZH: "%s 标了 [waits]，但它并没有等待"}
	errPresolved = i18n.Text{EN: "the task is solved before the student does anything", ZH: "学生还没动手，这道题就已经通过了"}
	errSolution  = i18n.Text{EN: "the solution fails: %s", ZH: "参考答案没有通过：%s"}
	errWrong     = i18n.Text{EN: "the wrong answer passes", ZH: "错误答案也通过了"}
	errAskVaries = i18n.Text{EN: "the reply to %s varies, so nobody can predict it", ZH: "%s 的返回结果不固定，无法预测"}
)

// CheckAll checks lessons side by side, and gives the problems of each.
func CheckAll(ctx context.Context, open Opener, all []*Lesson) [][]*Problem {
	problems := make([][]*Problem, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, l := range all {
		group.Go(func() error {
			problems[i] = l.Check(ctx, open)
			return nil
		})
	}
	_ = group.Wait() // no check gives an error
	return problems
}

// Check replays the lesson and tries its exercises, and gives all that is not as the file says.
func (l *Lesson) Check(ctx context.Context, open Opener) []*Problem {
	var problems []*Problem
	r := &replay{console: open(l.start())}
	afterChance := false
	for _, step := range l.Steps {
		for _, c := range step.commands() {
			problems = append(problems, l.checkCommand(c, r.run(ctx, c)))
			afterChance = afterChance || c.Match == Varies
		}
		switch {
		case step.Exercise == nil:
		case step.Exercise.Kind == Task:
			problems = append(problems, l.checkTask(ctx, open, step))
		default:
			problems = append(problems, l.checkPrediction(ctx, open, step, afterChance))
		}
	}
	return slices.DeleteFunc(problems, func(p *Problem) bool { return p == nil })
}

// checkRuns finds what no reply in the file can put right.
func (l *Lesson) checkRuns(c *Command, result Result) *Problem {
	switch {
	case result.Err != nil:
		return l.problem(c.Line, errFails, excerpt(c.Text), i18n.Of(result.Err))
	case result.Lacks != nil:
		return l.problem(c.Line, i18n.Of(result.Lacks))
	}
	return nil
}

func (l *Lesson) checkCommand(c *Command, result Result) *Problem {
	if problem := l.checkRuns(c, result); problem != nil {
		return problem
	}
	switch {
	case c.IsRedis() && result.Waiting && !c.Waits:
		return l.problem(c.Line, errUnmarked, excerpt(c.Text))
	case c.Waits && !result.Waiting:
		return l.problem(c.Line, errNoWait, excerpt(c.Text))
	case IsView(c.Text) || c.Agrees(result):
		return nil
	}
	problem := l.problem(c.Line, errDiffers, excerpt(c.Text))
	problem.Expected, problem.Actual = c.Lines, result.transcript()
	return problem
}

func (l *Lesson) checkTask(ctx context.Context, open Opener, step *Step) *Problem {
	e := step.Exercise
	untouched := l.try(ctx, open(l.start()), step, nil)
	for i, result := range untouched.checks {
		if result.Lacks != nil {
			return l.checkRuns(e.Checks[i], result)
		}
	}
	if e.judgeTask(untouched).Solved {
		return l.problem(e.Line, errPresolved)
	}
	if len(e.Solution) > 0 {
		if verdict := l.Judge(ctx, open, step, e.Solution); !verdict.Solved {
			problem := l.problem(e.Line, errSolution, verdict.Reason)
			problem.Expected, problem.Actual = verdict.Expected, verdict.Actual
			return problem
		}
	}
	if len(e.Wrong) > 0 && l.Judge(ctx, open, step, e.Wrong).Solved {
		return l.problem(e.Line, errWrong)
	}
	return nil
}

// checkPrediction looks for a varying reply only where there can be one, since that takes many replays.
func (l *Lesson) checkPrediction(ctx context.Context, open Opener, step *Step, afterChance bool) *Problem {
	e := step.Exercise
	t := l.try(ctx, open(l.start()), step, e.Commands)
	for i, result := range t.results {
		if problem := l.checkRuns(e.Commands[i], result); problem != nil {
			return problem
		}
		afterChance = afterChance || e.Commands[i].usesChance()
	}
	asked, truth := *e.asked(), t.last()
	if afterChance && l.predictionVaries(ctx, open, step, truth) || asked.Match == Varies || asked.dependsOnServer(truth) {
		return l.problem(asked.Line, errAskVaries, excerpt(asked.Text))
	}
	if truth.Waiting {
		return l.problem(asked.Line, errFails, excerpt(asked.Text), missWaits)
	}
	if e.prediction != nil && !e.judgePrediction(truth, e.Solution).Solved {
		asked.Lines, asked.Line = e.Solution, e.prediction.Line
		if problem := l.checkCommand(&asked, truth); problem != nil {
			return problem
		}
	}
	if len(e.Wrong) > 0 && e.judgePrediction(truth, e.Wrong).Solved {
		return l.problem(e.Line, errWrong)
	}
	return nil
}

// excerpt shortens a command for a message.
func excerpt(text string) string {
	const limit = 60
	if runes := []rune(text); len(runes) > limit {
		text = string(runes[:limit]) + "..."
	}
	return "`" + text + "`"
}
