package engine

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/zeebo/xxh3"

	"redisim/engine/shape"
)

// condition is what SET or DELEX asks of a key before it acts.
type condition struct {
	kind    conditionKind
	operand []byte
}

type conditionKind uint8

const (
	always conditionKind = iota
	ifMissing
	ifPresent
	ifEqual
	ifNotEqual
	ifDigestEqual
	ifDigestNotEqual
)

var conditionWords = [...]string{
	ifMissing: "NX", ifPresent: "XX", ifEqual: "IFEQ", ifNotEqual: "IFNE", ifDigestEqual: "IFDEQ", ifDigestNotEqual: "IFDNE",
}

var (
	errDigestLength = errors.New("ERR must be exactly 16 hexadecimal characters")
	errBadCondition = errors.New("ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE")
	errNotAString   = errors.New("ERR Key should be of string type if conditions are specified")
)

func (c *condition) takeExistence(rest *words) bool {
	return c.takeOneOf(rest, ifMissing, ifPresent, 0)
}

func (c *condition) takeComparison(rest *words) bool {
	if !c.takeOneOf(rest, ifEqual, ifDigestNotEqual, 1) {
		return false
	}
	c.operand = rest.next()
	return true
}

func (c *condition) takeOneOf(rest *words, first, last conditionKind, operands int) bool {
	for kind := first; kind <= last; kind++ {
		if (c.kind == always || c.kind == kind) && rest.takeBefore(conditionWords[kind], operands) {
			c.kind = kind
			return true
		}
	}
	return false
}

func (c *condition) holds(k *key) (bool, error) {
	negated := c.kind == ifMissing || c.kind == ifNotEqual || c.kind == ifDigestNotEqual
	switch {
	case c.kind == always:
		return true, nil
	case c.kind <= ifPresent || !k.exists():
		return k.exists() != negated, nil
	}
	text, err := k.text()
	switch {
	case err != nil:
		return false, err
	case c.kind <= ifNotEqual:
		return bytes.Equal(text, c.operand) != negated, nil
	case len(c.operand) != len(digestOf(nil)):
		return false, errDigestLength
	}
	return is(c.operand, digestOf(text)) != negated, nil
}

func digestOf(text []byte) string { return fmt.Sprintf("%016x", xxh3.Hash(text)) }

func digest(c *Client, args [][]byte) error {
	text, exists, err := c.readString(args[1])
	if err != nil {
		return err
	}
	c.Out.BulkOrNull([]byte(digestOf(text)), exists)
	return nil
}

func delex(c *Client, args [][]byte) error {
	if len(args) != 2 && len(args) != 4 {
		return c.wrongArity()
	}
	var when condition
	k := c.open(args[1])
	if rest := words(args[2:]); len(rest) > 0 && c.lookup(args[1]) != nil {
		if k.value.Type() != shape.String {
			return errNotAString
		}
		if !when.takeComparison(&rest) {
			return errBadCondition
		}
	}
	allowed, err := when.holds(k)
	c.Out.Flag(allowed && k.remove())
	return err
}
