package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons"
	"redisim/lessons/textfile"
	"redisim/repl"
	"redisim/repl/styled"
)

// usualDelay is the time between two steps of --auto.
const usualDelay = 3 * time.Second

var lessonHelp = i18n.Text{
	EN: `List, play, check and export lessons

  redisim lesson list [--topic hash] [--tutorial 001]
  redisim lesson play ID|FILE [--from N] [--auto] [--delay 2s]
  redisim lesson check [ID|FILE...]             replay and compare the replies
  redisim lesson check --update FILE...         fill in replies and their marks
  redisim lesson check ID|FILE --answers FILE...    mark students' answers
  redisim lesson export ID|FILE [--all]         commands for a real redis-cli

On a terminal, Enter or PageDown goes on and PageUp goes back; under --auto,
Space pauses. Piped, a lesson plays straight through. Without --all, export
leaves out FLUSHALL, FLUSHDB, CONFIG SET and the like; stderr names them.`,
	ZH: `列出、播放、检查和导出课程

  redisim lesson list [--topic hash] [--tutorial 001]
  redisim lesson play ID|文件 [--from N] [--auto] [--delay 2s]
  redisim lesson check [ID|文件...]             重放课程并核对回复
  redisim lesson check --update 文件...         填入回复及其标记
  redisim lesson check ID|文件 --answers 文件...    批改学生的答案
  redisim lesson export ID|文件 [--all]         导出命令，供 redis-cli 使用

在终端里，回车或 PageDown 继续，PageUp 后退；--auto 播放时按空格暂停。
输出到管道时会一次播完。不加 --all 时，export 会略去 FLUSHALL、FLUSHDB、
CONFIG SET 等命令，并在标准错误中列出。`,
}

func (a *app) lessonCommand() *cobra.Command {
	command := &cobra.Command{Use: "lesson", RunE: func(command *cobra.Command, args []string) error {
		if len(args) > 0 {
			return i18n.Text{EN: "there is no `lesson %s`; %s", ZH: "没有 `lesson %s`；%s"}.With(args[0], i18n.OneOf("list", "play", "check", "export"))
		}
		return command.Help()
	}}
	command.AddCommand(a.listCommand(), a.playLessonCommand(), a.checkCommand(), a.exportCommand())
	return a.describe(command, lessonHelp)
}

func completeLesson(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
	for _, l := range lessons.Course() {
		ids = append(ids, l.ID)
	}
	return ids, cobra.ShellCompDirectiveDefault
}

// oneLesson makes a subcommand that works on exactly one lesson.
func oneLesson(name string, run func(ctx context.Context, l *lessons.Lesson, given string) error) *cobra.Command {
	return &cobra.Command{Use: name, ValidArgsFunction: completeLesson, RunE: func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return i18n.Text{EN: "lesson %s takes one id or file; see redisim lesson list", ZH: "lesson %s 需要一个课程 id 或文件；请看 redisim lesson list"}.With(name)
		}
		l, err := repl.LoadLesson(args[0])
		if err != nil {
			return err
		}
		return run(command.Context(), l, args[0])
	}}
}

// printLines writes lines to the standard output.
func printLines(lines ...styled.Line) error {
	if _, err := fmt.Println(streamOf(os.Stdout).Theme.Render(lines...)); err != nil {
		return failure{textfile.Explain("stdout", err)}
	}
	return nil
}

func (a *app) listCommand() *cobra.Command {
	var topic, tutorial string
	command := &cobra.Command{Use: "list", RunE: func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return i18n.Text{EN: "choose lessons with --topic or --tutorial", ZH: "请用 --topic 或 --tutorial 筛选课程"}
		}
		rows, err := repl.ListLessons(topic, tutorial, a.options.Lang, a.options.ASCII)
		if err != nil {
			return err
		}
		lines := make([]styled.Line, len(rows))
		for i, row := range rows {
			lines[i] = row.Line
		}
		return printLines(lines...)
	}}
	command.Flags().StringVar(&topic, "topic", "", "")
	command.Flags().StringVar(&tutorial, "tutorial", "", "")
	return command
}

func (a *app) playLessonCommand() *cobra.Command {
	var from int
	var auto bool
	command := oneLesson("play", func(ctx context.Context, l *lessons.Lesson, given string) error {
		if err := l.CheckStep(from); err != nil {
			return err
		}
		if a.options.AutoDelay < 0 {
			return i18n.Text{EN: "--delay cannot be negative", ZH: "--delay 不能是负数"}
		}
		if !canPrompt() {
			return a.play(ctx, repl.Lesson, func(ctx context.Context, s *repl.Session, _ *repl.Printer) error {
				s.PlayLesson(ctx, l, from)
				return nil
			})
		}
		if auto && a.options.AutoDelay == 0 {
			a.options.AutoDelay = usualDelay
		}
		return a.prompt(ctx, strings.TrimSuffix(fmt.Sprintf(":lesson %s %d", resp.Quote(given), from), " 1"))
	})
	command.Flags().IntVar(&from, "from", 1, "")
	command.Flags().BoolVar(&auto, "auto", false, "")
	command.Flags().DurationVar(&a.options.AutoDelay, "delay", 0, "")
	return command
}

func (a *app) exportCommand() *cobra.Command {
	var all bool
	command := oneLesson("export", func(ctx context.Context, l *lessons.Lesson, _ string) error {
		export := l.Export(ctx, repl.OpenConsole, all)
		a.complain(export.Intro(l.Version))
		for _, note := range export.Notes {
			a.complain(note)
		}
		out := bufio.NewWriter(os.Stdout)
		for _, line := range export.Lines {
			_, _ = out.WriteString(line.Text + "\n") // Flush gives the error
		}
		if err := out.Flush(); err != nil {
			return failure{textfile.Explain("stdout", err)}
		}
		return nil
	})
	command.Flags().BoolVar(&all, "all", false, "")
	return command
}
