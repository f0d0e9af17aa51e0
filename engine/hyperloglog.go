package engine

import (
	"redisim/engine/internal/hll"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
)

func pfadd(c *Client, args [][]byte) error {
	k := c.open(args[1])
	h, err := k.hyperLogLog()
	if err != nil {
		return err
	}
	changes := 0
	if !k.exists() {
		h.MarkStale()
		changes++
	}
	for _, element := range args[2:] {
		changed, err := h.Add(element)
		if err != nil {
			k.changed(0)
			return err
		}
		changes += oneIf(changed)
	}
	k.changedHyperLogLog(&h, changes)
	c.Out.Flag(changes > 0)
	return nil
}

// pfcount of one key writes to it: the header caches the count.
func pfcount(c *Client, args [][]byte) error {
	if len(args) > 2 {
		return pfcountUnion(c, args[1:])
	}
	found := c.use(args[1])
	if found == nil {
		c.Out.Int(0)
		return nil
	}
	k := c.engine.hold(c.db, found)
	h, err := k.hyperLogLog()
	if err != nil {
		return err
	}
	count, refreshed, err := h.Count()
	k.changed(oneIf(refreshed))
	c.Out.Int64(count)
	return err
}

func pfcountUnion(c *Client, names [][]byte) error {
	var union hll.Registers
	if _, err := c.unite(&union, names); err != nil {
		return err
	}
	histogram := union.Histogram()
	c.Out.Int64(histogram.Estimate())
	return nil
}

func pfmerge(c *Client, args [][]byte) error {
	var union hll.Registers
	fromDense, err := c.unite(&union, args[1:])
	if err != nil {
		return err
	}
	k := c.open(args[1])
	h, err := k.hyperLogLog()
	if err != nil {
		return err
	}
	err = h.Assign(&union, fromDense)
	k.changedHyperLogLog(&h, 1)
	c.Out.OK()
	return err
}

// unite merges the keys that exist into union.
func (c *Client) unite(union *hll.Registers, names [][]byte) (anyDense bool, err error) {
	for _, name := range names {
		text, exists, err := c.readString(name)
		if exists && !hll.Valid(text) {
			return false, hll.ErrNotHLL
		}
		if exists {
			anyDense, err = anyDense || hll.Dense(text), union.Merge(text)
		}
		if err != nil {
			return false, err
		}
	}
	return anyDense, nil
}

// hyperLogLog gives the key's string for editing as a HyperLogLog. A missing key's is empty.
func (k *key) hyperLogLog() (h types.HyperLogLog, err error) {
	text, err := k.text()
	switch {
	case err != nil:
		return h, err
	case !k.exists():
		k.value = types.EditableString(k.engine.env, hll.Empty())
	case !hll.Valid(text):
		return h, hll.ErrNotHLL
	}
	h.RawString, err = k.editable()
	return h, err
}

// changedHyperLogLog is changed, with the conversion that OBJECT ENCODING does not show.
func (k *key) changedHyperLogLog(h *types.HyperLogLog, n int) {
	memory := k.stored.memory
	k.changed(n)
	if h.Promotion.Reason == shape.NoReason {
		return
	}
	if memory == 0 { // The command made the key, which began as an empty sparse one.
		memory = k.memoryWith(types.EditableString(k.engine.env, hll.Empty()))
	}
	if event := k.newEvent(Converted); event != nil {
		event.From, event.To, event.Cause, event.MemoryBefore = shape.Sparse, shape.Dense, h.Promotion, memory
		k.engine.emit()
	}
}
