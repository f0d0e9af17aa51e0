package repl

import (
	"context"
	"strings"

	"redisim/engine/i18n"
	"redisim/lessons/linestart"
	"redisim/repl/input"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// Run runs one line, or a paste of many. Ending ctx stops long work.
func (s *Session) Run(ctx context.Context, text string) {
	s.do(ctx, func() {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
		if text = strings.TrimSuffix(text, "\n"); strings.Contains(text, "\n") {
			s.runLines("", text)
			return
		}
		if s.options.Echo && !s.lesson.isKeyPress(text) {
			s.echo(text)
		}
		s.runTyped(text, false)
	})
}

// Play runs the text of a script, whose lines end in "\n". Call Finish after the last script.
func (s *Session) Play(ctx context.Context, file, text string) {
	s.do(ctx, func() { s.runLines(file, text) })
}

// runLines runs a paste or a script, and echoes each line.
func (s *Session) runLines(file, text string) {
	defer func() { s.place = place{} }()
	skipped := 0
	for line := range grammar.Lines(text) {
		if file != "" {
			s.place = place{file, line.Number}
		}
		switch {
		case s.stopped():
			return
		case line.Printed && s.cleansNotation() && s.question == nil:
			skipped++
		case strings.TrimSpace(line.Text) != "":
			s.runTyped(line.Text, true)
			s.flush()
		}
	}
	if skipped > 0 {
		s.noteAs(styled.Warning, s.say(i18n.Text{EN: "not run: %s of replies, line numbers or prose", ZH: "有 %s是回复、行号或说明文字，没有执行"},
			narrate.Lines(skipped)))
	}
}

// runTyped gives a line to an open question or to the lesson, or else runs it.
func (s *Session) runTyped(line string, echo bool) {
	defer s.survive()
	if s.question != nil {
		if echo {
			s.echo(line)
		}
		s.answer(line)
	} else if !s.lesson.takes(line, echo) {
		s.runLine(line, echo)
	}
	s.runQueued()
	s.lesson.catchUp()
}

// survive reports a fault in one line, which must not cost the student their keys.
func (s *Session) survive() {
	if fault := recover(); fault != nil {
		s.fail(i18n.Text{
			EN: "redisim has a fault, and that line may be half done: %v",
			ZH: "redisim 自身出了故障，这一行可能只执行了一部分：%v",
		}.With(fault))
	}
}

// cleansAtAll and cleansNotation say which of input's rules hold.
func (s *Session) cleansAtAll() bool    { return !s.options.Strict && s.options.Mode != Lesson }
func (s *Session) cleansNotation() bool { return s.cleansAtAll() && s.options.Mode != Piped }

// runLine runs a ':' line, or the Redis commands that a line stands for.
func (s *Session) runLine(line string, echo bool) {
	trimmed, rules := line, input.Rule(0)
	if s.cleansAtAll() {
		trimmed, rules = input.Trim(line)
	}
	if rest, isColon := linestart.CutColon(trimmed); isColon {
		s.announce(trimmed, echo)
		s.runColon(input.StraightenSpaces(rest))
		return
	}
	if shell, isShell := input.ReadShell(line); isShell && s.cleansAtAll() {
		s.announce(line, echo)
		if !s.cleansNotation() {
			s.runCommand(line)
		}
		s.noteAs(styled.Warning, s.say(narrate.Shell(shell)))
		return
	}
	if s.cleansNotation() {
		s.runCleaned(grammar.Clean(line), echo)
		return
	}
	s.runCleaned(input.Cleaned{Commands: []string{trimmed}, Rules: rules}, echo)
	s.pointOutNotation(trimmed)
}

// announce comes before a line runs, and echoes it unless the user typed it there and then.
func (s *Session) announce(line string, echo bool) {
	if echo {
		s.sleep(s.options.Delay)
		s.echo(line)
	}
	s.flush() // before the work, which may be long
}

func (s *Session) runCleaned(cleaned input.Cleaned, echo bool) {
	if cleaned.Rules&input.CommentLine != 0 || len(cleaned.Commands) == 0 || cleaned.Commands[0] == "" {
		return
	}
	echo = echo || len(cleaned.Commands) > 1
	for _, command := range cleaned.Commands {
		if !s.stopped() && s.awaitTurn(command) {
			s.announce(command, echo)
			s.runCommand(command)
		}
	}
	s.noteCleaning(cleaned, echo)
}

// noteCleaning says what was done to a line. It cannot be turned off.
func (s *Session) noteCleaning(cleaned input.Cleaned, echoed bool) {
	isRoutine := echoed && cleaned.Rules&input.Notation == 0
	if cleaned.Rules != 0 && s.due("cleaned") && (!isRoutine || s.notes.take("routine cleaning", tipRepeats)) {
		text := i18n.Text{EN: "cleaned: redis-cli would take %s as part of the command.", ZH: "已整理：redis-cli 会把%s当成命令的一部分。"}
		if cleaned.Rules&input.Notation&^input.Label != 0 {
			text = i18n.Text{
				EN: "cleaned: redis-cli would take %s as data; to keep such text, put it in \"quotes\".",
				ZH: "已整理：redis-cli 会把%s当成数据；要保留这些内容，请加上英文双引号。",
			}
		}
		s.noteAs(styled.Warning, s.say(text, narrate.Rules(cleaned.Rules)))
		if !echoed {
			s.note(i18n.Text{EN: "ran: %s", ZH: "实际执行：%s"}, s.excerpt(cleaned.Commands[0]))
		}
	}
	if cleaned.Buried != "" {
		s.noteAs(styled.Warning, s.say(i18n.Text{
			EN: "lines seem to have run together; this did not run as a command, so give it a line of its own: %s",
			ZH: "好像有几行连在了一起；下面这段没有作为命令执行，请单独写成一行：%s",
		}, s.excerpt(cleaned.Buried)))
	}
}

// pointOutNotation names what a prompt would have cleaned from a piped line.
func (s *Session) pointOutNotation(line string) {
	if s.options.Mode != Piped || s.options.Strict {
		return
	}
	if rules := grammar.Clean(line).Rules & input.Notation; rules != 0 && s.due("notation") {
		s.noteAs(styled.Warning, s.place.String()+s.say(i18n.Text{
			EN: "as in redis-cli, %s counted as data; `redisim run FILE` cleans such lines",
			ZH: "和 redis-cli 一样，%s被当成了数据；用 `redisim run 文件` 会自动整理这类行",
		}, narrate.Rules(rules)))
	}
}
