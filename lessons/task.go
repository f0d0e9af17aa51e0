package lessons

import (
	"context"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/resp"
)

// Verdict is the judgement of an answer.
type Verdict struct {
	Solved bool
	// Reason says what differs, and Expected and Actual show it where that gives nothing away.
	Reason           i18n.Text
	Expected, Actual []string

	spent bool // no further command can put a task right
}

var (
	missWaits   = i18n.Text{EN: "the client waits for ever", ZH: "客户端会一直等待下去"}
	missStopped = i18n.Text{EN: "it did not finish in time", ZH: "没能在限定时间内执行完"}
	missExec    = i18n.Text{EN: "the transaction is still open; EXEC runs it", ZH: "事务还没有提交，EXEC 才会执行它"}
	missLimit   = i18n.Text{EN: "%d commands changed data, and the task allows %d", ZH: "用了 %d 条修改数据的命令，题目只允许 %d 条"}
	missReply   = i18n.Text{EN: "the reply is not the one that is asked for", ZH: "返回结果和题目要求的不一样"}
	missState   = i18n.Text{EN: "%s does not give the expected reply", ZH: "%s 的结果和要求的不一样"}
)

// A trial is an answer, played on a console of its own.
type trial struct {
	commands []*Command
	// results are those of the commands, and checks those of a task's checks after them.
	results, checks []Result
	stopped         bool
}

func (t trial) last() Result {
	if len(t.results) == 0 {
		return Result{}
	}
	return t.results[len(t.results)-1]
}

// queuing reports whether the answer has left a transaction open, which has swallowed the checks.
func (t trial) queuing() bool {
	if len(t.checks) == 0 {
		return false
	}
	value := t.checks[len(t.checks)-1].last().Value
	return value.Kind == resp.Status && value.Text == "QUEUED"
}

// lacking says what the first command needs that the version does not have, or gives nil.
func (t trial) lacking() error {
	for _, result := range t.results {
		if result.Lacks != nil {
			return result.Lacks
		}
	}
	return nil
}

// try plays commands from the lesson's own state at an exercise.
func (l *Lesson) try(ctx context.Context, console Console, step *Step, commands []*Command) trial {
	r := &replay{console: console}
	r.advanceTo(ctx, l, step)
	t := trial{commands: commands}
	for _, c := range commands {
		t.results = append(t.results, r.run(ctx, c))
	}
	for _, c := range step.Exercise.Checks {
		t.checks = append(t.checks, r.run(ctx, c))
	}
	t.stopped = ctx.Err() != nil
	return t
}

// Judge tries an answer to a step's exercise afresh: a task's commands, or a prediction's reply.
func (l *Lesson) Judge(ctx context.Context, open Opener, step *Step, answer []string) Verdict {
	e := step.Exercise
	if e.Kind != Task {
		return e.judgePrediction(l.try(ctx, open(l.start()), step, e.Commands).last(), answer)
	}
	if at := slices.IndexFunc(answer, func(line string) bool { return !IsPlayable(line) }); at >= 0 {
		return Verdict{Reason: notPlayable(answer[at])}
	}
	return e.judgeTask(l.try(ctx, open(l.start()), step, e.commandsOf(answer)))
}

// commandsOf gives the lines of an answer that can make a difference. Any but the last may wait,
// for another client's command to end the wait.
func (e *Exercise) commandsOf(answer []string) []*Command {
	var commands []*Command
	for _, line := range answer {
		if !IsView(line) {
			commands = append(commands, &Command{Text: line, Mode: e.mode, Waits: true})
		}
	}
	if len(commands) > 0 {
		commands[len(commands)-1].Waits = false
	}
	return commands
}

// replyTo gives a task's [reply] as what is expected of an answer's last command.
func (e *Exercise) replyTo(t trial) *Command {
	c := &Command{Mode: e.mode, Expected: *e.Reply}
	if len(t.commands) > 0 {
		c.Text = t.commands[len(t.commands)-1].Text
	}
	return c
}

func (e *Exercise) judgeTask(t trial) Verdict {
	changes := 0
	for _, result := range t.results {
		if result.Changed {
			changes++
		}
	}
	verdict := e.compare(t)
	if e.Limit > 0 && changes > e.Limit {
		verdict = Verdict{Reason: missLimit.With(changes, e.Limit)}
	}
	verdict.spent = t.lacking() != nil || e.Limit > 0 && (changes > e.Limit || changes == e.Limit && e.firstMiss(t) >= 0)
	return verdict
}

func (e *Exercise) compare(t trial) Verdict {
	switch {
	case t.stopped:
		return Verdict{Reason: missStopped}
	case t.last().Waiting:
		return Verdict{Reason: missWaits}
	case t.queuing():
		return Verdict{Reason: missExec}
	case t.lacking() != nil:
		return Verdict{Reason: i18n.Of(t.lacking())}
	}
	if at := e.firstMiss(t); at >= 0 {
		c := e.Checks[at]
		return Verdict{Reason: missState.With(excerpt(c.Text)), Expected: c.Lines, Actual: t.checks[at].transcript()}
	}
	if e.Reply != nil && (len(t.results) == 0 || !e.replyTo(t).Agrees(t.last())) {
		return Verdict{Reason: missReply, Expected: e.Reply.Lines, Actual: t.last().transcript()}
	}
	return Verdict{Solved: true}
}

// firstMiss gives the first check that fails, or -1.
func (e *Exercise) firstMiss(t trial) int {
	for i, result := range t.checks {
		if result.Err != nil || !e.Checks[i].Agrees(result) {
			return i
		}
	}
	return -1
}
