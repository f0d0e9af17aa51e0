package engine

import (
	"cmp"
	"iter"
	"math"

	"redisim/engine/version"
)

// evictionPolicy is a value of maxmemory-policy.
type evictionPolicy struct {
	// volatile spares the keys that have no time to live.
	volatile bool
	by       evictionOrder
}

type evictionOrder uint8

const (
	neverEvict evictionOrder = iota
	leastRecent
	leastFrequent
	leastRecentlyModified
	atRandom
	soonestToExpire
)

var evictionOrderNames = [...]string{"", "lru", "lfu", "lrm", "random", "ttl"}

func (p evictionPolicy) countsUses() bool { return p.by == leastFrequent }

func (p evictionPolicy) String() string {
	if p.by == neverEvict {
		return "noeviction"
	}
	return [...]string{"allkeys-", "volatile-"}[oneIf(p.volatile)] + evictionOrderNames[p.by]
}

const (
	// emptyMemory is the used_memory of an engine without keys: the tables of its databases.
	emptyMemory = Databases * 64
	// ExactEviction is the number of keys up to which eviction compares them all. Beyond it a
	// sample decides, as it always does in Redis.
	ExactEviction = 1000
)

// full reports whether the data is over its limit.
func (e *Engine) full() bool { return emptyMemory+e.memory > cmp.Or(e.settings.maxMemory, DataLimit) }

// ranksByUse reports whether eviction needs each value's own record of use, so that none can be shared.
func (e *Engine) ranksByUse() bool {
	by := e.settings.policy.by
	return e.settings.maxMemory > 0 && (by == leastRecent || by == leastFrequent)
}

// makeRoom comes before a command while the engine is full, and reports whether the command may run.
func (c *Client) makeRoom(command *Command, args [][]byte) bool {
	e := c.engine
	if e.busy != nil || e.evict() || !c.needsMemory(command, args) {
		return true
	}
	e.reportDataLimit(c)
	return false
}

// reportDataLimit tells listeners of a refusal that no maxmemory explains.
func (e *Engine) reportDataLimit(c *Client) {
	if e.settings.maxMemory == 0 && e.newEvent(OverDataLimit, c.db, nil) != nil {
		e.event.Client = c
		e.emit()
	}
}

// needsMemory reports whether a command must be refused while the data is over its limit.
// Older versions reckon that a queue takes memory too, whatever is put into it.
func (c *Client) needsMemory(command *Command, args [][]byte) bool {
	if c.transaction.open && command.Name != "exec" && c.engine.Version().Has(version.QueueNeedsMemory) {
		return command.Name != "discard" && command.Name != "quit" && command.Name != "reset"
	}
	return c.flagsOf(command, args)&DenyOOM != 0
}

// evict removes keys by the policy, and reports whether that was enough. Without maxmemory it
// removes none: real Redis would not, and DataLimit must not cost a student's data.
func (e *Engine) evict() bool {
	for e.full() && e.settings.maxMemory > 0 && e.settings.policy.by != neverEvict {
		db, found := e.victim()
		if found == nil {
			break
		}
		k := e.hold(db, found)
		k.discard(Evicted)
		k.signal(0)
		k.notifyAs(evictedClass, "evicted")
		e.stats.evictedKeys++
		e.changes++
		e.openKeys.len--
	}
	return !e.full()
}

func (e *Engine) victim() (db int, victim *entry) {
	best := int64(math.MinInt64)
	for index, d := range e.dbs {
		for found := range e.candidates(d) {
			if rank := e.evictionRank(d, found); victim == nil || rank > best {
				db, victim, best = index, found, rank
			}
		}
	}
	return db, victim
}

// candidates yields the keys of a database among which the policy chooses.
func (e *Engine) candidates(d *database) iter.Seq[*entry] {
	policy, count := e.settings.policy, d.keys.Len()
	draw := func(int) *entry { return d.keys.Random(e.env.Rand) }
	if policy.volatile {
		count, draw = d.deadlines.Len(), d.deadlines.Owner
	}
	switch {
	case policy.by == soonestToExpire:
		count = min(count, 1)
	case count > ExactEviction && policy.volatile:
		count, draw = e.sampleSize(), func(int) *entry { return d.deadlines.Owner(e.env.Rand.IntN(d.deadlines.Len())) }
	case count > ExactEviction:
		count = e.sampleSize()
	case !policy.volatile:
		return d.keys.All()
	}
	return func(yield func(*entry) bool) {
		for i := 0; i < count && yield(draw(i)); i++ {
		}
	}
}

// sampleSize makes up for the pool in which Redis keeps good candidates from earlier samples.
func (e *Engine) sampleSize() int { return 2 * e.settings.samples }

// evictionRank is highest for the key that should go first.
func (e *Engine) evictionRank(d *database, found *entry) int64 {
	u, recency := found.Value.usage, int64(e.uses.since(found.Value.usage))
	if u&counted != 0 {
		recency = 1<<31 + e.idleSeconds(u)
	}
	switch e.settings.policy.by {
	case leastFrequent:
		return int64(maxCount-e.frequency(u))<<33 + recency
	case atRandom:
		return e.env.Rand.Int64()
	case soonestToExpire:
		return -d.deadlines.When(found.Value.deadline)
	default:
		return recency
	}
}
