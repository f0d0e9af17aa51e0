// Package manual describes the commands of the engine's table, for HELP and for the reference pages
// in docs. It may import the engine, lessons and the helpers of repl.
package manual

//go:generate go run ./reference ../../docs

import (
	"slices"
	"strings"
	"unicode"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/lessons"
	"redisim/repl/typed"
)

// Group is a section of the command table.
type Group struct {
	// Name is that of COMMAND DOCS, and topics are the names that lessons and students have for it.
	Name   string
	Title  i18n.Text
	topics []string
}

// Groups lists the groups that have commands.
func Groups() []Group {
	return slices.DeleteFunc([]Group{
		{"generic", i18n.Text{EN: "Keys", ZH: "键"}, []string{"keys", "key"}},
		{"string", i18n.Text{EN: "Strings", ZH: "字符串"}, nil},
		{"hash", i18n.Text{EN: "Hashes", ZH: "哈希"}, nil},
		{"list", i18n.Text{EN: "Lists", ZH: "列表"}, nil},
		{"set", i18n.Text{EN: "Sets", ZH: "集合"}, nil},
		{"sorted-set", i18n.Text{EN: "Sorted sets", ZH: "有序集合"}, []string{"zset", "sorted_set", "sortedset"}},
		{"geo", i18n.Text{EN: "Geospatial indexes", ZH: "地理位置"}, nil},
		{"hyperloglog", i18n.Text{EN: "HyperLogLogs", ZH: "基数统计"}, []string{"hll"}},
		{"bitmap", i18n.Text{EN: "Bitmaps and bitfields", ZH: "位图与位域"}, []string{"bitfield"}},
		{"stream", i18n.Text{EN: "Streams", ZH: "流"}, nil},
		{"transactions", i18n.Text{EN: "Transactions", ZH: "事务"}, []string{"transaction"}},
		{"pubsub", i18n.Text{EN: "Publish and subscribe", ZH: "发布与订阅"}, nil},
		{"scripting", i18n.Text{EN: "Scripts and functions", ZH: "脚本与函数"}, []string{"lua"}},
		{"connection", i18n.Text{EN: "Connections", ZH: "连接"}, nil},
		{"server", i18n.Text{EN: "The server", ZH: "服务器"}, nil},
		{"cluster", i18n.Text{EN: "Clusters", ZH: "集群"}, nil},
	}, func(g Group) bool { return len(g.Commands()) == 0 })
}

// FindGroup looks a group up by any of its names, with or without redis-cli's "@".
func FindGroup(name string) (group Group, found bool) {
	name = strings.TrimPrefix(name, "@")
	for _, g := range Groups() {
		if g.isCalled(strings.ToLower(name)) || strings.EqualFold(name, g.Title.EN) || name == g.Title.ZH {
			return g, true
		}
	}
	return Group{}, false
}

func (g Group) isCalled(name string) bool { return name == g.Name || slices.Contains(g.topics, name) }

// Commands lists the group's commands in the table's order, with subcommands in place of their parent.
func (g Group) Commands() (commands []*engine.Command) {
	for _, command := range engine.Commands() {
		switch {
		case command.Group != g.Name:
		case len(command.Subcommands) == 0 || command.Arity == -1:
			commands = append(append(commands, command), typed.Subcommands(command)...)
		default:
			commands = append(commands, typed.Subcommands(command)...)
		}
	}
	return commands
}

// lessonFor finds the lesson that teaches a command, or nil. Of those that run it, that is the
// first that dwells on it, and one on the command's own topic if there is any.
func lessonFor(command *engine.Command) (best *lessons.Lesson) {
	group, _ := FindGroup(command.Group)
	bestScore := 0
	for _, l := range lessons.Course() {
		score := teaches(l, command)
		if score > 0 && group.isCalled(l.Topic) {
			score += 2
		}
		if score > bestScore {
			best, bestScore = l, score
		}
	}
	return best
}

