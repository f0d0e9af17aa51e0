package repl

import (
	"context"
	"errors"
	"slices"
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

// execute runs a Redis command on the current client, which is not waiting, and tells what came of it.
func (s *Session) execute(args [][]byte) {
	w, c := s.bench, s.bench.current
	w.engine.Tick()
	s.report()
	before := advice.Measure(w.engine, c.DB(), args)
	s.recordStep(func() { c.Exec(args) }, func() string { return describeCommand(args) }, false)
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
		s.bench.touchBy(x.command, args, c.DB())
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
