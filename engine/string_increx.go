package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/num"
)

var (
	errCrossedBounds   = errors.New("ERR LBOUND can't be greater than UBOUND")
	errENXAlone        = errors.New("ERR ENX flag requires an expiration")
	errStepNotInteger  = errors.New("ERR Increment is not an integer or out of range")
	errStepNotFloat    = errors.New("ERR Increment is not a valid float")
	errStepInfinite    = errors.New("ERR BYFLOAT increment cannot be Infinity")
	errCounterInfinite = errors.New("ERR value cannot be Infinity")
)

// boundedIncrement is the options of INCREX. The bounds stay text until the kind of number is known.
type boundedIncrement struct {
	stepped, fractional bool
	intStep             int64
	floatStep           num.Long
	lower, upper        [][]byte
	saturate            bool
	ttl                 ttlOption
	// onlyFirstTTL is ENX.
	onlyFirstTTL bool
}

// take reads one option. None may come twice.
func (o *boundedIncrement) take(rest *words) (err error) {
	switch {
	case !o.stepped && rest.takeBefore("BYINT", 1):
		o.stepped = true
		o.intStep, err = parseAtLeast(rest.next(), math.MinInt64, errStepNotInteger)
	case !o.stepped && rest.takeBefore("BYFLOAT", 1):
		o.stepped, o.fractional = true, true
		o.floatStep, err = parseFinite(rest.next(), errStepNotFloat, errStepInfinite)
	case o.lower == nil && rest.takeBefore("LBOUND", 1):
		o.lower = [][]byte{rest.next()}
	case o.upper == nil && rest.takeBefore("UBOUND", 1):
		o.upper = [][]byte{rest.next()}
	case !o.saturate && rest.take("SATURATE"):
		o.saturate = true
	case !o.onlyFirstTTL && rest.take("ENX"):
		o.onlyFirstTTL = true
	case o.ttl.kind != noTTL || !o.ttl.take(rest, persistTTL):
		err = errSyntax
	}
	if o.onlyFirstTTL && o.ttl.kind == persistTTL {
		return errSyntax
	}
	return err
}

// arithmetic is what INCREX needs of a kind of number.
type arithmetic[N any] struct {
	least, most N
	// malformed and overflow end the texts of errors.
	malformed, overflow string
	parse               func([]byte) (N, bool)
	read                func(*key) (N, error)
	add, subtract       func(a, b N) (result N, fits bool)
	compare             func(a, b N) int
	store               func(*key, N)
	reply               func(*Client, N)
}

func increx(c *Client, args [][]byte) error {
	o := boundedIncrement{intStep: 1}
	for rest := words(args[2:]); len(rest) > 0; {
		if err := o.take(&rest); err != nil {
			return err
		}
	}
	if o.fractional {
		return floatArithmetic().increment(c, args[1], o.floatStep, &o)
	}
	return intArithmetic().increment(c, args[1], o.intStep, &o)
}

func (a arithmetic[N]) increment(c *Client, name []byte, step N, o *boundedIncrement) error {
	if err := a.narrow(o); err != nil {
		return err
	}
	if o.onlyFirstTTL && !o.ttl.timed() {
		return errENXAlone
	}
	if err := o.ttl.resolve(c); err != nil {
		return err
	}
	k := c.open(name)
	old, err := a.read(k)
	if err != nil {
		return err
	}
	value, within := a.bound(old, step)
	if !within && !o.saturate {
		var zero N
		a.replyWith(c, old, zero)
		return nil
	}
	change, fits := a.subtract(value, old)
	if !fits {
		return errors.New("ERR applied increment would " + a.overflow)
	}
	a.replyWith(c, value, change)
	o.commit(k, func() { a.store(k, value) })
	return nil
}

// narrow replaces the extremes of the kind of number with the bounds that were given.
func (a *arithmetic[N]) narrow(o *boundedIncrement) error {
	for _, bound := range []struct {
		name  string
		given [][]byte
		value *N
	}{{"LBOUND", o.lower, &a.least}, {"UBOUND", o.upper, &a.most}} {
		for _, text := range bound.given {
			var ok bool
			if *bound.value, ok = a.parse(text); !ok {
				return fmt.Errorf("ERR %s is not %s", bound.name, a.malformed)
			}
		}
	}
	if a.compare(a.least, a.most) > 0 {
		return errCrossedBounds
	}
	return nil
}

// bound gives the sum, or the bound that it passes.
func (a *arithmetic[N]) bound(old, step N) (value N, within bool) {
	var zero N
	sum, fits := a.add(old, step)
	switch {
	case !fits && a.compare(step, zero) > 0 || fits && a.compare(sum, a.most) > 0:
		return a.most, false
	case !fits || a.compare(sum, a.least) < 0:
		return a.least, false
	}
	return sum, true
}

func (a *arithmetic[N]) replyWith(c *Client, value, change N) {
	c.Out.Array(2)
	a.reply(c, value)
	a.reply(c, change)
}

func (o *boundedIncrement) commit(k *key, store func()) {
	if o.onlyFirstTTL && k.deadline() != deadline.Never {
		o.ttl.kind = noTTL
	}
	if o.ttl.timed() && o.ttl.at <= k.engine.now {
		k.remove()
		return
	}
	store()
	o.ttl.finish(k)
}

func intArithmetic() arithmetic[int64] {
	return arithmetic[int64]{
		least: math.MinInt64, most: math.MaxInt64, malformed: "an integer or out of range", overflow: "overflow",
		parse: num.ParseInt, read: (*key).integer, add: num.AddInts, compare: cmp.Compare[int64],
		subtract: func(a, b int64) (int64, bool) { return a - b, (a-b < a) == (b > 0) },
		reply:    func(c *Client, n int64) { c.Out.Int64(n) },
		store: func(k *key, n int64) {
			k.setInt(n)
			k.changedAs("incrby", 1)
		},
	}
}

func floatArithmetic() arithmetic[num.Long] {
	add := func(a, b num.Long) (num.Long, bool) { return a.Add(b), a.Add(b).IsFinite() }
	return arithmetic[num.Long]{
		least: num.MaxLong().Negated(), most: num.MaxLong(), malformed: "a valid float", overflow: "be Infinity",
		parse: num.ParseLong, add: add, compare: num.Long.Compare,
		subtract: func(a, b num.Long) (num.Long, bool) { return add(a, b.Negated()) },
		reply:    func(c *Client, x num.Long) { c.Out.Double(x.Append(nil)) },
		read: func(k *key) (num.Long, error) {
			x, err := k.float()
			if err == nil && !x.IsFinite() {
				return x, errCounterInfinite
			}
			return x, err
		},
		store: func(k *key, x num.Long) {
			k.setText(x.Append(nil))
			k.changedAs("incrbyfloat", 1)
		},
	}
}
