package engine

import "redisim/engine/internal/dict"

// PrefetchGroup is the most keys that Prefetch takes.
const PrefetchGroup = dict.PrefetchGroup

// Prefetch tells which keys the client's next commands will probably use, so that they wait for
// memory once instead of one after another. It changes nothing, and a wrong guess does no harm.
func (c *Client) Prefetch(keys [][]byte) {
	if keyspace := c.keyspace().keys; keyspace.OutgrowsCache() {
		keyspace.Prefetch(keys)
	}
}
