package engine

import (
	"iter"

	"redisim/engine/internal/block"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
)

// This file lists names for completion and for advice. Listing changes nothing, and the bytes
// of one name hold only until the next.

// MaxNames is the number of names after which a list ends, so that its cost does not grow with the data.
const MaxNames = 50_000

// PeekString gives the bytes of a string, or nil. They hold until the next call of the engine.
func (e *Engine) PeekString(db int, name string) (text []byte) {
	if found := e.peek(place{db, name}); found != nil {
		text, _ = e.textOf(found)
	}
	return text
}

// LastID gives the highest ID that a stream has ever had, or "".
func (e *Engine) LastID(db int, name string) string {
	if s, ok := e.peekValue(db, name).(*types.Stream); ok {
		return s.Log.History().Last.String()
	}
	return ""
}

// bounded makes a list of up to MaxNames from a walk, which goes on while add reports true.
func bounded[T any](walk func(add func(name []byte, detail T) bool)) iter.Seq2[[]byte, T] {
	return func(yield func([]byte, T) bool) {
		left, wanted := MaxNames, true
		walk(func(name []byte, detail T) bool {
			left--
			wanted = wanted && yield(name, detail) && left > 0
			return wanted
		})
	}
}

// KeyNames lists keys with their types, in no order.
func (e *Engine) KeyNames(db int) iter.Seq2[[]byte, shape.Type] {
	return bounded(func(add func([]byte, shape.Type) bool) {
		for found := range e.dbs[db].keys.All() {
			if !add(found.Key(), typeOf(found)) {
				return
			}
		}
	})
}

// MemberNames lists a hash's fields with their values, a sorted set's members with their scores,
// the members of a set, the elements of a list or the IDs of a stream.
func (e *Engine) MemberNames(db int, key string) iter.Seq2[[]byte, []byte] {
	return bounded(func(add func(name, value []byte) bool) {
		switch value := e.peekValue(db, key).(type) {
		case types.Collection:
			wanted := true
			visit := func(name, detail []byte) { wanted = add(name, detail) }
			for cursor := value.Scan(0, visit); cursor != 0 && wanted; {
				cursor = value.Scan(cursor, visit)
			}
		case *types.List:
			var digits block.Digits
			addEach(value.From(types.Head), add, func(element block.Entry) []byte { return element.Bytes(&digits) })
		case *types.Stream:
			entries := value.Log.Range(stream.ID{}, value.Log.History().Last, false)
			addEach(entries, add, func(entry stream.Entry) []byte { return entry.ID.AppendTo(nil) })
		}
	})
}

// GroupNames lists a stream's consumer groups.
func (e *Engine) GroupNames(db int, key string) iter.Seq2[[]byte, []byte] {
	return bounded(func(add func(name, _ []byte) bool) {
		if s, ok := e.peekValue(db, key).(*types.Stream); ok {
			addEach(s.Groups.All(), add, func(g *stream.Group) []byte { return []byte(g.Name) })
		}
	})
}

// ConsumerNames lists a group's consumers.
func (e *Engine) ConsumerNames(db int, key, group string) iter.Seq2[[]byte, []byte] {
	return bounded(func(add func(name, _ []byte) bool) {
		if g := e.peekGroup(db, key, group); g != nil {
			addEach(g.Consumers(), add, func(c *stream.Consumer) []byte { return []byte(c.Name) })
		}
	})
}

// PendingIDs lists the entries that a group has not acknowledged.
func (e *Engine) PendingIDs(db int, key, group string) iter.Seq2[[]byte, []byte] {
	return bounded(func(add func(name, _ []byte) bool) {
		if g := e.peekGroup(db, key, group); g != nil {
			addEach(g.Pending.From(stream.ID{}), add, func(p *stream.Pending) []byte { return p.ID.AppendTo(nil) })
		}
	})
}

func (e *Engine) peekGroup(db int, key, group string) *stream.Group {
	if s, ok := e.peekValue(db, key).(*types.Stream); ok {
		return s.Groups.Get([]byte(group))
	}
	return nil
}

func addEach[T any](all iter.Seq[T], add func(name, _ []byte) bool, nameOf func(T) []byte) {
	for one := range all {
		if !add(nameOf(one), nil) {
			return
		}
	}
}

// SettingNames lists the version's parameters of CONFIG with their values. The password's is left out.
func (e *Engine) SettingNames() iter.Seq2[[]byte, []byte] {
	return bounded(func(add func(name, value []byte) bool) {
		for _, s := range allSettings() {
			if s.Name == "requirepass" {
				add([]byte(s.Name), nil)
			} else if e.Version().Has(s.In) {
				add([]byte(s.Name), []byte(s.get(e)))
			}
		}
	})
}
