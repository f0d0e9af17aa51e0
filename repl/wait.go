package repl

import (
	"context"
	"fmt"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/format"
	"redisim/repl/styled"
)

// Tick lets time pass: keys expire, waits time out, and late replies are delivered.
func (s *Session) Tick() {
	s.do(context.Background(), func() {
		defer s.survive()
		s.bench.engine.Tick()
		s.report()
		s.runQueued()
	})
}

// NextTick gives the time until Tick has something to do, if it ever will.
func (s *Session) NextTick() (left time.Duration, ok bool) {
	s.do(context.Background(), func() { left, ok = s.bench.nextTick() })
	return left, ok
}

// Wake is signalled when an outside client has given Tick something to tell.
func (s *Session) Wake() <-chan struct{} { return s.wake }

// Interrupt is Ctrl-C on an empty line: it ends an open question, or the current client's wait or
// subscriptions. It reports whether there was anything to end.
func (s *Session) Interrupt() (ended bool) {
	s.do(context.Background(), func() {
		ended = true
		switch c := s.bench.current; {
		case s.question != nil:
			s.question = nil
			s.note(cancelled)
		case c.Waiting():
			c.StopWaiting()
			c.queued = nil
			s.note(i18n.Text{EN: "%s has stopped waiting", ZH: "%s 已停止等待"}, c.name)
			s.lesson.interrupted()
		case c.Monitoring():
			c.Unsubscribe()
			s.note(i18n.Text{EN: "%s has ended MONITOR", ZH: "%s 已结束 MONITOR"}, c.name)
		case c.Subscribed():
			c.Unsubscribe()
			s.note(i18n.Text{EN: "%s has ended its subscriptions", ZH: "%s 已退订全部频道"}, c.name)
		default:
			ended = false
		}
	})
	return ended
}

// Finish ends a script: it sees out the waits that are left, and sums up the events not told yet.
func (s *Session) Finish(ctx context.Context) {
	s.do(ctx, func() {
		s.quit = false
		for _, c := range s.bench.clients {
			// A consumer in the background may wait for ever: the script is not stuck at it.
			if c.Waiting() && (c == s.bench.current || !c.Wait().Endless) {
				s.await(c)
			}
		}
		s.summariseNews()
	})
}

// awaitTurn reports whether the current client can run a command now. If it is waiting, a prompt
// keeps the command for later, and a script waits with it.
func (s *Session) awaitTurn(command string) bool {
	c := s.bench.current
	if !c.Waiting() {
		return true
	}
	if s.options.Mode != Interactive {
		return s.await(c)
	}
	if args, _ := new(resp.Splitter).Split([]byte(command)); len(args) == 0 || habit(args) != nil {
		return true
	}
	c.queued = append(c.queued, command)
	s.note(i18n.Text{EN: "%s is waiting, so this runs afterwards: %s", ZH: "%s 正在等待，这条命令会在等待结束后执行：%s"}, c.name, s.excerpt(command))
	return false
}

// runQueued runs the commands that were typed for clients whose wait has ended since.
func (s *Session) runQueued() {
	w, current := s.bench, s.bench.current
	defer func() { w.current = current }()
	for ran := true; ran; {
		ran = false
		for _, c := range w.clients {
			if len(c.queued) > 0 && !c.Waiting() && !s.stopped() {
				command, later := c.queued[0], c.queued[1:]
				w.current, c.queued, ran = c, nil, true
				s.echo(command)
				s.runCommand(command)
				c.queued = append(c.queued, later...)
			}
		}
	}
}

// await returns when the client's wait is over. A wait that nothing can end stops the script.
func (s *Session) await(c *client) (over bool) {
	e := s.bench.engine
	for c.Waiting() && s.ctx.Err() == nil {
		switch wait := c.Wait(); {
		case wait.Endless && !s.options.Shared:
			s.failAt(c.blockedAt, i18n.Text{
				EN: "%s is %s with no timeout, and nothing can end the wait. Give it a timeout, or let another client send the data (:client B).",
				ZH: "%s %s，没有超时，也没有谁能结束这次等待。请设置超时，或者让另一个客户端写入数据（:client B）。",
			}.With(c.name, s.narrator().Wait(wait)))
			c.StopWaiting()
			s.failed, s.quit = true, true
			return false
		case e.Paused() && !wait.Endless:
			e.Advance(wait.Left)
		default:
			s.sleepUntilWoken(wait.Left)
			e.Tick()
		}
		s.report()
	}
	return !c.Waiting()
}

func (s *Session) sleep(d time.Duration) {
	if d > 0 {
		s.sleepOr(d, nil)
	}
}

func (s *Session) sleepUntilWoken(d time.Duration) { s.sleepOr(d, s.wake) }

func (s *Session) sleepOr(d time.Duration, wake <-chan struct{}) {
	s.emit(Entry{Kind: Progress}) // tells a buffered output to show what it has
	s.flush()
	s.unlocked(func() {
		select {
		case <-time.After(d):
		case <-wake:
		case <-s.ctx.Done():
		}
	})
}

// deliver prints what a client has received outside a command of its own.
func (s *Session) deliver(c *client) {
	data := c.takeOutput()
	if len(data) == 0 {
		return
	}
	w, current := s.bench, s.bench.current
	w.current = c // so that the notes go with this client's reply
	defer func() { w.current = current }()
	if c != current && s.due("receives") {
		s.emit(Entry{Kind: Note, Lines: styled.Change.Lines(s.say(i18n.Text{EN: "%s receives:", ZH: "%s 收到："}, c.name))})
	}
	s.reply(c, data, s.options.Style)
	s.failOnError(c.blockedAt, data)
	// redis-cli prints the time that a slow reply took.
	const slow = 500 * time.Millisecond
	if took := time.Since(c.blockedSince); !c.blockedSince.IsZero() && took >= slow && s.options.Style == format.Quoted && !w.engine.Paused() {
		s.print(c, fmt.Appendf(nil, "(%.2fs)\n", took.Seconds()), nil)
	}
	c.blockedSince = time.Time{}
}
