package engine

import "redisim/engine/i18n"

func serverCommands() []Command {
	return []Command{
		{
			Name: "dbsize", Arity: 1, Flags: ReadOnly | Fast, Since: "1.0.0", Complexity: "O(1)",
			run:     dbsize,
			Summary: i18n.Text{EN: "Counts the keys of this database.", ZH: "返回当前数据库的键数。"},
			Example: "DBSIZE",
		},
		{
			Name: "flushdb", Arity: -1, Flags: Write, Since: "1.0.0", Complexity: "O(N)",
			run:     flushdb,
			Syntax:  "[ASYNC|SYNC]",
			Summary: i18n.Text{EN: "Deletes every key of this database.", ZH: "清空当前数据库。"},
			Example: "FLUSHDB",
			Added: []Addition{
				options("4.0", "ASYNC"),
				options("6.2", "SYNC"),
			},
		},
		{
			Name: "flushall", Arity: -1, Flags: Write, Since: "1.0.0", Complexity: "O(N)",
			run:     flushall,
			Syntax:  "[ASYNC|SYNC]",
			Summary: i18n.Text{EN: "Deletes every key of every database.", ZH: "清空所有数据库。"},
			Example: "FLUSHALL",
			Added: []Addition{
				options("4.0", "ASYNC"),
				options("6.2", "SYNC"),
			},
		},
		{
			Name: "swapdb", Arity: 3, Flags: Write | Fast, Since: "4.0.0", Complexity: "O(1)",
			run:     swapdb,
			Syntax:  "index1 index2",
			Summary: i18n.Text{EN: "Exchanges the contents of two databases.", ZH: "交换两个数据库的内容。"},
			Example: "SWAPDB 0 1",
		},
		{
			Name: "time", Arity: 1, Flags: Loading | Stale | Fast, Since: "2.6.0", Complexity: "O(1)",
			run: serverTime,
			Summary: i18n.Text{
				EN: "Gives the server's Unix time, as seconds and microseconds.",
				ZH: "返回服务器的 Unix 时间：秒数和微秒数。",
			},
			Example: "TIME",
		},
		{
			Name: "info", Arity: -1, Flags: Loading | Stale, Since: "1.0.0", Complexity: "O(1)",
			run:     info,
			Syntax:  "[section [section ...]]",
			Summary: i18n.Text{EN: "Reports on clients, memory, commands and keys.", ZH: "报告客户端、内存、命令和键的统计信息。"},
			Example: "INFO keyspace",
			Added:   []Addition{longerThan("7.0", 2, "[section ...]")},
		},
		{
			Name: "monitor", Arity: 1, Flags: Admin | NoScript | Loading | Stale, Since: "1.0.0", Complexity: "O(1)",
			run:     monitor,
			Summary: i18n.Text{EN: "Shows each command of every client from now on.", ZH: "从现在起，显示所有客户端执行的每条命令。"},
			Example: "MONITOR",
		},
		{
			Name: "config", Arity: -2, Since: "2.0.0",
			Summary: i18n.Text{EN: "Reads and changes settings.", ZH: "读取和修改配置。"},
			Subcommands: []Command{
				{
					Name: "config|get", Arity: -3, Flags: Admin | NoScript | Loading | Stale, Since: "2.0.0", Complexity: "O(M)",
					run:     configGet,
					Syntax:  "parameter [parameter ...]",
					Summary: i18n.Text{EN: "Reads the settings that match patterns.", ZH: "读取与模式匹配的配置项。"},
					Example: "CONFIG GET hash-max-*",
					Added:   []Addition{longerThan("7.0", 3, "[parameter ...]")},
				},
				{
					Name: "config|set", Arity: -4, Flags: Admin | NoScript | Loading | Stale, Since: "2.0.0", Complexity: "O(M)",
					run:    configSet,
					Syntax: "parameter value [parameter value ...]",
					Summary: i18n.Text{
						EN: "Changes settings. A new limit applies from a value's next write on.",
						ZH: "修改配置项；新的编码阈值从下一次写入起生效。",
					},
					Example: "CONFIG SET hash-max-ziplist-entries 4",
					Added:   []Addition{longerThan("7.0", 4, "[parameter value ...]")},
				},
				{
					Name: "config|resetstat", Arity: 2, Flags: Admin | NoScript | Loading | Stale, Since: "2.0.0", Complexity: "O(1)",
					run:     configResetStat,
					Summary: i18n.Text{EN: "Clears the counters of INFO.", ZH: "把 INFO 的计数器清零。"},
					Example: "CONFIG RESETSTAT",
				},
				{
					Name: "config|rewrite", Arity: 2, Flags: Admin | NoScript | Loading | Stale, Since: "2.8.0", Complexity: "O(1)",
					run:     configRewrite,
					Summary: i18n.Text{EN: "Answers that the server has no configuration file.", ZH: "回答：服务器没有配置文件。"},
				},
				helpRow("config", "5.0.0"),
			},
		},
	}
}
