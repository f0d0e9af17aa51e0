package engine

import "redisim/engine/i18n"

func bitmapCommands() []Command {
	return []Command{
		{
			Name: "setbit", Arity: 4, Flags: Write | DenyOOM, Keys: oneKey, Since: "2.2.0", Complexity: "O(1)",
			run: setbit, event: "setbit", uses: "RW access update",
			Syntax: "key offset value",
			Summary: i18n.Text{
				EN: "Sets one bit, and answers what it was.",
				ZH: "设置一个二进制位，返回它原来的值。",
			},
			Example: "SETBIT attendance 6 1",
		},
		{
			Name: "getbit", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.2.0", Complexity: "O(1)",
			run:    getbit,
			Syntax: "key offset",
			Summary: i18n.Text{
				EN: "Reads one bit; past the end it is 0.",
				ZH: "读取一个二进制位；超出末尾的位是 0。",
			},
			Example: "SETBIT attendance 6 1\nGETBIT attendance 6",
		},
		{
			Name: "bitcount", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "2.6.0", Complexity: "O(N)",
			run:    bitcount,
			Syntax: "key [start end [BYTE|BIT]]",
			Summary: i18n.Text{
				EN: "Counts the bits that are 1. The range is in bytes unless BIT follows it.",
				ZH: "统计值为 1 的位。范围默认以字节为单位，加 BIT 则以位为单位。",
			},
			Example: "SETBIT attendance 6 1\nBITCOUNT attendance",
			Added:   []Addition{options("7.0", "BYTE", "BIT")},
		},
		{
			Name: "bitpos", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "2.8.7", Complexity: "O(N)",
			run:     bitpos,
			Syntax:  "key bit [start [end [BYTE|BIT]]]",
			Summary: i18n.Text{EN: "Finds the first bit that is 1, or 0.", ZH: "查找第一个值为 1（或 0）的位。"},
			Example: "SETBIT attendance 6 1\nBITPOS attendance 1",
			Added:   []Addition{options("7.0", "BYTE", "BIT")},
		},
		{
			Name: "bitop", Arity: -4, Flags: Write | DenyOOM, Keys: Keys{First: 2, Last: -1, Step: 1}, Since: "2.6.0", Complexity: "O(N*K)",
			run: bitop, event: "set", uses: "OW update, RO access",
			Syntax: "<AND|OR|XOR|NOT|DIFF|DIFF1|ANDOR|ONE> destkey key [key ...]",
			Summary: i18n.Text{
				EN: "Combines strings bit by bit, and stores the result.",
				ZH: "对多个字符串做按位运算，并保存结果。",
			},
			Example: "SETBIT monday 6 1\nSETBIT tuesday 6 1\nBITOP AND both monday tuesday",
			Added:   []Addition{newBitOp("DIFF"), newBitOp("DIFF1"), newBitOp("ANDOR"), newBitOp("ONE")},
		},
		{
			Name: "bitfield", Arity: -2, Flags: Write | DenyOOM, Keys: oneKey, Since: "3.2.0", Complexity: "O(M)",
			run: bitfield, event: "setbit", uses: "RW access update variable_flags",
			Syntax: "key [<GET encoding offset|[OVERFLOW <WRAP|SAT|FAIL>] <SET encoding offset value|INCRBY encoding offset increment>> " +
				"[<GET encoding offset|[OVERFLOW <WRAP|SAT|FAIL>] <SET encoding offset value|INCRBY encoding offset increment>> ...]]",
			Summary: i18n.Text{
				EN: "Reads, sets and adds to integers of any width inside a string.",
				ZH: "读取、设置或增减字符串里任意位宽的整数。",
			},
			Example: "BITFIELD player SET u8 0 250 OVERFLOW SAT INCRBY u8 0 10",
		},
		{
			Name: "bitfield_ro", Arity: -2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "6.0.0", Complexity: "O(M)",
			run:     bitfield,
			Syntax:  "key [GET encoding offset [GET encoding offset ...]]",
			Summary: i18n.Text{EN: "Is BITFIELD with GET alone.", ZH: "只能使用 GET 的 BITFIELD。"},
			Example: "SET letter a\nBITFIELD_RO letter GET u8 0",
		},
	}
}

func newBitOp(name string) Addition {
	return form("8.2", name, func(args [][]byte) bool { return is(args[1], name) })
}
