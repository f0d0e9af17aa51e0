package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"redisim/engine/internal/num"
	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

func xclaim(c *Client, args [][]byte) error {
	o, err := c.useGroup(args[1], args[2])
	if o.group == nil {
		return cmp.Or(err, noKeyOrGroup(args[1], args[2]))
	}
	terms, err := c.parseClaimTerms(args[4], "XCLAIM")
	ids, _ := parseIDs(new(idRoom)[:0], args[5:]) // the options start at the first word that is no ID
	lastID, optionErr := parseClaimOptions(&terms, args[5+len(ids):])
	if err = cmp.Or(err, optionErr); err != nil {
		return err
	}
	reader, taken := o.stream.Reader(o.group, args[3], c.engine.now), ids[:0]
	reader.SkipTo(lastID)
	for _, id := range ids {
		if reader.Claim(id, &terms) == types.Taken {
			taken = append(taken, id)
		}
	}
	o.key.changedBy(&reader, reader.Changes)
	c.writeClaimed(o.stream, taken, terms.JustID)
	return nil
}

func (c *Client) parseClaimTerms(minIdle []byte, command string) (terms types.Claim, err error) {
	terms.At, terms.Deliveries = c.engine.now, -1
	terms.MinIdle, err = parseClaimInt(minIdle, "min-idle-time", command)
	return terms, err
}

func parseClaimInt(arg []byte, what, command string) (int64, error) {
	n, ok := num.ParseInt(arg)
	if !ok {
		return 0, fmt.Errorf("ERR Invalid %s argument for %s", what, command)
	}
	return n, nil
}

func parseClaimOptions(terms *types.Claim, w words) (lastID stream.ID, err error) {
	now := terms.At
	for len(w) > 0 && err == nil {
		switch {
		case w.take("force"):
			terms.Force = true
		case w.take("justid"):
			terms.JustID = true
		case w.takeBefore("idle", 1):
			terms.At, err = parseClaimInt(w.next(), "IDLE option", "XCLAIM")
			terms.At = now - terms.At
		case w.takeBefore("time", 1):
			terms.At, err = parseClaimInt(w.next(), "TIME option", "XCLAIM")
		case w.takeBefore("retrycount", 1):
			terms.Deliveries, err = parseClaimInt(w.next(), "RETRYCOUNT option", "XCLAIM")
		case w.takeBefore("lastid", 1):
			lastID, err = parseID(w.next())
		default:
			err = unrecognizedOption("XCLAIM", w[0])
		}
	}
	// A client's clock may be off, so an impossible time is no error.
	if terms.At < 0 || terms.At > now {
		terms.At = now
	}
	return lastID, err
}

var errSweepCount = errors.New("ERR COUNT must be > 0")

func xautoclaim(c *Client, args [][]byte) error {
	o, keyErr := c.useGroup(args[1], args[2])
	terms, err := c.parseClaimTerms(args[4], "XAUTOCLAIM")
	from, startErr := parseStart(args[5])
	count, optionErr := parseSweepOptions(&terms, args[6:])
	if err = cmp.Or(err, startErr, optionErr, keyErr); err != nil || o.group == nil {
		return cmp.Or(err, noKeyOrGroup(args[1], args[2]))
	}
	reader := o.stream.Reader(o.group, args[3], c.engine.now)
	taken, dropped, next := reader.Sweep(from, count, &terms)
	o.key.changedBy(&reader, reader.Changes)
	c.writeSweep(o.stream, next, taken, dropped, terms.JustID)
	return nil
}

func parseSweepOptions(terms *types.Claim, w words) (count int64, err error) {
	for count = 100; len(w) > 0 && err == nil; {
		switch {
		case w.takeBefore("count", 1):
			// Redis refuses a count of IDs whose bytes it could not count.
			if count, err = parseAtLeast(w.next(), 1, errSweepCount); count > math.MaxInt64/16 {
				err = errSweepCount
			}
		case w.take("justid"):
			terms.JustID = true
		default:
			err = errSyntax
		}
	}
	return count, err
}

func (c *Client) writeSweep(s *types.Stream, next stream.ID, taken, dropped []stream.ID, justID bool) {
	listsDropped := !c.engine.Version().Has(version.ClaimsDeletedEntries)
	c.Out.Array(2 + oneIf(listsDropped))
	c.writeID(next)
	if c.writeClaimed(s, taken, justID); listsDropped {
		c.writeClaimed(s, dropped, true)
	}
}

func (c *Client) writeClaimed(s *types.Stream, ids []stream.ID, justID bool) {
	c.Out.Array(len(ids))
	for _, id := range ids {
		if justID {
			c.writeID(id)
		} else if !c.Out.Cut {
			c.writeEntryOrNull(s.Log.Get(id))
		}
	}
}
