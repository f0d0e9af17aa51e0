package repl

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons/linestart"
	"redisim/repl/advice"
	"redisim/repl/format"
	"redisim/repl/styled"
)

// Command runs one Redis command whose arguments are split already, as on a shell's command line.
func (s *Session) Command(ctx context.Context, words []string) {
	s.do(ctx, func() {
		defer s.survive()
		if name, isColon := linestart.CutColon(words[0]); isColon {
			s.runColonWords(append([]string{name}, words[1:]...))
		} else if args := resp.Args(words); strings.EqualFold(words[0], "help") {
			s.helpOnRedis(args)
		} else {
			s.execute(args)
		}
	})
}

// runCommand does with one clean line what redis-cli does.
func (s *Session) runCommand(line string) {
	s.lesson.hear(line)
	args, ok := new(resp.Splitter).Split([]byte(line))
	switch {
	case !ok:
		s.refuse("Invalid argument(s)")
		s.tip(i18n.Text{
			EN: `a quote is not closed, or has no space after it; write it's as "it's"`,
			ZH: `引号没有闭合，或者引号后面少了空格；it's 这样的内容要写成 "it's"`,
		})
	case len(args) == 0:
	case habit(args) != nil:
		habit(args)(s, args)
	default:
		s.repeat(args)
		s.explain(advice.Escapes(line))
	}
	if strings.Contains(line, "\x00") {
		s.tip(i18n.Text{EN: `as in redis-cli, a zero byte ends the line; write it as "\x00"`, ZH: `和 redis-cli 一样，零字节之后的内容会被忽略；请写成 "\x00"`})
	}
}

// refuse prints one of redis-cli's own complaints.
func (s *Session) refuse(complaint string) {
	s.print(s.bench.current, []byte(complaint+"\n"), nil)
	if s.options.Mode == Script {
		s.fail(errors.New(complaint))
	}
}

// habit finds the handler of a line that redis-cli answers itself.
func habit(args [][]byte) func(*Session, [][]byte) {
	const longest = len("clear")
	if len(args[0]) > longest {
		return nil
	}
	var lower [longest]byte
	for i, b := range args[0] {
		lower[i] = b | 0x20
	}
	switch string(lower[:len(args[0])]) {
	case "quit", "exit":
		return (*Session).leave
	case "help", "?":
		return (*Session).helpOnRedis
	case "clear":
		if len(args) == 1 {
			return (*Session).clear
		}
	}
	return nil
}

func (s *Session) clear([][]byte) { s.emit(Entry{Kind: Clear}) }

// repeat runs a command, as often as a number before it says.
func (s *Session) repeat(args [][]byte) {
	count, err := strconv.ParseInt(styled.Excerpt(args[0], 32, "?"), 10, 64)
	switch {
	case len(args) == 1 || errors.Is(err, strconv.ErrSyntax):
		s.execute(args)
	case err != nil || count <= 0:
		s.refuse("Invalid redis-cli repeat command option value.")
	default:
		s.executeRepeatedly(args[1:], count)
	}
}

func (s *Session) executeRepeatedly(args [][]byte, count int64) {
	for done := range count {
		if s.ctx.Err() != nil {
			s.note(i18n.Text{EN: "stopped after %d of %d", ZH: "已停止：执行了 %d 次，共 %d 次"}, done, count)
			return
		}
		if s.bench.current.Waiting() && !s.awaitTurn(strconv.FormatInt(count-done, 10)+" "+resp.Join(args)) {
			return
		}
		s.execute(args)
		s.flush()
	}
}

// execute runs a Redis command on the current client, which is not waiting, and tells what came of it.
func (s *Session) execute(args [][]byte) {
	w, c := s.bench, s.bench.current
	w.engine.Tick()
	s.report()
	before := advice.Measure(w.engine, c.DB(), args)
	s.undoable(func() bool {
		c.Exec(args)
		return false
	}, func() string { return describeCommand(args) })
	s.conclude(c, args, before)
}

// describeCommand spells the start of a command, at a cost that does not grow with it.
func describeCommand(args [][]byte) string {
	const maxWords, maxWord = 8, 40
	var words []string
	for _, arg := range args[:min(len(args), maxWords)] {
		words = append(words, styled.Excerpt(arg, maxWord, "..."))
	}
	if len(args) > maxWords {
		words = append(words, "...")
	}
	return resp.Join(words)
}

// conclude tells what came of the command that the client has just run.
func (s *Session) conclude(c *client, args [][]byte, before advice.Size) {
	x := exchange{client: c, args: args, command: c.LastCommand(), reply: c.takeOutput(), before: before}
	if c.blockedSince = (time.Time{}); c.Waiting() {
		c.blockedAt, c.blockedSince = s.place, time.Now()
	}
	if x.command != nil {
		if places := x.command.Keys.Places(args); len(places) > 0 {
			s.bench.touched = Touched{c.DB(), string(args[places[0]]), true}
		} else if x.command.Name == "scan" {
			s.bench.touched = Touched{DB: c.DB()}
		}
	}
	s.reply(c, x.reply, format.StyleFor(s.options.Style, args))
	s.failOnError(s.place, x.reply)
	s.advise(x)
	s.report()
}

// failOnError names the line of a script that got an error, in a transaction's replies too.
func (s *Session) failOnError(at place, reply []byte) {
	for s.options.Mode == Script {
		token, rest, err := resp.Next(reply)
		if err != nil {
			return
		}
		if token.Kind == resp.Error {
			s.failAt(at, errors.New(s.excerpt(string(token.Text))))
			return
		}
		reply = rest
	}
}

// report tells the events so far, and what waiting clients and subscribers have received.
func (s *Session) report() {
	w := s.bench
	s.tellNews()
	for len(w.woken) > 0 {
		c := w.woken[0]
		w.woken = slices.Delete(w.woken, 0, 1)
		s.deliver(c)
	}
	for _, c := range w.clients {
		if c.HasQuit() {
			s.reconnect(c)
		}
	}
}

// reconnect replaces a connection that the server has closed, as redis-cli does.
func (s *Session) reconnect(c *client) {
	c.Close()
	c.Client = nil
	c.connect(s.bench, s.connectOptions())
	s.bench.undo.forget(s.bench.engine, i18n.Text{EN: "a closed connection cannot be brought back", ZH: "已关闭的连接无法恢复"})
}
