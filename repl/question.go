package repl

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/repl/styled"
)

// question takes the next line as its answer.
type question struct {
	prompt string
	answer func(line string) error
}

// ask shows a prompt of its own, and gives the next line to answer. Ctrl-C withdraws the question.
func (s *Session) ask(prompt string, answer func(line string) error) {
	s.question = &question{prompt, answer}
}

func (s *Session) answer(line string) {
	asked := s.question
	s.question = nil
	if err := asked.answer(line); err != nil {
		s.fail(err)
	}
	s.report()
}

// confirm asks for a yes or no. A script has nobody to ask, so there it is an error.
func (s *Session) confirm(text i18n.Text, yes func() error) error {
	if s.options.Mode != Interactive {
		return i18n.Text{EN: "%s Not done: only a prompt can answer.", ZH: "%s 没有执行：只有在提示符下才能回答。"}.With(text)
	}
	s.noteAs(styled.Warning, s.say(text))
	s.ask(yesOrNo, func(line string) error {
		if isYes(line) {
			return yes()
		}
		s.note(cancelled)
		return nil
	})
	return nil
}

var cancelled = i18n.Text{EN: "cancelled", ZH: "已取消"}

const yesOrNo = "(y/n)> "

func isYes(line string) bool { return isOneOf(line, "y", "yes", "ｙ", "是", "好") }

func isNo(line string) bool { return isOneOf(line, "n", "no", "ｎ", "否", "不") }

func isOneOf(line string, answers ...string) bool {
	return slices.Contains(answers, strings.ToLower(strings.TrimSpace(line)))
}
