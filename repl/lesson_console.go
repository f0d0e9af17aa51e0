package repl

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons"
	"redisim/lessons/linestart"
	"redisim/repl/format"
	"redisim/repl/styled"
)

// maxLessonReplies bounds what one line of a lesson or an answer may print, repeats included.
const maxLessonReplies = 10_000

// lessonConsole runs a lesson's lines in a session of their own, which has no part in the student's
// keys and refuses every ':' command that reaches a file.
type lessonConsole struct {
	session *Session
	// viewer, if set, is the student's session, which shows the output.
	viewer *Session
}

// OpenConsole makes a console for a lesson, on a fresh engine with a stopped clock.
func OpenConsole(start lessons.Start) lessons.Console {
	s := New(Options{
		Mode: Lesson, Version: start.Version, Clock: func() time.Time { return start.Time },
		Seed: FixedSeed(start.Seed),
	})
	s.notes.off = true
	s.bench.engine.Pause(true)
	return &lessonConsole{session: s}
}

// Run implements lessons.Console.
func (c *lessonConsole) Run(ctx context.Context, line string, mode lessons.Mode) lessons.Result {
	args := commandOf(line)
	result := c.watch(ctx, mode, args, func(s *Session) { s.runTyped(line, false) })
	for call := range callsOf(line) {
		if text, refused := c.session.refusal(call); refused {
			result.Lacks = text
		}
		break // a :fill repeats one command
	}
	return result
}

// TimeOut implements lessons.Console.
func (c *lessonConsole) TimeOut(ctx context.Context, mode lessons.Mode) lessons.Result {
	return c.watch(ctx, mode, nil, func(s *Session) {
		if waiter := s.bench.current; waiter.Waiting() && !waiter.Wait().Endless {
			s.await(waiter)
		}
	})
}

// Calls implements lessons.Console.
func (c *lessonConsole) Calls(line string) (calls []lessons.Call) {
	for args := range callsOf(line) {
		command := engine.LookupArgs(args)
		call := lessons.Call{Line: line, Known: command != nil, Simulated: command != nil && command.Simulated()}
		if strings.HasPrefix(line, ":") {
			call.Line = resp.Join(args)
		}
		if command != nil && !command.Has(engine.ReadOnly) {
			for _, place := range command.Keys.Places(args) {
				call.Writes = append(call.Writes, string(args[place]))
			}
		}
		calls = append(calls, call)
	}
	return calls
}

// commandOf gives the arguments of a Redis command without its repeat count, or nil for any other line.
func commandOf(line string) [][]byte {
	if words := linestart.Command(line); len(words) > 0 {
		return resp.Args(words)
	}
	return nil
}

// callsOf gives the Redis commands that a line stands for.
func callsOf(line string) iter.Seq[[][]byte] {
	var calls [][][]byte
	if args := commandOf(line); args != nil && habit(args) == nil {
		calls = append(calls, args)
	} else if words, _ := resp.Split(line); len(words) == 4 && strings.EqualFold(words[0], ":fill") {
		count, _ := strconv.Atoi(words[3])
		if commands, err := engine.FillCommands(words[1], words[2], count); err == nil {
			return commands
		}
	}
	return slices.Values(calls)
}

// watch does some work and gathers what comes of it. Replies count as the work's own only if it has arguments.
func (c *lessonConsole) watch(ctx context.Context, mode lessons.Mode, args [][]byte, work func(*Session)) (result lessons.Result) {
	s := c.session
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	sender, changes := s.bench.current.name, s.bench.engine.Changes()
	c.followViewer(mode)
	s.options.Output = func(entry Entry) {
		c.forward(entry)
		switch {
		case entry.Kind == Failure:
			result.Err = cmp.Or(result.Err, entry.Err)
		case entry.Kind != Reply:
		case len(result.Replies) == maxLessonReplies:
			result.Err = i18n.Text{EN: "one line may give at most %d replies", ZH: "一行命令最多只能产生 %d 条回复"}.With(maxLessonReplies)
			stop()
		case entry.Client == sender && (args != nil || entry.RESP == nil):
			result.Replies = append(result.Replies, replyOf(entry, mode, args))
		default:
			result.Received = append(result.Received, replyOf(entry, mode, nil))
		}
	}
	s.do(ctx, func() { work(s) })
	s.quit = false
	if c.viewer != nil {
		c.viewer.bench, c.viewer.notes, c.viewer.unread = s.bench, s.notes, s.unread
	}
	result.Client, result.Waiting = s.bench.current.name, s.bench.current.Waiting()
	result.Changed = s.bench.engine.Changes() != changes
	return result
}

// followViewer makes the output look as the student has chosen, unless the step forces a mode.
func (c *lessonConsole) followViewer(mode lessons.Mode) {
	if c.viewer == nil {
		return
	}
	own, theirs := &c.session.options, c.viewer.options
	own.Lang, own.ASCII, own.Exact, own.PageLines = theirs.Lang, theirs.ASCII, theirs.Exact, theirs.PageLines
	own.Style = [...]format.Style{lessons.AnyMode: theirs.Style, lessons.Quoted: format.Quoted, lessons.Raw: format.Raw}[mode]
	c.session.notes = c.viewer.notes
}

func (c *lessonConsole) forward(entry Entry) {
	switch {
	case c.viewer == nil:
	case entry.Kind == Progress && len(entry.Lines) > 0 && c.viewer.options.Output != nil:
		c.viewer.options.Output(entry)
	default:
		c.viewer.emit(entry)
	}
}

// replyOf gives a reply as a lesson file spells it, whatever the style on the screen.
func replyOf(entry Entry, mode lessons.Mode, args [][]byte) lessons.Reply {
	reply, lines := lessons.Reply{Client: entry.Client, Value: resp.Value{Kind: resp.Error}}, entry.Lines
	if entry.RESP != nil { // else redis-cli itself complains
		style := format.Quoted
		if mode == lessons.Raw {
			style = format.Raw
		}
		if args != nil {
			style = format.StyleFor(style, args)
		}
		reply.Value, _, _ = resp.Decode(entry.RESP)
		lines = styled.Plain.Lines(strings.ReplaceAll(string(format.Append(nil, entry.RESP, style)), "\r\n", "\n"))
	}
	for _, line := range lines {
		reply.Lines = append(reply.Lines, line.String())
	}
	return reply
}
