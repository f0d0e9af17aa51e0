package lessons

import (
	"context"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/lessons/linestart"
)

// Export is a lesson as commands for a real redis-cli. Exercises are no part of it.
type Export struct {
	Lines []ExportLine
	// Keys are those that the commands write, sorted and quoted.
	Keys []string
	// Notes name what is left out, and what a single client of a real server cannot follow.
	Notes []*Problem
}

// ExportLine is one Redis command, with the lesson's command that it comes from.
type ExportLine struct {
	Text string
	From *Command
}

var (
	noteServerWide = i18n.Text{EN: "left out, as it affects the whole server: %s", ZH: "已略去（会影响整个服务器）：%s"}
	noteUnknown    = i18n.Text{EN: "left out, as redisim cannot tell what it would do: %s", ZH: "已略去（redisim 无法判断它会做什么）：%s"}
	noteHangs      = i18n.Text{EN: "left out, as it would wait for another client: %s", ZH: "已略去（会一直等待别的客户端）：%s"}
	noteWait       = i18n.Text{EN: "%s: let this time pass", ZH: "%s：这里需要等待相应的时间"}
	noteClient     = i18n.Text{EN: "%s: this needs another connection", ZH: "%s：这里需要另一个连接"}
	noteVersion    = i18n.Text{EN: "%s: the lesson goes on with this version", ZH: "%s：课程从这里起换用这个版本"}
)

// Intro tells which server a lesson's export is meant for, and which keys it changes there.
func (x Export) Intro(v version.Version) i18n.Text {
	if len(x.Keys) == 0 {
		return i18n.Text{EN: "Written for Redis %s. It writes no key.", ZH: "适用于 Redis %s，不会写入任何键。"}.With(v)
	}
	return i18n.Text{
		EN: "Written for Redis %s. It may write or delete these keys: %s",
		ZH: "适用于 Redis %s，可能写入或删除这些键：%s",
	}.With(v, strings.Join(x.Keys, " "))
}

// Export gives the lesson's commands with each :fill spelt out. Unless all is set, it leaves out
// those that could harm a server that others use, or hang its client.
func (l *Lesson) Export(ctx context.Context, open Opener, all bool) Export {
	var x Export
	r := &replay{console: open(l.start())}
	for _, step := range l.Steps {
		for _, c := range step.commands() {
			calls := r.console.Calls(c.Text)
			r.skip(ctx, []*Command{c})
			note := c.exportRemark()
			if note.EN == "" && len(calls) > 0 && !all {
				note = r.whyLeftOut(c, calls[0]) // a :fill repeats one command
			}
			if note.EN == "" {
				x.add(c, calls)
			} else {
				x.Notes = append(x.Notes, l.problem(c.Line, note, excerpt(c.Text)))
			}
		}
	}
	slices.Sort(x.Keys)
	x.Keys = slices.Compact(x.Keys)
	return x
}

func (x *Export) add(from *Command, calls []Call) {
	for _, call := range calls {
		x.Lines = append(x.Lines, ExportLine{Text: visible(call.Line), From: from})
		for _, key := range call.Writes {
			x.Keys = append(x.Keys, resp.Quote(key))
		}
	}
}

// exportRemark says what a person must do in place of a ':' line, if anything.
func (c *Command) exportRemark() i18n.Text {
	switch {
	case c.is(":wait"):
		return noteWait
	case c.is(":client"):
		return noteClient
	case c.is(":redis"):
		return noteVersion
	}
	return i18n.Text{}
}

// whyLeftOut judges the Redis command that has just run. It gives the zero value for one that is safe.
func (r *replay) whyLeftOut(c *Command, call Call) i18n.Text {
	switch line := call.Line; {
	case c.Mistake && call.isTypo():
	case affectsServer(line):
		return noteServerWide
	case r.waiting || isCommand(line, "subscribe", "psubscribe", "ssubscribe", "monitor", "client reply"):
		return noteHangs
	case !call.Simulated, isCommand(line, "evalsha", "evalsha_ro", "fcall", "fcall_ro"):
		return noteUnknown
	case isCommand(line, "eval", "eval_ro") && !r.runsPlainScript(linestart.Command(line)):
		return noteUnknown
	}
	return i18n.Text{}
}

// isTypo tells a misspelt name from a module's command, which has a dot, and from redis-cli's CONNECT.
func (call Call) isTypo() bool {
	name := strings.ToLower(linestart.Command(call.Line)[0])
	return !call.Known && name != "connect" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == ""
}

func affectsServer(line string) bool {
	return isCommand(line, "flushall", "flushdb", "swapdb", "cluster", "memory purge",
		"config set", "config rewrite", "config resetstat", "client kill", "client pause", "client unpause", "client unblock",
		"script flush", "script kill", "script debug",
		"function load", "function delete", "function flush", "function restore", "function kill")
}
