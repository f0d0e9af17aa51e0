package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

func listCommands() []Command { return append(listElementCommands(), listPopCommands()...) }

func listElementCommands() []Command {
	return []Command{
		{
			Name: "lpush", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: lpush, uses: "RW insert",
			Syntax: "key element [element ...]",
			Summary: i18n.Text{
				EN: "Adds elements at the head, one by one, so the last ends up first.",
				ZH: "把元素逐个加到列表头部，最后一个会排在最前。",
			},
			Example: "LPUSH queue a b c",
		},
		{
			Name: "rpush", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: rpush, uses: "RW insert",
			Syntax: "key element [element ...]",
			Summary: i18n.Text{
				EN: "Adds elements at the tail and gives the new length.",
				ZH: "把元素加到列表尾部，返回新的长度。",
			},
			Example: "RPUSH queue a b c",
		},
		{
			Name: "lpushx", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.2.0", Complexity: "O(M)",
			run: lpushx, uses: "RW insert",
			Syntax:  "key element [element ...]",
			Summary: i18n.Text{EN: "Is LPUSH, but makes no new list.", ZH: "同 LPUSH，但不会新建列表。"},
			Example: "RPUSH queue a b c\nLPUSHX queue z",
			Added:   []Addition{longerThan("4.0", 3, "[element ...]")},
		},
		{
			Name: "rpushx", Arity: -3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.2.0", Complexity: "O(M)",
			run: rpushx, uses: "RW insert",
			Syntax:  "key element [element ...]",
			Summary: i18n.Text{EN: "Is RPUSH, but makes no new list.", ZH: "同 RPUSH，但不会新建列表。"},
			Example: "RPUSH queue a b c\nRPUSHX queue d",
			Added:   []Addition{longerThan("4.0", 3, "[element ...]")},
		},
		{
			Name: "llen", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: length[types.List], uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the elements.", ZH: "返回元素个数。"},
			Example: "RPUSH queue a b c\nLLEN queue",
		},
		{
			Name: "lindex", Arity: 3, Flags: ReadOnly, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run:    lindex,
			Syntax: "key index",
			Summary: i18n.Text{
				EN: "Reads one element; 0 is the first and -1 the last.",
				ZH: "按下标读取元素：0 是第一个，-1 是最后一个。",
			},
			Example: "RPUSH queue a b c\nLINDEX queue -1",
		},
		{
			Name: "lrange", Arity: 4, Flags: ReadOnly, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run:    lrange,
			Syntax: "key start stop",
			Summary: i18n.Text{
				EN: "Reads from one index to another, both included.",
				ZH: "读取两个下标之间的元素，两端都包含。",
			},
			Example: "RPUSH queue a b c\nLRANGE queue 0 -1",
		},
		{
			Name: "lpos", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "6.0.6", Complexity: "O(N)",
			run:     lpos,
			Syntax:  "key element [RANK rank] [COUNT num-matches] [MAXLEN len]",
			Summary: i18n.Text{EN: "Finds where an element stands.", ZH: "查找元素所在的下标。"},
			Example: "RPUSH queue a b c\nLPOS queue b",
		},
		{
			Name: "lset", Arity: 4, Flags: Write | DenyOOM, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run: lset, event: "lset", uses: "RW update",
			Syntax:  "key index element",
			Summary: i18n.Text{EN: "Overwrites the element at an index.", ZH: "覆盖指定下标处的元素。"},
			Example: "RPUSH queue a b c\nLSET queue 0 z",
		},
		{
			Name: "linsert", Arity: 5, Flags: Write | DenyOOM, Keys: oneKey, Since: "2.2.0", Complexity: "O(N)",
			run: linsert, event: "linsert", uses: "RW insert",
			Syntax: "key <BEFORE|AFTER> pivot element",
			Summary: i18n.Text{
				EN: "Adds an element beside the first that equals the pivot.",
				ZH: "在第一个等于 pivot 的元素前面或后面插入。",
			},
			Example: "RPUSH queue a b c\nLINSERT queue BEFORE b z",
		},
		{
			Name: "lrem", Arity: 4, Flags: Write, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run: lrem, event: "lrem", uses: "RW delete",
			Syntax: "key count element",
			Summary: i18n.Text{
				EN: "Removes equal elements: count from the head, -count from the tail, or all for 0.",
				ZH: "删除相等的元素：count 为正从头部删起，为负从尾部删起，为 0 全部删除。",
			},
			Example: "RPUSH queue a b c\nLREM queue 0 b",
		},
		{
			Name: "ltrim", Arity: 4, Flags: Write, Keys: oneKey, Since: "1.0.0", Complexity: "O(N)",
			run: ltrim, event: "ltrim", uses: "RW delete",
			Syntax:  "key start stop",
			Summary: i18n.Text{EN: "Keeps only the elements from one index to another.", ZH: "只保留两个下标之间的元素。"},
			Example: "RPUSH queue a b c\nLTRIM queue 0 1",
		},
	}
}

