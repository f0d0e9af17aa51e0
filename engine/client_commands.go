package engine

import "redisim/engine/i18n"

func clientCommands() []Command {
	const killFilter = "<[ID client-id]|[TYPE <NORMAL|MASTER|SLAVE|REPLICA|PUBSUB>]|[USER username]|[ADDR ip:port]|[LADDR ip:port]|[SKIPME <YES|NO>]|[MAXAGE maxage]>"
	return []Command{{
		Name: "client", Arity: -2, Since: "2.4.0",
		Summary: i18n.Text{EN: "Looks at connections and controls them.", ZH: "查看和管理连接。"},
		Subcommands: append([]Command{
			{
				Name: "client|id", Arity: 2, Flags: NoScript | Loading | Stale, Since: "5.0.0", Complexity: "O(1)",
				run:     clientID,
				Summary: i18n.Text{EN: "Gives this connection's number.", ZH: "返回当前连接的编号。"},
				Example: "CLIENT ID",
			},
			{
				Name: "client|setname", Arity: 3, Flags: NoScript | Loading | Stale, Since: "2.6.9", Complexity: "O(1)",
				run:     clientSetName,
				Syntax:  "connection-name",
				Summary: i18n.Text{EN: "Names this connection.", ZH: "给当前连接起名字。"},
				Example: "CLIENT SETNAME worker",
			},
			{
				Name: "client|getname", Arity: 2, Flags: NoScript | Loading | Stale, Since: "2.6.9", Complexity: "O(1)",
				run:     clientGetName,
				Summary: i18n.Text{EN: "Gives this connection's name.", ZH: "返回当前连接的名字。"},
				Example: "CLIENT GETNAME",
			},
			{
				Name: "client|setinfo", Arity: 4, Flags: NoScript | Loading | Stale, Since: "7.2.0", Complexity: "O(1)",
				run:     clientSetInfo,
				Syntax:  "<LIB-NAME libname|LIB-VER libver>",
				Summary: i18n.Text{EN: "Tells which library this connection uses.", ZH: "登记当前连接所用的客户端库。"},
				Example: "CLIENT SETINFO LIB-NAME demo",
			},
			{
				Name: "client|info", Arity: 2, Flags: NoScript | Loading | Stale, Since: "6.2.0", Complexity: "O(1)",
				run:     clientInfo,
				Summary: i18n.Text{EN: "Describes this connection in one line.", ZH: "用一行文字描述当前连接。"},
				Example: "CLIENT INFO",
			},
			{
				Name: "client|list", Arity: -2, Flags: Admin | NoScript | Loading | Stale, Since: "2.4.0", Complexity: "O(M)",
				run:     clientList,
				Syntax:  "[TYPE <NORMAL|MASTER|REPLICA|PUBSUB>] [ID client-id [client-id ...]]",
				Summary: i18n.Text{EN: "Describes the connections, one a line.", ZH: "列出各个连接，每行一个。"},
				Example: "CLIENT LIST",
				Added:   []Addition{options("5.0", "TYPE"), options("6.2", "ID")},
			},
			{
				Name: "client|kill", Arity: -3, Flags: Admin | NoScript | Loading | Stale, Since: "2.4.0", Complexity: "O(M)",
				run:     clientKill,
				Syntax:  "<ip:port|" + killFilter + " [" + killFilter + " ...]>",
				Summary: i18n.Text{EN: "Closes the connections that pass all filters.", ZH: "关闭满足全部条件的连接。"},
				Example: "CLIENT KILL TYPE PUBSUB",
				Added:   []Addition{form("7.4", "MAXAGE", func(args [][]byte) bool { return hasWord(args, "MAXAGE") })},
			},
			{
				Name: "client|unblock", Arity: -3, Flags: Admin | NoScript | Loading | Stale, Since: "5.0.0", Complexity: "O(1)",
				run:    clientUnblock,
				Syntax: "client-id [TIMEOUT|ERROR]",
				Summary: i18n.Text{
					EN: "Ends another client's wait, as a timeout or with an error.",
					ZH: "结束另一个客户端的等待：按超时处理，或返回错误。",
				},
				Example: "CLIENT UNBLOCK 2",
			},
			{
				Name: "client|reply", Arity: 3, Flags: NoScript | Loading | Stale, Since: "3.2.0", Complexity: "O(1)",
				run:     clientReply,
				Syntax:  "<ON|OFF|SKIP>",
				Summary: i18n.Text{EN: "Turns replies on or off, or skips the next one.", ZH: "开启或关闭回复，或者跳过下一条回复。"},
				Example: "CLIENT REPLY ON",
			},
			{
				Name: "client|pause", Arity: -3, Flags: Admin | NoScript | Loading | Stale, Since: "3.0.0", Complexity: "O(1)",
				run:    clientPauseCommand,
				Syntax: "timeout [WRITE|ALL]",
				Summary: i18n.Text{
					EN: "Holds back all commands, or only writes, for some milliseconds.",
					ZH: "在若干毫秒内暂缓执行全部命令，或只暂缓写命令。",
				},
				Example: "CLIENT PAUSE 10 WRITE",
				Added:   []Addition{options("6.2", "WRITE", "ALL")},
			},
			{
				Name: "client|unpause", Arity: 2, Flags: Admin | NoScript | Loading | Stale, Since: "6.2.0", Complexity: "O(M)",
				run:     clientUnpause,
				Summary: i18n.Text{EN: "Ends a pause early.", ZH: "提前结束暂停。"},
				Example: "CLIENT UNPAUSE",
			},
			{
				Name: "client|no-evict", Arity: 3, Flags: Admin | NoScript | Loading | Stale, Since: "7.0.0", Complexity: "O(1)",
				run:    clientNoEvict,
				Syntax: "<ON|OFF>",
				Summary: i18n.Text{
					EN: "Keeps this connection from being closed to save memory.",
					ZH: "让当前连接不会为节省内存而被断开。",
				},
				Example: "CLIENT NO-EVICT ON",
			},
			{
				Name: "client|no-touch", Arity: 3, Flags: NoScript | Loading | Stale, Since: "7.2.0", Complexity: "O(1)",
				run:    clientNoTouch,
				Syntax: "<ON|OFF>",
				Summary: i18n.Text{
					EN: "Keeps this connection's commands from counting for LRU and LFU.",
					ZH: "让当前连接的命令不计入 LRU 和 LFU 统计。",
				},
				Example: "CLIENT NO-TOUCH ON",
			},
			{
				Name: "client|getredir", Arity: 2, Flags: NoScript | Loading | Stale, Since: "6.0.0", Complexity: "O(1)",
				run:     clientGetRedir,
				Summary: i18n.Text{EN: "Answers -1, since tracking is off.", ZH: "返回 -1，因为没有开启键跟踪。"},
				Example: "CLIENT GETREDIR",
			},
			{
				Name: "client|trackinginfo", Arity: 2, Flags: NoScript | Loading | Stale, Since: "6.2.0", Complexity: "O(1)",
				run:     clientTrackingInfo,
				Summary: i18n.Text{EN: "Answers that tracking is off.", ZH: "回答：没有开启键跟踪。"},
				Example: "CLIENT TRACKINGINFO",
			},
			helpRow("client", "5.0.0"),
		}, unsimulatedRows("client|", "tracking caching")...),
	}}
}
