package engine

import "redisim/engine/i18n"

func sortCommands() []Command {
	return []Command{
		{
			Name: "sort", Arity: -2, Flags: Write | DenyOOM, Keys: Keys{First: 1, Last: 1, Step: 1, find: sortStorePlace}, Since: "1.0.0", Complexity: "O(N log N)",
			run: sortAndStore, event: "sortstore", uses: "RO access, RO access, OW update",
			Syntax: "key [BY pattern] [LIMIT offset count] [GET pattern [GET pattern ...]] [ASC|DESC] [ALPHA] [STORE destination]",
			Summary: i18n.Text{
				EN: "Puts the elements of a list, set or sorted set in order: as numbers, as text, or by other keys.",
				ZH: "对列表、集合或有序集合的元素排序：按数值、按文本，或按其他键的值。",
			},
			Example: "RPUSH marks 10 9 100\nSORT marks DESC",
		},
		{
			Name: "sort_ro", Arity: -2, Flags: ReadOnly, Keys: Keys{First: 1, Last: 1, Step: 1, find: func([][]byte) []int { return nil }}, Since: "7.0.0", Complexity: "O(N log N)",
			run: sortReadOnly, uses: "RO access, RO access",
			Syntax: "key [BY pattern] [LIMIT offset count] [GET pattern [GET pattern ...]] [ASC|DESC] [ALPHA]",
			Summary: i18n.Text{
				EN: "Is SORT without STORE, so it only reads.",
				ZH: "同 SORT，但没有 STORE，因此是只读命令。",
			},
			Example: "RPUSH marks 10 9 100\nSORT_RO marks",
		},
	}
}

// sortStorePlace gives the place of the key after the last STORE.
func sortStorePlace(args [][]byte) (places []int) {
	for rest := words(args[min(2, len(args)):]); len(rest) > 0; rest.next() {
		switch {
		case rest.takeBefore("STORE", 1):
			places = []int{len(args) - len(rest)}
		case rest.takeBefore("LIMIT", 2):
			rest.next()
		case rest.takeBefore("BY", 1), rest.takeBefore("GET", 1):
		}
	}
	return places
}
