package engine

import (
	"bytes"
	"errors"

	"redisim/engine/shape"
)

var (
	errNumKeys  = errors.New("ERR numkeys should be greater than 0")
	errPopCount = errors.New("ERR count should be greater than 0")
)

// multiPop is what LMPOP, ZMPOP and their blocking forms ask for.
type multiPop struct {
	keys [][]byte
	// first tells that the first of the two words for an end was given.
	first bool
	count int
}

// multiPopper has the handlers of those commands for one type.
type multiPopper struct {
	kind shape.Type
	// firstWord and otherWord name the two ends.
	firstWord, otherWord string
	// popFirst replies from the first key that exists, if any does.
	popFirst func(*Client, multiPop) (popped bool, err error)
}

func (p multiPopper) pop(c *Client, args [][]byte) error {
	pop, err := p.parse(args[1:])
	if err != nil {
		return err
	}
	popped, err := p.popFirst(c, pop)
	if err == nil && !popped {
		c.Out.NullArray()
	}
	return err
}

func (p multiPopper) popOrWait(c *Client, args [][]byte) error {
	pop, err := p.parse(args[2:])
	if err != nil {
		return err
	}
	until, err := c.parseTimeout(args[1])
	if err != nil {
		return err
	}
	if popped, err := p.popFirst(c, pop); popped || err != nil {
		return err
	}
	return c.block(wait{keys: pop.keys, wanted: p.kind, until: until})
}

// parse reads "numkeys key [key ...] <firstWord|otherWord> [COUNT count]".
func (p multiPopper) parse(args [][]byte) (pop multiPop, err error) {
	keyCount, err := parseAtLeast(args[0], 1, errNumKeys)
	if err != nil {
		return pop, err
	}
	if keyCount >= int64(len(args)-1) {
		return pop, errSyntax
	}
	rest, count := words(args[1+keyCount:]), int64(1)
	if pop.first, err = parseEither(rest.next(), p.firstWord, p.otherWord); err == nil && rest.takeBefore("count", 1) {
		count, err = parseAtLeast(rest.next(), 1, errPopCount)
	}
	if err == nil && len(rest) > 0 {
		err = errSyntax
	}
	pop.keys, pop.count = args[1:1+keyCount], capped(count)
	return pop, err
}

// parsePopCount reads the count of LPOP, SPOP and the like.
func parsePopCount(arg []byte) (int, error) {
	count, err := parseAtLeast(arg, 0, errNotPositive)
	return capped(count), err
}

// firstFilled opens the first of some keys that exists. The value is nil if none does.
func firstFilled[T any, P pointerTo[T]](c *Client, names [][]byte) (P, *key, error) {
	from, to, _ := c.servedFrom(names)
	for _, name := range names[from:to] {
		if value, k, err := edit[T, P](c, name); value != nil || err != nil {
			return value, k, err
		}
	}
	return nil, nil, nil
}

// fractionalTimeout is the Addition of the blocking commands whose last argument was whole seconds.
func fractionalTimeout() Addition {
	return form("6.0", "0.5", func(args [][]byte) bool { return bytes.ContainsRune(args[len(args)-1], '.') })
}
