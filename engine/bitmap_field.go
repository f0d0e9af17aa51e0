package engine

import (
	"bytes"
	"errors"

	"redisim/engine/internal/bitmap"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
	"redisim/engine/view"
)

var (
	errFieldType    = errors.New("ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.")
	errOverflowType = errors.New("ERR Invalid OVERFLOW type specified")
	errOnlyGet      = errors.New("ERR BITFIELD_RO only supports the GET subcommand")
)

// fieldStep is one GET, SET or INCRBY of a BITFIELD.
type fieldStep struct {
	bitmap.Field
	writes, adds bool
	overflow     bitmap.Overflow
	operand      int64
}

func bitfield(c *Client, args [][]byte) error {
	var room [8]fieldStep
	steps, reach, err := c.parseFieldSteps(room[:0], args[2:])
	switch {
	case err != nil:
		return err
	case reach == 0:
		text, _, err := c.readString(args[1])
		c.runFieldSteps(text, nil, steps, false)
		c.noteBits(args[1])
		return err
	case c.engine.running.command.Has(ReadOnly):
		return errOnlyGet
	}
	k := c.open(args[1])
	raw, grew, err := k.bitmap(reach)
	if err != nil {
		return err
	}
	if changes := c.runFieldSteps(raw.Bytes(), raw, steps, grew); changes > 0 {
		k.changed(changes)
	} else {
		c.engine.changes += int64(oneIf(grew))
		k.changedQuietly(0) // a write that fails has still made and padded the string
	}
	c.noteBits(args[1])
	return nil
}

// parseFieldSteps appends to steps, and gives the length of string that their writes need.
func (c *Client) parseFieldSteps(steps []fieldStep, w words) (_ []fieldStep, reach int64, err error) {
	for overflow := bitmap.Wrap; len(w) > 0; {
		step := fieldStep{overflow: overflow}
		switch {
		case w.takeBefore("get", 2):
		case w.takeBefore("set", 3):
			step.writes = true
		case w.takeBefore("incrby", 3):
			step.writes, step.adds = true, true
		case w.takeBefore("overflow", 1):
			at := keywordIndex(w.next(), "wrap", "sat", "fail")
			if at < 0 {
				return nil, 0, errOverflowType
			}
			overflow = bitmap.Overflow(at)
			continue
		default:
			return nil, 0, errSyntax
		}
		if step.Field, err = c.parseField(w.next(), w.next()); err == nil && step.writes {
			step.operand, err = parseInt(w.next())
			reach = max(reach, step.Bytes())
		}
		if err != nil {
			return nil, 0, err
		}
		steps = append(steps, step)
	}
	return steps, reach, nil
}

// parseField reads a type such as i16, and an offset in bits or, after "#", in fields of that type.
func (c *Client) parseField(kind, offset []byte) (f bitmap.Field, err error) {
	if len(kind) == 0 || kind[0] != 'i' && kind[0] != 'u' {
		return f, errFieldType
	}
	f.Signed = kind[0] == 'i'
	width, ok := num.ParseInt(kind[1:])
	if !ok || width < 1 || width > 64 || width == 64 && !f.Signed {
		return f, errFieldType
	}
	f.Width = int(width)
	if index, inFields := bytes.CutPrefix(offset, []byte("#")); inFields {
		f.Offset, err = c.parseBitOffset(index, f.Width)
	} else {
		f.Offset, err = c.parseBitOffset(offset, 1)
	}
	return f, err
}

// runFieldSteps writes the reply and counts the changes; in a string that grew, every write is one.
// Steps that only read need no raw string behind the text.
func (c *Client) runFieldSteps(text []byte, raw *types.RawString, steps []fieldStep, grew bool) (changes int) {
	c.Out.Array(len(steps))
	for _, step := range steps {
		old := step.Get(text)
		stored, reply, ok := step.apply(old)
		c.noteField(view.Bits{Offset: step.Offset, Len: int64(step.Width), Written: ok && step.writes, Field: true, Signed: step.Signed})
		if !ok {
			c.Out.Null()
			continue
		}
		c.Out.Int64(reply)
		if step.writes && (grew || stored != old) {
			raw.SetField(step.Field, stored)
			changes++
		}
	}
	return changes
}

func (s *fieldStep) apply(old int64) (stored, reply int64, ok bool) {
	switch {
	case s.adds:
		stored, ok = s.Add(old, s.operand, s.overflow)
		return stored, stored, ok
	case s.writes:
		stored, ok = s.Fit(s.operand, s.overflow)
		return stored, old, ok
	default:
		return old, old, true
	}
}
