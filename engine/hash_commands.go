package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/types"
)

func hashCommands() []Command {
	return []Command{
		{
			Name: "hset", Arity: -4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(M)",
			run: hset, event: "hset", uses: "RW update",
			Syntax:  "key field value [field value ...]",
			Summary: i18n.Text{EN: "Sets fields and counts those that are new.", ZH: "设置字段，返回新增字段的个数。"},
			Example: "HSET user name Ada age 20",
			Added:   []Addition{longerThan("4.0", 4, "[field value ...]")},
		},
		{
			Name: "hmset", Arity: -4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(M)",
			run: hmset, event: "hset", uses: "RW update",
			Syntax:   "key field value [field value ...]",
			Summary:  i18n.Text{EN: "Sets fields and answers OK.", ZH: "设置字段，返回 OK。"},
			Example:  "HMSET user name Ada age 20",
			Replaced: "HSET key field value [field value ...]",
		},
		{
			Name: "hsetnx", Arity: 4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: hsetnx, event: "hset", uses: "RW insert",
			Syntax:  "key field value",
			Summary: i18n.Text{EN: "Sets a field only if it is missing.", ZH: "仅当字段不存在时设置它。"},
			Example: "HSETNX user name Ada",
		},
		{
			Name: "hget", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run:     reading(hget),
			Syntax:  "key field",
			Summary: i18n.Text{EN: "Reads one field.", ZH: "读取一个字段。"},
			Example: "HSET user name Ada age 20\nHGET user name",
		},
		{
			Name: "hmget", Arity: -3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(M)",
			run:    reading(hmget),
			Syntax: "key field [field ...]",
			Summary: i18n.Text{
				EN: "Reads several fields; a missing one gives nil.",
				ZH: "读取多个字段；不存在的字段返回 nil。",
			},
			Example: "HSET user name Ada age 20\nHMGET user name city",
		},
		{
			Name: "hgetall", Arity: 2, Flags: ReadOnly, Keys: oneKey, Since: "2.0.0", Complexity: "O(N)",
			run:     reading(hgetall),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Reads every field with its value.", ZH: "读取全部字段和值。"},
			Example: "HSET user name Ada age 20\nHGETALL user",
		},
		{
			Name: "hkeys", Arity: 2, Flags: ReadOnly, Keys: oneKey, Since: "2.0.0", Complexity: "O(N)",
			run:     reading(hkeys),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Lists the fields.", ZH: "列出全部字段名。"},
			Example: "HSET user name Ada age 20\nHKEYS user",
		},
		{
			Name: "hvals", Arity: 2, Flags: ReadOnly, Keys: oneKey, Since: "2.0.0", Complexity: "O(N)",
			run:     reading(hvals),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Lists the values.", ZH: "列出全部字段值。"},
			Example: "HSET user name Ada age 20\nHVALS user",
		},
		{
			Name: "hlen", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: length[types.Hash], uses: "RO",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Counts the fields.", ZH: "返回字段的个数。"},
			Example: "HSET user name Ada age 20\nHLEN user",
		},
		{
			Name: "hexists", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: reading(hexists), uses: "RO",
			Syntax:  "key field",
			Summary: i18n.Text{EN: "Tells whether a field exists.", ZH: "判断字段是否存在。"},
			Example: "HSET user name Ada age 20\nHEXISTS user age",
		},
		{
			Name: "hstrlen", Arity: 3, Flags: ReadOnly | Fast, Keys: oneKey, Since: "3.2.0", Complexity: "O(1)",
			run: reading(hstrlen), uses: "RO",
			Syntax:  "key field",
			Summary: i18n.Text{EN: "Counts the bytes of a field's value.", ZH: "返回字段值的字节数。"},
			Example: "HSET user name Ada age 20\nHSTRLEN user name",
		},
		{
			Name: "hdel", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(M)",
			run: hdel, event: "hdel", uses: "RW delete",
			Syntax: "key field [field ...]",
			Summary: i18n.Text{
				EN: "Deletes fields; the key goes with its last one.",
				ZH: "删除字段；最后一个字段删掉后，键也随之消失。",
			},
			Example: "HSET user name Ada age 20\nHDEL user age",
		},
		{
			Name: "hincrby", Arity: 4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.0.0", Complexity: "O(1)",
			run: hincrby, event: "hincrby", uses: "RW access update",
			Syntax: "key field increment",
			Summary: i18n.Text{
				EN: "Adds to an integer field; a missing one counts as 0.",
				ZH: "给整数字段加上指定的值；字段不存在时从 0 算起。",
			},
			Example: "HSET user name Ada age 20\nHINCRBY user age 1",
		},
		{
			Name: "hincrbyfloat", Arity: 4, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run: hincrbyfloat, event: "hincrbyfloat", uses: "RW access update",
			Syntax:  "key field increment",
			Summary: i18n.Text{EN: "Adds a number with a fraction to a field.", ZH: "给字段加上一个小数。"},
			Example: "HINCRBYFLOAT wallet yuan 0.5",
		},
		{
			Name: "hrandfield", Arity: -2, Flags: ReadOnly, Keys: oneKey, Since: "6.2.0", Complexity: "O(M)",
			run:    hrandfield,
			Syntax: "key [count [WITHVALUES]]",
			Summary: i18n.Text{
				EN: "Picks fields at random; with a negative count they may repeat.",
				ZH: "随机取字段；个数为负时允许重复。",
			},
			Example: "HSET user name Ada age 20\nHRANDFIELD user 1 WITHVALUES",
		},
		{
			Name: "hscan", Arity: -3, Flags: ReadOnly, Keys: oneKey, Since: "2.8.0", Complexity: "O(M)",
			run:    scanCollection[types.Hash],
			Syntax: "key cursor [MATCH pattern] [COUNT count] [NOVALUES]",
			Summary: i18n.Text{
				EN: "Lists fields a few at a time; a compact hash comes whole.",
				ZH: "分批列出字段；紧凑编码的哈希会一次全部返回。",
			},
			Example: "HSET user name Ada age 20\nHSCAN user 0",
			Added:   []Addition{options("7.4", "NOVALUES")},
		},
	}
}
