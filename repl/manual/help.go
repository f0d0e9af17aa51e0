package manual

import (
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/repl/format"
	"redisim/repl/styled"
	"redisim/repl/typed"
)

// maxReplyLines is the length of the longest reply that an example shows.
const maxReplyLines = 8

// Paragraph is a line of help, with the indent of its continuation when it is wrapped.
type Paragraph struct {
	Line styled.Line
	Hang int
}

// Help words HELP's answers.
type Help struct {
	Lang    i18n.Lang
	Version version.Version
}

var exampleLabel = i18n.Text{EN: "Example", ZH: "示例"}

// Command describes a command, or lists its subcommands.
func (h Help) Command(command *engine.Command) []Paragraph {
	if subs := typed.Subcommands(command); len(subs) > 0 {
		return h.list(subs, subs[0])
	}
	page := []Paragraph{
		{styled.Command.Line(command.Title()).Add(styled.Plain, strings.TrimSuffix(" "+command.Syntax, " ")), 4},
		{styled.Spaces(2).Add(styled.Plain, command.Summary.In(h.Lang)), 2},
	}
	const column = 14
	row := func(label i18n.Text, text styled.Line) {
		page = append(page, Paragraph{styled.Join(styled.Faint.Line("  "+label.In(h.Lang)).Pad(column), text), column})
	}
	for _, f := range factsOf(command) {
		row(f.label, styled.Plain.Line(f.text.In(h.Lang)))
	}
	label := exampleLabel
	for _, line := range h.example(command) {
		row(label, line)
		label = i18n.Text{}
	}
	if !h.Version.Reaches(command.Since) {
		lacks := i18n.Text{EN: "  It works here, but a real %s server would refuse it.", ZH: "  在这里可以使用，但真正的 %s 服务器会拒绝执行。"}
		page = append(page, Paragraph{styled.Warning.Line(lacks.Format(h.Lang, h.Version)), 2})
	}
	return page
}

// example gives the example's lines. For a command on keys, it plays them on an engine of their
// own, and adds the last reply.
func (h Help) example(command *engine.Command) (lines []styled.Line) {
	if command.Example == "" {
		return nil
	}
	c := engine.New(engine.Options{Version: h.Version, Seed: 1, Clock: frozen(time.Now())}).NewClient()
	for line := range strings.SplitSeq(command.Example, "\n") {
		coloured, _ := typed.Decorate(line, h.Version, nil)
		lines = append(lines, coloured)
		if typed.TypeFor(command) != "" || command.Group == "generic" {
			args, _ := new(resp.Splitter).Split([]byte(line))
			c.Out.Bytes = nil
			c.Exec(args)
		}
	}
	if reply := styled.Faint.Lines(string(format.Append(nil, c.Out.Bytes, format.Quoted))); len(reply) <= maxReplyLines {
		return append(lines, reply...)
	}
	return lines
}

func frozen(now time.Time) func() time.Time { return func() time.Time { return now } }

// Group lists a group's commands.
func (h Help) Group(g Group) []Paragraph {
	commands := g.Commands()
	page := append([]Paragraph{{Line: styled.Strong.Line(g.Title.In(h.Lang))}}, h.list(commands, commands[0])...)
	if l := lessonFor(commands[0]); l != nil && g.isCalled(l.Topic) {
		page = append(page, h.remark(i18n.Text{EN: ":lessons %s lists the lessons that teach them.", ZH: "输入 :lessons %s 查看相关课程。"}.With(l.Topic)))
	}
	return page
}

func (h Help) list(commands []*engine.Command, sample *engine.Command) (page []Paragraph) {
	column := 0
	for _, command := range commands {
		column = min(max(column, len(command.Name)+2), 18)
	}
	for _, command := range commands {
		line := styled.Command.Line(command.Title()+" ").Pad(column).Add(styled.Plain, command.Summary.In(h.Lang))
		if !h.Version.Reaches(command.Since) {
			line = line.Add(styled.Faint, " (Redis "+command.Release()+")")
		} else if command.Replaced != "" {
			line = line.Add(styled.Faint, i18n.Text{EN: " (deprecated)", ZH: "（已弃用）"}.In(h.Lang))
		}
		page = append(page, Paragraph{line, column})
	}
	return append(page, h.remark(i18n.Text{EN: "HELP %s gives one command's syntax and an example.", ZH: "输入 HELP %s 查看单个命令的语法和示例。"}.With(sample.Title())))
}

func (h Help) remark(text i18n.Text) Paragraph {
	return Paragraph{Line: styled.Note.Line(text.In(h.Lang))}
}

// Overview says how to ask for help.
func (h Help) Overview() []Paragraph {
	var names []string
	for _, g := range Groups() {
		names = append(names, "@"+g.Name)
	}
	row := func(ask string, text i18n.Text) Paragraph {
		const column = 12
		return Paragraph{styled.Command.Line(ask).Pad(column).Add(styled.Plain, text.In(h.Lang)), column}
	}
	return []Paragraph{
		row("HELP SET", i18n.Text{EN: "one Redis command: syntax, complexity, an example", ZH: "查看一个 Redis 命令的语法、复杂度和示例"}),
		row("HELP @hash", i18n.Text{EN: "the commands of a group: %s", ZH: "列出一组命令：%s"}.With(strings.Join(names, " "))),
		row(":help", i18n.Text{EN: "the simulator's own commands", ZH: "列出模拟器自己的命令"}),
		row(":lessons", i18n.Text{EN: "the course", ZH: "列出全部课程"}),
	}
}
