package engine

import (
	"errors"
	"math"

	"redisim/engine/version"
)

// setOptions are those of SET and MSETEX.
type setOptions struct {
	// condition is NX or XX, and comparison one of the IF options.
	condition, comparison condition
	ttl                   ttlOption
	get                   bool
}

// takeCondition lets NX or XX follow a comparison, but not stand before one.
func (o *setOptions) takeCondition(rest *words) bool {
	return o.condition.takeExistence(rest) || o.condition.kind == always && o.comparison.takeComparison(rest)
}

func set(c *Client, args [][]byte) error {
	var o setOptions
	for rest := words(args[3:]); len(rest) > 0; {
		if rest.take("GET") {
			o.get = true
		} else if !o.ttl.take(&rest, keepTTL) && !o.takeCondition(&rest) {
			return errSyntax
		}
	}
	return c.set(args[1], args[2], &o)
}

func (c *Client) set(name, text []byte, o *setOptions) error {
	if err := o.ttl.resolve(c); err != nil {
		return err
	}
	if o.get {
		if err := get(c, [][]byte{nil, name}); err != nil {
			return err
		}
	}
	k := c.open(name)
	allowed, err := o.condition.holds(k)
	if allowed && o.comparison.kind != always {
		allowed, err = o.comparison.holds(k)
	}
	if allowed {
		k.overwriteString(text, &o.ttl)
	}
	switch {
	case o.get:
	case allowed:
		c.Out.OK()
	default:
		c.Out.Null()
	}
	return err
}

func (k *key) overwriteString(text []byte, ttl *ttlOption) {
	if ttl.timed() && ttl.at <= k.engine.now && !k.engine.Version().Has(version.PastTimeSetsKey) {
		k.remove()
		return
	}
	k.setString(text)
	k.overwritten(ttl.kind != noTTL)
	ttl.finish(k)
}

func setex(c *Client, args [][]byte) error {
	return c.set(args[1], args[3], &setOptions{ttl: ttlOption{kind: inSeconds, amount: args[2]}})
}

func psetex(c *Client, args [][]byte) error {
	return c.set(args[1], args[3], &setOptions{ttl: ttlOption{kind: inMillis, amount: args[2]}})
}

func getset(c *Client, args [][]byte) error { return c.set(args[1], args[2], &setOptions{get: true}) }

func mset(c *Client, args [][]byte) error {
	if len(args)%2 == 0 {
		return c.wrongArity()
	}
	c.setAll(args[1:], &setOptions{})
	c.Out.OK()
	return nil
}

// msetnx is SETNX too.
func msetnx(c *Client, args [][]byte) error {
	if len(args)%2 == 0 {
		return c.wrongArity()
	}
	c.Out.Flag(c.setAll(args[1:], &setOptions{condition: condition{kind: ifMissing}}))
	return nil
}

var (
	errBadNumKeys = errors.New("ERR invalid numkeys value")
	errBadPairs   = errors.New("ERR wrong number of key-value pairs")
)

func msetex(c *Client, args [][]byte) error {
	count, err := parseIntIn(args[1], 1, math.MaxInt32)
	if err != nil {
		return errBadNumKeys
	}
	if count > int64(len(args)-2)/2 {
		return errBadPairs
	}
	var o setOptions
	for rest := words(args[2+2*count:]); len(rest) > 0; {
		if !o.ttl.take(&rest, keepTTL) && !o.condition.takeExistence(&rest) {
			return errSyntax
		}
	}
	if err := o.ttl.resolve(c); err != nil {
		return err
	}
	c.Out.Flag(c.setAll(args[2:2+2*count], &o))
	return nil
}

// setAll sets every key of the pairs, or none if one of them fails the condition.
func (c *Client) setAll(pairs [][]byte, o *setOptions) (done bool) {
	for i := 0; i < len(pairs) && o.condition.kind != always; i += 2 {
		if allowed, _ := o.condition.holds(c.open(pairs[i])); !allowed {
			return false
		}
	}
	for i := 0; i < len(pairs); i += 2 {
		c.open(pairs[i]).overwriteAmongMany(pairs[i+1], &o.ttl)
	}
	return true
}

// overwriteAmongMany differs from SET in its notifications: "expire" comes before "set", and a
// time that has passed makes the key and then expires it.
func (k *key) overwriteAmongMany(text []byte, ttl *ttlOption) {
	k.setString(text)
	k.overwritten(ttl.kind != noTTL)
	if ttl.timed() {
		k.limitLife(ttl.at)
	}
	k.notify("set")
	if ttl.timed() && ttl.at <= k.engine.now {
		k.expire()
	}
}
