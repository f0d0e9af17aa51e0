package types

import (
	"slices"

	"redisim/engine/internal/block"
	"redisim/engine/internal/deadline"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// compactHash is a hash in one block: field, value, field, value. When it is timed (listpackex),
// a deadline or 0 follows each value, and the fields that expire soonest come first.
type compactHash struct {
	block block.Block
	timed bool
}

func (c *compactHash) stride() int {
	if c.timed {
		return 3
	}
	return 2
}

func (c *compactHash) encoding(env *Env) shape.Encoding {
	if c.timed {
		return shape.ListpackEx
	}
	return env.blockEncoding()
}

func (c *compactHash) len() int {
	if c.timed {
		return c.block.Len() / 3
	}
	return c.block.Len() / 2
}

func (c *compactHash) memory(env *Env) int {
	if c.timed {
		return version.TimedBlockBytes.In(env.Version) + env.blockMemory(c.block.Size())
	}
	return env.blockMemory(c.block.Size())
}

func (c *compactHash) find(field []byte) block.Pos { return c.block.Find(field, c.stride()) }

func (c *compactHash) get(env *Env, field []byte) ([]byte, bool) {
	at := c.find(field)
	if at == block.None {
		return nil, false
	}
	return c.block.At(c.block.Next(at)).Bytes(&env.Digits[1]), true
}

func (c *compactHash) set(env *Env, field, value []byte) (added bool) {
	if at := c.find(field); at != block.None {
		c.block.Replace(env.Trail, c.block.Next(at), block.Text(value))
		return false
	}
	if c.block.Size() == 0 {
		c.block = env.newBlock()
	}
	entries := [...]block.Entry{block.Text(field), block.Text(value), block.Int(0)}
	c.block.Append(env.Trail, entries[:c.stride()]...)
	return true
}

func (c *compactHash) remove(env *Env, field []byte) bool {
	at := c.find(field)
	if at != block.None {
		c.block.Delete(env.Trail, at, c.stride())
	}
	return at != block.None
}

// withDeadlines gives the timed form of a hash that is not timed.
func (c *compactHash) withDeadlines(format block.Format) compactHash {
	timed := compactHash{block.New(format), true}
	for at := c.block.First(); at != block.None; at = c.block.Skip(at, 2) {
		timed.block.Append(nil, c.block.At(at), c.block.At(c.block.Next(at)), block.Int(0))
	}
	return timed
}

// deadlineAt reads the deadline of the field at a position.
func (c *compactHash) deadlineAt(at block.Pos) int64 {
	if c.timed && at != block.None {
		if stored := c.block.At(c.block.Skip(at, 2)).Int; stored != 0 {
			return stored
		}
	}
	return deadline.Never
}

func (c *compactHash) deadline(field []byte) (int64, bool) {
	at := c.find(field)
	return c.deadlineAt(at), at != block.None
}

func (c *compactHash) setDeadline(env *Env, field []byte, when int64) {
	at := c.find(field)
	if when == deadline.Never && c.deadlineAt(at) == deadline.Never {
		return
	}
	value := c.block.At(c.block.Next(at))
	value.Text = slices.Clone(value.Text)
	c.block.Delete(env.Trail, at, c.stride())
	before, stored := block.None, int64(0)
	if when != deadline.Never {
		for before, stored = c.block.First(), when; c.deadlineAt(before) < when; {
			before = c.block.Skip(before, c.stride())
		}
	}
	c.block.Insert(env.Trail, before, block.Text(field), value, block.Int(stored))
}

func (c *compactHash) earliest(env *Env) (field []byte, at int64) {
	if !c.timed || c.block.Len() == 0 {
		return nil, deadline.Never
	}
	return c.block.At(c.block.First()).Bytes(&env.Digits[0]), c.deadlineAt(c.block.First())
}

// pairAt reads the field at a position with its value, and finds the next field.
func (c *compactHash) pairAt(env *Env, at block.Pos) (field, value []byte, next block.Pos) {
	first, next := c.block.Read(at)
	second, next := c.block.Read(next)
	if c.timed {
		next = c.block.Next(next)
	}
	return first.Bytes(&env.Digits[0]), second.Bytes(&env.Digits[1]), next
}

func (c *compactHash) each(env *Env, visit func(field, value []byte, at int64) bool) {
	for at := c.block.First(); at != block.None; {
		field, value, next := c.pairAt(env, at)
		if !visit(field, value, c.deadlineAt(at)) {
			return
		}
		at = next
	}
}

func (c *compactHash) scan(env *Env, _ uint64, visit func(field, value []byte)) uint64 {
	c.each(env, func(field, value []byte, _ int64) bool {
		visit(field, value)
		return true
	})
	return 0
}

func (c *compactHash) random(env *Env) (field, value []byte) {
	field, value, _ = c.pairAt(env, c.block.Seek(env.Rand.IntN(c.len())*c.stride()))
	return field, value
}
