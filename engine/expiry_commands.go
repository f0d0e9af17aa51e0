package engine

import "redisim/engine/i18n"

func expiryCommands() []Command {
	return []Command{
		{
			Name: "expire", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run: expire(inSeconds), uses: "RW update",
			Syntax:  "key seconds [NX|XX|GT|LT]",
			Summary: i18n.Text{EN: "Makes a key vanish after some seconds.", ZH: "让键在若干秒后过期。"},
			Example: "SET code 8421\nEXPIRE code 60",
			Added:   []Addition{firstOptions("7.0", "NX", "XX", "GT", "LT")},
		},
		{
			Name: "pexpire", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run: expire(inMillis), uses: "RW update",
			Syntax:  "key milliseconds [NX|XX|GT|LT]",
			Summary: i18n.Text{EN: "Makes a key vanish after some milliseconds.", ZH: "让键在若干毫秒后过期。"},
			Example: "SET code 8421\nPEXPIRE code 1500",
			Added:   []Addition{firstOptions("7.0", "NX", "XX", "GT", "LT")},
		},
		{
			Name: "expireat", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "1.2.0", Complexity: "O(1)",
			run: expire(atSeconds), uses: "RW update",
			Syntax: "key unix-time-seconds [NX|XX|GT|LT]",
			Summary: i18n.Text{
				EN: "Makes a key vanish at a Unix time in seconds.",
				ZH: "让键在指定的 Unix 时间（秒）过期。",
			},
			Example: "SET code 8421\nEXPIREAT code 4102444800",
			Added:   []Addition{firstOptions("7.0", "NX", "XX", "GT", "LT")},
		},
		{
			Name: "pexpireat", Arity: -3, Flags: Write | Fast, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run: expire(atMillis), uses: "RW update",
			Syntax: "key unix-time-milliseconds [NX|XX|GT|LT]",
			Summary: i18n.Text{
				EN: "Makes a key vanish at a Unix time in milliseconds.",
				ZH: "让键在指定的 Unix 时间（毫秒）过期。",
			},
			Example: "SET code 8421\nPEXPIREAT code 4102444800000",
			Added:   []Addition{firstOptions("7.0", "NX", "XX", "GT", "LT")},
		},
		{
			Name: "ttl", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "1.0.0", Complexity: "O(1)",
			run:    timeToLive(inSeconds),
			Syntax: "key",
			Summary: i18n.Text{
				EN: "Gives the seconds that a key has left: -1 if it never expires, -2 if it is missing.",
				ZH: "返回键还剩多少秒：永不过期为 -1，键不存在为 -2。",
			},
			Example: "SET code 8421 EX 60\nTTL code",
		},
		{
			Name: "pttl", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "2.6.0", Complexity: "O(1)",
			run:     timeToLive(inMillis),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Like TTL, in milliseconds.", ZH: "与 TTL 相同，单位是毫秒。"},
			Example: "SET code 8421 EX 60\nPTTL code",
		},
		{
			Name: "expiretime", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.0.0", Complexity: "O(1)",
			run:    timeToLive(atSeconds),
			Syntax: "key",
			Summary: i18n.Text{
				EN: "Gives the Unix time, in seconds, at which a key expires.",
				ZH: "返回键过期时刻的 Unix 时间（秒）。",
			},
			Example: "SET code 8421 EX 60\nEXPIRETIME code",
		},
		{
			Name: "pexpiretime", Arity: 2, Flags: ReadOnly | Fast, Keys: oneKey, Since: "7.0.0", Complexity: "O(1)",
			run:     timeToLive(atMillis),
			Syntax:  "key",
			Summary: i18n.Text{EN: "Like EXPIRETIME, in milliseconds.", ZH: "与 EXPIRETIME 相同，单位是毫秒。"},
			Example: "SET code 8421 EX 60\nPEXPIRETIME code",
		},
		{
			Name: "persist", Arity: 2, Flags: Write | Fast, Keys: oneKey, Since: "2.2.0", Complexity: "O(1)",
			run: persist, uses: "RW update",
			Syntax:  "key",
			Summary: i18n.Text{EN: "Takes a key's TTL away.", ZH: "取消键的过期时间。"},
			Example: "SET code 8421 EX 60\nPERSIST code",
		},
	}
}
