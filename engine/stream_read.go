package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/num"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
)

var (
	errNoGroupOption  = errors.New("ERR Missing GROUP option for XREADGROUP")
	errMinIdleNotInt  = errors.New("ERR min-idle-time is not an integer or out of range")
	errMinIdleBelow0  = errors.New("ERR min-idle-time must be a positive integer")
	errNewNeedsGroup  = errors.New("ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.")
	errUnbalancedRead = errors.New("ERR Unbalanced 'xread' list of streams: for each stream key an ID, '+', or '$' must be specified.")
	errUnbalancedNew  = errors.New("ERR Unbalanced 'xreadgroup' list of streams: for each stream key an ID or '>' must be specified.")
)

// streamRead holds the arguments of XREAD or XREADGROUP.
type streamRead struct {
	grouped, hasGroup     bool
	group, consumer       []byte
	count                 int
	blocks, noAck, claims bool
	until, minIdle        int64
	names, ids            [][]byte
}

// source is one stream of a read. In a group, the greatest ID stands for ">".
type source struct {
	// openGroup has, for XREAD, only the stream, which is nil if the key is missing.
	openGroup
	after stream.ID
}

func xread(c *Client, args [][]byte) error {
	var r streamRead
	sources, err := r.open(c, args, new([4]source)[:0])
	if err != nil {
		return err
	}
	served := c.writeSources(r.names, func(i int) bool {
		from := &sources[i]
		// Redis looks each key up again here, which shows in its statistics and notifications.
		return c.lookup(r.names[i]) != nil && from.after != stream.MaxID &&
			c.writeRange(from.stream, from.after.Next(), stream.MaxID, false, r.count) > 0
	})
	if served || !r.blocks {
		return c.endRead(served)
	}
	// "$" means the last ID now, not when the client wakes.
	pinned := slices.Clone(args[:len(args)-len(sources)])
	for _, from := range sources {
		pinned = append(pinned, from.after.AppendTo(nil))
	}
	return c.block(wait{keys: r.names, wanted: shape.Stream, until: r.until, args: pinned})
}

func xreadgroup(c *Client, args [][]byte) error {
	r := streamRead{grouped: true}
	sources, err := r.open(c, args, new([4]source)[:0])
	if err != nil {
		return err
	}
	nextIdle := int64(deadline.Never)
	served := c.writeSources(r.names, func(i int) bool {
		from := &sources[i]
		reader := from.stream.Reader(from.group, r.consumer, c.engine.now)
		served := r.deliver(c, &reader, from.after)
		if r.claims {
			nextIdle = min(nextIdle, reader.NextIdle(r.minIdle))
		}
		from.key.changedBy(&reader)
		return served
	})
	if served || !r.blocks {
		return c.endRead(served)
	}
	return c.block(wait{keys: r.names, wanted: shape.Stream, until: r.until, alsoWhenGone: true, retryAt: nextIdle})
}

// deliver writes one stream's entries, and reports whether they are an answer. A consumer's own
// history is one even when it is empty.
func (r *streamRead) deliver(c *Client, reader *types.Reader, after stream.ID) bool {
	place, written := c.Out.Later(), 0
	switch {
	case after != stream.MaxID:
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
func (c *Client) writeSources(names [][]byte, serve func(i int) bool) bool {
	place, served := c.Out.Later(), 0
	for i, name := range names {
		start := len(c.Out.Bytes)
		if !c.Out.RESP3 {
			c.Out.Array(2)
		}
		if c.Out.Bulk(name); serve(i) {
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

// open reads the arguments and appends each stream to sources.
func (r *streamRead) open(c *Client, args [][]byte, sources []source) ([]source, error) {
	err := r.parse(c, args[1:])
	for i := 0; err == nil && i < len(r.names); i++ {
		var from source
		if r.grouped {
			from, err = c.groupSource(r.names[i], r.group, r.ids[i])
		} else {
			from, err = c.plainSource(r.names[i], r.ids[i])
		}
		sources = append(sources, from)
	}
	return sources, err
}

func (c *Client) plainSource(name, id []byte) (from source, err error) {
	if from.stream, err = find[types.Stream](c, name); err != nil {
		return from, err
	}
	switch word := string(id); {
	case word == ">":
		err = errNewNeedsGroup
	case word != "$" && word != "+":
		from.after, err = parseID(id)
	case from.stream == nil:
	case word == "$":
		from.after = from.stream.Log.History().Last
	default:
		if last, found := from.stream.Log.Edge(true); found {
			from.after = last.ID.Prev()
		}
	}
	return from, err
}

func (c *Client) groupSource(name, group, id []byte) (from source, err error) {
	if from.openGroup, err = c.useGroup(name, group); err != nil {
		return from, err
	}
	switch {
	case from.group == nil:
		err = fmt.Errorf("%w in XREADGROUP with GROUP option", noKeyOrGroup(name, group))
	case string(id) == ">":
		from.after = stream.MaxID
	case string(id) == "$" || string(id) == "+":
		err = fmt.Errorf("ERR The %[1]c ID is meaningless in the context of XREADGROUP: you want to read the history "+
			"of this consumer by specifying a proper ID, or use the > ID to get new messages. "+
			"The %[1]c ID would just return an empty result set.", id[0])
	default:
		from.after, err = parseID(id)
	}
	return from, err
}

func (r *streamRead) parse(c *Client, w words) error {
	r.count = everyEntry
	for !w.takeBefore("streams", 1) {
		if err := r.takeOption(c, &w); err != nil {
			return err
		}
	}
	switch {
	case len(w)%2 == 1 && r.grouped:
		return errUnbalancedNew
	case len(w)%2 == 1:
		return errUnbalancedRead
	case r.grouped && !r.hasGroup:
		return errNoGroupOption
	}
	r.names, r.ids = w[:len(w)/2], w[len(w)/2:]
	return nil
}

func (r *streamRead) takeOption(c *Client, w *words) (err error) {
	switch {
	case w.takeBefore("count", 1):
		count, err := parseInt(w.next())
		r.count = cmp.Or(int(max(count, 0)), everyEntry)
		return err
	case w.takeBefore("group", 2):
		r.hasGroup, r.group, r.consumer = true, w.next(), w.next()
		return r.onlyGrouped("GROUP")
	case w.takeBefore("block", 1):
		r.blocks = true
		r.until, err = c.parseTimeoutMillis(w.next())
		return err
	case w.take("noack"):
		r.noAck = true
		return r.onlyGrouped("NOACK")
	case w.takeBefore("claim", 1):
		if r.minIdle, r.claims = num.ParseInt(w.next()); !r.claims {
			err = errMinIdleNotInt
		} else if r.minIdle < 0 {
			err = errMinIdleBelow0
		}
		return cmp.Or(r.onlyGrouped("CLAIM"), err)
	}
	return errSyntax
}

func (r *streamRead) onlyGrouped(option string) error {
	if r.grouped {
		return nil
	}
	return fmt.Errorf("ERR The %s option is only supported by XREADGROUP. You called XREAD instead.", option)
}
