package engine

import (
	"cmp"
	"errors"
	"fmt"

	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var (
	errGroupExists   = errors.New("BUSYGROUP Consumer Group name already exists")
	errEntriesRead   = errors.New("ERR value for ENTRIESREAD must be positive or -1")
	errGroupNeedsKey = errors.New("ERR The XGROUP subcommand requires the key to exist. " +
		"Note that for CREATE you may want to use the MKSTREAM option to create an empty stream automatically.")
)

func noKeyOrGroup(name, group []byte) error {
	return fmt.Errorf("NOGROUP No such key '%s' or consumer group '%s'", beforeZero(name), beforeZero(group))
}

func noSuchGroup(name, group []byte) error {
	return fmt.Errorf("NOGROUP No such consumer group '%s' for key name '%s'", beforeZero(group), beforeZero(name))
}

// openGroup is a consumer group that a command has opened for writing.
type openGroup struct {
	stream *types.Stream
	key    *key
	// group is nil if the stream has none of that name.
	group *stream.Group
}

// writeGroup opens the group of a key, neither of which need exist.
func (c *Client) writeGroup(name, group []byte) (o openGroup, err error) {
	if o.stream, o.key, err = write[types.Stream](c, name); err == nil {
		o.group = o.stream.Groups.Get(group)
	}
	return o, err
}

// useGroup is writeGroup for a consumer's command, which Redis counts as a read of the key.
func (c *Client) useGroup(name, group []byte) (openGroup, error) {
	c.lookup(name)
	return c.writeGroup(name, group)
}

// manageGroup is writeGroup for an XGROUP subcommand whose key and group must exist.
func (c *Client) manageGroup(args [][]byte) (openGroup, error) {
	o, err := c.writeGroup(args[2], args[3])
	switch {
	case err != nil:
		return o, err
	case !o.key.exists():
		return o, errGroupNeedsKey
	case o.group == nil:
		return o, noSuchGroup(args[2], args[3])
	}
	return o, nil
}

// xgroupMisused looks at the key and the group, which Redis 6.2 does before it counts the words.
func xgroupMisused(c *Client, args [][]byte) error {
	if len(args) < 4 {
		return nil
	}
	o, err := c.manageGroup(args)
	if needsGroup := keywordIndex(args[1], "setid", "createconsumer", "delconsumer") >= 0; !needsGroup && o.stream != nil && o.key.exists() {
		return nil
	}
	return err
}

func xgroupCreate(c *Client, args [][]byte) error {
	read, makeStream, err := c.parseGroupOptions(args[5:], true)
	if err != nil {
		return err
	}
	o, err := c.writeGroup(args[2], args[3])
	switch {
	case err != nil || !o.key.exists() && !makeStream:
		return cmp.Or(err, errGroupNeedsKey)
	case len(args) > 8:
		return c.subcommandSyntax()
	}
	id, err := o.stream.Log.History().Last, nil
	if string(args[4]) != "$" {
		id, err = parseID(args[4])
	}
	if err != nil || o.group != nil {
		return cmp.Or(err, errGroupExists)
	}
	o.stream.CreateGroup(args[3], stream.Cursor{Delivered: id, Read: read})
	if o.key.exists() {
		o.key.changedUnwatched()
	} else {
		o.key.changed(1)
	}
	c.Out.OK()
	return nil
}

func xgroupSetID(c *Client, args [][]byte) error {
	read, _, err := c.parseGroupOptions(args[5:], false)
	if err != nil {
		return err
	}
	o, err := c.manageGroup(args)
	if err != nil || len(args) > 7 {
		return cmp.Or(err, c.subcommandSyntax())
	}
	id := o.stream.Log.History().Last
	if string(args[4]) != "$" {
		if id, err = parseBound(args[4], 0); err != nil {
			return err
		}
	}
	o.stream.MoveGroup(o.group, stream.Cursor{Delivered: id, Read: read})
	o.key.changedUnwatched()
	c.Out.OK()
	return nil
}

func (c *Client) parseGroupOptions(w words, creating bool) (read int64, makeStream bool, err error) {
	for read = stream.Unknown; len(w) > 0 && err == nil; {
		switch {
		case creating && w.take("mkstream"):
			makeStream = true
		case w.takeBefore("entriesread", 1):
			if read, err = parseInt(w.next()); read < stream.Unknown {
				err = errEntriesRead
			}
		default:
			err = c.subcommandSyntax()
		}
	}
	return read, makeStream, err
}

func xgroupDestroy(c *Client, args [][]byte) error {
	o, err := c.writeGroup(args[2], args[3])
	if err != nil || !o.key.exists() {
		return cmp.Or(err, errGroupNeedsKey)
	}
	if o.group != nil {
		o.stream.DestroyGroup(o.group)
		o.key.changedUnwatched()
		c.engine.markReady(c.db, args[2]) // its blocked consumers get an error
	}
	c.Out.Flag(o.group != nil)
	return nil
}

func xgroupCreateConsumer(c *Client, args [][]byte) error {
	o, err := c.manageGroup(args)
	if err != nil {
		return err
	}
	isNew := o.group.Consumer(args[4]) == nil
	if isNew {
		o.stream.AddConsumer(o.group, args[4], c.engine.now)
		o.key.changedUnwatched()
	}
	c.Out.Flag(isNew)
	return nil
}

func xgroupDelConsumer(c *Client, args [][]byte) error {
	o, err := c.manageGroup(args)
	if err != nil {
		return err
	}
	pending := 0
	if consumer := o.group.Consumer(args[4]); consumer != nil {
		pending = consumer.Pending.Len()
		o.stream.RemoveConsumer(o.group, consumer)
		o.key.changedUnwatched()
	}
	c.Out.Int(pending)
	return nil
}

// changedBy ends a consumer's read or claim, which INFO counts as so many changes.
func (k *key) changedBy(reader *types.Reader, counted int) {
	k.engine.changes += int64(reader.Changes)
	k.changedQuietly(counted + oneIf(reader.Born))
	if reader.Born && !k.engine.Version().Has(version.ConsumersComeQuietly) {
		k.notify("xgroup-createconsumer")
	}
}
