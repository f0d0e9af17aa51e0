package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"redisim/engine/i18n"
	"redisim/lessons/textfile"
	"redisim/repl"
	"redisim/repl/format"
	"redisim/repl/styled"
)

// work is what a way of running does with its session.
type work func(ctx context.Context, s *repl.Session, printer *repl.Printer) error

// play gives some work a session that prints to the standard outputs.
func (a *app) play(ctx context.Context, mode repl.Mode, work work) error {
	out := streamOf(os.Stdout)
	printer, ctx := repl.NewPrinter(ctx, repl.PrinterOptions{
		Out: out, Err: streamOf(os.Stderr), SameFile: sameFile(os.Stdout, os.Stderr), NotesOut: mode != repl.Piped,
	})
	options := a.options
	options.Mode, options.Output, options.Exact = mode, printer.Print, out.Width == 0 && mode != repl.Lesson
	if !a.styleGiven && mode == repl.Piped && out.Width == 0 {
		options.Style = format.Raw
	}
	session := repl.New(options)
	if err := a.listen(session); err != nil {
		return err
	}
	err := work(ctx, session, printer)
	session.Finish(ctx)
	if lost := printer.Flush(); lost != nil {
		return failure{textfile.Explain("stdout", lost)}
	}
	if err == nil && session.Failed() {
		return errFailed
	}
	return err
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func streamOf(file *os.File) repl.Stream {
	stream := repl.Stream{Writer: file}
	if isTerminal(file) {
		const usualWidth = 80
		stream.Theme = styled.ThemeFor(enableColor(file), os.Getenv)
		if stream.Width, _, _ = term.GetSize(int(file.Fd())); stream.Width <= 0 {
			stream.Width = usualWidth
		}
	}
	return stream
}

func sameFile(a, b *os.File) bool {
	first, errA := a.Stat()
	second, errB := b.Stat()
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (a *app) playPiped(ctx context.Context) error {
	return a.play(ctx, repl.Piped, func(ctx context.Context, s *repl.Session, printer *repl.Printer) error {
		return s.Pipe(ctx, os.Stdin, printer)
	})
}

func (a *app) playCommand(ctx context.Context, words []string) error {
	return a.play(ctx, repl.Piped, func(ctx context.Context, s *repl.Session, _ *repl.Printer) error {
		s.Command(ctx, words)
		return nil
	})
}

func (a *app) runCommand() *cobra.Command {
	command := &cobra.Command{Use: "run", RunE: func(command *cobra.Command, files []string) error {
		return a.playScripts(command.Context(), files)
	}}
	command.Flags().DurationVar(&a.options.Delay, "delay", 0, "")
	return a.describe(command, i18n.Text{
		EN: `Play scripts: each command, its reply and its notes

  redisim run FILE... [--delay 1s]

The files run one after another on the same data. Comments, semicolons and
pasted redis-cli transcripts are understood, unless you give --strict. An error
names its file and line, the script goes on, and the exit code is 1.`,
		ZH: `播放脚本：显示每条命令、它的回复和说明

  redisim run 文件... [--delay 1s]

多个文件依次在同一份数据上执行。脚本里可以有注释、分号和粘贴来的 redis-cli
记录（加 --strict 则不做整理）。出错时会指出文件和行号，脚本继续执行，
退出码为 1。`,
	})
}

// playScripts reads all files first, so that a mistyped name costs no half-played demonstration.
func (a *app) playScripts(ctx context.Context, files []string) (err error) {
	if len(files) == 0 {
		return i18n.Text{EN: "run needs a file, as in: redisim run demo.txt", ZH: "run 需要一个文件，例如：redisim run demo.txt"}
	}
	texts := make([]string, len(files))
	for i, file := range files {
		if texts[i], err = textfile.Read(file); err != nil {
			return err
		}
	}
	return a.play(ctx, repl.Script, func(ctx context.Context, s *repl.Session, _ *repl.Printer) error {
		for i, file := range files {
			s.Play(ctx, file, texts[i])
		}
		return nil
	})
}
