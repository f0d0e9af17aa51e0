package engine

import (
	"errors"
	"math"

	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var (
	errOverflow          = errors.New("ERR increment or decrement would overflow")
	errDecrementOverflow = errors.New("ERR decrement would overflow")
	errNotFinite         = errors.New("ERR increment would produce NaN or Infinity")
)

func incr(c *Client, args [][]byte) error { return c.increment(args[1], 1) }

func decr(c *Client, args [][]byte) error { return c.increment(args[1], -1) }

func incrby(c *Client, args [][]byte) error {
	by, err := parseInt(args[2])
	if err != nil {
		return err
	}
	return c.increment(args[1], by)
}

func decrby(c *Client, args [][]byte) error {
	by, err := parseInt(args[2])
	if err != nil {
		return err
	}
	return c.decrement(args[1], by)
}

func (c *Client) decrement(name []byte, by int64) error {
	if by == math.MinInt64 && !c.engine.Version().Has(version.DecrementWraps) {
		return errDecrementOverflow
	}
	return c.increment(name, -by)
}

func (c *Client) increment(name []byte, by int64) error {
	k := c.open(name)
	n, err := k.integer()
	if err != nil {
		return err
	}
	sum, fits := num.AddInts(n, by)
	if !fits {
		return errOverflow
	}
	k.setInt(sum)
	k.changedAs("incrby", 1)
	c.Out.Int64(sum)
	return nil
}

func incrbyfloat(c *Client, args [][]byte) error {
	k := c.open(args[1])
	x, err := k.float()
	if err != nil {
		return err
	}
	by, ok := num.ParseLong(args[2])
	if !ok {
		return errNotFloat
	}
	sum, err := c.printFloat(x.Add(by))
	if err != nil {
		return err
	}
	k.setText(sum)
	k.changed(1)
	c.Out.Bulk(sum)
	return nil
}

// parseFinite reads a counter's step.
func parseFinite(arg []byte, malformed, infinite error) (num.Long, error) {
	x, ok := num.ParseLong(arg)
	if !ok {
		return x, malformed
	}
	if !x.IsFinite() {
		return x, infinite
	}
	return x, nil
}

// printFloat gives the text of a counter's new value, which holds until the next command.
func (c *Client) printFloat(x num.Long) ([]byte, error) {
	if !x.IsFinite() {
		return nil, errNotFinite
	}
	return x.Append(c.engine.digits[:0]), nil
}

// integer reads the key's string as a counter. A missing key is 0.
func (k *key) integer() (int64, error) {
	if short, ok := k.value.(*types.ShortString); ok {
		if n, ok := short.Int(); ok {
			return n, nil
		}
	}
	text, err := k.text()
	if err != nil || !k.exists() {
		return 0, err
	}
	return parseInt(text)
}

// float is integer for a counter with a fraction.
func (k *key) float() (num.Long, error) {
	text, err := k.text()
	if err != nil || !k.exists() {
		return num.Long{}, err
	}
	x, ok := num.ParseLong(text)
	if !ok {
		return x, errNotFloat
	}
	return x, nil
}
