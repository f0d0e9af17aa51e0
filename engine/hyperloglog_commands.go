package engine

import "redisim/engine/i18n"

func hyperLogLogCommands() []Command {
	return []Command{
		{
			Name: "pfadd", Arity: -2, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.8.9", Complexity: "O(M)",
			run: pfadd, event: "pfadd", uses: "RW insert",
			Syntax: "key [element [element ...]]",
			Summary: i18n.Text{
				EN: "Shows elements to a HyperLogLog, and answers 1 if it changed.",
				ZH: "把元素计入 HyperLogLog；内部状态有变化时返回 1。",
			},
			Example: "PFADD visitors ana bo cy",
		},
		{
			Name: "pfcount", Arity: -2, Flags: ReadOnly | mayWrite, Keys: allKeys, Since: "2.8.9", Complexity: "O(K)",
			run: pfcount, uses: "RW access",
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Estimates how many different elements the keys have seen between them.",
				ZH: "估算这些键一共见过多少个不同的元素。",
			},
			Example: "PFADD visitors ana bo ana\nPFCOUNT visitors",
		},
		{
			Name: "pfmerge", Arity: -2, Flags: Write | DenyOOM, Keys: allKeys, Since: "2.8.9", Complexity: "O(K)",
			run: pfmerge, event: "pfadd", uses: "RW access insert, RO access",
			Syntax: "destkey [sourcekey [sourcekey ...]]",
			Summary: i18n.Text{
				EN: "Adds what the sources have seen to the destination.",
				ZH: "把各个源 HyperLogLog 合并进目标键。",
			},
			Example: "PFADD monday ana bo\nPFADD tuesday bo cy\nPFMERGE week monday tuesday",
		},
	}
}
