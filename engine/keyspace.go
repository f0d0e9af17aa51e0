package engine

import (
	"errors"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
)

var errSameObject = errors.New("ERR source and destination objects are the same")

func del(c *Client, args [][]byte) error {
	c.Out.Int(countWhere(args[1:], func(name []byte) bool { return c.open(name).remove() }))
	return nil
}

func exists(c *Client, args [][]byte) error {
	c.Out.Int(countWhere(args[1:], func(name []byte) bool { return c.lookup(name) != nil }))
	return nil
}

func touch(c *Client, args [][]byte) error {
	c.Out.Int(countWhere(args[1:], func(name []byte) bool { return c.use(name) != nil }))
	return nil
}

func typeOfKey(c *Client, args [][]byte) error {
	if found := c.lookup(args[1]); found != nil {
		c.Out.Status(string(typeOf(found)))
	} else {
		c.Out.Status("none")
	}
	return nil
}

func keysMatching(c *Client, args [][]byte) error {
	filter := nameFilter{pattern: args[1]}
	header, count := c.Out.Later(), 0
	for found := range c.keyspace().keys.All() {
		if filter.passes(found.Key()) {
			c.Out.Bulk(found.Key())
			count++
		}
	}
	c.Out.Finish(header, c.Out.Array, count)
	return filter.check()
}

func randomkey(c *Client, _ [][]byte) error {
	if keys := c.keyspace().keys; keys.Len() > 0 {
		c.Out.Bulk(keys.Random(c.engine.env.Rand).Key())
	} else {
		c.Out.Null()
	}
	return nil
}

func rename(c *Client, args [][]byte) error {
	from, to := c.open(args[1]), c.open(args[2])
	if !from.exists() {
		return errNoSuchKey
	}
	if from != to {
		from.moveTo(to, "rename")
	}
	c.Out.OK()
	return nil
}

func renamenx(c *Client, args [][]byte) error {
	from, to := c.open(args[1]), c.open(args[2])
	if !from.exists() {
		return errNoSuchKey
	}
	c.Out.Flag(!to.exists())
	if !to.exists() {
		from.moveTo(to, "rename")
	}
	return nil
}

func move(c *Client, args [][]byte) error {
	db, err := parseDB(args[2])
	if err != nil {
		return err
	}
	if db == c.db {
		return errSameObject
	}
	from, to := c.open(args[1]), c.engine.open(db, args[1])
	possible := from.exists() && !to.exists()
	if possible {
		from.moveTo(to, "move")
	}
	c.Out.Flag(possible)
	return nil
}

func copyKey(c *Client, args [][]byte) error {
	db, replace, err := parseCopyOptions(args[3:], c.db)
	if err != nil {
		return err
	}
	if db == c.db && string(args[1]) == string(args[2]) {
		return errSameObject
	}
	from, to := c.open(args[1]), c.engine.open(db, args[2])
	possible := c.lookup(args[1]) != nil && (replace || !to.exists())
	if possible {
		to.receive(from.value.Clone(), from.deadline(), func() { to.notifyAs(genericClass, "copy_to") })
	}
	c.Out.Flag(possible)
	return nil
}

func parseCopyOptions(rest words, ownDB int) (db int, replace bool, err error) {
	for db = ownDB; len(rest) > 0 && err == nil; {
		switch {
		case rest.take("REPLACE"):
			replace = true
		case rest.takeBefore("DB", 1):
			db, err = parseDB(rest.next())
		default:
			err = errSyntax
		}
	}
	return db, replace, err
}

// moveTo hands the key's value and deadline to another key. The verb names the notifications.
func (k *key) moveTo(to *key, verb string) {
	value, at, notes := k.value, k.deadline(), k.database().notes.of(string(k.name))
	k.discard(Moved)
	k.signal(0)
	to.receive(value, at, func() {
		k.notifyAs(genericClass, verb+"_from")
		to.notifyAs(genericClass, verb+"_to")
	})
	to.inherit(notes)
}

// receive gives the key another key's value and deadline, in place of whatever it held.
func (k *key) receive(value types.Value, at int64, notify func()) {
	old := k.stored.kind
	if k.exists() {
		k.discard(Deleted)
	}
	k.setValue(value)
	k.changedAs("", 1)
	if at != deadline.Never {
		k.setDeadline(at)
	}
	notify()
	k.notifyOverwrite(old)
}
