package engine

import (
	"errors"
	"math"

	"redisim/engine/internal/types"
)

var errNoFrequency = errors.New("ERR An LFU maxmemory policy is not selected, access frequency not tracked. " +
	"Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.")

// aboutKey makes the handler of a subcommand that looks at a key without using it.
func aboutKey(reply func(c *Client, found *entry) error) handler {
	return func(c *Client, args [][]byte) error {
		found := c.lookupQuietly(args[2])
		if found == nil {
			c.Out.Null()
			return nil
		}
		return reply(c, found)
	}
}

func objectEncoding(c *Client, found *entry) error {
	c.Out.BulkString(c.engine.hold(c.db, found).stored.encoding.String())
	return nil
}

func objectRefcount(c *Client, found *entry) error {
	if short, ok := c.engine.hold(c.db, found).value.(*types.ShortString); ok && short.Shared() {
		c.Out.Int(math.MaxInt32)
	} else {
		c.Out.Int(1)
	}
	return nil
}

func objectIdletime(c *Client, found *entry) error {
	c.Out.Int64(max(c.engine.now/1000-int64(found.Value.access), 0))
	return nil
}

func objectFreq(*Client, *entry) error { return errNoFrequency }
