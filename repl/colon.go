package repl

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/repl/input"
)

// colonCommand is a row of the table of lines that speak to the simulator.
type colonCommand struct {
	name string
	// syntax has a word for each argument; those in square brackets may be left out.
	syntax  string
	summary i18n.Text
	// files marks a command that reads or writes a file, which a lesson may not.
	files bool
	// run gets the arguments without the name, in a number that the syntax allows.
	run func(s *Session, args []string) error
}

// colonCommands gives the table, in the order of :help.
func colonCommands() []colonCommand {
	return slices.Concat(
		keyspaceCommands(),
		xrayCommands(),
		versionCommands(),
		clientCommands(),
		fileCommands(),
		lessonCommands(),
		displayCommands(),
	)
}

func (c colonCommand) usage() string { return strings.TrimSpace(":" + c.name + " " + c.syntax) }

func (c colonCommand) accepts(arguments int) bool {
	required, _, _ := strings.Cut(c.syntax, "[")
	return len(strings.Fields(required)) <= arguments &&
		(arguments <= len(strings.Fields(c.syntax)) || strings.Contains(c.syntax, "..."))
}

func findColon(name string) (colonCommand, bool) {
	for _, command := range colonCommands() {
		if strings.EqualFold(command.name, name) {
			return command, true
		}
	}
	return colonCommand{}, false
}

// runColon runs what follows the colon of a line.
func (s *Session) runColon(text string) {
	// No grammar knows these commands, so only unmistakable comments and quotes are cleaned.
	var unknown input.Grammar = func([]string) (*syntax.Node, int) { return nil, 0 }
	if cleaned := unknown.Clean(text); s.cleansAtAll() && len(cleaned.Commands) == 1 {
		text = cleaned.Commands[0]
	}
	words, ok := resp.Split(text)
	switch {
	case !ok:
		s.fail(i18n.Text{EN: "a quote is not closed, or has no space after it", ZH: "引号没有闭合，或者引号后面少了空格"})
	case len(words) == 0:
		s.runColonWords([]string{"help"})
	default:
		s.runColonWords(words)
	}
}

func (s *Session) runColonWords(words []string) {
	s.bench.engine.Tick()
	s.report()
	if err := s.callColon(words[0], words[1:]); err != nil {
		s.fail(err)
		s.explain(s.adviceFor(s.bench.current).Verb(words[0], words[1:]))
	}
	s.report()
}

func (s *Session) callColon(name string, args []string) error {
	command, found := findColon(name)
	switch {
	case !found:
		return i18n.Text{EN: "there is no :%s; :help lists the simulator's commands", ZH: "没有 :%s 这个命令；输入 :help 查看模拟器的命令"}.
			With(s.narrator().Name(name))
	case command.files && s.options.Mode == Lesson:
		return i18n.Text{EN: "a lesson cannot use :%s, since it may reach no file", ZH: "课程不能读写文件，所以不能使用 :%s"}.With(command.name)
	case !command.accepts(len(args)):
		return i18n.Text{EN: "usage: %s", ZH: "用法：%s"}.With(command.usage())
	}
	if handled, err := s.lesson.overrides(command.name); handled {
		return err
	}
	s.lesson.hearColon(command.name, args)
	return command.run(s, args)
}

// parseSwitch reads an optional "on" or "off"; without one, the switch flips.
func parseSwitch(args []string, now bool) (bool, error) {
	switch {
	case len(args) == 0:
		return !now, nil
	case strings.EqualFold(args[0], "on"), strings.EqualFold(args[0], "off"):
		return strings.EqualFold(args[0], "on"), nil
	}
	return now, i18n.OneOf("on", "off")
}
