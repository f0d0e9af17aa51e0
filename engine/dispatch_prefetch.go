package engine

import (
	"runtime"

	"redisim/engine/internal/dict"
	"redisim/engine/internal/types"
)

// PrefetchGroup is the most keys that Prefetch takes.
const PrefetchGroup = dict.PrefetchGroup

// AppendLikelyKeys appends the words of a command that are worth a Prefetch. Any goroutine may call it.
func AppendLikelyKeys(keys, args [][]byte) [][]byte {
	if len(args) <= 3 {
		return append(keys, args[1:min(len(args), 2)]...) // a guess that is nearly always right, and spares a lookup
	}
	if command := commandTable().find(args[0]); command != nil && command.Keys.First > 0 {
		for at, end := command.Keys.First, command.Keys.end(args); at < end; at += command.Keys.Step {
			keys = append(keys, args[at])
		}
	}
	return keys
}

// Prefetch tells which keys the client's next commands will probably use, so that they wait for
// memory once instead of one after another. It changes nothing, and a wrong guess does no harm.
func (c *Client) Prefetch(keys [][]byte) {
	db := c.keyspace()
	if !db.keys.OutgrowsCache() {
		return
	}
	var room [PrefetchGroup]*entry
	var read byte
	for _, found := range db.keys.Prefetch(room[:0], keys) {
		read += types.Prefetch(found.Value.value) + byte(db.deadlines.When(found.Value.deadline))
	}
	runtime.KeepAlive(read)
}
