package engine

import (
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

// The data that the examples start with.
const (
	sampleBoard  = "ZADD board 70 Ada 90 Bo 80 Cy\n"
	sampleNames  = "ZADD names 0 Ada 0 Bo 0 Cy\n"
	sampleMonths = "ZADD may 3 Ada 5 Bo\nZADD june 4 Bo 1 Cy\n"
)

func zsetCommands() []Command {
	return slices.Concat(zsetMemberCommands(), zsetRangeCommands(), zsetPopCommands(), zsetAlgebraCommands())
}

func zsetMemberCommands() []Command {
	return []Command{
		{
			Name: "zadd", Arity: -4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(M log N)",
			run: zadd, uses: "RW update",
			Syntax:  "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
			Summary: i18n.Text{EN: "Adds members with scores, or changes their scores.", ZH: "添加带分数的成员，或修改已有成员的分数。"},
			Example: "ZADD board 70 Ada 90 Bo",
			Added:   []Addition{form("6.2", "[GT|LT]", comparesScores)},
		},
		{
			Name: "zincrby", Arity: 4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(log N)",
			run: zincrby, uses: "RW access update",
			Syntax:  "key increment member",
			Summary: i18n.Text{EN: "Adds to a member's score and gives the new score.", ZH: "给成员的分数加上一个数，返回新的分数。"},
			Example: sampleBoard + "ZINCRBY board 5 Ada",
		},
		{
			Name: "zrem", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(M log N)",
			run: zrem, event: "zrem", uses: "RW delete",
			Syntax:  "key member [member ...]",
			Summary: i18n.Text{EN: "Removes members and counts those that were there.", ZH: "删除成员，返回实际删除的个数。"},
			Example: sampleBoard + "ZREM board Ada",
		},
		{
			Name: "zcard", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(1)",
			run: length[types.ZSet], uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the members.", ZH: "返回成员的个数。"},
			Example: sampleBoard + "ZCARD board",
		},
		{
			Name: "zscore", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(1)",
			run:     reading(zscore),
			Syntax:  "key member",
			Summary: i18n.Text{EN: "Reads a member's score.", ZH: "读取一个成员的分数。"},
			Example: sampleBoard + "ZSCORE board Bo",
		},
		{
			Name: "zmscore", Arity: -3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "6.2.0", Complexity: "O(M)",
			run:     perMember((*Client).replyScore),
			Syntax:  "key member [member ...]",
			Summary: i18n.Text{EN: "Reads the scores of several members.", ZH: "读取多个成员的分数。"},
			Example: sampleBoard + "ZMSCORE board Ada Bo",
		},
		{
			Name: "zrank", Arity: -3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(log N)",
			run:     lowest.zrank,
			Syntax:  "key member [WITHSCORE]",
			Summary: i18n.Text{EN: "Gives a member's rank; the lowest score has rank 0.", ZH: "返回成员的排名，分数最低的排第 0。"},
			Example: sampleBoard + "ZRANK board Bo",
			Added:   []Addition{firstOptions("7.2", "WITHSCORE")},
		},
		{
			Name: "zrevrank", Arity: -3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(log N)",
			run:     highest.zrank,
			Syntax:  "key member [WITHSCORE]",
			Summary: i18n.Text{EN: "Gives a member's rank; the highest score has rank 0.", ZH: "返回成员的排名，分数最高的排第 0。"},
			Example: sampleBoard + "ZREVRANK board Bo",
			Added:   []Addition{firstOptions("7.2", "WITHSCORE")},
		},
		{
			Name: "zrandmember", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "6.2.0", Complexity: "O(M)",
			run:    zrandmember,
			Syntax: "key [count [WITHSCORES]]",
			Summary: i18n.Text{
				EN: "Picks members by chance; a negative count allows repeats.",
				ZH: "随机取出成员但不删除；count 为负数时可以重复。",
			},
			Example: sampleBoard + "ZRANDMEMBER board 2",
		},
		{
			Name: "zscan", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "2.8.0", Complexity: "O(M)",
			run:     scanCollection[types.ZSet],
			Syntax:  "key cursor [MATCH pattern] [COUNT count]",
			Summary: i18n.Text{EN: "Takes one step of a walk over members and scores.", ZH: "分批遍历成员和分数，每次走一步。"},
			Example: sampleBoard + "ZSCAN board 0",
		},
	}
}

func zsetPopCommands() []Command {
	return []Command{
		{
			Name: "zpopmin", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M log N)",
			run: lowest.zpop, uses: "RW access delete",
			Syntax:  "key [count]",
			Summary: i18n.Text{EN: "Takes out the members with the lowest scores.", ZH: "取出并删除分数最低的成员。"},
			Example: sampleBoard + "ZPOPMIN board",
		},
		{
			Name: "zpopmax", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "5.0.0", Complexity: "O(M log N)",
			run: highest.zpop, uses: "RW access delete",
			Syntax:  "key [count]",
			Summary: i18n.Text{EN: "Takes out the members with the highest scores.", ZH: "取出并删除分数最高的成员。"},
			Example: sampleBoard + "ZPOPMAX board 2",
		},
		{
			Name: "bzpopmin", Arity: -3, Flags: Write | Blocking | Fast, Keys: Keys{First: 1, Last: -2, Step: 1}, Since: "5.0.0", Complexity: "O(log N)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    lowest.bzpop, uses: "RW access delete",
			Syntax:  "key [key ...] timeout",
			Summary: i18n.Text{EN: "Like ZPOPMIN, but waits while all the keys are empty.", ZH: "同 ZPOPMIN，但所有键都为空时会等待。"},
			Example: sampleBoard + "BZPOPMIN board 1",
			Added:   []Addition{fractionalTimeout()},
		},
		{
			Name: "bzpopmax", Arity: -3, Flags: Write | Blocking | Fast, Keys: Keys{First: 1, Last: -2, Step: 1}, Since: "5.0.0", Complexity: "O(log N)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    highest.bzpop, uses: "RW access delete",
			Syntax:  "key [key ...] timeout",
			Summary: i18n.Text{EN: "Like ZPOPMAX, but waits while all the keys are empty.", ZH: "同 ZPOPMAX，但所有键都为空时会等待。"},
			Example: sampleBoard + "BZPOPMAX board 1",
			Added:   []Addition{fractionalTimeout()},
		},
		{
			Name: "zmpop", Arity: -4, Flags: Write, Keys: Keys{Count: 1}, Since: "7.0.0", Complexity: "O(K + M log N)",
			run: zsetPopper().pop, uses: "RW access delete",
			Syntax: "numkeys key [key ...] <MIN|MAX> [COUNT count]",
			Summary: i18n.Text{
				EN: "Takes members from one end of the first sorted set that has any.",
				ZH: "从第一个非空有序集合的一端取出并删除成员。",
			},
			Example: sampleBoard + "ZMPOP 2 other board MAX COUNT 2",
		},
		{
			Name: "bzmpop", Arity: -5, Flags: Write | Blocking, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(K + M log N)",
			run: zsetPopper().popOrWait, uses: "RW access delete",
			Syntax:  "timeout numkeys key [key ...] <MIN|MAX> [COUNT count]",
			Summary: i18n.Text{EN: "Like ZMPOP, but waits while all the keys are empty.", ZH: "同 ZMPOP，但所有键都为空时会等待。"},
			Example: sampleBoard + "BZMPOP 1 2 other board MIN",
		},
	}
}

