package engine

import (
	"slices"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
)

// What HEXPIRE and HPERSIST answer for each field, besides ttlOfMissing and ttlOfPersistent.
const (
	fieldRefused = 0
	fieldChanged = 1
	fieldDeleted = 2
)

// expireFields makes the handler of HEXPIRE, HPEXPIRE, HEXPIREAT or HPEXPIREAT.
func expireFields(kind ttlKind) handler {
	return func(c *Client, args [][]byte) error {
		h, k, err := write[types.Hash](c, args[1])
		if err != nil {
			return err
		}
		at, err := c.fieldDeadline(kind, args[2])
		if err != nil {
			return err
		}
		rule, fields, err := c.parseFieldRule(args[3:])
		if err != nil {
			return err
		}
		h.AllowDeadlines()
		c.Out.Array(len(fields))
		k.changedAs(c.fieldEvent(at), countWhere(fields, func(field []byte) bool {
			outcome := c.retime(h, field, at, rule)
			c.Out.Int(outcome)
			return outcome > fieldRefused
		}))
		return nil
	}
}

// retime gives a field a deadline, or takes it away for deadline.Never, and says what happened.
func (c *Client) retime(h *types.Hash, field []byte, at int64, rule expiryRule) (outcome int) {
	old, found := h.Deadline(field)
	switch {
	case !found:
		return ttlOfMissing
	case old == deadline.Never && at == deadline.Never:
		return ttlOfPersistent
	case !rule.allows(old, at):
		return fieldRefused
	case at <= c.engine.now:
		h.Delete(field)
		c.engine.stats.expiredFields++
		return fieldDeleted
	}
	h.SetDeadline(field, at)
	return fieldChanged
}

// fieldEvent names the notification for fields that were given a deadline.
func (c *Client) fieldEvent(at int64) string {
	switch {
	case at == deadline.Never:
		return "hpersist"
	case at <= c.engine.now:
		return "hdel"
	}
	return "hexpire"
}

// fieldTimeToLive makes the handler of HTTL, HPTTL, HEXPIRETIME or HPEXPIRETIME.
func fieldTimeToLive(kind ttlKind) handler {
	return func(c *Client, args [][]byte) error {
		h, err := read[types.Hash](c, args[1])
		if err != nil {
			return err
		}
		fields, err := parseFields(args[2:])
		c.Out.Array(len(fields))
		for _, field := range fields {
			const upwards = 999
			at, found := h.Deadline(field)
			c.Out.Int64(kind.answer(at, found, c.engine.now, upwards))
		}
		return err
	}
}

// editingFields makes the handler of a command that answers for each field, and may change it.
func editingFields(edit func(c *Client, h *types.Hash, field []byte) (changed bool)) handler {
	return func(c *Client, args [][]byte) error {
		h, k, err := write[types.Hash](c, args[1])
		if err != nil {
			return err
		}
		fields, err := parseFields(args[2:])
		if err != nil {
			return err
		}
		c.Out.Array(len(fields))
		k.changed(countWhere(fields, func(field []byte) bool { return edit(c, h, field) }))
		return nil
	}
}

func hpersist(c *Client, h *types.Hash, field []byte) bool {
	outcome := c.retime(h, field, deadline.Never, expiryRule{})
	c.Out.Int(outcome)
	return outcome == fieldChanged
}

func hgetdel(c *Client, h *types.Hash, field []byte) bool {
	c.Out.BulkOrNull(h.Get(field))
	return h.Delete(field)
}

func hgetex(c *Client, args [][]byte) error {
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	ttl := ttlOption{at: deadline.Never}
	option := func(rest *words) error { return c.takeFieldTTL(rest, &ttl, persistTTL) }
	fields, err := fieldGrammar{1, 1, c.wrongArity(), errFieldCount, option}.parse(args[2:])
	if err != nil {
		return err
	}
	if ttl.kind != noTTL {
		h.AllowDeadlines()
	}
	c.Out.Array(len(fields))
	k.changedAs(c.fieldEvent(ttl.at), countWhere(fields, func(field []byte) bool {
		c.Out.BulkOrNull(h.Get(field))
		return ttl.kind != noTTL && c.retime(h, field, ttl.at, expiryRule{}) > fieldRefused
	}))
	return nil
}

func hsetex(c *Client, args [][]byte) error {
	s, err := c.parseFieldSetting(args[2:])
	if err != nil {
		return err
	}
	h, k, err := write[types.Hash](c, args[1])
	if err != nil {
		return err
	}
	allowed := s.allowedIn(h)
	if allowed {
		s.carryOut(c, h, k)
	}
	c.Out.Flag(allowed)
	return nil
}

func (s *fieldSetting) allowedIn(h *types.Hash) bool {
	for pair := range slices.Chunk(s.pairs, 2) {
		if _, found := h.Get(pair[0]); s.condition == ifMissing && found || s.condition == ifPresent && !found {
			return false
		}
	}
	return true
}

func (s *fieldSetting) carryOut(c *Client, h *types.Hash, k *key) {
	store := h.Update
	if h.Expect(s.pairs); s.ttl.timed() {
		h.AllowDeadlines()
	} else if s.ttl.kind != keepTTL {
		store = h.Set
	}
	for pair := range slices.Chunk(s.pairs, 2) {
		if store(pair[0], pair[1]); s.ttl.timed() {
			c.retime(h, pair[0], s.ttl.at, expiryRule{})
		}
	}
	if !s.ttl.timed() {
		k.changed(len(s.pairs) / 2)
		return
	}
	k.store()
	k.notify("hset")
	k.changedAs(c.fieldEvent(s.ttl.at), len(s.pairs)/2)
}