// teaches gives 1 for a lesson that runs a command, and 2 if it also names it or runs it often.
func teaches(l *lessons.Lesson, command *engine.Command) int {
	const often = 4
	title, runs := command.Title()+" ", 0
	for _, step := range l.Steps {
		for _, c := range step.Commands {
			if !c.Mistake && typed.HasPrefixFold(c.Text+" ", title) {
				runs++
			}
		}
	}
	names := func(step *lessons.Step) bool {
		words := strings.FieldsFunc(step.Prose.EN, func(r rune) bool { return !unicode.IsLetter(r) })
		return slices.Contains(words, typed.LastName(command))
	}
	if runs >= often || runs > 0 && slices.ContainsFunc(l.Steps, names) {
		return 2
	}
	return min(runs, 1)
}

// fact is a labelled line of a command's description.
type fact struct{ label, text i18n.Text }

func factsOf(command *engine.Command) (facts []fact) {
	if command.Complexity != "" {
		facts = append(facts, fact{i18n.Text{EN: "Complexity", ZH: "复杂度"}, complexity(command)})
	}
	facts = append(facts, fact{i18n.Text{EN: "Since", ZH: "起始版本"}, since(command)})
	if command.Replaced != "" {
		instead := i18n.Text{EN: "write %s instead", ZH: "请改用 %s"}.With(command.Replaced)
		facts = append(facts, fact{i18n.Text{EN: "Deprecated", ZH: "已弃用"}, instead})
	}
	if l := lessonFor(command); l != nil {
		facts = append(facts, fact{i18n.Text{EN: "Lesson", ZH: "相关课程"}, i18n.Text{EN: ":lesson %s (%s)", ZH: ":lesson %s（%s）"}.With(l.ID, l.Title)})
	}
	return facts
}

func since(command *engine.Command) i18n.Text {
	text := i18n.Both("Redis " + command.Release())
	for _, addition := range command.Added {
		words := strings.Join(addition.Words, " ")
		switch {
		case words == "":
		case words == strings.ToUpper(words):
			text = i18n.Text{EN: "%s; %s since %s", ZH: "%[1]s；%[3]s 起支持 %[2]s"}.With(text, strings.Join(addition.Words, ", "), addition.Since)
		default:
			text = i18n.Text{EN: "%s; [%s] since %s", ZH: "%[1]s；%[3]s 起支持 [%[2]s]"}.With(text, words, addition.Since)
		}
	}
	return text
}

// complexity gives the formula with the meaning of its letters.
func complexity(command *engine.Command) i18n.Text {
	text := i18n.Both(command.Complexity)
	for _, letter := range []string{"N", "M", "K"} {
		if strings.Contains(command.Complexity, letter) {
			text = i18n.Text{EN: "%s; %s = %s", ZH: "%s；%s 为%s"}.With(text, letter, meaning(command, letter))
		}
	}
	return text
}

func meaning(command *engine.Command, letter string) i18n.Text {
	switch {
	case letter == "K":
		return i18n.Text{EN: "keys named", ZH: "涉及的键数"}
	case letter == "N":
		return meaningOfN(command)
	case command.Group == "transactions":
		return i18n.Text{EN: "commands queued", ZH: "排队的命令数"}
	case command.Group == "pubsub":
		return i18n.Text{EN: "channels, patterns or subscribers involved", ZH: "涉及的频道、模式或订阅者数"}
	case command.Group == "string":
		return i18n.Text{EN: "bytes given or returned", ZH: "传入或返回的字节数"}
	}
	return i18n.Text{EN: "elements given, returned or removed", ZH: "传入、返回或删除的元素数"}
}

func meaningOfN(command *engine.Command) i18n.Text {
	switch {
	case command.Name == "keys" || strings.HasPrefix(command.Name, "flush"):
		return i18n.Text{EN: "keys stored", ZH: "已存储的键数"}
	case command.Keys.First == 0 && !command.Keys.Movable():
		return i18n.Text{EN: "items that it goes through", ZH: "需要遍历的条目数"}
	case typed.TypeFor(command) == "string":
		return i18n.Text{EN: "bytes in the value", ZH: "值的字节数"}
	}
	return i18n.Text{EN: "elements in the value", ZH: "值中的元素数"}
}
