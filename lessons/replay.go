package lessons

import (
	"context"
	"slices"

	"redisim/engine/i18n"
)

// A replay is a lesson in progress on one console. A lesson always takes the same course, so any
// earlier state, with its clients and its clock, is reached by starting another replay.
type replay struct {
	console Console
	waiting bool // the current client is blocked
}

var errEndlessWait = i18n.Text{
	EN: "the client is waiting, and nothing can end its wait; switch with :client first",
	ZH: "客户端正在等待，而且不会超时；请先用 :client 切换客户端",
}

// run plays one command. A blocked client gets no further before its timeout, as in redis-cli.
func (r *replay) run(ctx context.Context, c *Command) Result {
	var earlier []Reply
	if r.waiting && c.IsRedis() {
		ended := r.console.TimeOut(ctx, c.Mode)
		if ended.Waiting {
			return Result{Client: ended.Client, Waiting: true, Err: errEndlessWait}
		}
		earlier = ended.Received
	}
	result := r.console.Run(ctx, c.Text, c.Mode)
	if result.Waiting && c.IsRedis() && !c.Waits {
		result.add(r.console.TimeOut(ctx, c.Mode))
	}
	result.Received = append(earlier, result.Received...)
	r.waiting = result.Waiting
	return result
}

// add counts the end of a wait as a part of the command that waited.
func (r *Result) add(ended Result) {
	r.Waiting = ended.Waiting
	for _, reply := range ended.Received {
		if reply.Client == r.Client {
			r.Replies = append(r.Replies, reply)
		} else {
			r.Received = append(r.Received, reply)
		}
	}
}

// skip runs commands for their effect alone.
func (r *replay) skip(ctx context.Context, commands []*Command) {
	for _, c := range commands {
		if !IsView(c.Text) {
			r.run(ctx, c)
		}
	}
}

// advanceTo brings a fresh replay to the point where a step's set-up is done.
func (r *replay) advanceTo(ctx context.Context, l *Lesson, target *Step) {
	for _, step := range l.Steps[:slices.Index(l.Steps, target)] {
		r.skip(ctx, step.commands())
	}
	r.skip(ctx, target.Setup)
}

// commands lists all that the step runs on the lesson's own state.
func (s *Step) commands() []*Command { return slices.Concat(s.Setup, s.Commands) }
