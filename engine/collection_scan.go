package engine

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"redisim/engine/internal/glob"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
	"redisim/engine/resp"
	"redisim/engine/shape"
	"redisim/engine/version"
)

var (
	errBadCursor    = errors.New("ERR invalid cursor")
	errNoValuesHere = errors.New("ERR NOVALUES option can only be used in HSCAN")
)

// collectionOf is satisfied by *types.Hash for types.Hash, and likewise for sets and sorted sets.
type collectionOf[T any] interface {
	*T
	types.Collection
}

// nameFilter is the pattern of KEYS or of a scan.
type nameFilter struct {
	pattern []byte
	matcher glob.Matcher
}

// passes is a glob match in which a lone star takes even the empty name.
func (f *nameFilter) passes(name []byte) bool {
	return string(f.pattern) == "*" || f.matcher.Match(f.pattern, name)
}

// check comes after all names, and refuses a pattern that took too long.
func (f *nameFilter) check() error {
	if f.matcher.GaveUp() {
		return overLimit("the steps of matching a pattern", glob.MaxWaste)
	}
	return nil
}

// scanner is one call of SCAN or a relative.
type scanner struct {
	nameFilter
	count    int64
	keyType  []byte
	noValues bool
	// visited counts members before they are filtered, and sent counts the reply's elements.
	visited int64
	sent    int
}

// parseScanner reads the options of a scan of a collection of some type, or of the keys for "".
func parseScanner(rest words, of shape.Type) (s scanner, err error) {
	s = scanner{nameFilter: nameFilter{pattern: []byte("*")}, count: 10, noValues: of == shape.Set}
	for len(rest) > 0 && err == nil {
		switch {
		case rest.takeBefore("COUNT", 1):
			if s.count, err = parseInt(rest.next()); err == nil && s.count < 1 {
				err = errSyntax
			}
		case rest.takeBefore("MATCH", 1):
			s.pattern = rest.next()
		case of == "" && rest.takeBefore("TYPE", 1):
			s.keyType = append([]byte{}, rest.next()...)
		case rest.take("NOVALUES"):
			if s.noValues = true; of != shape.Hash {
				err = errNoValuesHere
			}
		default:
			err = errSyntax
		}
	}
	return s, err
}

func (c *Client) parseCursor(arg []byte) (uint64, error) {
	arg = beforeZero(arg)
	cursor, ok := num.ParseUint(arg)
	if c.engine.Version().Has(version.LooseCursors) {
		signed, isInt := num.ParseInt(arg)
		if isInt {
			cursor = uint64(signed)
		}
		ok = (ok || isInt || len(arg) == 0) && !bytes.HasPrefix(arg, []byte(" "))
	}
	if !ok {
		return 0, errBadCursor
	}
	return cursor, nil
}

// run takes steps until it has seen enough members, or ten times as many buckets.
func (s *scanner) run(out *resp.Writer, cursor uint64, step func(cursor uint64) uint64) (next uint64) {
	out.Array(2)
	start := out.Later()
	for steps := int64(0); ; steps++ {
		if cursor = step(cursor); cursor == 0 || s.visited >= s.count || steps/10 >= s.count {
			break
		}
	}
	// The cursor stands before the members, but is known only after them.
	var head resp.Writer
	head.BulkString(strconv.FormatUint(cursor, 10))
	head.Array(s.sent)
	out.Bytes = slices.Insert(out.Bytes, start, head.Bytes...)
	return cursor
}

func (s *scanner) send(out *resp.Writer, text []byte) {
	out.Bulk(text)
	s.sent++
}

func scanKeys(c *Client, args [][]byte) error {
	cursor, err := c.parseCursor(args[1])
	if err != nil {
		return err
	}
	s, err := parseScanner(args[2:], "")
	if err != nil {
		return err
	}
	visit := func(found *entry) {
		s.visited++
		if s.passes(found.Key()) && (s.keyType == nil || is(s.keyType, string(typeOf(found)))) {
			s.send(&c.Out, found.Key())
		}
	}
	c.noteKeyScan(s.run(&c.Out, cursor, func(cursor uint64) uint64 { return c.keyspace().keys.Scan(cursor, visit) }))
	return s.check()
}

// scanCollection is the handler of HSCAN, SSCAN and ZSCAN.
func scanCollection[T any, P collectionOf[T]](c *Client, args [][]byte) error {
	cursor, err := c.parseCursor(args[2])
	if err != nil {
		return err
	}
	collection, err := read[T, P](c, args[1])
	if err != nil {
		return err
	}
	// Redis answers for a missing key before it reads the options.
	s, err := parseScanner(args[3:], collection.Type())
	if err != nil && collection.Len() > 0 {
		return err
	}
	visit := func(member, value []byte) {
		s.visited++
		if s.passes(member) {
			s.send(&c.Out, member)
			if !s.noValues {
				s.send(&c.Out, value)
			}
		}
	}
	c.noteScan(args[1], collection, s.run(&c.Out, cursor, func(cursor uint64) uint64 { return collection.Scan(cursor, visit) }))
	return s.check()
}
