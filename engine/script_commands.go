package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/script"
)

const (
	runsScript = NoScript | Stale | SkipMonitor | NoMandatoryKeys
	operands   = " numkeys [key [key ...]] [arg [arg ...]]"
	// exampleSHA names the script "return 1".
	exampleSHA = "e0e1f9fabfc9d4800c877a703b823ac0578ff8db"
)

func shebangAt(place int) Addition {
	return form("7.0", "#!lua", func(args [][]byte) bool { return script.HasShebang(string(args[place][:min(len(args[place]), 2)])) })
}

func scriptCommands() []Command {
	return []Command{
		{
			Name: "eval", Arity: -3, Flags: runsScript | mayWrite, Keys: Keys{Count: 2}, Since: "2.6.0", Complexity: "O(script)",
			flagsFor: flagsOfText,
			run:      eval, uses: "RW access update",
			Syntax: "script" + operands,
			Summary: i18n.Text{
				EN: "Runs a Lua script as one step, which no other command can interrupt.",
				ZH: "执行一段 Lua 脚本；整段脚本是一步，中间不会插入其他命令。",
			},
			Example: "EVAL \"return redis.call('SET', KEYS[1], ARGV[1])\" 1 name Tom",
			Added:   []Addition{shebangAt(1)},
		},
		{
			Name: "evalsha", Arity: -3, Flags: runsScript | mayWrite, Keys: Keys{Count: 2}, Since: "2.6.0", Complexity: "O(script)",
			flagsFor: flagsOfCached,
			run:      evalsha, uses: "RW access update",
			Syntax: "sha1" + operands,
			Summary: i18n.Text{
				EN: "Runs a script that the server already has, named by its SHA-1.",
				ZH: "按 SHA-1 执行服务器已缓存的脚本。",
			},
			Example: "SCRIPT LOAD \"return 1\"\nEVALSHA " + exampleSHA + " 0",
		},
		{
			Name: "eval_ro", Arity: -3, Flags: runsScript | ReadOnly, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(script)",
			flagsFor: flagsOfText,
			run:      eval,
			Syntax:   "script" + operands,
			Summary: i18n.Text{
				EN: "Is EVAL for a script that may only read.",
				ZH: "EVAL 的只读版本：脚本不能写入。",
			},
			Example: "EVAL_RO \"return redis.call('GET', KEYS[1])\" 1 name",
		},
		{
			Name: "evalsha_ro", Arity: -3, Flags: runsScript | ReadOnly, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(script)",
			flagsFor: flagsOfCached,
			run:      evalsha,
			Syntax:   "sha1" + operands,
			Summary: i18n.Text{
				EN: "Is EVALSHA for a script that may only read.",
				ZH: "EVALSHA 的只读版本：脚本不能写入。",
			},
			Example: "SCRIPT LOAD \"return 1\"\nEVALSHA_RO " + exampleSHA + " 0",
		},
		{
			Name: "script", Arity: -2, Since: "2.6.0",
			Summary:     i18n.Text{EN: "Manages the cached Lua scripts.", ZH: "管理已缓存的 Lua 脚本。"},
			Subcommands: scriptSubcommands(),
		},
	}
}

func scriptSubcommands() []Command {
	return []Command{
		{
			Name: "script|load", Arity: 3, Flags: NoScript | Stale, Since: "2.6.0", Complexity: "O(M)",
			run:    scriptLoad,
			Syntax: "script",
			Summary: i18n.Text{
				EN: "Caches a script without running it, and gives its SHA-1.",
				ZH: "缓存脚本但不执行，返回它的 SHA-1。",
			},
			Example: "SCRIPT LOAD \"return 1\"",
			Added:   []Addition{shebangAt(2)},
		},
		{
			Name: "script|exists", Arity: -3, Flags: NoScript, Since: "2.6.0", Complexity: "O(M)",
			run:    scriptExists,
			Syntax: "sha1 [sha1 ...]",
			Summary: i18n.Text{
				EN: "Tells for each SHA-1 whether its script is cached.",
				ZH: "逐个判断 SHA-1 对应的脚本是否已缓存。",
			},
			Example: "SCRIPT EXISTS " + exampleSHA,
		},
		{
			Name: "script|flush", Arity: -2, Flags: NoScript, Since: "2.6.0", Complexity: "O(N)",
			run:    scriptFlush,
			Syntax: "[ASYNC|SYNC]",
			Summary: i18n.Text{
				EN: "Forgets all cached scripts.",
				ZH: "清空脚本缓存。",
			},
			Example: "SCRIPT FLUSH",
			Added:   []Addition{options("6.2", "ASYNC", "SYNC")},
		},
		{
			Name: "script|kill", Arity: 2, Flags: NoScript | AllowBusy, Since: "2.6.0", Complexity: "O(1)",
			run: killScript,
			Summary: i18n.Text{
				EN: "Ends another client's slow script, if it has not written yet.",
				ZH: "终止其他客户端正在执行的慢脚本，前提是它还没有写入。",
			},
		},
		{
			Name: "script|debug", Arity: 3, Flags: NoScript, Since: "3.2.0", Complexity: "O(1)",
			run:    scriptDebug,
			Syntax: "<YES|SYNC|NO>",
			Summary: i18n.Text{
				EN: "Switches the Lua debugger, which is not simulated: only NO works.",
				ZH: "开关 Lua 调试器。模拟器没有调试器，只能用 NO。",
			},
			Example: "SCRIPT DEBUG NO",
		},
		helpRow("script", "5.0.0"),
	}
}
