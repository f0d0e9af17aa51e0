package difftest

import (
	"strconv"
	"strings"
	"time"

	"redisim/engine/difftest/generate"
	"redisim/engine/resp"
)

// places finds the numbers of a reply that depend on the clock.
type places func(*resp.Value) []*resp.Value

// clockRule gives the rule of a command that tells times, or nil.
func clockRule(words []string) func(*turn, *resp.Value, *resp.Value) {
	switch generate.Of(words).Name {
	case "ttl", "httl", "expiretime", "hexpiretime", "object idletime":
		return near(time.Second, everywhere)
	case "pttl", "hpttl", "pexpiretime", "hpexpiretime":
		return near(time.Millisecond, everywhere)
	case "xpending", "xreadgroup":
		return near(time.Millisecond, thirdOfFour)
	case "xinfo consumers":
		return near(time.Millisecond, func(v *resp.Value) []*resp.Value { return fields(v, "idle", "inactive") })
	case "xinfo stream":
		return alignStreamInfo
	case "time":
		return alignTime
	}
	return nil
}

// near lets two numbers differ by as much time as the episode has taken. Negative numbers are
// codes, and a time that a command named outright is exact.
func near(unit time.Duration, find places) func(*turn, *resp.Value, *resp.Value) {
	return func(t *turn, want, got *resp.Value) {
		slack := int64(time.Since(t.started)/unit) + 2
		firstNamed := generate.FixedTimes / unit.Milliseconds()
		wanted, gotten := find(want), find(got)
		for i, a := range wanted[:min(len(wanted), len(gotten))] {
			b := gotten[i]
			named := a.Int() >= firstNamed && a.Int() <= firstNamed+10_000
			if low := min(a.Int(), b.Int()); low >= 0 && max(a.Int(), b.Int())-low <= slack && !named {
				b.Text = a.Text
			}
		}
	}
}

func everywhere(v *resp.Value) (found []*resp.Value) {
	if v.Kind == resp.Int {
		return []*resp.Value{v}
	}
	for i := range v.Elements {
		found = append(found, everywhere(&v.Elements[i])...)
	}
	return found
}

// thirdOfFour finds the idle time in each record of a pending entry.
func thirdOfFour(v *resp.Value) (found []*resp.Value) {
	if len(v.Elements) == 4 && v.Elements[2].Kind == resp.Int && v.Elements[3].Kind == resp.Int {
		return []*resp.Value{&v.Elements[2]}
	}
	for i := range v.Elements {
		found = append(found, thirdOfFour(&v.Elements[i])...)
	}
	return found
}

func alignStreamInfo(t *turn, want, got *resp.Value) {
	near(time.Millisecond, func(v *resp.Value) []*resp.Value {
		found := fields(v, "seen-time", "active-time")
		for _, pending := range fields(v, "pending") {
			for _, entry := range pending.Elements {
				if n := len(entry.Elements); n > 2 {
					found = append(found, &entry.Elements[n-2])
				}
			}
		}
		return found
	})(t, want, got)
	if t.clockIDs { // The shape of the tree follows the bytes of the IDs.
		for _, count := range append(fields(want, "radix-tree-nodes"), fields(got, "radix-tree-nodes")...) {
			count.Text = "some"
		}
	}
}

func alignTime(t *turn, want, got *resp.Value) {
	if len(want.Elements) != 2 || len(got.Elements) != 2 {
		return
	}
	near(time.Second, func(v *resp.Value) []*resp.Value { return []*resp.Value{&v.Elements[0]} })(t, want, got)
	if micro := got.Elements[1].Int(); micro >= 0 && micro < 1e6 {
		got.Elements[1].Text = want.Elements[1].Text
	}
}

// maskClockIDs copies a reply, with one word for each stream ID that was made during the episode.
// Such IDs have the same order on both sides, as all others are far in the past or the future.
func (g *game) maskClockIDs(v resp.Value) resp.Value {
	if head, _, isID := strings.Cut(v.Text, "-"); isID {
		ms, _ := strconv.ParseInt(head, 10, 64)
		if ms >= g.started.UnixMilli()-1 && ms <= time.Now().UnixMilli() {
			v.Text, g.clockIDs = "now", true
		}
	}
	elements := v.Elements
	v.Elements = nil
	for _, element := range elements {
		v.Elements = append(v.Elements, g.maskClockIDs(element))
	}
	return v
}
