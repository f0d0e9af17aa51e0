package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/version"
)

func fieldExpiryCommands() []Command {
	return []Command{
		{
			Name: "hexpire", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			former: formerFlags{version.FieldExpiryNeedsMemory, DenyOOM},
			run:    expireFields(inSeconds), uses: "RW update",
			Syntax:  "key seconds [NX|XX|GT|LT] FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Makes fields vanish after some seconds.", ZH: "让字段在若干秒后过期。"},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple",
		},
		{
			Name: "hpexpire", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			former: formerFlags{version.FieldExpiryNeedsMemory, DenyOOM},
			run:    expireFields(inMillis), uses: "RW update",
			Syntax:  "key milliseconds [NX|XX|GT|LT] FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Makes fields vanish after some milliseconds.", ZH: "让字段在若干毫秒后过期。"},
			Example: "HSET cart apple 2\nHPEXPIRE cart 1500 FIELDS 1 apple",
		},
		{
			Name: "hexpireat", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			former: formerFlags{version.FieldExpiryNeedsMemory, DenyOOM},
			run:    expireFields(atSeconds), uses: "RW update",
			Syntax: "key unix-time-seconds [NX|XX|GT|LT] FIELDS numfields field [field ...]",
			Summary: i18n.Text{
				EN: "Makes fields vanish at a Unix time in seconds.",
				ZH: "让字段在指定的 Unix 时间（秒）过期。",
			},
			Example: "HSET cart apple 2\nHEXPIREAT cart 4102444800 FIELDS 1 apple",
		},
		{
			Name: "hpexpireat", Arity: -6, Flags: Write | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			former: formerFlags{version.FieldExpiryNeedsMemory, DenyOOM},
			run:    expireFields(atMillis), uses: "RW update",
			Syntax: "key unix-time-milliseconds [NX|XX|GT|LT] FIELDS numfields field [field ...]",
			Summary: i18n.Text{
				EN: "Makes fields vanish at a Unix time in milliseconds.",
				ZH: "让字段在指定的 Unix 时间（毫秒）过期。",
			},
			Example: "HSET cart apple 2\nHPEXPIREAT cart 4102444800000 FIELDS 1 apple",
		},
		{
			Name: "httl", Arity: -5, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			run:    fieldTimeToLive(inSeconds),
			Syntax: "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{
				EN: "Gives the seconds that fields have left: -1 for one that never expires, -2 for a missing one.",
				ZH: "返回字段还剩多少秒：永不过期为 -1，字段不存在为 -2。",
			},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple\nHTTL cart FIELDS 1 apple",
		},
		{
			Name: "hpttl", Arity: -5, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			run:     fieldTimeToLive(inMillis),
			Syntax:  "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Like HTTL, in milliseconds.", ZH: "与 HTTL 相同，单位是毫秒。"},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple\nHPTTL cart FIELDS 1 apple",
		},
		{
			Name: "hexpiretime", Arity: -5, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			run:    fieldTimeToLive(atSeconds),
			Syntax: "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{
				EN: "Gives the Unix times, in seconds, at which fields expire.",
				ZH: "返回字段过期时刻的 Unix 时间（秒）。",
			},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple\nHEXPIRETIME cart FIELDS 1 apple",
		},
		{
			Name: "hpexpiretime", Arity: -5, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			run:     fieldTimeToLive(atMillis),
			Syntax:  "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Like HEXPIRETIME, in milliseconds.", ZH: "与 HEXPIRETIME 相同，单位是毫秒。"},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple\nHPEXPIRETIME cart FIELDS 1 apple",
		},
		{
			Name: "hpersist", Arity: -5, Flags: Write | Fast, Keys: oneKey, Since: "7.4.0", Complexity: "O(M)",
			run: editingFields(hpersist), event: "hpersist", uses: "RW update",
			Syntax:  "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Takes the TTL of fields away.", ZH: "取消字段的过期时间。"},
			Example: "HSET cart apple 2\nHEXPIRE cart 60 FIELDS 1 apple\nHPERSIST cart FIELDS 1 apple",
		},
		{
			Name: "hgetdel", Arity: -5, Flags: Write | Fast, Keys: oneKey, Since: "8.0.0", Complexity: "O(M)",
			run: editingFields(hgetdel), event: "hdel", uses: "RW access delete",
			Syntax:  "key FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Reads fields and deletes them.", ZH: "读取字段，随即删除它们。"},
			Example: "HSET cart apple 2\nHGETDEL cart FIELDS 1 apple",
		},
		{
			Name: "hgetex", Arity: -5, Flags: Write | Fast, Keys: oneKey, Since: "8.0.0", Complexity: "O(M)",
			run: hgetex, uses: "RW access update",
			Syntax: "key " +
				"[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|PERSIST] FIELDS numfields field [field ...]",
			Summary: i18n.Text{EN: "Reads fields and changes their TTL.", ZH: "读取字段，同时修改它们的过期时间。"},
			Example: "HSET cart apple 2\nHGETEX cart EX 60 FIELDS 1 apple",
		},
		{
			Name: "hsetex", Arity: -6, Flags: Write | DenyOOM | Fast, Keys: oneKey, Since: "8.0.0", Complexity: "O(M)",
			run: hsetex, event: "hset", uses: "RW update",
			Syntax: "key [FNX|FXX] " +
				"[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|KEEPTTL] FIELDS numfields field value [field value ...]",
			Summary: i18n.Text{EN: "Sets fields together with their TTL.", ZH: "设置字段，同时指定它们的过期时间。"},
			Example: "HSETEX cart EX 60 FIELDS 1 apple 2",
		},
	}
}
