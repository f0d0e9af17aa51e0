package engine

import (
	"errors"

	"redisim/engine/internal/types"
)

var (
	errStringTooLong = errors.New("ERR string exceeds maximum allowed size (proto-max-bulk-len)")
	errOffsetRange   = errors.New("ERR offset is out of range")
)

func get(c *Client, args [][]byte) error {
	text, exists, err := c.readString(args[1])
	if err != nil {
		return err
	}
	c.Out.BulkOrNull(text, exists)
	return nil
}

func mget(c *Client, args [][]byte) error {
	c.Out.Array(len(args) - 1)
	for _, name := range args[1:] {
		text, exists, _ := c.readString(name) // a key of another type reads as missing
		c.Out.BulkOrNull(text, exists)
	}
	return nil
}

func strlen(c *Client, args [][]byte) error {
	text, _, err := c.readString(args[1])
	if err != nil {
		return err
	}
	c.Out.Int(len(text))
	return nil
}

func getrange(c *Client, args [][]byte) error {
	start, end, err := parseTwoInts(args[2], args[3])
	if err != nil {
		return err
	}
	text, _, err := c.readString(args[1])
	if err != nil {
		return err
	}
	first, count := stringSpan(start, end, len(text))
	c.Out.Bulk(text[first : first+count])
	return nil
}

// stringSpan is span for strings, where an end before the beginning still takes the first byte.
func stringSpan(start, end int64, length int) (first, count int) {
	if start < 0 && end < 0 && start > end {
		return 0, 0
	}
	return span(start, max(end, -int64(length)), length)
}

func getdel(c *Client, args [][]byte) error {
	if err := get(c, args); err != nil {
		return err
	}
	c.open(args[1]).remove()
	return nil
}

func getex(c *Client, args [][]byte) error {
	var ttl ttlOption
	for rest := words(args[2:]); len(rest) > 0; {
		if !ttl.take(&rest, persistTTL) {
			return errSyntax
		}
	}
	text, exists, err := c.readString(args[1])
	if err == nil && exists {
		err = ttl.resolve(c)
	}
	if err != nil {
		return err
	}
	c.Out.BulkOrNull(text, exists)
	if exists {
		ttl.apply(c.open(args[1]))
	}
	return nil
}

func appendString(c *Client, args [][]byte) error {
	k := c.open(args[1])
	if !k.exists() {
		k.setString(args[2])
	} else if err := k.writeAt(k.value.Len(), args[2]); err != nil {
		return err
	}
	k.changed(1)
	c.Out.Int(k.value.Len())
	return nil
}

func setrange(c *Client, args [][]byte) error {
	offset, err := parseInt(args[2])
	if err != nil {
		return err
	}
	if offset < 0 {
		return errOffsetRange
	}
	k := c.open(args[1])
	if len(args[3]) == 0 {
		text, err := k.text()
		c.Out.Int(len(text))
		return err
	}
	if err := k.writeAt(int(offset), args[3]); err != nil {
		return err
	}
	k.changed(1)
	c.Out.Int(k.value.Len())
	return nil
}

// writeAt overwrites or extends the key's string.
func (k *key) writeAt(offset int, text []byte) error {
	raw, err := k.editableTo(offset, len(text))
	if err == nil {
		copy(raw.Edit(offset, len(text)), text)
	}
	return err
}

// editableTo is editable for a command that will write length bytes at an offset.
func (k *key) editableTo(offset, length int) (*types.RawString, error) {
	raw, err := k.editable()
	if err == nil && offset > k.engine.settings.maxBulk-length {
		return nil, errStringTooLong
	}
	if err == nil && offset > MaxString-length {
		return nil, overLimit("the bytes of a string", MaxString)
	}
	return raw, err
}
