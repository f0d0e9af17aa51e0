package engine

import (
	"cmp"
	"errors"

	"redisim/engine/internal/bitmap"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
	"redisim/engine/version"
	"redisim/engine/view"
)

var (
	errBitOffset = errors.New("ERR bit offset is not an integer or out of range")
	errBitValue  = errors.New("ERR bit is not an integer or out of range")
	errBitWanted = errors.New("ERR The bit argument must be 1 or 0.")
)

// parseBitOffset reads an offset that counts in units of so many bits.
func (c *Client) parseBitOffset(arg []byte, unit int) (int64, error) {
	offset, ok := num.ParseInt(arg)
	offset *= int64(unit)
	if !ok || offset < 0 || offset/8 >= int64(c.engine.settings.maxBulk) {
		return 0, errBitOffset
	}
	return offset, nil
}

func getbit(c *Client, args [][]byte) error {
	offset, err := c.parseBitOffset(args[2], 1)
	if err != nil {
		return err
	}
	text, _, err := c.readString(args[1])
	c.Out.Int64(bitmap.Bit(offset).Get(text))
	c.noteBits(args[1], view.Bits{Offset: offset, Len: 1})
	return err
}

func setbit(c *Client, args [][]byte) error {
	offset, err := c.parseBitOffset(args[2], 1)
	if err != nil {
		return err
	}
	value, ok := num.ParseInt(args[3])
	if !ok || value&^1 != 0 {
		return errBitValue
	}
	k, bit := c.open(args[1]), bitmap.Bit(offset)
	raw, grew, err := k.bitmap(bit.Bytes())
	if err != nil {
		return err
	}
	old := bit.Get(raw.Bytes())
	raw.SetField(bit, value)
	k.changed(oneIf(grew || old != value))
	c.noteBits(args[1], view.Bits{Offset: offset, Len: 1, Written: true})
	c.Out.Int64(old)
	return nil
}

// bitmap gives the key's string for editing, padded to at least length bytes.
func (k *key) bitmap(length int64) (raw *types.RawString, grew bool, err error) {
	// Only a field's first bit must lie within proto-max-bulk-len.
	raw, err = k.editableTo(min(int(length), k.engine.settings.maxBulk), 0)
	if err != nil {
		return nil, false, err
	}
	if grew = int64(raw.Len()) < length; grew {
		raw.Edit(int(length), 0)
	}
	return raw, grew, nil
}

// bitRange is the part of a string that BITCOUNT or BITPOS looks at.
type bitRange struct {
	start, end int64
	inBits     bool
}

// parseBitRange reads as much of "start end BYTE|BIT" as there is.
func parseBitRange(args [][]byte, unitFirst bool) (r bitRange, err error) {
	r.end = -1
	if len(args) > 3 {
		return r, errSyntax
	}
	if len(args) > 0 {
		r.start, err = parseInt(args[0])
	}
	badUnit := len(args) == 3 && !is(args[2], "bit") && !is(args[2], "byte")
	if err == nil && len(args) > 1 && (!badUnit || !unitFirst) {
		r.end, err = parseInt(args[1])
	}
	if err == nil && badUnit {
		err = errSyntax
	}
	r.inBits = len(args) == 3 && is(args[2], "bit")
	return r, err
}

// in gives the first and last bit of the range in a string. Unlike in a list, an end that lies
// before the string stands for its start.
func (r bitRange) in(text []byte) (first, last int64) {
	length, unit := int64(len(text)), int64(8)
	if r.inBits {
		length, unit = length*8, 1
	}
	place := func(index int64) int64 {
		if index < 0 {
			return max(index+length, 0)
		}
		return index
	}
	return min(place(r.start), length) * unit, min(place(r.end), length-1)*unit + unit - 1
}

// readRanged reads the string of a command whose range has been parsed, in the version's order.
func (c *Client) readRanged(name []byte, rangeErr error) (text []byte, exists bool, err error) {
	if rangeErr != nil && !c.engine.Version().Has(version.BitRangeAfterKey) {
		return nil, false, rangeErr
	}
	if text, exists, err = c.readString(name); exists {
		err = rangeErr
	}
	return text, exists, err
}

// parseCountRange reads BITCOUNT's range, which has both ends or none. Old versions answer for a
// backward range before they read its unit.
func (c *Client) parseCountRange(args [][]byte) (bitRange, error) {
	r, err := parseBitRange(args, false)
	switch {
	case len(args) == 1:
		err = errSyntax
	case errors.Is(err, errSyntax) && r.backward() && c.engine.Version().Has(version.BitRangeAfterKey):
		err = nil
	}
	return r, err
}

func (r bitRange) backward() bool { return r.end < r.start && r.start < 0 }

func bitcount(c *Client, args [][]byte) error {
	r, err := c.parseCountRange(args[2:])
	text, _, err := c.readRanged(args[1], err)
	if first, last := r.in(text); err != nil || first > last || r.backward() {
		c.Out.Int(0)
	} else {
		c.Out.Int64(c.countOnes(args[1], text, first, last))
		c.noteBits(args[1], view.Bits{Offset: first, Len: last - first + 1})
	}
	return err
}

// countOnes asks a raw string that is counted whole, since it may know.
func (c *Client) countOnes(name, text []byte, first, last int64) int64 {
	if last-first+1 == 8*int64(len(text)) {
		if raw, ok := c.keyspace().keys.Peek(name).Value.value.(*types.RawString); ok {
			return raw.Ones()
		}
	}
	return bitmap.Count(text, first, last)
}

func bitpos(c *Client, args [][]byte) error {
	wanted, err := parseInt(args[2])
	if err != nil || wanted&^1 != 0 {
		return cmp.Or(err, errBitWanted)
	}
	r, err := parseBitRange(args[3:], true)
	text, exists, err := c.readRanged(args[1], err)
	first, last := r.in(text)
	switch {
	case err != nil:
		return err
	case !exists:
		c.Out.Int64(-wanted)
	case first > last:
		c.Out.Int(-1)
	default:
		found := bitmap.Find(text, wanted == 1, first, last)
		if hasEnd := len(args) > 4; found < 0 && wanted == 0 && !hasEnd {
			found = last + 1 // zeros go on for ever after a string
		}
		if c.Out.Int64(found); found >= 0 {
			c.noteBits(args[1], view.Bits{Offset: found, Len: 1})
		}
	}
	return nil
}