func listPopCommands() []Command {
	return []Command{
		{
			Name: "lpop", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: lpop, uses: "RW access delete",
			Syntax:  "key [count]",
			Summary: i18n.Text{EN: "Takes elements off the head.", ZH: "从列表头部取出元素。"},
			Example: "RPUSH queue a b c\nLPOP queue",
			Added:   []Addition{longerThan("6.2", 2, "count")},
		},
		{
			Name: "rpop", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run: rpop, uses: "RW access delete",
			Syntax:  "key [count]",
			Summary: i18n.Text{EN: "Takes elements off the tail.", ZH: "从列表尾部取出元素。"},
			Example: "RPUSH queue a b c\nRPOP queue",
			Added:   []Addition{longerThan("6.2", 2, "count")},
		},
		{
			Name: "lmpop", Arity: -4, Flags: Write, Keys: Keys{Count: 1}, Since: "7.0.0", Complexity: "O(K + M)",
			run: listPopper().pop, uses: "RW access delete",
			Syntax:  "numkeys key [key ...] <LEFT|RIGHT> [COUNT count]",
			Summary: i18n.Text{EN: "Takes elements from the first list that has any.", ZH: "从第一个非空列表中取出元素。"},
			Example: "RPUSH queue a b c\nLMPOP 2 urgent queue LEFT COUNT 2",
		},
		{
			Name: "lmove", Arity: 5, Flags: Write | DenyOOM, Keys: twoKeys, Since: "6.2.0", Complexity: "O(1)",
			run: lmove, uses: "RW access delete, RW insert",
			Syntax: "source destination <LEFT|RIGHT> <LEFT|RIGHT>",
			Summary: i18n.Text{
				EN: "Moves an element from an end of one list to an end of another.",
				ZH: "把一个列表某一端的元素移到另一个列表的某一端。",
			},
			Example: "RPUSH queue a b c\nLMOVE queue working LEFT RIGHT",
		},
		{
			Name: "rpoplpush", Arity: 3, Flags: Write | DenyOOM, Keys: twoKeys, Since: "1.2.0", Complexity: "O(1)",
			run: rpoplpush, uses: "RW access delete, RW insert",
			Syntax: "source destination",
			Summary: i18n.Text{
				EN: "Moves the tail of one list to the head of another.",
				ZH: "把一个列表的尾部元素移到另一个列表的头部。",
			},
			Example:  "RPUSH queue a b c\nRPOPLPUSH queue working",
			Replaced: "LMOVE source destination RIGHT LEFT",
		},
		{
			Name: "blpop", Arity: -3, Flags: Write | Blocking, Keys: Keys{First: 1, Last: -2, Step: 1}, Since: "2.0.0", Complexity: "O(K)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    blpop, uses: "RW access delete",
			Syntax: "key [key ...] timeout",
			Summary: i18n.Text{
				EN: "Takes the head of the first list that has one, or waits; 0 waits for ever.",
				ZH: "取出第一个非空列表的头部元素，都为空则等待；0 表示一直等。",
			},
			Example: "RPUSH queue a b c\nBLPOP queue 5",
			Added:   []Addition{fractionalTimeout()},
		},
		{
			Name: "brpop", Arity: -3, Flags: Write | Blocking, Keys: Keys{First: 1, Last: -2, Step: 1}, Since: "2.0.0", Complexity: "O(K)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    brpop, uses: "RW access delete",
			Syntax: "key [key ...] timeout",
			Summary: i18n.Text{
				EN: "Takes the tail of the first list that has one, or waits; 0 waits for ever.",
				ZH: "取出第一个非空列表的尾部元素，都为空则等待；0 表示一直等。",
			},
			Example: "RPUSH queue a b c\nBRPOP queue 5",
			Added:   []Addition{fractionalTimeout()},
		},
		{
			Name: "blmpop", Arity: -5, Flags: Write | Blocking, Keys: Keys{Count: 2}, Since: "7.0.0", Complexity: "O(K + M)",
			run: listPopper().popOrWait, uses: "RW access delete",
			Syntax: "timeout numkeys key [key ...] <LEFT|RIGHT> [COUNT count]",
			Summary: i18n.Text{
				EN: "Is LMPOP, but waits while all the lists are empty.",
				ZH: "同 LMPOP，但列表都为空时会等待。",
			},
			Example: "RPUSH queue a b c\nBLMPOP 5 2 urgent queue LEFT",
		},
		{
			Name: "blmove", Arity: 6, Flags: Write | DenyOOM | Blocking, Keys: twoKeys, Since: "6.2.0", Complexity: "O(1)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    blmove, uses: "RW access delete, RW insert",
			Syntax: "source destination <LEFT|RIGHT> <LEFT|RIGHT> timeout",
			Summary: i18n.Text{
				EN: "Is LMOVE, but waits while the source is empty.",
				ZH: "同 LMOVE，但源列表为空时会等待。",
			},
			Example: "RPUSH queue a b c\nBLMOVE queue working LEFT RIGHT 5",
		},
		{
			Name: "brpoplpush", Arity: 4, Flags: Write | DenyOOM | Blocking, Keys: twoKeys, Since: "2.2.0", Complexity: "O(1)",
			former: formerFlags{version.ScriptsCannotPop, NoScript},
			run:    brpoplpush, uses: "RW access delete, RW insert",
			Syntax: "source destination timeout",
			Summary: i18n.Text{
				EN: "Is RPOPLPUSH, but waits while the source is empty.",
				ZH: "同 RPOPLPUSH，但源列表为空时会等待。",
			},
			Example:  "RPUSH queue a b c\nBRPOPLPUSH queue working 5",
			Added:    []Addition{fractionalTimeout()},
			Replaced: "BLMOVE source destination RIGHT LEFT timeout",
		},
	}
}
