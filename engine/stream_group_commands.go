package engine

import "redisim/engine/i18n"

func streamGroupCommands() []Command {
	return []Command{
		{
			Name: "xgroup", Arity: -2, Since: "5.0.0", misused: xgroupMisused,
			Summary: i18n.Text{EN: "Manages consumer groups.", ZH: "管理消费者组。"},
			Subcommands: []Command{
				{
					Name: "xgroup|create", Arity: -5, Flags: Write | DenyOOM, Keys: secondKey, Since: "5.0.0", Complexity: "O(1)",
					run: xgroupCreate, event: "xgroup-create", uses: "RW insert",
					Syntax: "key group <id|$> [MKSTREAM] [ENTRIESREAD entries-read]",
					Summary: i18n.Text{
						EN: "Makes a group that will read what comes after an ID.",
						ZH: "创建消费者组，从指定 ID 之后开始读。",
					},
					Example: "XGROUP CREATE orders kitchen $ MKSTREAM",
					Added:   []Addition{options("7.0", "ENTRIESREAD")},
				},
				{
					Name: "xgroup|setid", Arity: -5, Flags: Write, Keys: secondKey, Since: "5.0.0", Complexity: "O(1)",
					run: xgroupSetID, event: "xgroup-setid", uses: "RW update",
					Syntax: "key group <id|$> [ENTRIESREAD entries-read]",
					Summary: i18n.Text{
						EN: "Moves a group's cursor, to skip entries or read them again.",
						ZH: "移动消费者组的游标，用来跳过或重读消息。",
					},
					Example: aGroup + "XGROUP SETID orders kitchen $",
					Added:   []Addition{options("7.0", "ENTRIESREAD")},
				},
				{
					Name: "xgroup|destroy", Arity: 4, Flags: Write, Keys: secondKey, Since: "5.0.0", Complexity: "O(N)",
					run: xgroupDestroy, event: "xgroup-destroy", uses: "RW delete",
					Syntax: "key group",
					Summary: i18n.Text{
						EN: "Removes a group, with its consumers and pending entries.",
						ZH: "删除消费者组，连同它的消费者和待确认记录。",
					},
					Example: aGroup + "XGROUP DESTROY orders kitchen",
				},
				{
					Name: "xgroup|createconsumer", Arity: 5, Flags: Write | DenyOOM, Keys: secondKey, Since: "6.2.0", Complexity: "O(1)",
					run: xgroupCreateConsumer, event: "xgroup-createconsumer", uses: "RW insert",
					Syntax:  "key group consumer",
					Summary: i18n.Text{EN: "Adds a consumer before its first read.", ZH: "在第一次读取之前先创建消费者。"},
					Example: aGroup + "XGROUP CREATECONSUMER orders kitchen wok",
				},
				{
					Name: "xgroup|delconsumer", Arity: 5, Flags: Write, Keys: secondKey, Since: "5.0.0", Complexity: "O(M)",
					run: xgroupDelConsumer, event: "xgroup-delconsumer", uses: "RW delete",
					Syntax: "key group consumer",
					Summary: i18n.Text{
						EN: "Removes a consumer, and counts the pending entries that go with it.",
						ZH: "删除消费者，返回随之丢弃的待确认记录条数。",
					},
					Example: aPendingOrder + "XGROUP DELCONSUMER orders kitchen wok",
				},
				helpRow("xgroup", "5.0.0"),
			},
		},
		{
			Name: "xreadgroup", Arity: -7, Flags: Write | Blocking, Keys: Keys{find: streamKeyPlaces}, Since: "5.0.0", Complexity: "O(K log N + M)",
			run: xreadgroup,
			Syntax: "GROUP group consumer [COUNT count] [BLOCK milliseconds] [CLAIM min-idle-time] [NOACK] " +
				"STREAMS key [key ...] id [id ...]",
			Summary: i18n.Text{
				EN: "Reads as a group's consumer: new entries with >, else its own pending ones.",
				ZH: "以组内消费者的身份读取：用 > 读新消息，用 ID 读自己待确认的消息。",
			},
			Example: aGroup + "XREADGROUP GROUP kitchen wok STREAMS orders >",
			Added:   []Addition{form("8.4", "CLAIM", readsIdleEntries)},
		},
		{
			Name: "xack", Arity: -4, Flags: Write | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M)",
			run: xack, uses: "RW update",
			Syntax: "key group id [id ...]",
			Summary: i18n.Text{
				EN: "Says that entries are dealt with, so they are pending no longer.",
				ZH: "确认消息已处理，把它们移出待确认列表。",
			},
			Example: aPendingOrder + "XACK orders kitchen 1-0",
		},
		{
			Name: "xackdel", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "8.2.0", Complexity: "O(M log N)",
			run: xackdel, event: "xdel", uses: "RW update delete",
			Syntax: "key group [KEEPREF|DELREF|ACKED] IDS numids id [id ...]",
			Summary: i18n.Text{
				EN: "Acknowledges entries and deletes them in one step.",
				ZH: "一步完成确认和删除消息。",
			},
			Example: aPendingOrder + "XACKDEL orders kitchen IDS 1 1-0",
		},
		{
			Name: "xnack", Arity: -7, Flags: Write | Fast, Keys: oneKey, Since: "8.8.0", Complexity: "O(M)",
			run: xnack, uses: "RW update",
			Syntax: "key group <SILENT|FAIL|FATAL> IDS numids id [id ...] [RETRYCOUNT count] [FORCE]",
			Summary: i18n.Text{
				EN: "Hands pending entries back, for any consumer to claim at once.",
				ZH: "交还待确认的消息，任何消费者都可以立即认领。",
			},
			Example: aPendingOrder + "XNACK orders kitchen FAIL IDS 1 1-0",
		},
		{
			Name: "xpending", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "5.0.0", Complexity: "O(M)",
			run:    xpending,
			Syntax: "key group [[IDLE min-idle-time] start end count [consumer]]",
			Summary: i18n.Text{
				EN: "Shows the entries that were delivered and not yet acknowledged.",
				ZH: "查看已投递但尚未确认的消息。",
			},
			Example: aPendingOrder + "XPENDING orders kitchen",
			Added: []Addition{
				form("6.2", "IDLE", func(args [][]byte) bool { return len(args) > 3 && is(args[3], "idle") }), exclusiveIDs(3, 4),
			},
		},
		{
			Name: "xclaim", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M log N)",
			run: xclaim, uses: "RW update",
			Syntax: "key group consumer min-idle-time id [id ...] [IDLE ms] [TIME unix-time-milliseconds] " +
				"[RETRYCOUNT count] [FORCE] [JUSTID] [LASTID lastid]",
			Summary: i18n.Text{
				EN: "Takes over the named pending entries if they have waited long enough.",
				ZH: "认领指定的待确认消息，前提是它们已闲置足够久。",
			},
			Example: aPendingOrder + "XCLAIM orders kitchen grill 0 1-0",
		},
		{
			Name: "xautoclaim", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "6.2.0", Complexity: "O(M log N)",
			run: xautoclaim, uses: "RW delete",
			Syntax: "key group consumer min-idle-time start [COUNT count] [JUSTID]",
			Summary: i18n.Text{
				EN: "Looks through the pending entries, and takes over those that have waited long enough.",
				ZH: "扫描待确认列表，认领闲置足够久的消息。",
			},
			Example: aPendingOrder + "XAUTOCLAIM orders kitchen grill 0 0",
		},
	}
}
