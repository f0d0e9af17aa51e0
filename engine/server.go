package engine

import (
	"errors"
	"math"

	"redisim/engine/internal/undo"
)

var (
	errFirstDB  = errors.New("ERR invalid first DB index")
	errSecondDB = errors.New("ERR invalid second DB index")
)

func dbsize(c *Client, _ [][]byte) error {
	c.Out.Int(c.keyspace().keys.Len())
	return nil
}

func flushdb(c *Client, args [][]byte) error { return c.flushRange(args[1:], c.db, c.db+1) }

func flushall(c *Client, args [][]byte) error { return c.flushRange(args[1:], 0, Databases) }

func (c *Client) flushRange(mode words, first, end int) error {
	if err := checkFlushMode(mode); err != nil {
		return err
	}
	for db := first; db < end; db++ {
		c.engine.flush(db)
	}
	c.Out.OK()
	return nil
}

// checkFlushMode accepts SYNC and ASYNC, which are the same here: the garbage collector frees both.
func checkFlushMode(mode words) error {
	if len(mode) > 1 || len(mode) == 1 && !mode.take("SYNC") && !mode.take("ASYNC") {
		return errSyntax
	}
	return nil
}

func swapdb(c *Client, args [][]byte) error {
	a, err := parseIntIn(args[1], math.MinInt32, math.MaxInt32)
	if err != nil {
		return errFirstDB
	}
	b, err := parseIntIn(args[2], math.MinInt32, math.MaxInt32)
	if err != nil {
		return errSecondDB
	}
	if min(a, b) < 0 || max(a, b) >= Databases {
		return errNoSuchDB
	}
	if a != b {
		c.engine.swap(int(a), int(b))
	}
	c.engine.stats.dirty++
	c.Out.OK()
	return nil
}

func (e *Engine) swap(a, b int) {
	e.recordSwap(a, b)
	undo.Save(e.trail, &e.dbs)
	e.dbs[a], e.dbs[b] = e.dbs[b], e.dbs[a]
	e.replaced(a, e.dbs[b])
	e.replaced(b, e.dbs[a])
}

func serverTime(c *Client, _ [][]byte) error {
	c.Out.Array(2)
	c.Out.BulkInt(c.engine.now / 1000)
	c.Out.BulkInt(c.engine.now % 1000 * 1000)
	return nil
}
