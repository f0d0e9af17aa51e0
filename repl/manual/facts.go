package manual

import (
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/typed"
)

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
