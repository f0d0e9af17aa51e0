package engine

import "redisim/engine/i18n"

func keyCommands() []Command {
	return []Command{
		{
			Name: "del", Arity: -2, Flags: Write, Keys: allKeys, Since: "1.0.0", Complexity: "O(N)",
			run: del, uses: "RM delete",
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Deletes keys of any type and counts those that existed.",
				ZH: "删除任意类型的键，返回实际删除的个数。",
			},
			Example: "SET a 1\nDEL a b",
		},
		{
			Name: "unlink", Arity: -2, Flags: Write | Fast, Keys: allKeys, Since: "4.0.0", Complexity: "O(K)",
			run: del, uses: "RM delete",
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Like DEL, but a real server frees large values in the background.",
				ZH: "与 DEL 相同，但真实的服务器会在后台释放大对象。",
			},
			Example: "SET a 1\nUNLINK a",
		},
		{
			Name: "exists", Arity: -2, Flags: ReadOnly | Fast, Keys: allKeys, Since: "1.0.0", Complexity: "O(K)",
			run: exists, uses: "RO",
			Syntax:  "key [key ...]",
			Summary: i18n.Text{EN: "Counts how many of the keys exist.", ZH: "返回给定的键中存在几个。"},
			Example: "SET a 1\nEXISTS a b",
		},
		{
			Name: "touch", Arity: -2, Flags: ReadOnly | Fast, Keys: allKeys, Since: "3.2.1", Complexity: "O(K)",
			run: touch, uses: "RO",
			Syntax: "key [key ...]",
			Summary: i18n.Text{
				EN: "Marks keys as just used and counts those that exist.",
				ZH: "把键标记为刚刚访问过，返回其中存在几个。",
			},
			Example: "SET a 1\nTOUCH a",
		},
		{
			Name: "type", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: typeOfKey, uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Names the type of a key, or \"none\".", ZH: "返回键的类型；键不存在时返回 none。"},
			Example: "HSET user name Ada\nTYPE user",
		},
		{
			Name: "keys", Arity: 2, Flags: ReadOnly, Since: "1.0.0", Complexity: "O(N)",
			run:    keysMatching,
			Syntax: "pattern",
			Summary: i18n.Text{
				EN: "Lists the keys that match a pattern, walking the whole database in one go.",
				ZH: "列出匹配模式的键；它会一口气遍历整个数据库。",
			},
			Example: "SET user:1 Ada\nKEYS user:*",
		},
		{
			Name: "scan", Arity: -2, Flags: ReadOnly, Since: "2.8.0", Complexity: "O(M)",
			run:    scanKeys,
			Syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]",
			Summary: i18n.Text{
				EN: "Lists keys a few at a time; call it with each new cursor until that is 0.",
				ZH: "分批列出键；用返回的游标继续调用，直到游标为 0。",
			},
			Example: "SET user:1 Ada\nSCAN 0 MATCH user:*",
			Added:   []Addition{options("6.0", "TYPE")},
		},
		{
			Name: "randomkey", Arity: 1, Flags: ReadOnly, Since: "1.0.0", Complexity: "O(1)",
			run:     randomkey,
			Summary: i18n.Text{EN: "Picks a key at random.", ZH: "随机返回一个键。"},
			Example: "SET a 1\nRANDOMKEY",
		},
		{
			Name: "rename", Arity: 3, Flags: Write, Keys: twoKeys, Since: "1.0.0", Complexity: "O(1)",
			run: rename, uses: "RW access delete, OW update",
			Syntax: "key newkey",
			Summary: i18n.Text{
				EN: "Renames a key, with its TTL, overwriting the new name.",
				ZH: "给键改名，保留过期时间；新名字已存在时会被覆盖。",
			},
			Example: "SET draft hello\nRENAME draft post",
		},
		{
			Name: "renamenx", Arity: 3, Flags: Write | Fast, Keys: twoKeys, Since: "1.0.0", Complexity: "O(1)",
			run: renamenx, uses: "RW access delete, OW insert",
			Syntax:  "key newkey",
			Summary: i18n.Text{EN: "Renames a key unless the new name is taken.", ZH: "仅当新名字未被占用时给键改名。"},
			Example: "SET draft hello\nRENAMENX draft post",
		},
		{
			Name: "move", Arity: 3, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: move, uses: "RW access update",
			Syntax: "key db",
			Summary: i18n.Text{
				EN: "Moves a key to another database, unless it exists there.",
				ZH: "把键移到另一个数据库；那边已有同名键时不移动。",
			},
			Example: "SET a 1\nMOVE a 2",
		},
		{
			Name: "copy", Arity: -3, Flags: Write | DenyOOM, Keys: twoKeys, Since: "6.2.0", Complexity: "O(N)",
			run: copyKey, uses: "RO access, OW update",
			Syntax:  "source destination [DB destination-db] [REPLACE]",
			Summary: i18n.Text{EN: "Copies a key with its TTL.", ZH: "复制一个键，连同它的过期时间。"},
			Example: "SET a 1\nCOPY a b",
		},
		{
			Name: "object", Arity: -2, Since: "2.2.3",
			Summary: i18n.Text{EN: "Looks at how a key is stored.", ZH: "查看键的内部存储情况。"},
			Subcommands: []Command{
				{
					Name: "object|encoding", Arity: 3, Flags: ReadOnly, Keys: secondKey, Since: "2.2.3", Complexity: "O(1)",
					run: aboutKey(objectEncoding), uses: "RO",
					Syntax:  "key",
					Summary: i18n.Text{EN: "Names the structure that holds the value.", ZH: "返回值的底层编码。"},
					Example: "SET n 42\nOBJECT ENCODING n",
				},
				{
					Name: "object|refcount", Arity: 3, Flags: ReadOnly, Keys: secondKey, Since: "2.2.3", Complexity: "O(1)",
					run: aboutKey(objectRefcount), uses: "RO",
					Syntax:  "key",
					Summary: i18n.Text{EN: "Counts the references to the value.", ZH: "返回值的引用计数。"},
					Example: "SET name Ada\nOBJECT REFCOUNT name",
				},
				{
					Name: "object|idletime", Arity: 3, Flags: ReadOnly, Keys: secondKey, Since: "2.2.3", Complexity: "O(1)",
					run: aboutKey(objectIdletime), uses: "RO",
					Syntax:  "key",
					Summary: i18n.Text{EN: "Gives the seconds since the key was last used.", ZH: "返回键已经多少秒没有被访问。"},
					Example: "SET name Ada\nOBJECT IDLETIME name",
				},
				{
					Name: "object|freq", Arity: 3, Flags: ReadOnly, Keys: secondKey, Since: "4.0.0", Complexity: "O(1)",
					run: aboutKey(objectFreq), uses: "RO",
					Syntax: "key",
					Summary: i18n.Text{
						EN: "Gives the use counter that an LFU policy keeps.",
						ZH: "返回 LFU 淘汰策略记录的访问频率计数。",
					},
					Example: "SET name Ada\nOBJECT FREQ nobody",
				},
				helpRow("object", "6.2.0"),
			},
		},
	}
}
