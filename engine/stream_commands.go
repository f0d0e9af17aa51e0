package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/types"
)

// The examples build on each other.
const (
	anOrder       = "XADD orders 1-0 dish noodles\n"
	aGroup        = anOrder + "XGROUP CREATE orders kitchen 0\n"
	aPendingOrder = aGroup + "XREADGROUP GROUP kitchen wok STREAMS orders >\n"
)

func streamCommands() []Command { return append(streamEntryCommands(), streamGroupCommands()...) }

func streamEntryCommands() []Command {
	return []Command{
		{
			Name: "xadd", Arity: -5, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M)",
			run: xadd, event: "xadd", uses: "RW update",
			Syntax: "key [NOMKSTREAM] [KEEPREF|DELREF|ACKED] [IDMPAUTO pid|IDMP pid iid] " +
				"[<MAXLEN|MINID> [=|~] threshold [LIMIT count]] <*|id> field value [field value ...]",
			Summary: i18n.Text{
				EN: "Appends an entry, and answers its ID.",
				ZH: "在流的末尾追加一条消息，返回它的 ID。",
			},
			Example: "XADD orders * dish noodles",
			Added: []Addition{
				leadingOptions("6.2", "NOMKSTREAM", "MINID", "LIMIT"), form("7.0", "<ms>-*", leavesSeqOpen),
				leadingOptions("8.2", "KEEPREF", "DELREF", "ACKED"), leadingOptions("8.6", "IDMP", "IDMPAUTO"),
			},
		},
		{
			Name: "xlen", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(1)",
			run: length[types.Stream], uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the entries.", ZH: "返回消息条数。"},
			Example: anOrder + "XLEN orders",
		},
		{
			Name: "xrange", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "5.0.0", Complexity: "O(log N + M)",
			run:    xrange,
			Syntax: "key start end [COUNT count]",
			Summary: i18n.Text{
				EN: "Reads the entries between two IDs, oldest first.",
				ZH: "按从旧到新的顺序读取两个 ID 之间的消息。",
			},
			Example: anOrder + "XRANGE orders - +",
			Added:   []Addition{exclusiveIDs(2, 3)},
		},
		{
			Name: "xrevrange", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "5.0.0", Complexity: "O(log N + M)",
			run:    xrevrange,
			Syntax: "key end start [COUNT count]",
			Summary: i18n.Text{
				EN: "Reads the entries between two IDs, newest first.",
				ZH: "按从新到旧的顺序读取两个 ID 之间的消息。",
			},
			Example: anOrder + "XREVRANGE orders + - COUNT 1",
			Added:   []Addition{exclusiveIDs(2, 3)},
		},
		{
			Name: "xread", Arity: -4, Flags: ReadOnly | Blocking, Keys: Keys{find: streamKeyPlaces}, Since: "5.0.0", Complexity: "O(K log N + M)",
			run:    xread,
			Syntax: "[COUNT count] [BLOCK milliseconds] STREAMS key [key ...] id [id ...]",
			Summary: i18n.Text{
				EN: "Reads the entries after an ID in each stream, and can wait for some.",
				ZH: "读取各个流中某个 ID 之后的消息，也可以阻塞等待。",
			},
			Example: anOrder + "XREAD STREAMS orders 0",
			Added:   []Addition{form("7.4", "+", readsLastEntry)},
		},
		{
			Name: "xdel", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M log N)",
			run: xdel, event: "xdel", uses: "RW delete",
			Syntax: "key id [id ...]",
			Summary: i18n.Text{
				EN: "Deletes entries. Their IDs stay pending in any group.",
				ZH: "删除消息；它们的 ID 仍留在消费者组的待确认列表里。",
			},
			Example: anOrder + "XDEL orders 1-0",
		},
		{
			Name: "xdelex", Arity: -5, Flags: Write | Fast, Keys: oneKey, Since: "8.2.0", Complexity: "O(M log N)",
			run: xdelex, event: "xdel", uses: "RW delete",
			Syntax: "key [KEEPREF|DELREF|ACKED] IDS numids id [id ...]",
			Summary: i18n.Text{
				EN: "Deletes entries, with a say in what happens to those that groups still want.",
				ZH: "删除消息，并可指定如何处理消费者组仍在引用的消息。",
			},
			Example: anOrder + "XDELEX orders DELREF IDS 1 1-0",
		},
		{
			Name: "xtrim", Arity: -4, Flags: Write, Keys: oneKey, Since: "5.0.0", Complexity: "O(M)",
			run: xtrim, event: "xtrim", uses: "RW delete",
			Syntax: "key <MAXLEN|MINID> [=|~] threshold [LIMIT count] [KEEPREF|DELREF|ACKED]",
			Summary: i18n.Text{
				EN: "Removes the oldest entries; with ~, only whole blocks of them.",
				ZH: "删除最旧的消息；加 ~ 时只删除整块。",
			},
			Example: anOrder + "XTRIM orders MAXLEN 0",
			Added: []Addition{
				form("6.2", "MINID", func(args [][]byte) bool { return is(args[2], "minid") }), options("6.2", "LIMIT"),
				options("8.2", "KEEPREF", "DELREF", "ACKED"),
			},
		},
		{
			Name: "xsetid", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(1)",
			run: xsetid, event: "xsetid", uses: "RW update",
			Syntax: "key last-id [ENTRIESADDED entries-added] [MAXDELETEDID max-deleted-id]",
			Summary: i18n.Text{
				EN: "Sets the ID that the next entry must be greater than.",
				ZH: "设置流记录的最后一个 ID，之后的消息必须比它大。",
			},
			Example: anOrder + "XSETID orders 9-0",
			Added:   []Addition{firstOptions("7.0", "ENTRIESADDED", "MAXDELETEDID")},
		},
		{
			Name: "xinfo", Arity: -2, Since: "5.0.0", misused: xinfoMisused,
			Summary: i18n.Text{
				EN: "Reports on a stream, its groups and their consumers.",
				ZH: "查看流、消费者组和消费者的状态。",
			},
			Subcommands: []Command{
				{
					Name: "xinfo|stream", Arity: -3, Flags: ReadOnly, Keys: secondKey, Since: "5.0.0", Complexity: "O(1)",
					run:    xinfoStream,
					Syntax: "key [FULL [COUNT count]]",
					Summary: i18n.Text{
						EN: "Describes a stream; FULL adds entries, groups and consumers.",
						ZH: "查看流的概况；加 FULL 还会列出消息、消费者组和消费者。",
					},
					Example: anOrder + "XINFO STREAM orders",
					Added:   []Addition{options("6.0", "FULL")},
				},
				{
					Name: "xinfo|groups", Arity: 3, Flags: ReadOnly, Keys: secondKey, Since: "5.0.0", Complexity: "O(M)",
					run:    xinfoGroups,
					Syntax: "key",
					Summary: i18n.Text{
						EN: "Lists the groups, with how far each has read.",
						ZH: "列出消费者组以及各自读到的位置。",
					},
					Example: aGroup + "XINFO GROUPS orders",
				},
				{
					Name: "xinfo|consumers", Arity: 4, Flags: ReadOnly, Keys: secondKey, Since: "5.0.0", Complexity: "O(M)",
					run:    xinfoConsumers,
					Syntax: "key group",
					Summary: i18n.Text{
						EN: "Lists a group's consumers, with how much each has pending.",
						ZH: "列出组内的消费者以及各自待确认的消息数。",
					},
					Example: aPendingOrder + "XINFO CONSUMERS orders kitchen",
				},
				helpRow("xinfo", "5.0.0"),
			},
		},
	}
}
