package engine

import "redisim/engine/i18n"

// introspectionCommands are COMMAND and its subcommands.
func introspectionCommands() []Command {
	const names, call = "[command-name [command-name ...]]", "command [arg [arg ...]]"
	return []Command{{
		Name: "command", Arity: -1, Flags: Loading | Stale, Since: "2.8.13", Complexity: "O(M)",
		run:     commandInfo,
		Summary: i18n.Text{EN: "Describes the commands.", ZH: "描述各个命令。"},
		Example: "COMMAND",
		Subcommands: []Command{
			{
				Name: "command|count", Arity: 2, Flags: Loading | Stale, Since: "2.8.13", Complexity: "O(1)",
				run:     commandCount,
				Summary: i18n.Text{EN: "Counts the commands.", ZH: "返回命令的个数。"},
				Example: "COMMAND COUNT",
			},
			{
				Name: "command|list", Arity: -2, Flags: Loading | Stale, Since: "7.0.0", Complexity: "O(M)",
				run:     commandList,
				Syntax:  "[FILTERBY <MODULE module-name|ACLCAT category|PATTERN pattern>]",
				Summary: i18n.Text{EN: "Lists the names of the commands.", ZH: "列出命令的名字。"},
				Example: "COMMAND LIST FILTERBY PATTERN pf*",
			},
			{
				Name: "command|info", Arity: -2, Flags: Loading | Stale, Since: "2.8.13", Complexity: "O(M)",
				run:     commandInfo,
				Syntax:  names,
				Summary: i18n.Text{EN: "Gives the arity, flags and key positions of commands.", ZH: "返回命令的参数个数、标志和键的位置。"},
				Example: "COMMAND INFO get",
			},
			{
				Name: "command|docs", Arity: -2, Flags: Loading | Stale, Since: "7.0.0", Complexity: "O(M)",
				run:     commandDocs,
				Syntax:  names,
				Summary: i18n.Text{EN: "Gives the summary and arguments of commands.", ZH: "返回命令的简介和参数。"},
				Example: "COMMAND DOCS get",
			},
			{
				Name: "command|getkeys", Arity: -3, Flags: Loading | Stale, Since: "2.8.13", Complexity: "O(M)",
				run:     commandKeys(false),
				Syntax:  call,
				Summary: i18n.Text{EN: "Picks out the keys of a command without running it.", ZH: "找出一条命令里的键，但不执行它。"},
				Example: "COMMAND GETKEYS MSET a 1 b 2",
			},
			{
				Name: "command|getkeysandflags", Arity: -3, Flags: Loading | Stale, Since: "7.0.0", Complexity: "O(M)",
				run:     commandKeys(true),
				Syntax:  call,
				Summary: i18n.Text{EN: "Tells what a command would do to each of its keys.", ZH: "说明一条命令会对它的每个键做什么。"},
				Example: "COMMAND GETKEYSANDFLAGS RENAME a b",
			},
			helpRow("command", "5.0.0"),
		},
	}}
}
