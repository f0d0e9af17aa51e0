package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/live"
	"redisim/repl/plain"
	"redisim/repl/tui"
)

// pageLines is how much of a long reply a prompt shows before it waits for :more.
const pageLines = 1000

// canPrompt tells whether a student is at a terminal that a prompt can draw on.
func canPrompt() bool {
	return isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

// prompt runs the full-screen UI, or the plain prompt. It starts with the given lines, as if they
// had been typed, or else with a welcome.
func (a *app) prompt(ctx context.Context, firstLines ...string) error {
	options := a.options
	options.Mode, options.Echo, options.PageLines = repl.Interactive, true, pageLines
	options.KeepsKeys = true
	loop := live.Start(options)
	defer func() {
		if err := loop.Close().KeepKeys(); err != nil {
			a.complain(err)
		}
	}()
	if len(firstLines) == 0 {
		loop.Ask(func(*repl.Session) live.Event { return live.Welcome(options.Lang) })
		loop.Do((*repl.Session).OfferKeptKeys)
	}
	listening := make(chan error)
	loop.Do(func(s *repl.Session) { listening <- a.listen(s) })
	select {
	case err := <-listening:
		if err != nil {
			return err
		}
	case <-loop.Ended(): // the prompt reports the crash
	}
	for _, line := range firstLines {
		loop.Run(line)
	}
	// These signals would otherwise end the program with the terminal still in raw mode.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	show := tui.Run
	if a.plain {
		show = plain.Run
	}
	if err := show(ctx, loop, history.OpenDefault(), streamOf(os.Stdout).Theme); err != nil {
		return failure{err}
	}
	return nil
}
