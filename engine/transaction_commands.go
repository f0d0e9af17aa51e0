package engine

import "redisim/engine/i18n"

func transactionCommands() []Command {
	return []Command{
		{
			Name: "multi", Arity: 1, Flags: NoScript | Loading | Stale | Fast | AllowBusy | neverQueued, Since: "1.2.0", Complexity: "O(1)",
			run: multi,
			Summary: i18n.Text{
				EN: "Starts a transaction: commands are queued until EXEC.",
				ZH: "开启事务：之后的命令先排队，等 EXEC 时再执行。",
			},
			Example: "MULTI",
		},
		{
			Name: "exec", Arity: 1, Flags: NoScript | Loading | Stale | SkipSlowlog | neverQueued, Since: "1.2.0", Complexity: "O(M)",
			run: exec,
			Summary: i18n.Text{
				EN: "Runs the queued commands with nothing in between. One that fails does not take the others back.",
				ZH: "连续执行排队的命令，中间不会插入别的命令；某一条失败时，其余命令不会回滚。",
			},
			Example: "MULTI\nINCR n\nEXEC",
		},
		{
			Name: "discard", Arity: 1, Flags: NoScript | Loading | Stale | Fast | AllowBusy | neverQueued, Since: "2.0.0", Complexity: "O(M)",
			run:     discard,
			Summary: i18n.Text{EN: "Drops the queued commands and ends the transaction.", ZH: "丢弃排队的命令并结束事务。"},
			Example: "MULTI\nINCR n\nDISCARD",
		},
		{
			Name: "watch", Arity: -2, Flags: NoScript | Loading | Stale | Fast | AllowBusy | neverQueued, Keys: allKeys, Since: "2.2.0", Complexity: "O(K)",
			run: watch, uses: "RO",
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Makes the next EXEC do nothing if any of the keys changes before it.",
				ZH: "监视键：若它们在 EXEC 之前被改动，整个事务就不执行。",
			},
			Example: "WATCH balance",
		},
		{
			Name: "unwatch", Arity: 1, Flags: NoScript | Loading | Stale | Fast | AllowBusy, Since: "2.2.0", Complexity: "O(K)",
			run:     unwatch,
			Summary: i18n.Text{EN: "Stops watching all keys.", ZH: "取消对所有键的监视。"},
			Example: "WATCH balance\nUNWATCH",
		},
	}
}
