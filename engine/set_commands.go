package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/types"
)

func setCommands() []Command { return append(setMemberCommands(), setAlgebraCommands()...) }

func setMemberCommands() []Command {
	return []Command{
		{
			Name: "sadd", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: sadd, event: "sadd", uses: "RW insert",
			Syntax:  "key member [member ...]",
			Summary: i18n.Text{EN: "Adds members and counts those that are new.", ZH: "添加成员，返回新增成员的个数。"},
			Example: "SADD tags go redis",
		},
		{
			Name: "srem", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: srem, event: "srem", uses: "RW delete",
			Syntax:  "key member [member ...]",
			Summary: i18n.Text{EN: "Removes members and counts those that were there.", ZH: "删除成员，返回实际删除的个数。"},
			Example: "SADD tags go redis\nSREM tags go",
		},
		{
			Name: "scard", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: length[types.Set], uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the members.", ZH: "返回成员个数。"},
			Example: "SADD tags go redis\nSCARD tags",
		},
		{
			Name: "sismember", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: reading(sismember), uses: "RO",
			Syntax:  "key member",
			Summary: i18n.Text{EN: "Answers 1 for a member and 0 for anything else.", ZH: "是成员返回 1，否则返回 0。"},
			Example: "SADD tags go redis\nSISMEMBER tags go",
		},
		{
			Name: "smismember", Arity: -3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "6.2.0", Complexity: "O(M)",
			run:    reading(smismember),
			Syntax: "key member [member ...]",
			Summary: i18n.Text{
				EN: "Is SISMEMBER for several values at once.",
				ZH: "同 SISMEMBER，但一次判断多个值。",
			},
			Example: "SADD tags go redis\nSMISMEMBER tags go lua",
		},
		{
			Name: "smembers", Arity: 2, Flags: ReadOnly, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run:     reading(smembers),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Lists every member, in no promised order.", ZH: "列出全部成员，不保证顺序。"},
			Example: "SADD tags go redis\nSMEMBERS tags",
		},
		{
			Name: "sscan", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "2.8.0", Complexity: "O(M)",
			run:    scanCollection[types.Set],
			Syntax: "key cursor [MATCH pattern] [COUNT count]",
			Summary: i18n.Text{
				EN: "Lists the members a few at a time, from cursor 0 back to 0.",
				ZH: "分批列出成员：游标从 0 开始，回到 0 结束。",
			},
			Example: "SADD tags go redis\nSSCAN tags 0",
		},
		{
			Name: "srandmember", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run:    srandmember,
			Syntax: "key [count]",
			Summary: i18n.Text{
				EN: "Draws members and leaves them in; a negative count may repeat some.",
				ZH: "随机抽取成员但不删除；count 为负时可能重复。",
			},
			Example: "SADD tags go redis\nSRANDMEMBER tags",
		},
		{
			Name: "spop", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: spop, event: "spop", uses: "RW access delete",
			Syntax:  "key [count]",
			Summary: i18n.Text{EN: "Draws members and takes them out.", ZH: "随机抽取成员并将其删除。"},
			Example: "SADD tags go redis\nSPOP tags",
			Added:   []Addition{longerThan("3.2", 2, "count")},
		},
		{
			Name: "smove", Arity: 4, Flags: Write | Fast, Keys: twoKeys, Since: "1.0.0", Complexity: "O(1)",
			run: smove, uses: "RW access delete, RW insert",
			Syntax:  "source destination member",
			Summary: i18n.Text{EN: "Takes a member out of one set and into another.", ZH: "把成员从一个集合移到另一个集合。"},
			Example: "SADD tags go redis\nSMOVE tags old go",
		},
	}
}

func setAlgebraCommands() []Command {
	return []Command{
		{
			Name: "sinter", Arity: -2, Flags: ReadOnly, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run:     sinter,
			Syntax:  "key [key ...]",
			Summary: i18n.Text{EN: "Lists the members that all the sets share.", ZH: "求交集：列出所有集合共有的成员。"},
			Example: "SADD tags go redis\nSADD likes redis lua\nSINTER tags likes",
		},
		{
			Name: "sintercard", Arity: -3, Flags: ReadOnly, Keys: Keys{Count: 1}, Since: "7.0.0", Complexity: "O(N*K)",
			run:     sintercard,
			Syntax:  "numkeys key [key ...] [LIMIT limit]",
			Summary: i18n.Text{EN: "Counts the members that all the sets share.", ZH: "返回交集的成员个数。"},
			Example: "SADD tags go redis\nSADD likes redis lua\nSINTERCARD 2 tags likes",
		},
		{
			Name: "sinterstore", Arity: -3, Flags: Write | DenyOOM, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run: intersection.storeSet, event: "sinterstore", uses: "OW update, RO access",
			Syntax: "destination key [key ...]",
			Summary: i18n.Text{
				EN: "Overwrites a key with the result of SINTER.",
				ZH: "把 SINTER 的结果写入目标键，覆盖原值。",
			},
			Example: "SADD tags go redis\nSADD likes redis lua\nSINTERSTORE both tags likes",
		},
		{
			Name: "sunion", Arity: -2, Flags: ReadOnly, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run:     union.replySet,
			Syntax:  "key [key ...]",
			Summary: i18n.Text{EN: "Lists the members that are in any of the sets.", ZH: "求并集：列出任一集合中的成员。"},
			Example: "SADD tags go redis\nSADD likes redis lua\nSUNION tags likes",
		},
		{
			Name: "sunionstore", Arity: -3, Flags: Write | DenyOOM, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run: union.storeSet, event: "sunionstore", uses: "OW update, RO access",
			Syntax: "destination key [key ...]",
			Summary: i18n.Text{
				EN: "Overwrites a key with the result of SUNION.",
				ZH: "把 SUNION 的结果写入目标键，覆盖原值。",
			},
			Example: "SADD tags go redis\nSADD likes redis lua\nSUNIONSTORE either tags likes",
		},
		{
			Name: "sdiff", Arity: -2, Flags: ReadOnly, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run:    difference.replySet,
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Lists the members that only the first set has.",
				ZH: "求差集：列出只在第一个集合中的成员。",
			},
			Example: "SADD tags go redis\nSADD likes redis lua\nSDIFF tags likes",
		},
		{
			Name: "sdiffstore", Arity: -3, Flags: Write | DenyOOM, Keys: allKeys, Since: "1.0.0", Complexity: "O(N*K)",
			run: difference.storeSet, event: "sdiffstore", uses: "OW update, RO access",
			Syntax: "destination key [key ...]",
			Summary: i18n.Text{
				EN: "Overwrites a key with the result of SDIFF.",
				ZH: "把 SDIFF 的结果写入目标键，覆盖原值。",
			},
			Example: "SADD tags go redis\nSADD likes redis lua\nSDIFFSTORE only tags likes",
		},
	}
}
