package lessons

import (
	"context"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/version"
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
// those that would harm a server that others use, or hang its client.
func (l *Lesson) Export(ctx context.Context, open Opener, all bool) Export {
	var x Export
	r := &replay{console: open(l.start())}
	for _, step := range l.Steps {
		for _, c := range step.commands() {
			calls := r.console.Calls(c.Text)
			r.skip(ctx, []*Command{c})
			note, leftOut := c.exportNote(r.waiting)
			if leftOut && all {
				note, leftOut = i18n.Text{}, false
			}
			if note.EN != "" {
				x.Notes = append(x.Notes, l.problem(c.Line, note, excerpt(c.Text)))
			}
			if !leftOut {
				x.add(c, calls)
			}
		}
	}
	slices.Sort(x.Keys)
	x.Keys = slices.Compact(x.Keys)
	return x
}

func (x *Export) add(from *Command, calls []Call) {
	for _, call := range calls {
		x.Lines = append(x.Lines, ExportLine{Text: call.Line, From: from})
		for _, key := range call.Writes {
			x.Keys = append(x.Keys, resp.Quote(key))
		}
	}
}

func (c *Command) exportNote(waits bool) (note i18n.Text, leftOut bool) {
	switch {
	case c.is(":wait"):
		return noteWait, false
	case c.is(":client"):
		return noteClient, false
	case c.is(":redis"):
		return noteVersion, false
	case c.affectsServer():
		return noteServerWide, true
	case c.IsRedis() && waits || c.is("subscribe", "psubscribe", "ssubscribe", "monitor", "sync", "psync"):
		return noteHangs, true
	}
	return note, false
}

func (c *Command) affectsServer() bool {
	if c.is("eval", "script load", "function load") {
		code := strings.ToLower(c.Text)
		return strings.Contains(code, "flushall") || strings.Contains(code, "flushdb") || strings.Contains(code, "swapdb")
	}
	return c.is("flushall", "flushdb", "swapdb", "config set", "config rewrite", "config resetstat",
		"script flush", "function flush", "function restore", "client kill", "client pause",
		"shutdown", "debug", "replicaof", "slaveof", "failover", "migrate", "acl", "module", "cluster",
		"connect") // redis-cli would send the rest to another server
}
