package engine

import "redisim/engine/i18n"

func stringCommands() []Command {
	return []Command{
		{
			Name: "set", Arity: -3, Flags: Write | DenyOOM, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: set, event: "set", uses: "RW access update variable_flags",
			Syntax: "key value [NX|XX|IFEQ ifeq-value|IFNE ifne-value|IFDEQ ifdeq-digest|IFDNE ifdne-digest] [GET] " +
				"[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|KEEPTTL]",
			Summary: i18n.Text{
				EN: "Stores a string, whatever the key held before, and drops its TTL unless told otherwise.",
				ZH: "写入字符串：不论键原来是什么类型都会覆盖，默认还会清除过期时间。",
			},
			Example: "SET code 8421 EX 60",
			Added: []Addition{
				options("6.0", "KEEPTTL"),
				options("6.2", "GET", "EXAT", "PXAT"),
				form("7.0", "NX GET", func(args [][]byte) bool { return hasWord(args[3:], "NX") && hasWord(args[3:], "GET") }),
				options("8.4", "IFEQ", "IFNE", "IFDEQ", "IFDNE"),
			},
		},
		{
			Name: "get", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run:     get,
			Syntax:  "key",
			Summary: i18n.Text{EN: "Reads a string; a missing key gives nil.", ZH: "读取字符串；键不存在时返回 nil。"},
			Example: "SET name Ada\nGET name",
		},
		{
			Name: "setnx", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: msetnx, uses: "OW insert",
			Syntax:   "key value",
			Summary:  i18n.Text{EN: "Stores a string only if the key is missing.", ZH: "仅当键不存在时写入字符串。"},
			Example:  "SETNX lock me",
			Replaced: "SET key value NX",
		},
		{
			Name: "setex", Arity: 4, Flags: Write | DenyOOM, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: setex, event: "set", uses: "OW update",
			Syntax:   "key seconds value",
			Summary:  i18n.Text{EN: "Stores a string that lives for some seconds.", ZH: "写入字符串，并设置以秒计的过期时间。"},
			Example:  "SETEX code 60 8421",
			Replaced: "SET key value EX seconds",
		},
		{
			Name: "psetex", Arity: 4, Flags: Write | DenyOOM, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run: psetex, event: "set", uses: "OW update",
			Syntax: "key milliseconds value",
			Summary: i18n.Text{
				EN: "Stores a string that lives for some milliseconds.",
				ZH: "写入字符串，并设置以毫秒计的过期时间。",
			},
			Example:  "PSETEX code 1500 8421",
			Replaced: "SET key value PX milliseconds",
		},
		{
			Name: "getset", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: getset, event: "set", uses: "RW access update",
			Syntax:   "key value",
			Summary:  i18n.Text{EN: "Stores a string and gives the old one.", ZH: "写入新字符串，返回旧值。"},
			Example:  "SET visits 7\nGETSET visits 0",
			Replaced: "SET key value GET",
		},
		{
			Name: "getdel", Arity: 2, Flags: Write | Fast, Keys: oneKey, Since: "6.2.0", Complexity: "O(1)",
			run: getdel, uses: "RW access delete",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Reads a string and deletes its key.", ZH: "读取字符串，随即删除这个键。"},
			Example: "SET code 8421\nGETDEL code",
		},
		{
			Name: "getex", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "6.2.0", Complexity: "O(1)",
			run: getex, uses: "RW access update",
			Syntax:  "key [EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|PERSIST]",
			Summary: i18n.Text{EN: "Reads a string and changes its TTL.", ZH: "读取字符串，同时修改它的过期时间。"},
			Example: "SET session ada\nGETEX session EX 1800",
		},
		{
			Name: "mset", Arity: -3, Flags: Write | DenyOOM, Keys: Keys{First: 1, Last: -1, Step: 2}, Since: "1.0.1", Complexity: "O(K)",
			run: mset, uses: "OW update",
			Syntax:  "key value [key value ...]",
			Summary: i18n.Text{EN: "Stores several strings in one step.", ZH: "一次写入多个字符串。"},
			Example: "MSET a 1 b 2",
		},
		{
			Name: "msetnx", Arity: -3, Flags: Write | DenyOOM, Keys: Keys{First: 1, Last: -1, Step: 2}, Since: "1.0.1", Complexity: "O(K)",
			run: msetnx, uses: "OW insert",
			Syntax: "key value [key value ...]",
			Summary: i18n.Text{
				EN: "Stores several strings, or none if any of the keys exists.",
				ZH: "一次写入多个字符串；只要有一个键已存在，就全都不写。",
			},
			Example: "MSETNX a 1 b 2",
		},
		{
			Name: "msetex", Arity: -4, Flags: Write | DenyOOM, Keys: Keys{find: func(args [][]byte) []int { return countedPlaces(args, 1, 2) }},
			Since: "8.4.0", Complexity: "O(K)",
			run: msetex, uses: "OW update",
			Syntax: "numkeys key value [key value ...] [NX|XX] " +
				"[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|KEEPTTL]",
			Summary: i18n.Text{EN: "Stores several strings with one TTL.", ZH: "一次写入多个字符串，共用同一个过期时间。"},
			Example: "MSETEX 2 a 1 b 2 EX 60",
		},
		{
			Name: "mget", Arity: -2, Flags: ReadOnly | Fast, Keys: allKeys, Since: "1.0.0", Complexity: "O(K)",
			run:    mget,
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Reads several strings; a missing key or another type gives nil.",
				ZH: "一次读取多个字符串；键不存在或类型不符的位置返回 nil。",
			},
			Example: "MSET a 1 b 2\nMGET a b c",
		},
		{
			Name: "incr", Arity: 2, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: incr, uses: "RW access update",
			Syntax: "key",
			Summary: i18n.Text{
				EN: "Adds 1 to an integer; a missing key counts as 0.",
				ZH: "把整数加 1；键不存在时从 0 算起。",
			},
			Example: "INCR plays",
		},
		{
			Name: "decr", Arity: 2, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: decr, uses: "RW access update",
			Syntax: "key",
			Summary: i18n.Text{
				EN: "Takes 1 from an integer; a missing key counts as 0.",
				ZH: "把整数减 1；键不存在时从 0 算起。",
			},
			Example: "DECR stock",
		},
		{
			Name: "incrby", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: incrby, uses: "RW access update",
			Syntax:  "key increment",
			Summary: i18n.Text{EN: "Adds to an integer.", ZH: "给整数加上指定的值。"},
			Example: "INCRBY plays 10",
		},
		{
			Name: "decrby", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: decrby, uses: "RW access update",
			Syntax:  "key decrement",
			Summary: i18n.Text{EN: "Takes from an integer.", ZH: "从整数中减去指定的值。"},
			Example: "DECRBY stock 3",
		},
		{
			Name: "incrbyfloat", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run: incrbyfloat, event: "incrbyfloat", uses: "RW access update",
			Syntax: "key increment",
			Summary: i18n.Text{
				EN: "Adds a number with a fraction, and stores the sum as text.",
				ZH: "加上一个小数，结果以文本形式保存。",
			},
			Example: "INCRBYFLOAT price 0.5",
		},
		{
			Name: "increx", Arity: -2, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "8.8.0", Complexity: "O(1)",
			run: increx, uses: "RW access update",
			Syntax: "key [BYFLOAT float|BYINT integer] [SATURATE] [LBOUND lowerbound] [UBOUND upperbound] " +
				"[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|PERSIST] [ENX]",
			Summary: i18n.Text{
				EN: "Adds to a counter within bounds and can set its TTL; gives the new value and the change.",
				ZH: "在上下限之内增加计数器，并可设置过期时间；返回新值和实际增量。",
			},
			Example: "INCREX calls UBOUND 100 EX 60 ENX",
		},
		{
			Name: "append", Arity: 3, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: appendString, event: "append", uses: "RW insert",
			Syntax: "key value",
			Summary: i18n.Text{
				EN: "Adds bytes to the end of a string and gives its new length.",
				ZH: "在字符串末尾追加内容，返回新的字节数。",
			},
			Example: "SET greeting hello\nAPPEND greeting !",
		},
		{
			Name: "strlen", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.2.0", Complexity: "O(1)",
			run: strlen, uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the bytes of a string, not its characters.", ZH: "返回字符串的字节数，而不是字符数。"},
			Example: "SET name 李四\nSTRLEN name",
		},
		{
			Name: "getrange", Arity: 4, Flags: ReadOnly, Keys: oneKey, Since: "2.4.0", Complexity: "O(M)",
			run:    getrange,
			Syntax: "key start end",
			Summary: i18n.Text{
				EN: "Reads the bytes between two offsets, both included.",
				ZH: "按字节偏移量截取一段，两端都包含在内。",
			},
			Example: "SET word simulator\nGETRANGE word 0 2",
		},
		{
			Name: "substr", Arity: 4, Flags: ReadOnly, Keys: oneKey, Since: "1.0.0", Complexity: "O(M)",
			run:      getrange,
			Syntax:   "key start end",
			Summary:  i18n.Text{EN: "The old name of GETRANGE.", ZH: "GETRANGE 的旧名字。"},
			Example:  "SET word simulator\nSUBSTR word 0 2",
			Replaced: "GETRANGE key start end",
		},
		{
			Name: "setrange", Arity: 4, Flags: Write | DenyOOM, Keys: oneKey, Since: "2.2.0", Complexity: "O(M)",
			run: setrange, event: "setrange", uses: "RW update",
			Syntax: "key offset value",
			Summary: i18n.Text{
				EN: "Overwrites bytes from an offset on, padding with zeros if the string is too short.",
				ZH: "从指定偏移量起覆盖字节；字符串不够长时先用零字节补齐。",
			},
			Example: "SET word cat\nSETRANGE word 0 b",
		},
		{
			Name: "lcs", Arity: -3, Flags: ReadOnly, Keys: twoKeys, Since: "7.0.0", Complexity: "O(N²)",
			run:    longestCommon,
			Syntax: "key1 key2 [LEN] [IDX] [MINMATCHLEN min-match-len] [WITHMATCHLEN]",
			Summary: i18n.Text{
				EN: "Finds the longest subsequence that two strings share.",
				ZH: "找出两个字符串的最长公共子序列。",
			},
			Example: "MSET a student b simulate\nLCS a b",
		},
		{
			Name: "digest", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "8.4.0", Complexity: "O(N)",
			run:    digest,
			Syntax: "key",
			Summary: i18n.Text{
				EN: "Gives a 64-bit hash of a string, for the IFDEQ and IFDNE conditions.",
				ZH: "返回字符串的 64 位哈希值，供 IFDEQ、IFDNE 条件使用。",
			},
			Example: "SET page hello\nDIGEST page",
		},
		{
			Name: "delex", Arity: -2, Flags: Write | Fast, Keys: oneKey, Since: "8.4.0", Complexity: "O(N)",
			run: delex, uses: "RW delete variable_flags",
			Syntax:  "key [IFEQ ifeq-value|IFNE ifne-value|IFDEQ ifdeq-digest|IFDNE ifdne-digest]",
			Summary: i18n.Text{EN: "Deletes a key if its string passes a comparison.", ZH: "当字符串满足比较条件时删除这个键。"},
			Example: "SET lock me\nDELEX lock IFEQ me",
		},
	}
}
