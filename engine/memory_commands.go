package engine

import "redisim/engine/i18n"

func memoryCommands() []Command {
	return []Command{{
		Name: "memory", Arity: -2, Since: "4.0.0",
		Summary: i18n.Text{EN: "Tells about the use of memory.", ZH: "查看内存的使用情况。"},
		Subcommands: append([]Command{
			{
				Name: "memory|usage", Arity: -3, Flags: ReadOnly, Keys: secondKey, Since: "4.0.0", Complexity: "O(N)",
				run: memoryUsage, uses: "RO",
				Syntax: "key [SAMPLES count]",
				Summary: i18n.Text{
					EN: "Gives the bytes that a key and its value take; here, a model of real Redis's figure.",
					ZH: "返回一个键连同它的值占用的字节数；这里给出的是对真实 Redis 的估算。",
				},
				Example: "SET greeting hello\nMEMORY USAGE greeting",
			},
			helpRow("memory", "4.0.0"),
		}, unsimulatedRows("memory|", "doctor malloc-stats purge stats")...),
	}}
}
