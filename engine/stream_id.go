package engine

import (
	"bytes"
	"errors"
	"math"

	"redisim/engine/internal/block"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
)

// This file reads the IDs in stream commands, and writes IDs and entries in their replies.

var (
	errStreamID      = errors.New("ERR Invalid stream ID specified as stream command argument")
	errIntervalStart = errors.New("ERR invalid start ID for the interval")
	errIntervalEnd   = errors.New("ERR invalid end ID for the interval")
)

// parseID reads an ID whose sequence number, if left out, is 0.
func parseID(arg []byte) (stream.ID, error) { return parsePartialID(arg, 0) }

func parsePartialID(arg []byte, missingSeq uint64) (stream.ID, error) {
	id, ok := stream.ParseID(arg, missingSeq)
	if !ok {
		return id, errStreamID
	}
	return id, nil
}

// parseIDs appends to ids.
func parseIDs(ids []stream.ID, args [][]byte) ([]stream.ID, error) {
	for _, arg := range args {
		id, err := parseID(arg)
		if err != nil {
			return ids, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// idRoom holds the IDs of most commands without an allocation.
type idRoom [16]stream.ID

// parseBound is parsePartialID that also takes "-" and "+".
func parseBound(arg []byte, missingSeq uint64) (stream.ID, error) {
	switch string(arg) {
	case "-":
		return stream.ID{}, nil
	case "+":
		return stream.MaxID, nil
	}
	return parsePartialID(arg, missingSeq)
}

// parseStart reads the low end of an interval, which "(" leaves out.
func parseStart(arg []byte) (stream.ID, error) {
	arg, exclusive := bytes.CutPrefix(arg, []byte("("))
	if !exclusive {
		return parseBound(arg, 0)
	}
	id, err := parseID(arg)
	if err == nil && id == stream.MaxID {
		err = errIntervalStart
	}
	return id.Next(), err
}

func parseInterval(start, end []byte) (low, high stream.ID, err error) {
	if low, err = parseStart(start); err != nil {
		return low, high, err
	}
	end, exclusive := bytes.CutPrefix(end, []byte("("))
	if !exclusive {
		high, err = parseBound(end, math.MaxUint64)
		return low, high, err
	}
	if high, err = parsePartialID(end, math.MaxUint64); err == nil && high == (stream.ID{}) {
		err = errIntervalEnd
	}
	return low, high.Prev(), err
}

// parseNewID reads XADD's "*", "millis-*" or ID.
func parseNewID(arg []byte) (id types.NewID, err error) {
	if string(arg) == "*" {
		return types.NewID{AutoMillis: true, AutoSeq: true}, nil
	}
	arg, id.AutoSeq = bytes.CutSuffix(arg, []byte("-*"))
	if id.AutoSeq && bytes.Contains(arg, []byte("-")) {
		return id, errStreamID
	}
	id.ID, err = parseID(arg)
	return id, err
}

func (c *Client) writeID(id stream.ID) {
	var digits [stream.MaxIDDigits]byte
	c.Out.Bulk(id.AppendTo(digits[:0]))
}

func (c *Client) writeEntry(entry stream.Entry) {
	c.Out.Array(2)
	c.writeEntryParts(entry)
}

func (c *Client) writeEntryParts(entry stream.Entry) {
	c.writeID(entry.ID)
	c.Out.Array(2 * entry.Len())
	var digits block.Digits
	for name, value := range entry.Fields {
		c.Out.Bulk(name.Bytes(&digits))
		c.Out.Bulk(value.Bytes(&digits))
	}
}

// writeEntryOrNull writes the result of a lookup.
func (c *Client) writeEntryOrNull(entry stream.Entry, found bool) {
	if found {
		c.writeEntry(entry)
	} else {
		c.Out.Null()
	}
}

// writeRange writes an array of up to count entries, and gives their number.
func (c *Client) writeRange(s *types.Stream, low, high stream.ID, backwards bool, count int) (written int) {
	place := c.Out.Later()
	for entry := range s.Log.Range(low, high, backwards) {
		c.writeEntry(entry)
		if written++; written == count {
			break
		}
	}
	c.Out.Finish(place, c.Out.Array, written)
	return written
}

// everyEntry is the count of a read that has no limit.
const everyEntry = math.MaxInt
