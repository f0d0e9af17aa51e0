package engine

import "redisim/engine/internal/types"

// pointerTo is satisfied by *types.Hash for types.Hash, and so on.
type pointerTo[T any] interface {
	*T
	types.Value
}

// create makes an empty value that belongs to no key yet.
func create[T any, P pointerTo[T]](c *Client) P {
	value := P(new(T))
	value.Attach(c.engine.env)
	return value
}

// read gives a key's value for reading. A missing key reads as an empty value.
func read[T any, P pointerTo[T]](c *Client, name []byte) (P, error) {
	value, err := find[T, P](c, name)
	if value == nil && err == nil {
		value = empty[T, P](c)
	}
	return value, err
}

// empty gives the value that all missing keys of a type share, so that a miss allocates nothing.
func empty[T any, P pointerTo[T]](c *Client) P {
	for _, value := range c.engine.empties {
		if value, ok := value.(P); ok {
			return value
		}
	}
	value := create[T, P](c)
	c.engine.empties = append(c.engine.empties, value)
	return value
}

// find is read for a command that tells a missing key from an empty value: it gives nil.
func find[T any, P pointerTo[T]](c *Client, name []byte) (P, error) {
	found := c.use(name)
	if found == nil {
		return nil, nil
	}
	value, ok := found.Value.value.(P)
	if !ok {
		return nil, errWrongType
	}
	return value, nil
}

// reading makes the handler of a command that only reads the value at its first argument.
func reading[T any, P pointerTo[T]](reply func(c *Client, value P, args [][]byte)) handler {
	return func(c *Client, args [][]byte) error {
		value, err := read[T, P](c, args[1])
		if err == nil {
			reply(c, value, args)
		}
		return err
	}
}

// length is the handler of HLEN, LLEN, SCARD, ZCARD and XLEN.
func length[T any, P pointerTo[T]](c *Client, args [][]byte) error {
	value, err := read[T, P](c, args[1])
	if err == nil {
		c.Out.Int(value.Len())
	}
	return err
}

// readAny gives a key's value whatever its type, or nil.
func (c *Client) readAny(name []byte) types.Value {
	found := c.use(name)
	if found == nil {
		return nil
	}
	return c.engine.valueOf(found, new(types.ShortString))
}

// readString gives a string's bytes, which hold until the next call on any value.
func (c *Client) readString(name []byte) (text []byte, exists bool, err error) {
	found := c.use(name)
	if found == nil {
		return nil, false, nil
	}
	text, err = c.engine.textOf(found)
	return text, err == nil, err
}

func (e *Engine) textOf(found *entry) ([]byte, error) {
	switch value := found.Value.value.(type) {
	case nil:
		short := types.Unpack(e.env, found.Key(), found.Tail())
		return short.Text(e.env.Digits[0][:]), nil
	case *types.RawString:
		return value.Bytes(), nil
	}
	return nil, errWrongType
}

// use is lookup for a command that reads the value, which makes the key recently used.
func (c *Client) use(name []byte) *entry {
	found := c.lookup(name)
	if found != nil {
		c.engine.touch(found)
	}
	return found
}

// lookup finds a key in the client's database, and counts a hit or a miss.
func (c *Client) lookup(name []byte) *entry {
	found := c.lookupQuietly(name)
	if found == nil {
		c.engine.notify(missClass, "keymiss", c.db, name)
	}
	return found
}

// lookupQuietly is lookup without the notification of a miss.
func (c *Client) lookupQuietly(name []byte) *entry {
	e := c.engine
	found := c.keyspace().keys.Find(e.trail, name)
	if e.meet(c.db, name, found != nil, false); found == nil {
		e.stats.misses++
	} else {
		e.stats.hits++
	}
	return found
}

func (c *Client) keyspace() *database { return c.engine.dbs[c.db] }

// zeroUnless answers for a key that is missing, unless it is of the wrong type.
func (c *Client) zeroUnless(err error) error {
	if err == nil {
		c.Out.Int(0)
	}
	return err
}

// nullUnless is zeroUnless with a null.
func (c *Client) nullUnless(err error) error {
	if err == nil {
		c.Out.Null()
	}
	return err
}
