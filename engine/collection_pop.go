package engine

import (
	"bytes"
	"errors"
	"math"
)

var (
	errNumKeys       = errors.New("ERR numkeys should be greater than 0")
	errPopCount      = errors.New("ERR count should be greater than 0")
	errLimitNegative = errors.New("ERR LIMIT can't be negative")
)

// multiPop is what LMPOP, ZMPOP and their blocking forms ask for.
type multiPop struct {
	keys [][]byte
	// first tells that the first of the two words for an end was given.
	first bool
	count int
}

// parseMultiPop reads "numkeys key [key ...] <firstWord|otherWord> [COUNT count]".
func parseMultiPop(args [][]byte, firstWord, otherWord string) (pop multiPop, err error) {
	keyCount, err := parseAtLeast(args[0], 1, errNumKeys)
	if err != nil {
		return pop, err
	}
	if keyCount >= int64(len(args)-1) {
		return pop, errSyntax
	}
	rest, count := words(args[1+keyCount:]), int64(1)
	if pop.first, err = parseEither(rest.next(), firstWord, otherWord); err == nil && rest.takeBefore("count", 1) {
		count, err = parseAtLeast(rest.next(), 1, errPopCount)
	}
	if err == nil && len(rest) > 0 {
		err = errSyntax
	}
	pop.keys, pop.count = args[1:1+keyCount], capped(count)
	return pop, err
}

// parseEither reads one of two keywords, and reports whether it is the first.
func parseEither(arg []byte, firstWord, otherWord string) (first bool, err error) {
	if first = is(arg, firstWord); !first && !is(arg, otherWord) {
		return false, errSyntax
	}
	return first, nil
}

// parsePopCount reads the count of LPOP, SPOP and the like.
func parsePopCount(arg []byte) (int, error) {
	count, err := parseAtLeast(arg, 0, errNotPositive)
	return capped(count), err
}

// capped turns a count that may be larger than any value into an int that is safe to add to.
func capped(count int64) int { return int(min(count, math.MaxInt/2)) }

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

// edit is write for a command that makes no key: for a missing one, the value is nil.
func edit[T any, P pointerTo[T]](c *Client, name []byte) (P, *key, error) {
	k := c.open(name)
	value, ok := k.value.(P)
	if !ok && k.exists() {
		return nil, nil, errWrongType
	}
	return value, k, nil
}

// fractionalTimeout is the Addition of the blocking commands whose last argument was whole seconds.
func fractionalTimeout() Addition {
	return form("6.0", "0.5", func(args [][]byte) bool { return bytes.ContainsRune(args[len(args)-1], '.') })
}
