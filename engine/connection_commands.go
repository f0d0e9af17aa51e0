package engine

import "redisim/engine/i18n"

func connectionCommands() []Command {
	return []Command{
		{
			Name: "ping", Arity: -1, Flags: Fast | whileSubscribed, Since: "1.0.0", Complexity: "O(1)",
			run:     ping,
			Syntax:  "[message]",
			Summary: i18n.Text{EN: "Answers PONG, or repeats a message.", ZH: "回答 PONG；带参数时原样返回参数。"},
			Example: "PING",
		},
		{
			Name: "echo", Arity: 2, Flags: Loading | Stale | Fast, Since: "1.0.0", Complexity: "O(1)",
			run:     echo,
			Syntax:  "message",
			Summary: i18n.Text{EN: "Repeats a message.", ZH: "原样返回消息。"},
			Example: "ECHO hello",
		},
		{
			Name: "select", Arity: 2, Flags: Loading | Stale | Fast, Since: "1.0.0", Complexity: "O(1)",
			run:    selectDB,
			Syntax: "index",
			Summary: i18n.Text{
				EN: "Switches this connection to one of the databases 0 to 15.",
				ZH: "把当前连接切换到 0 至 15 号数据库之一。",
			},
			Example: "SELECT 2",
		},
		{
			Name: "auth", Arity: -2, Flags: NoScript | Loading | Stale | Fast | NoAuth | AllowBusy, Since: "1.0.0", Complexity: "O(1)",
			run:    auth,
			Syntax: "[username] password",
			Summary: i18n.Text{
				EN: "Logs in with the password that requirepass set.",
				ZH: "用 requirepass 设置的密码登录。",
			},
			Example: "CONFIG SET requirepass secret\nAUTH secret",
			Added:   []Addition{longerThan("6.0", 2, "username password")},
		},
		{
			Name: "hello", Arity: -1, Flags: NoScript | Loading | Stale | Fast | NoAuth | AllowBusy, Since: "6.0.0", Complexity: "O(1)",
			run:    hello,
			Syntax: "[protover [AUTH username password] [SETNAME clientname]]",
			Summary: i18n.Text{
				EN: "Chooses RESP2 or RESP3, and describes the server.",
				ZH: "选择 RESP2 或 RESP3 协议，并返回服务器信息。",
			},
			Example: "HELLO 2",
		},
		{
			Name: "reset", Arity: 1, Flags: NoScript | Loading | Stale | Fast | NoAuth | AllowBusy | neverQueued | whileSubscribed,
			Since: "6.2.0", Complexity: "O(1)",
			run: reset,
			Summary: i18n.Text{
				EN: "Gives the connection the state of a new one. The data stays.",
				ZH: "把连接恢复到刚建立时的状态，数据不受影响。",
			},
			Example: "RESET",
		},
		{
			Name: "quit", Arity: -1, Flags: NoScript | Loading | Stale | Fast | NoAuth | AllowBusy | neverQueued | whileSubscribed,
			Since: "1.0.0", Complexity: "O(1)",
			run:     quit,
			Summary: i18n.Text{EN: "Closes the connection.", ZH: "关闭连接。"},
			Example: "QUIT",
		},
	}
}
