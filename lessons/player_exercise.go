package lessons

import (
	"context"
	"fmt"
	"slices"

	"redisim/engine/i18n"
)

// A sitting is an exercise while it is being asked.
type sitting struct {
	*Exercise
	hints    int      // how many were given
	guessed  bool     // a prediction has had an answer
	answer   []string // a task's commands so far
	lastMiss string   // so that the same miss is not told after each look at the data
}

var (
	guides = [...]i18n.Text{
		PredictReply: {
			EN: "Type the reply to the last command, such as 3, OK, a b, nil or error. :hint helps; Enter gives up.",
			ZH: "请输入最后一条命令的返回结果，例如 3、OK、a b、nil 或 error。:hint 给提示，直接回车表示放弃。",
		},
		PredictEncoding: {
			EN: "Type the name of the encoding. :hint helps; Enter gives up.",
			ZH: "请输入编码的名称。:hint 给提示，直接回车表示放弃。",
		},
		Task: {
			EN: "Type the commands. :hint helps, :reset starts again, Enter skips.",
			ZH: "请输入命令来完成任务。:hint 给提示，:reset 重来，直接回车跳过。",
		},
	}
	sayLimit      = i18n.Text{EN: "Commands that may change data: %d. Reading is free.", ZH: "修改数据的命令最多 %d 条；只读的命令不限。"}
	sayRight      = i18n.Text{EN: "Right.", ZH: "正确。"}
	saySeen       = i18n.Text{EN: "Right. You saw the solution, so this counts as seen, not solved.", ZH: "正确。因为看过答案，这道题记为“已看过”，不算“已解出”。"}
	sayNotYet     = i18n.Text{EN: "Not yet: %s.", ZH: "还不对：%s。"}
	sayAgain      = i18n.Text{EN: "The data is as it was before; try again.", ZH: "数据已恢复原样，再试一次。"}
	saySolution   = i18n.Text{EN: "Solution:", ZH: "答案："}
	sayNoSolution = i18n.Text{EN: "This exercise has no more hints, and no solution is given.", ZH: "这道题没有更多提示，也没有给出答案。"}
	sayHint       = i18n.Text{EN: "Hint %d of %d: %s", ZH: "提示 %d/%d：%s"}
)

// Asking gives the exercise that waits for an answer, or nil.
func (p *Player) Asking() *Exercise {
	if p.exercise == nil {
		return nil
	}
	return p.exercise.Exercise
}

func (p *Player) ask() {
	p.exercise = &sitting{Exercise: p.current().Exercise}
	for _, c := range p.exercise.Commands {
		p.stage.Propose(c)
	}
	p.stage.Say(Guide, guides[p.exercise.Kind])
	if p.exercise.Limit > 0 {
		p.stage.Say(Guide, sayLimit.With(p.exercise.Limit))
	}
}

// Predict judges an answer to the prediction that is being asked.
func (p *Player) Predict(ctx context.Context, answer string) {
	p.exercise.guessed = true
	verdict := p.judge(ctx, []string{answer})
	if !verdict.Solved {
		p.stage.Say(Miss, sayNotYet.With(verdict.Reason))
		return
	}
	p.demonstrate(ctx, p.exercise.Commands)
	p.praise()
}

// attempt judges a task's commands so far.
func (p *Player) attempt(ctx context.Context, answer []string) {
	p.exercise.answer = answer
	verdict := p.judge(ctx, answer)
	if verdict.Solved {
		p.praise()
		return
	}
	if miss := fmt.Sprint(verdict); miss != p.exercise.lastMiss {
		p.exercise.lastMiss = miss
		p.stage.Say(Miss, sayNotYet.With(verdict.Reason))
		p.stage.Compare(verdict.Expected, verdict.Actual)
	}
	if verdict.spent {
		p.Reset(ctx)
		p.stage.Say(Remark, sayAgain)
	}
}

// Retract takes the last line out of the answer to a task, and the console back to before it.
func (p *Player) Retract(ctx context.Context) {
	answer := p.exercise.answer[:max(0, len(p.exercise.answer)-1)]
	p.rebuild(func(r *replay) {
		r.advanceTo(ctx, p.Lesson, p.current())
		r.skip(ctx, p.exercise.commandsOf(answer))
	})
	p.exercise.answer, p.exercise.lastMiss, p.strayed = answer, "", true
}

// judge also records the answer, unless it comes after the solution.
func (p *Player) judge(ctx context.Context, answer []string) Verdict {
	verdict := p.Lesson.Judge(ctx, p.stage.Open, p.current(), answer)
	if !p.revealed[p.exercise.Number] {
		attempt := Attempt{Outcome: Tried, Answer: slices.Clone(answer)}
		if verdict.Solved {
			attempt.Outcome = Solved
		}
		p.keep(attempt)
	}
	return verdict
}

func (p *Player) keep(attempt Attempt) {
	p.stage.Keep(Progress{Attempts: map[int]Attempt{p.exercise.Number: attempt}})
}

func (p *Player) praise() {
	if p.revealed[p.exercise.Number] {
		p.stage.Say(Praise, saySeen)
	} else {
		p.stage.Say(Praise, sayRight)
	}
	p.endExercise()
}

// endExercise leaves the result on the screen. The next step takes it back.
func (p *Player) endExercise() {
	p.exercise, p.exercised, p.altered = nil, p.altered, false
	p.keepPlace()
}

// Hint gives more help with the exercise that is being asked each time, and the solution last.
func (p *Player) Hint(ctx context.Context) {
	switch e := p.exercise; {
	case e.hints < len(e.Hints):
		e.hints++
		p.stage.Explain(sayHint.With(e.hints, len(e.Hints), e.Hints[e.hints-1]))
	case e.hasSolution():
		p.reveal(ctx)
	default:
		p.stage.Say(Remark, sayNoSolution)
	}
}

func (e *Exercise) hasSolution() bool { return e.prediction != nil || len(e.Solution) > 0 }

// pass ends an exercise that was not solved. A class that has guessed wants to see a prediction's
// reply; a task keeps its solution for :hint.
func (p *Player) pass(ctx context.Context) {
	if p.exercise.hasSolution() && (p.Lecture || p.exercise.Kind != Task) {
		p.reveal(ctx)
		return
	}
	p.endExercise()
	p.Next(ctx)
}

func (p *Player) reveal(ctx context.Context) {
	p.revealed[p.exercise.Number] = true
	p.keep(Attempt{Outcome: Seen})
	if e := p.exercise; len(e.Commands) == 1 && e.hints == 0 && !e.guessed && !p.strayed {
		// The command is still the last one on the screen, so its reply is all that is missing.
		p.run(ctx, e.asked())
		p.strayed = true
		p.endExercise()
		return
	}
	p.stage.Say(Remark, saySolution)
	p.demonstrate(ctx, slices.Concat(p.exercise.Commands, p.exercise.solutionCommands()))
	p.endExercise()
}

func (e *Exercise) solutionCommands() []*Command {
	if e.Kind != Task {
		return nil
	}
	return e.commandsOf(e.Solution)
}

// demonstrate runs commands in sight, from the lesson's own state.
func (p *Player) demonstrate(ctx context.Context, commands []*Command) {
	p.altered = false
	p.restore(ctx)
	for _, c := range commands {
		p.stage.Propose(c)
		p.run(ctx, c)
	}
	p.strayed = true
}
