package engine

import (
	"slices"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// source is one stream of a read. In a group, the greatest ID stands for ">".
type source struct {
	// openGroup has, for XREAD, only the stream, which is nil if the key is missing.
	openGroup
	after stream.ID
}

// movedOn reports whether the stream's last ID is past the reader's place.
func (from source) movedOn() bool {
	if from.group != nil {
		from.after = from.group.Delivered
	}
	return from.stream != nil && from.after.Before(from.stream.Log.History().Last)
}

func xread(c *Client, args [][]byte) error {
	var r streamRead
	sources, err := r.open(c, args, new([4]source)[:0])
	if err != nil {
		return err
	}
	served := c.writeSources(r.names, sources, func(from source) bool {
		return from.stream != nil && from.after != stream.MaxID &&
			c.writeRange(from.stream, from.after.Next(), stream.MaxID, false, r.count) > 0
	})
	if served || !r.blocks {
		return c.endRead(served)
	}
	// "$" means the last ID now, not when the client wakes.
	pinned := slices.Clone(args)
	for i, from := range sources {
		if id := &pinned[len(args)-len(sources)+i]; string(*id) == "$" {
			*id = from.after.AppendTo(nil)
		}
	}
	return c.block(wait{keys: r.names, wanted: shape.Stream, until: r.until, args: pinned})
}

func xreadgroup(c *Client, args [][]byte) error {
	r := streamRead{grouped: true}
	sources, err := r.open(c, args, new([4]source)[:0])
	if err != nil {
		return err
	}
	nextIdle := deadline.Never
	served := c.writeSources(r.names, sources, func(from source) bool {
		reader := from.stream.Reader(from.group, r.consumer, c.engine.now)
		served := r.deliver(c, &reader, from.after)
		if r.claims {
			nextIdle = min(nextIdle, reader.NextIdle(r.minIdle))
		}
		from.key.changedBy(&reader, oneIf(served && from.after == stream.MaxID))
		return served
	})
	if served || !r.blocks {
		return c.endRead(served)
	}
	return r.waitInGroup(c, nextIdle)
}

func (r *streamRead) waitInGroup(c *Client, retryAt int64) error {
	wakes := !c.engine.Version().Has(version.ReadersOutliveStream)
	return c.block(wait{keys: r.names, wanted: shape.Stream, until: r.until, alsoWhenGone: wakes, retryAt: retryAt})
}

// deliver writes one stream's entries, and reports whether they are an answer. A consumer's own
// history is one even when it is empty.
func (r *streamRead) deliver(c *Client, reader *types.Reader, after stream.ID) bool {
	var written int
	place := c.Out.Later()
	switch {
	case after != stream.MaxID:
		r.claims = false // in Redis, for the streams that follow too
		written = reader.ReadAgain(after, r.count, c.writePendingEntry)
	case r.claims:
		written = reader.ReadIdle(r.minIdle, r.count, c.writeClaimedEntry)
		written += reader.ReadNew(r.count-written, r.noAck, func(entry stream.Entry) {
			c.writeClaimedEntry(entry, stream.Delivery{At: c.engine.now})
		})
	default:
		written = reader.ReadNew(r.count, r.noAck, c.writeEntry)
	}
	c.Out.Finish(place, c.Out.Array, written)
	return written > 0 || after != stream.MaxID
}

func (c *Client) writePendingEntry(entry stream.Entry, exists bool) {
	if exists {
		c.writeEntry(entry)
		return
	}
	c.Out.Array(2)
	c.writeID(entry.ID)
	c.Out.NullArray()
}

func (c *Client) writeClaimedEntry(entry stream.Entry, last stream.Delivery) {
	c.Out.Array(4)
	c.writeEntryParts(entry)
	c.Out.Int64(c.engine.now - last.At)
	c.Out.Int64(last.Count)
}

// writeSources writes each stream's name before its entries, and takes both back if serve finds
// none. It reports whether anything is left: a map in RESP3, an array of pairs in RESP2.
func (c *Client) writeSources(names [][]byte, sources []source, serve func(from source) bool) bool {
	place, served := c.Out.Later(), 0
	_, _, single := c.servedFrom(names)
	for i, name := range names {
		if c.Out.Cut {
			return true
		}
		start, movedOn := len(c.Out.Bytes), single && sources[i].movedOn()
		if !c.Out.RESP3 {
			c.Out.Array(2)
		}
		c.lookup(name) // Redis does so again here, which shows in its statistics and notifications
		if c.Out.Bulk(name); serve(sources[i]) || movedOn {
			served++
		} else {
			c.Out.Bytes = c.Out.Bytes[:start]
		}
	}
	if served > 0 && c.Out.RESP3 {
		c.Out.Finish(place, c.Out.Map, served)
	} else if served > 0 {
		c.Out.Finish(place, c.Out.Array, served)
	}
	return served > 0
}

// endRead ends a read that does not wait.
func (c *Client) endRead(served bool) error {
	if !served {
		c.Out.NullArray()
	}
	return nil
}
