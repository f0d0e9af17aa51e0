package narrate

import (
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/repl/input"
)

// Rules names the kinds of text that a line was cleaned of.
func Rules(rules input.Rule) i18n.Text {
	var english, chinese []string
	for _, row := range []struct {
		rule input.Rule
		name i18n.Text
	}{
		{input.Prompt, i18n.Text{EN: "the prompt", ZH: "提示符"}},
		{input.Label, i18n.Text{EN: "the words before the command", ZH: "命令前的文字"}},
		{input.OddSpace | input.WideSpace, i18n.Text{EN: "the full-width or no-break space", ZH: "全角或不换行空格"}},
		{input.CurlyQuotes, i18n.Text{EN: "the curly quotes", ZH: "中文引号"}},
		{input.Semicolon, i18n.Text{EN: "the semicolon", ZH: "分号"}},
		{input.Comment | input.CommentLine, i18n.Text{EN: "the comment", ZH: "注释"}},
	} {
		if rules&row.rule != 0 {
			english, chinese = append(english, row.name.EN), append(chinese, row.name.ZH)
		}
	}
	return i18n.Text{EN: strings.Join(english, " and "), ZH: strings.Join(chinese, "、")}
}

// Shell says what a line that starts one of Redis's programs amounts to here.
func Shell(shell input.Shell) i18n.Text {
	return i18n.Text{EN: "That line is for a shell. %s", ZH: "这一行是给 shell 的命令。%s"}.With(equivalent(shell))
}

func equivalent(shell input.Shell) i18n.Text {
	switch shell.Program {
	case "redis-server":
		return i18n.Text{
			EN: "No server is needed here: just type commands. For settings use CONFIG SET; for real clients, redisim serve.",
			ZH: "这里不需要启动服务器，直接输入命令即可。修改配置用 CONFIG SET；要接入真实客户端，用 redisim serve。",
		}
	case "redis-benchmark":
		return i18n.Text{EN: "Run it in another terminal, against redisim serve.", ZH: "请先运行 redisim serve，再在另一个终端里执行它。"}
	}
	if lines := linesFor(shell.Args); len(lines) > 0 {
		return i18n.Text{EN: "Here, type: %s", ZH: "在这里请输入：%s"}.With(i18n.Text{EN: strings.Join(lines, ", then "), ZH: strings.Join(lines, "，然后 ")})
	}
	return i18n.Text{EN: "You are at the prompt already: just type commands.", ZH: "你已经在提示符下了，直接输入命令即可。"}
}

// linesFor turns redis-cli's arguments into the lines that do the same at a prompt.
func linesFor(args []string) (lines []string) {
	alone := map[string]string{"--raw": ":raw on", "--no-raw": ":raw off", "-3": "hello 3"}
	withValue := map[string]string{"-n": "select", "-a": "auth", "--pass": "auth", "--redis": ":redis", "--lang": ":lang"}
	for i := 0; i < len(args); i++ {
		switch flag := args[i]; {
		case !strings.HasPrefix(flag, "-"):
			return append(lines, resp.Join(args[i:]))
		case alone[flag] != "":
			lines = append(lines, alone[flag])
		case withValue[flag] != "" && i+1 < len(args):
			i++
			lines = append(lines, withValue[flag]+" "+resp.Quote(args[i]))
		case slices.Contains([]string{"-h", "-p", "-s", "-u", "-r", "-i", "--user"}, flag):
			i++
		}
	}
	return lines
}
