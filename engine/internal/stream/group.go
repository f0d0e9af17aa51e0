package stream

import (
	"iter"

	"redisim/engine/internal/rax"
	"redisim/engine/internal/undo"
)

// Groups holds a stream's consumer groups by name. The zero Groups is empty.
type Groups struct {
	tree   rax.Tree[*Group]
	totals Totals
}

// Totals are running counts over all groups.
type Totals struct {
	Consumers, Pending int
	// NameBytes adds up the consumers' names.
	NameBytes int
	// Keys and Nodes add up the radix trees of pending entries, less their roots.
	Keys, Nodes int
}

// Unknown stands for a count of entries that deletions have made impossible to tell.
const Unknown = -1

// Cursor is how far a group has read.
type Cursor struct {
	// Delivered is the last ID handed to any consumer.
	Delivered ID
	// Read counts the entries ever added up to it, or is Unknown.
	Read int64
}

// Group shares out a stream's entries among its consumers. Read its fields; do not set them.
type Group struct {
	Name string
	Cursor
	// Pending holds the entries that were delivered and not yet acknowledged.
	Pending   PendingList
	consumers rax.Tree[*Consumer]
	queue     queue
	totals    *Totals
}

// Never is the ActiveAt of a consumer that has been given nothing yet.
const Never = -1

// Consumer is one reader of a group. Read its fields; do not set them.
type Consumer struct {
	Name string
	// SeenAt is when it last asked for entries, and ActiveAt when it last got any.
	SeenAt, ActiveAt int64
	// Pending holds its share of the group's pending entries.
	Pending PendingList
}

// Len counts the groups.
func (gs *Groups) Len() int { return gs.tree.Len() }

// Totals gives the running counts.
func (gs *Groups) Totals() Totals { return gs.totals }

// All yields the groups by name.
func (gs *Groups) All() iter.Seq[*Group] { return gs.tree.All() }

// Get finds a group, or nil.
func (gs *Groups) Get(name []byte) *Group {
	g, _ := gs.tree.Get(string(name))
	return g
}

// Create adds a group under a name that is free.
func (gs *Groups) Create(t *undo.Trail, name string, cursor Cursor) *Group {
	g := &Group{Name: name, Cursor: cursor, totals: &gs.totals}
	gs.tree.Put(t, name, g)
	return g
}

// Destroy removes a group.
func (gs *Groups) Destroy(t *undo.Trail, g *Group) {
	undo.Save(t, &gs.totals)
	gs.totals.Pending -= g.Pending.Len()
	g.Pending.count(&gs.totals, -1)
	for c := range g.Consumers() {
		gs.totals.Consumers--
		gs.totals.NameBytes -= len(c.Name)
		c.Pending.count(&gs.totals, -1)
	}
	gs.tree.Delete(t, g.Name)
}

// CopyTo adds an equal group to other for each of gs.
func (gs *Groups) CopyTo(other *Groups) {
	for g := range gs.All() {
		twin := other.Create(nil, g.Name, g.Cursor)
		for c := range g.Consumers() {
			twin.AddConsumer(nil, c.Name, c.SeenAt).ActiveAt = c.ActiveAt
		}
		for p := range g.LongestIdle {
			var owner *Consumer
			if p.Owner != nil {
				owner = twin.Consumer([]byte(p.Owner.Name))
			}
			twin.Assign(nil, p.ID, Delivery{owner, p.At, p.Count})
		}
	}
}

// Move sets the group's cursor.
func (g *Group) Move(t *undo.Trail, cursor Cursor) { undo.Set(t, &g.Cursor, cursor) }

// ConsumerCount counts the group's consumers.
func (g *Group) ConsumerCount() int { return g.consumers.Len() }

// Consumers yields the consumers by name.
func (g *Group) Consumers() iter.Seq[*Consumer] { return g.consumers.All() }

// Consumer finds a consumer, or nil.
func (g *Group) Consumer(name []byte) *Consumer {
	c, _ := g.consumers.Get(string(name))
	return c
}

// AddConsumer adds a consumer under a name that is free.
func (g *Group) AddConsumer(t *undo.Trail, name string, now int64) *Consumer {
	c := &Consumer{Name: name, SeenAt: now, ActiveAt: Never}
	g.consumers.Put(t, name, c)
	undo.Save(t, g.totals)
	g.totals.Consumers++
	g.totals.NameBytes += len(name)
	return c
}

// RemoveConsumer removes a consumer, and with it the entries that it has pending.
func (g *Group) RemoveConsumer(t *undo.Trail, c *Consumer) {
	for p := range c.Pending.From(ID{}) {
		g.Acknowledge(t, p.ID)
	}
	g.consumers.Delete(t, c.Name)
	undo.Save(t, g.totals)
	g.totals.Consumers--
	g.totals.NameBytes -= len(c.Name)
}

// See records that the consumer asked for entries.
func (c *Consumer) See(t *undo.Trail, now int64) { undo.Set(t, &c.SeenAt, now) }

// Activate records that the consumer got entries.
func (c *Consumer) Activate(t *undo.Trail, now int64) { undo.Set(t, &c.ActiveAt, now) }