func zsetAlgebraCommands() []Command {
	storedAndCounted := Keys{First: 1, Last: 1, Step: 1, Count: 2}
	return []Command{
		{
			Name: "zunion", Arity: -3, Flags: ReadOnly, Keys: Keys{Count: 1}, Since: "6.2.0", Complexity: "O(N + M log M)",
			run:     union.replyZSet,
			Syntax:  "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE <SUM|MIN|MAX|COUNT>] [WITHSCORES]",
			Summary: i18n.Text{EN: "Gives the members of any of the keys, with their scores combined.", ZH: "求并集，同一成员的分数会合并。"},
			Example: sampleMonths + "ZUNION 2 may june WITHSCORES",
			Added:   []Addition{options("8.8", "COUNT")},
		},
		{
			Name: "zunionstore", Arity: -4, Flags: Write | DenyOOM, Keys: storedAndCounted, Since: "2.0.0", Complexity: "O(N + M log M)",
			run: union.storeZSet, event: "zunionstore", uses: "OW update, RO access",
			Syntax:  "destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE <SUM|MIN|MAX|COUNT>]",
			Summary: i18n.Text{EN: "Stores the union of sorted sets under a key.", ZH: "把有序集合的并集存入一个键。"},
			Example: sampleMonths + "ZUNIONSTORE total 2 may june WEIGHTS 1 2",
			Added:   []Addition{options("8.8", "COUNT")},
		},
		{
			Name: "zinter", Arity: -3, Flags: ReadOnly, Keys: Keys{Count: 1}, Since: "6.2.0", Complexity: "O(N*K + M log M)",
			run:     intersection.replyZSet,
			Syntax:  "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE <SUM|MIN|MAX|COUNT>] [WITHSCORES]",
			Summary: i18n.Text{EN: "Gives the members that all the keys have, with their scores combined.", ZH: "求交集，同一成员的分数会合并。"},
			Example: sampleMonths + "ZINTER 2 may june WITHSCORES",
			Added:   []Addition{options("8.8", "COUNT")},
		},
		{
			Name: "zinterstore", Arity: -4, Flags: Write | DenyOOM, Keys: storedAndCounted, Since: "2.0.0", Complexity: "O(N*K + M log M)",
			run: intersection.storeZSet, event: "zinterstore", uses: "OW update, RO access",
			Syntax:  "destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE <SUM|MIN|MAX|COUNT>]",
			Summary: i18n.Text{EN: "Stores the intersection of sorted sets under a key.", ZH: "把有序集合的交集存入一个键。"},
			Example: sampleMonths + "ZINTERSTORE both 2 may june AGGREGATE MAX",
			Added:   []Addition{options("8.8", "COUNT")},
		},
		{
			Name: "zintercard", Arity: -3, Flags: ReadOnly, Keys: Keys{Count: 1}, Since: "7.0.0", Complexity: "O(N*K)",
			run:     zintercard,
			Syntax:  "numkeys key [key ...] [LIMIT limit]",
			Summary: i18n.Text{EN: "Counts the members that all the keys have.", ZH: "统计交集的成员个数。"},
			Example: sampleMonths + "ZINTERCARD 2 may june",
		},
		{
			Name: "zdiff", Arity: -3, Flags: ReadOnly, Keys: Keys{Count: 1}, Since: "6.2.0", Complexity: "O(N + M log M)",
			run:     difference.replyZSet,
			Syntax:  "numkeys key [key ...] [WITHSCORES]",
			Summary: i18n.Text{EN: "Gives the members that only the first key has.", ZH: "求差集：只在第一个键里的成员。"},
			Example: sampleMonths + "ZDIFF 2 may june",
		},
		{
			Name: "zdiffstore", Arity: -4, Flags: Write | DenyOOM, Keys: storedAndCounted, Since: "6.2.0", Complexity: "O(N + M log M)",
			run: difference.storeZSet, event: "zdiffstore", uses: "OW update, RO access",
			Syntax:  "destination numkeys key [key ...]",
			Summary: i18n.Text{EN: "Stores the difference of sorted sets under a key.", ZH: "把有序集合的差集存入一个键。"},
			Example: sampleMonths + "ZDIFFSTORE gone 2 may june",
		},
	}
}
