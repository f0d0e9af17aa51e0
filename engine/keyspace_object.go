package engine

import (
	"errors"
	"math"

	"redisim/engine/internal/types"
)

const policiesAdjust = "Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust."

var (
	errNoFrequency = errors.New("ERR An LFU maxmemory policy is not selected, access frequency not tracked. " + policiesAdjust)
	errNoIdleTime  = errors.New("ERR An LFU maxmemory policy is selected, idle time not tracked. " + policiesAdjust)
)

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
	if short, ok := c.engine.hold(c.db, found).value.(*types.ShortString); ok && short.Shared() && !c.engine.ranksByUse() {
		c.Out.Int(math.MaxInt32)
	} else {
		c.Out.Int(1)
	}
	return nil
}

func objectIdletime(c *Client, found *entry) error {
	if c.engine.settings.policy.countsUses() {
		return errNoIdleTime
	}
	c.Out.Int64(c.engine.idleSeconds(found.Value.usage))
	return nil
}

func objectFreq(c *Client, found *entry) error {
	if !c.engine.settings.policy.countsUses() {
		return errNoFrequency
	}
	c.Out.Int(c.engine.frequency(found.Value.usage))
	return nil
}
