package engine

import (
	"cmp"
	"slices"

	"redisim/engine/internal/undo"
)

// usage is what a key remembers of its uses. Redis keeps the second of the last one; we keep its
// serial number, so that the least recently used key is plain even while the clock stands still.
// Under an LFU policy it is, as in Redis, a logarithmic counter and the minute of the last use.
type usage uint32

const (
	// counted marks a usage that holds a minute in 16 bits, above a counter in 8.
	counted usage = 1 << 31
	// firstCount keeps a new key from being the first to go.
	firstCount = 5
	maxCount   = 255
)

// useClock numbers the uses of keys, and remembers in which second each number was given out.
type useClock struct {
	last    uint64
	second  int64
	seconds []useSecond
}

type useSecond struct {
	firstUse uint64
	unix     int64
}

func (c *useClock) next(now int64) usage {
	c.last++
	if second := now / 1000; second != c.second || c.last == 1 {
		c.second, c.seconds = second, append(c.seconds, useSecond{c.last, second})
	}
	return usage(c.last) &^ counted
}

// since counts the uses of any key after this one. It wraps around, as Redis's own clock does.
func (c *useClock) since(u usage) uint64 { return uint64((usage(c.last) - u) &^ counted) }

func (c *useClock) secondOf(u usage) int64 {
	after, _ := slices.BinarySearchFunc(c.seconds, c.last-c.since(u)+1, func(s useSecond, use uint64) int {
		return cmp.Compare(s.firstUse, use)
	})
	return c.seconds[max(after-1, 0)].unix
}

func (e *Engine) firstUse() usage {
	if e.settings.policy.countsUses() {
		return e.countedUse(firstCount)
	}
	return e.uses.next(e.now)
}

func (e *Engine) minute() uint16 { return uint16(e.now / 60_000) }

func (e *Engine) countedUse(count int) usage { return counted | usage(e.minute())<<8 | usage(count) }

// touch records a use of a key.
func (e *Engine) touch(found *entry) {
	trail := e.trail
	if c := e.running.client; c != nil {
		command := e.running.command
		if c.noTouch && command.Name != "touch" || e.settings.policy.by == leastRecentlyModified && !command.Has(Write) {
			return
		}
		trail = c.trail()
	}
	if !e.settings.policy.countsUses() {
		undo.Set(trail, &found.Value.usage, e.uses.next(e.now))
		return
	}
	count := e.frequency(found.Value.usage)
	if odds := max(count-firstCount, 0)*e.settings.lfuFactor + 1; count < maxCount && e.env.Rand.IntN(odds) == 0 {
		count++
	}
	undo.Set(trail, &found.Value.usage, e.countedUse(count))
}

func (e *Engine) idleSeconds(u usage) int64 {
	if u&counted != 0 {
		return 60 * int64(e.minute()-uint16(u>>8))
	}
	return max(e.now/1000-e.uses.secondOf(u), 0)
}

// frequency gives a key's counter, less one for each lfu-decay-time in which it was not used.
func (e *Engine) frequency(u usage) int {
	count := firstCount
	if u&counted != 0 {
		count = int(u & maxCount)
	}
	if period := e.settings.lfuDecayMinutes; period > 0 {
		count -= int(e.idleSeconds(u)/60) / period
	}
	return max(count, 0)
}
