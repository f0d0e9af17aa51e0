package engine

import (
	"math"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/num"
)

// lastDeadline stands for the greatest time that a command can name, since that value means never.
const lastDeadline = deadline.Never - 1

// ttlKind is one of the options that say what becomes of a time to live.
type ttlKind uint8

const (
	noTTL ttlKind = iota
	inSeconds
	inMillis
	atSeconds
	atMillis
	keepTTL
	persistTTL
)

var ttlWords = [...]string{
	inSeconds: "EX", inMillis: "PX", atSeconds: "EXAT", atMillis: "PXAT", keepTTL: "KEEPTTL", persistTTL: "PERSIST",
}

// deadline turns an amount of this kind into a time, unless that overflows.
func (kind ttlKind) deadline(amount, now int64) (at int64, fits bool) {
	if kind == inSeconds || kind == atSeconds {
		if amount > math.MaxInt64/1000 || amount < math.MinInt64/1000 {
			return 0, false
		}
		amount *= 1000
	}
	if kind == atSeconds || kind == atMillis {
		return amount, true
	}
	return num.AddInts(now, amount)
}

// answer is what TTL and its relatives say of a deadline, in this kind's unit. Seconds are cut
// after adding so many milliseconds for rounding.
func (kind ttlKind) answer(at int64, found bool, now, rounding int64) int64 {
	if !found {
		return ttlOfMissing
	}
	switch at {
	case deadline.Never:
		return ttlOfPersistent
	case lastDeadline:
		at = math.MaxInt64
	}
	if kind == inSeconds || kind == inMillis {
		at -= now
	}
	if kind == inSeconds || kind == atSeconds {
		return at/1000 + (at%1000+rounding)/1000
	}
	return at
}

// ttlOption is a ttlKind as a command such as SET got it.
type ttlOption struct {
	kind   ttlKind
	amount []byte
	// at is the deadline, once resolve has worked it out.
	at int64
}

// take reads EX, PX, EXAT, PXAT or the command's bare word, unless another of them has been read.
func (o *ttlOption) take(rest *words, bare ttlKind) bool {
	for kind := inSeconds; kind <= atMillis; kind++ {
		if (o.kind == noTTL || o.kind == kind) && rest.takeBefore(ttlWords[kind], 1) {
			o.kind, o.amount = kind, rest.next()
			return true
		}
	}
	if o.timed() || !rest.take(ttlWords[bare]) {
		return false
	}
	o.kind = bare
	return true
}

func (o *ttlOption) timed() bool { return inSeconds <= o.kind && o.kind <= atMillis }

// resolve checks the amount, which must be positive.
func (o *ttlOption) resolve(c *Client) error {
	if !o.timed() {
		return nil
	}
	amount, err := parseInt(o.amount)
	if err != nil {
		return err
	}
	at, fits := o.kind.deadline(amount, c.engine.now)
	if amount <= 0 || !fits {
		return c.invalidExpireTime()
	}
	o.at = at
	return nil
}

func (o *ttlOption) apply(k *key) {
	if o.timed() {
		k.expireAt(o.at)
	} else if o.kind == persistTTL {
		k.persist()
	}
}

// finish is apply after a write of the value, which Redis counts together with it.
func (o *ttlOption) finish(k *key) {
	if !o.timed() {
		o.apply(k)
	} else if k.limitLife(o.at); o.at <= k.engine.now {
		k.expire()
	}
}
