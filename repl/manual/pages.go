package manual

import (
	"fmt"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
)

// Pages gives the reference pages in Markdown, by the names of their files.
func Pages() map[string]string {
	return map[string]string{"commands.md": page(i18n.English), "commands.zh-CN.md": page(i18n.Chinese)}
}

var introduction = i18n.Text{
	EN: "# Command reference\n\n[简体中文](commands.zh-CN.md)\n\n" +
		"These are the Redis commands that redisim carries out; `HELP NAME` shows the same at the prompt. Each works\n" +
		"under every `--redis` version, and gets a note if a real server of that version would refuse it. Any other\n" +
		"command of Redis answers that it is not simulated.\n\n" +
		"In a syntax, words in capitals are typed as they stand, in any letter case. `[a]` may be left out, `<a|b>` is\n" +
		"a choice, and `...` repeats. A complexity is that of a large value: a small one in a compact encoding is\n" +
		"searched from one end. Each example works on an empty server.\n\n" +
		"This page is generated from the command table by `go generate ./repl/manual`.\n",
	ZH: "# 命令参考\n\n[English](commands.md)\n\n" +
		"这里列出 redisim 能执行的全部 Redis 命令；在提示符下输入 `HELP 命令名` 可以看到同样的内容。" +
		"每个命令在任何 `--redis` 版本下都能使用；如果该版本的真实服务器会拒绝它，回复下方会有提示。Redis 的其他命令会回答“未模拟”。\n\n" +
		"语法中的大写单词照原样输入，大小写均可。`[a]` 表示可以省略，`<a|b>` 表示任选其一，`...` 表示可以重复。" +
		"复杂度针对较大的值：采用紧凑编码的小值是从一端顺序查找的。每个示例都可以在空的服务器上直接执行。\n\n" +
		"本页由 `go generate ./repl/manual` 根据命令表生成。\n",
}

func page(lang i18n.Lang) string {
	var out strings.Builder
	out.WriteString(introduction.In(lang))
	out.WriteString(i18n.Text{EN: "\n| Group | Commands |\n|---|---|\n", ZH: "\n| 分组 | 命令 |\n|---|---|\n"}.In(lang))
	for _, g := range Groups() {
		var links []string
		for _, command := range g.Commands() {
			links = append(links, fmt.Sprintf("[%s](#%s)", command.Title(), strings.ReplaceAll(command.Name, "|", "-")))
		}
		fmt.Fprintf(&out, "| %s | %s |\n", g.Title.In(lang), strings.Join(links, " "))
	}
	for _, g := range Groups() {
		fmt.Fprintf(&out, "\n## %s (`@%s`)\n", g.Title.In(lang), g.Name)
		for _, command := range g.Commands() {
			writeCommand(&out, command, lang)
		}
	}
	return out.String()
}

func writeCommand(out *strings.Builder, command *engine.Command, lang i18n.Lang) {
	escape := strings.NewReplacer("*", `\*`, "<", `\<`, "$", `\$`).Replace
	usage := strings.TrimSpace(command.Title() + " " + command.Syntax)
	fmt.Fprintf(out, "\n### %s\n\n`%s`\n\n%s\n\n", command.Title(), usage, escape(command.Summary.In(lang)))
	for _, f := range factsOf(command) {
		out.WriteString(escape(i18n.Text{EN: "- %s: %s\n", ZH: "- %s：%s\n"}.Format(lang, f.label, f.text)))
	}
	if command.Example != "" {
		fmt.Fprintf(out, "\n```\n%s\n```\n", command.Example)
	}
}
