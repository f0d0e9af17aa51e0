package engine

import (
	"cmp"

	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

// xinfoMisused looks at the key, which Redis 6.2 does before it counts the words.
func xinfoMisused(c *Client, args [][]byte) error {
	if len(args) < 3 || is(args[1], "help") {
		return nil
	}
	if s, err := find[types.Stream](c, args[2]); s == nil {
		return cmp.Or(err, errNoSuchKey)
	}
	return nil
}

func xinfoStream(c *Client, args [][]byte) error {
	s, err := find[types.Stream](c, args[2])
	if s == nil {
		return cmp.Or(err, errNoSuchKey)
	}
	count, err := c.parseFull(args[3:])
	if err != nil {
		return err
	}
	info := c.startInfo()
	info.streamCounts(s)
	if len(args) == 3 {
		info.number("groups", int64(s.Groups.Len()))
		info.field("first-entry").writeEntryOrNull(s.Log.Edge(false))
		info.field("last-entry").writeEntryOrNull(s.Log.Edge(true))
	} else {
		info.field("entries").writeRange(s, stream.ID{}, stream.MaxID, false, count)
		info.field("groups").writeGroups(s, func(g *stream.Group) { c.writeFullGroup(s, g, count) })
	}
	info.finish()
	return nil
}

// parseFull reads "FULL COUNT n", or the start of it, and gives how much of each list to show.
func (c *Client) parseFull(w words) (int, error) {
	const usual = 10
	if len(w) == 0 || len(w) == 1 && w.take("full") {
		return usual, nil
	}
	if len(w) != 3 || !w.take("full") || !w.take("count") {
		return 0, c.subcommandSyntax()
	}
	count, err := parseInt(w.next())
	if count < 0 {
		count = usual
	}
	return cmp.Or(int(count), everyEntry), err
}

func xinfoGroups(c *Client, args [][]byte) error {
	s, err := find[types.Stream](c, args[2])
	if s == nil {
		return cmp.Or(err, errNoSuchKey)
	}
	c.writeGroups(s, func(g *stream.Group) {
		info := c.startInfo()
		info.field("name").Out.BulkString(g.Name)
		info.number("consumers", int64(g.ConsumerCount()))
		info.number("pending", int64(g.Pending.Len()))
		info.groupCursor(s, g)
		info.finish()
	})
	return nil
}

func xinfoConsumers(c *Client, args [][]byte) error {
	s, err := find[types.Stream](c, args[2])
	if s == nil {
		return cmp.Or(err, errNoSuchKey)
	}
	g := s.Groups.Get(args[3])
	if g == nil {
		return noSuchGroup(args[2], args[3])
	}
	c.Out.Array(g.ConsumerCount())
	for consumer := range g.Consumers() {
		c.writeConsumer(consumer)
	}
	return nil
}

func (c *Client) writeGroups(s *types.Stream, write func(*stream.Group)) {
	c.Out.Array(s.Groups.Len())
	for g := range s.Groups.All() {
		write(g)
	}
}

func (c *Client) writeConsumer(consumer *stream.Consumer) {
	info, now := c.startInfo(), c.engine.now
	info.field("name").Out.BulkString(consumer.Name)
	info.number("pending", int64(consumer.Pending.Len()))
	info.number("idle", max(now-consumer.SeenAt, 0))
	if inactive := int64(stream.Never); info.shows(version.ConsumerActiveTime) {
		if consumer.ActiveAt != stream.Never {
			inactive = now - consumer.ActiveAt
		}
		info.number("inactive", inactive)
	}
	info.finish()
}

func (c *Client) writeFullGroup(s *types.Stream, g *stream.Group, count int) {
	info := c.startInfo()
	info.field("name").Out.BulkString(g.Name)
	info.groupCursor(s, g)
	info.number("pel-count", int64(g.Pending.Len()))
	if info.shows(version.StreamProducers) {
		info.number("nacked-count", int64(g.Unowned()))
	}
	info.pending(&g.Pending, count, func(p *stream.Pending) { c.writePending(p, p.At) })
	info.field("consumers").Out.Array(g.ConsumerCount())
	for consumer := range g.Consumers() {
		c.writeFullConsumer(consumer, count)
	}
	info.finish()
}

func (c *Client) writeFullConsumer(consumer *stream.Consumer, count int) {
	info := c.startInfo()
	info.field("name").Out.BulkString(consumer.Name)
	info.number("seen-time", consumer.SeenAt)
	if info.shows(version.ConsumerActiveTime) {
		info.number("active-time", consumer.ActiveAt)
	}
	info.number("pel-count", int64(consumer.Pending.Len()))
	info.pending(&consumer.Pending, count, func(p *stream.Pending) {
		c.Out.Array(3)
		c.writeID(p.ID)
		c.Out.Int64(p.At)
		c.Out.Int64(p.Count)
	})
	info.finish()
}

// streamInfo writes one of XINFO's maps, whose fields depend on the version.
type streamInfo struct {
	client        *Client
	place, fields int
}

func (c *Client) startInfo() streamInfo { return streamInfo{client: c, place: c.Out.Later()} }

func (i *streamInfo) finish() { i.client.Out.Finish(i.place, i.client.Out.Map, i.fields) }

func (i *streamInfo) shows(trait version.Trait) bool { return i.client.engine.Version().Has(trait) }

// field writes a name, and gives the client with which to write its value.
func (i *streamInfo) field(name string) *Client {
	i.fields++
	i.client.Out.BulkString(name)
	return i.client
}

func (i *streamInfo) number(name string, n int64) { i.field(name).Out.Int64(n) }

func (i *streamInfo) numberOrNull(name string, n int64, known bool) {
	if known {
		i.number(name, n)
	} else {
		i.field(name).Out.Null()
	}
}

func (i *streamInfo) streamCounts(s *types.Stream) {
	history := s.Log.History()
	keys, nodes := s.Log.TreeSize()
	i.number("length", int64(s.Len()))
	i.number("radix-tree-keys", int64(keys))
	i.number("radix-tree-nodes", int64(nodes))
	i.field("last-generated-id").writeID(history.Last)
	if i.shows(version.StreamLag) {
		i.field("max-deleted-entry-id").writeID(history.MaxDeleted)
		i.number("entries-added", history.Added)
		i.field("recorded-first-entry-id").writeID(s.Log.First())
	}
	if i.shows(version.StreamProducers) {
		producers, messages := s.Producers.Tracked(i.client.engine.now)
		i.number("idmp-duration", int64(s.Producers.Seconds))
		i.number("idmp-maxsize", int64(s.Producers.PerProducer))
		i.number("pids-tracked", int64(producers))
		i.number("iids-tracked", int64(messages))
		i.number("iids-added", s.Producers.Added)
		i.number("iids-duplicates", s.Producers.Repeats)
	}
}

func (i *streamInfo) groupCursor(s *types.Stream, g *stream.Group) {
	i.field("last-delivered-id").writeID(g.Delivered)
	if i.shows(version.StreamLag) {
		lag, known := s.Lag(g)
		i.numberOrNull("entries-read", g.Read, g.Read != stream.Unknown)
		i.numberOrNull("lag", lag, known)
	}
}

func (i *streamInfo) pending(list *stream.PendingList, count int, write func(*stream.Pending)) {
	i.field("pending").Out.Array(min(list.Len(), count))
	for p := range list.From(stream.ID{}) {
		if count--; count < 0 {
			return
		}
		write(p)
	}
}
