package engine

import "redisim/engine/i18n"

const loadExample = `FUNCTION LOAD "#!lua name=tools\nredis.register_function{function_name='hello', ` +
	`callback=function(keys, args) return args[1] end, flags={'no-writes'}}"`

func functionCommands() []Command {
	return []Command{
		{
			Name: "fcall", Arity: -3, Flags: runsScript | mayWrite, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(script)",
			flagsFor: flagsOfFunction,
			run:      fcall, uses: "RW access update",
			Syntax: "function" + operands,
			Summary: i18n.Text{
				EN: "Runs a function of a loaded Lua library as one step.",
				ZH: "执行已加载的 Lua 库中的函数；整个函数是一步。",
			},
			Example: loadExample + "\nFCALL hello 0 world",
		},
		{
			Name: "fcall_ro", Arity: -3, Flags: runsScript | ReadOnly, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(script)",
			flagsFor: flagsOfFunction,
			run:      fcall,
			Syntax:   "function" + operands,
			Summary: i18n.Text{
				EN: "Is FCALL for a function that declares no-writes.",
				ZH: "FCALL 的只读版本：函数须声明 no-writes。",
			},
			Example: loadExample + "\nFCALL_RO hello 0 world",
		},
		{
			Name: "function", Arity: -2, Since: "7.0.0",
			Summary:     i18n.Text{EN: "Manages libraries of named Lua functions.", ZH: "管理 Lua 函数库。"},
			Subcommands: functionSubcommands(),
		},
	}
}

func functionSubcommands() []Command {
	return []Command{
		{
			Name: "function|load", Arity: -3, Flags: Write | DenyOOM | NoScript, Since: "7.0.0", Complexity: "O(M)",
			run:    functionLoad,
			Syntax: "[REPLACE] function-code",
			Summary: i18n.Text{
				EN: "Loads a library, whose code registers its functions.",
				ZH: "加载一个库，由库的代码注册其中的函数。",
			},
			Example: loadExample,
		},
		{
			Name: "function|list", Arity: -2, Flags: NoScript, Since: "7.0.0", Complexity: "O(N)",
			run:    functionList,
			Syntax: "[LIBRARYNAME library-name-pattern] [WITHCODE]",
			Summary: i18n.Text{
				EN: "Lists the libraries with their functions.",
				ZH: "列出各个库及其函数。",
			},
			Example: loadExample + "\nFUNCTION LIST",
		},
		{
			Name: "function|delete", Arity: 3, Flags: Write | NoScript, Since: "7.0.0", Complexity: "O(1)",
			run:    functionDelete,
			Syntax: "library-name",
			Summary: i18n.Text{
				EN: "Removes a library with its functions.",
				ZH: "删除一个库及其函数。",
			},
			Example: loadExample + "\nFUNCTION DELETE tools",
		},
		{
			Name: "function|flush", Arity: -2, Flags: Write | NoScript, Since: "7.0.0", Complexity: "O(N)",
			run:    functionFlush,
			Syntax: "[ASYNC|SYNC]",
			Summary: i18n.Text{
				EN: "Removes all libraries.",
				ZH: "删除所有库。",
			},
			Example: "FUNCTION FLUSH",
		},
		{
			Name: "function|dump", Arity: 2, Flags: NoScript, Since: "7.0.0", Complexity: "O(N)",
			run: functionDump,
			Summary: i18n.Text{
				EN: "Packs all libraries into one string for FUNCTION RESTORE.",
				ZH: "把所有库打包成一个字符串，供 FUNCTION RESTORE 使用。",
			},
			Example: "FUNCTION DUMP",
		},
		{
			Name: "function|restore", Arity: -3, Flags: Write | DenyOOM | NoScript, Since: "7.0.0", Complexity: "O(M)",
			run:    functionRestore,
			Syntax: "serialized-value [FLUSH|APPEND|REPLACE]",
			Summary: i18n.Text{
				EN: "Loads the libraries that FUNCTION DUMP packed.",
				ZH: "加载 FUNCTION DUMP 打包的库。",
			},
			Example: `FUNCTION RESTORE "\n\x00]\x9b\\@\x0f\x7f\xa2\xda"`,
		},
		{
			Name: "function|stats", Arity: 2, Flags: NoScript | AllowBusy, Since: "7.0.0", Complexity: "O(1)",
			run: functionStats,
			Summary: i18n.Text{
				EN: "Counts the libraries and functions, and shows the function that is running.",
				ZH: "统计库和函数的个数，并显示正在执行的函数。",
			},
			Example: "FUNCTION STATS",
		},
		{
			Name: "function|kill", Arity: 2, Flags: NoScript | AllowBusy, Since: "7.0.0", Complexity: "O(1)",
			run: killScript,
			Summary: i18n.Text{
				EN: "Ends another client's slow function, if it has not written yet.",
				ZH: "终止其他客户端正在执行的慢函数，前提是它还没有写入。",
			},
		},
		helpRow("function", "7.0.0"),
	}
}
