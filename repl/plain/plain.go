// Package plain is the line-by-line prompt of --plain, in the manner of redis-cli. It is the only
// importer of readline, and may import repl and its helpers.
package plain

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/signal"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/live"
	"redisim/repl/styled"
)

// The size of a terminal that does not tell its own.
const defaultWidth, defaultHeight = 80, 24

type prompt struct {
	printer
	terminal uv.Console
	editor   *editor
	input    *live.Input
	loop     *live.Loop
}

// Run prompts on the standard terminal until the student quits or ctx ends.
func Run(ctx context.Context, loop *live.Loop, lines *history.History, theme styled.Theme) (err error) {
	editor, err := newEditor()
	if err != nil {
		return err
	}
	p := &prompt{
		printer:  printer{out: bufio.NewWriter(os.Stdout), theme: theme},
		terminal: uv.DefaultConsole(),
		editor:   editor,
		input:    live.NewInput(loop, editor, lines),
		loop:     loop,
	}
	// The terminal stays raw while commands run too, so Ctrl-C is a key and never a signal.
	if _, err := p.terminal.MakeRaw(); err != nil {
		return err
	}
	p.write(ansi.SetModeBracketedPaste)
	defer func() {
		p.erase()
		p.write(ansi.ResetModeBracketedPaste)
		err = errors.Join(err, p.out.Flush(), p.terminal.Restore(), editor.close())
	}()
	return p.serve(ctx)
}

func (p *prompt) serve(ctx context.Context) error {
	keys, unreadable := make(chan uv.Event, 256), make(chan error, 1)
	go func() { unreadable <- uv.NewTerminalReader(os.Stdin, os.Getenv("TERM")).StreamEvents(ctx, keys) }()
	resized := make(chan os.Signal, 1)
	uv.NotifyWinch(resized)
	defer signal.Stop(resized)
	p.measure()
	for !p.input.State.Quit {
		select {
		case <-ctx.Done():
			return nil
		case err := <-unreadable:
			return err
		case <-resized:
			p.measure()
		case key := <-keys:
			p.press(key)
		case event := <-p.loop.Events:
			if crash, ok := event.(live.Crash); ok {
				return crash
			}
			p.show(event)
		}
		if len(keys)+len(p.loop.Events) > 0 {
			continue
		}
		if err := p.draw(p.input); err != nil {
			return err
		}
	}
	return nil
}

func (p *prompt) measure() {
	var err error
	if p.width, p.height, err = p.terminal.GetSize(); err != nil || p.width == 0 {
		p.width, p.height = defaultWidth, defaultHeight
	}
}

func (p *prompt) press(event uv.Event) {
	switch event := event.(type) {
	case uv.PasteEvent:
		p.input.Paste(event.Content)
	case uv.KeyPressEvent:
		if key := event.Keystroke(); key == "ctrl+l" {
			p.print(repl.Entry{Kind: repl.Clear})
		} else if !p.input.Press(key, event.Text) {
			p.editor.press(key, event.Text)
		}
	}
}

func (p *prompt) show(event live.Event) {
	if p.input.Observe(event) {
		return
	}
	if entry, ok := event.(repl.Entry); ok {
		p.print(entry)
	}
}
