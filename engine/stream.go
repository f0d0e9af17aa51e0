package engine

import (
	"cmp"
	"errors"
	"math"

	"redisim/engine/internal/stream"
	"redisim/engine/internal/types"
)

func xrange(c *Client, args [][]byte) error { return c.streamRange(args, args[2], args[3], false) }

func xrevrange(c *Client, args [][]byte) error { return c.streamRange(args, args[3], args[2], true) }

func (c *Client) streamRange(args [][]byte, start, end []byte, backwards bool) error {
	low, high, err := parseInterval(start, end)
	count := int64(everyEntry)
	for w := words(args[4:]); err == nil && len(w) > 0; {
		if !w.takeBefore("count", 1) {
			return errSyntax
		}
		count, err = parseInt(w.next())
	}
	if err != nil {
		return err
	}
	s, err := find[types.Stream](c, args[1])
	switch {
	case s == nil:
		c.Out.Array(0)
	case count <= 0:
		c.Out.NullArray()
	default:
		c.writeRange(s, low, high, backwards, int(count))
	}
	return err
}

func xdel(c *Client, args [][]byte) error {
	s, k, err := write[types.Stream](c, args[1])
	if err != nil {
		return err
	}
	ids, err := parseIDs(new(idRoom)[:0], args[2:])
	if err != nil && k.exists() {
		return err
	}
	deleted := 0
	for _, id := range ids {
		deleted += oneIf(s.Delete(id, types.KeepReferences) == types.EntryDeleted)
	}
	k.shrank(deleted)
	c.Out.Int(deleted)
	return nil
}

func xdelex(c *Client, args [][]byte) error {
	s, k, err := write[types.Stream](c, args[1])
	if err != nil {
		return err
	}
	return c.deleteEach(s, k, args[2:], k.exists(), s.Delete)
}

func xackdel(c *Client, args [][]byte) error {
	o, err := c.useGroup(args[1], args[2])
	if err != nil {
		return err
	}
	s, g := o.stream, o.group
	return c.deleteEach(s, o.key, args[3:], g != nil, func(id stream.ID, references types.References) types.Deletion {
		if !s.Acknowledge(g, id) {
			return types.NoSuchEntry
		}
		// The acknowledgement counts as a deletion, even of an entry that had already gone.
		return max(s.Delete(id, references), types.EntryDeleted)
	})
}

// deleteEach answers with the outcome for each ID. Unless the target exists, IDs are not even read.
func (c *Client) deleteEach(s *types.Stream, k *key, options words, exists bool,
	remove func(stream.ID, types.References) types.Deletion,
) error {
	references, listed, err := parseDeletion(options)
	if err != nil {
		return err
	}
	ids, err := parseIDs(new(idRoom)[:0], listed)
	if err != nil && exists {
		return err
	}
	length, pending := s.Len(), s.Groups.Totals().Pending
	c.Out.Array(len(listed))
	for i := range listed {
		outcome := types.NoSuchEntry
		if exists {
			outcome = remove(ids[i], references)
		}
		c.Out.Int(int(outcome))
	}
	if k.shrank(length - s.Len()); exists {
		k.changedQuietly(pending - s.Groups.Totals().Pending)
	}
	return nil
}

var (
	errIDCount         = errors.New("ERR Number of IDs must be a positive integer")
	errIDCountMismatch = errors.New("ERR The `numids` parameter must match the number of arguments")
)

func parseDeletion(w words) (references types.References, ids [][]byte, err error) {
	for chosen := false; len(w) > 0 && err == nil; {
		switch {
		case !chosen && w.takeReferences(&references):
			chosen = true
		case w.takeBefore("ids", 1):
			ids, err = w.takeCounted(math.MaxInt64, errIDCount, errIDCountMismatch)
		default:
			err = errSyntax
		}
	}
	return references, ids, err
}

// takeReferences consumes KEEPREF, DELREF or ACKED.
func (w *words) takeReferences(references *types.References) bool {
	at := keywordIndex((*w)[0], "keepref", "delref", "acked")
	if at >= 0 {
		*references, *w = types.References(at), (*w)[1:]
	}
	return at >= 0
}

// takeCounted consumes a count from 1 to most, and that many words.
func (w *words) takeCounted(most int64, badCount, tooFew error) (taken [][]byte, err error) {
	count, err := parseAtLeast(w.next(), 1, badCount)
	if count > most {
		return nil, badCount
	}
	if count > int64(len(*w)) {
		return nil, tooFew
	}
	taken, *w = (*w)[:count], (*w)[count:]
	return taken, err
}

var (
	errAddedNegative   = errors.New("ERR entries_added must be positive")
	errBelowGivenMaxID = errors.New("ERR The ID specified in XSETID is smaller than the provided max_deleted_entry_id")
)

func xsetid(c *Client, args [][]byte) error {
	history, err := parseHistory(args[2:])
	if err != nil {
		return err
	}
	s, k, err := write[types.Stream](c, args[1])
	if err != nil || !k.exists() {
		return cmp.Or(err, errNoSuchKey)
	}
	if err := s.SetHistory(history); err != nil {
		return err
	}
	k.changedUnwatched()
	c.Out.OK()
	return nil
}

func parseHistory(w words) (history stream.History, err error) {
	history.Added = stream.Unknown
	for history.Last, err = parseID(w.next()); err == nil && len(w) > 0; {
		switch {
		case w.takeBefore("entriesadded", 1):
			if history.Added, err = parseInt(w.next()); history.Added < 0 {
				err = errAddedNegative
			}
		case w.takeBefore("maxdeletedid", 1):
			if history.MaxDeleted, err = parseID(w.next()); err == nil && history.Last.Before(history.MaxDeleted) {
				err = errBelowGivenMaxID
			}
		default:
			err = errSyntax
		}
	}
	return history, err
}

// changedUnwatched ends a write to a stream's bookkeeping, which has a notification but does not
// spoil a WATCH.
func (k *key) changedUnwatched() {
	k.changedQuietly(1)
	k.notify(k.engine.running.command.event)
}
