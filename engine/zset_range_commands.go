package engine

import "redisim/engine/i18n"

func zsetRangeCommands() []Command {
	return []Command{
		{
			Name: "zrange", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "1.2.0", Complexity: "O(log N + M)",
			run:     zrange(rangeForm{open: true}),
			Syntax:  "key start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count] [WITHSCORES]",
			Summary: i18n.Text{EN: "Reads the members in a range of ranks, scores or names.", ZH: "按排名、分数或字典序读取一段成员。"},
			Example: sampleBoard + "ZRANGE board 0 -1 WITHSCORES",
			Added:   []Addition{options("6.2", "BYSCORE", "BYLEX", "REV", "LIMIT")},
		},
		{
			Name: "zrevrange", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "1.2.0", Complexity: "O(log N + M)",
			run:      zrange(rangeForm{reverse: true}),
			Syntax:   "key start stop [WITHSCORES]",
			Summary:  i18n.Text{EN: "Reads a range of ranks, the highest score first.", ZH: "按排名读取一段成员，分数从高到低。"},
			Example:  sampleBoard + "ZREVRANGE board 0 1 WITHSCORES",
			Replaced: "ZRANGE key start stop REV",
		},
		{
			Name: "zrangebyscore", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "1.0.5", Complexity: "O(log N + M)",
			run:    zrange(rangeForm{by: byScore}),
			Syntax: "key min max [WITHSCORES] [LIMIT offset count]",
			Summary: i18n.Text{
				EN: "Reads a range of scores, the lowest first; ( leaves an end out.",
				ZH: "按分数范围从低到高读取成员；( 表示不含端点。",
			},
			Example:  sampleBoard + "ZRANGEBYSCORE board (70 +inf",
			Replaced: "ZRANGE key min max BYSCORE",
		},
		{
			Name: "zrevrangebyscore", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "2.2.0", Complexity: "O(log N + M)",
			run:    zrange(rangeForm{by: byScore, reverse: true}),
			Syntax: "key max min [WITHSCORES] [LIMIT offset count]",
			Summary: i18n.Text{
				EN: "Reads a range of scores, the highest first; max comes before min.",
				ZH: "按分数范围从高到低读取成员；先写 max，再写 min。",
			},
			Example:  sampleBoard + "ZREVRANGEBYSCORE board 90 80",
			Replaced: "ZRANGE key max min BYSCORE REV",
		},
		{
			Name: "zrangebylex", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "2.8.9", Complexity: "O(log N + M)",
			run:    zrange(rangeForm{by: byLex}),
			Syntax: "key min max [LIMIT offset count]",
			Summary: i18n.Text{
				EN: "Reads a range of names in byte order; all scores must be equal.",
				ZH: "按字典序读取一段成员；所有分数应当相同。",
			},
			Example:  sampleNames + "ZRANGEBYLEX names [B +",
			Replaced: "ZRANGE key min max BYLEX",
		},
		{
			Name: "zrevrangebylex", Arity: -4, Flags: ReadOnly, Keys: oneKey, Since: "2.8.9", Complexity: "O(log N + M)",
			run:    zrange(rangeForm{by: byLex, reverse: true}),
			Syntax: "key max min [LIMIT offset count]",
			Summary: i18n.Text{
				EN: "Reads a range of names backwards; all scores must be equal.",
				ZH: "按字典序倒着读取一段成员；所有分数应当相同。",
			},
			Example:  sampleNames + "ZREVRANGEBYLEX names (C -",
			Replaced: "ZRANGE key max min BYLEX REV",
		},
		{
			Name: "zrangestore", Arity: -5, Flags: Write | DenyOOM, Keys: twoKeys, Since: "6.2.0", Complexity: "O(log N + M)",
			run: zrangestore, event: "zrangestore", uses: "OW update, RO access",
			Syntax:  "dst src min max [BYSCORE|BYLEX] [REV] [LIMIT offset count]",
			Summary: i18n.Text{EN: "Stores what ZRANGE would read under another key.", ZH: "把 ZRANGE 会读到的成员存入另一个键。"},
			Example: sampleBoard + "ZRANGESTORE top board 0 1 REV",
		},
		{
			Name: "zcount", Arity: 4, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(log N)",
			run:     zcount(byScore),
			Syntax:  "key min max",
			Summary: i18n.Text{EN: "Counts the members in a range of scores.", ZH: "统计分数范围内的成员个数。"},
			Example: sampleBoard + "ZCOUNT board 80 100",
		},
		{
			Name: "zlexcount", Arity: 4, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.8.9", Complexity: "O(log N)",
			run:     zcount(byLex),
			Syntax:  "key min max",
			Summary: i18n.Text{EN: "Counts the members in a range of names.", ZH: "统计字典序范围内的成员个数。"},
			Example: sampleNames + "ZLEXCOUNT names [B +",
		},
		{
			Name: "zremrangebyrank", Arity: 4, Flags: Write, Keys: oneKey, Since: "2.0.0", Complexity: "O(log N + M)",
			run: zremrange(byRank), event: "zremrangebyrank", uses: "RW delete",
			Syntax:  "key start stop",
			Summary: i18n.Text{EN: "Removes the members in a range of ranks.", ZH: "删除排名范围内的成员。"},
			Example: sampleBoard + "ZREMRANGEBYRANK board 0 1",
		},
		{
			Name: "zremrangebyscore", Arity: 4, Flags: Write, Keys: oneKey, Since: "1.2.0", Complexity: "O(log N + M)",
			run: zremrange(byScore), event: "zremrangebyscore", uses: "RW delete",
			Syntax:  "key min max",
			Summary: i18n.Text{EN: "Removes the members in a range of scores.", ZH: "删除分数范围内的成员。"},
			Example: sampleBoard + "ZREMRANGEBYSCORE board -inf (80",
		},
		{
			Name: "zremrangebylex", Arity: 4, Flags: Write, Keys: oneKey, Since: "2.8.9", Complexity: "O(log N + M)",
			run: zremrange(byLex), event: "zremrangebylex", uses: "RW delete",
			Syntax:  "key min max",
			Summary: i18n.Text{EN: "Removes the members in a range of names.", ZH: "删除字典序范围内的成员。"},
			Example: sampleNames + "ZREMRANGEBYLEX names - (C",
		},
	}
}
