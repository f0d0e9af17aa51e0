package engine

import (
	"errors"
	"fmt"

	"redisim/engine/internal/deadline"
	"redisim/engine/version"
)

// The answers of TTL and its relatives when there is no time to tell.
const (
	ttlOfMissing    = -2
	ttlOfPersistent = -1
)

// expiryRule is the NX, XX, GT and LT of EXPIRE and HEXPIRE.
type expiryRule struct{ nx, xx, gt, lt bool }

var (
	errNXWithOthers = errors.New("ERR NX and XX, GT or LT options at the same time are not compatible")
	errGTWithLT     = errors.New("ERR GT and LT options at the same time are not compatible")
)

func (r *expiryRule) take(rest *words) bool {
	switch {
	case rest.take("NX"):
		r.nx = true
	case rest.take("XX"):
		r.xx = true
	case rest.take("GT"):
		r.gt = true
	case rest.take("LT"):
		r.lt = true
	default:
		return false
	}
	return true
}

// allows reports whether a deadline may be replaced. Having none counts as the latest of all.
func (r *expiryRule) allows(old, at int64) bool {
	has := old != deadline.Never
	refused := r.nx && has || r.xx && !has || r.gt && at <= old || r.lt && has && at >= old
	return !refused
}

func parseExpiryRule(rest words) (r expiryRule, err error) {
	for len(rest) > 0 {
		if !r.take(&rest) {
			return r, fmt.Errorf("ERR Unsupported option %s", beforeZero(rest[0]))
		}
	}
	if r.nx && (r.xx || r.gt || r.lt) {
		return r, errNXWithOthers
	}
	if r.gt && r.lt {
		return r, errGTWithLT
	}
	return r, nil
}

// expire makes the handler of EXPIRE, PEXPIRE, EXPIREAT or PEXPIREAT.
func expire(kind ttlKind) handler {
	return func(c *Client, args [][]byte) error {
		rule, err := parseExpiryRule(args[3:])
		if err != nil {
			return err
		}
		amount, err := parseInt(args[2])
		if err != nil {
			return err
		}
		at, fits := c.engine.expiryDeadline(kind, amount)
		if !fits {
			return c.invalidExpireTime()
		}
		k := c.open(args[1])
		allowed := k.exists() && rule.allows(k.deadline(), at)
		if allowed {
			k.expireAt(at)
		}
		c.Out.Flag(allowed)
		return nil
	}
}

// expiryDeadline is ttlKind.deadline as the version's EXPIRE works it out.
func (e *Engine) expiryDeadline(kind ttlKind, amount int64) (at int64, fits bool) {
	if at, fits = kind.deadline(amount, e.now); fits || !e.Version().Has(version.ExpiryWraps) {
		return at, fits
	}
	base, _ := kind.deadline(0, e.now)
	unit, _ := kind.deadline(1, 0)
	at = base + amount*unit
	return at, amount >= 0 && at >= 0 || amount < 0 && at-base <= 0
}

// timeToLive makes the handler of TTL, PTTL, EXPIRETIME or PEXPIRETIME.
func timeToLive(kind ttlKind) handler {
	return func(c *Client, args [][]byte) error {
		const toNearest = 500
		at, found := deadline.Never, c.lookup(args[1])
		if found != nil {
			at = c.keyspace().deadlines.When(found.Value.deadline)
		}
		c.Out.Int64(kind.answer(at, found != nil, c.engine.now, toNearest))
		return nil
	}
}

func persist(c *Client, args [][]byte) error {
	c.Out.Flag(c.open(args[1]).persist())
	return nil
}
