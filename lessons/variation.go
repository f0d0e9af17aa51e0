package lessons

import (
	"context"
	"slices"
	"strings"
	"time"

	"redisim/engine/resp"
)

// A reply that real Redis may give differently is found by replaying the lesson with other seeds and
// at other times. A choice between two elements escapes all the probes once in 4096 lessons.
const probes = 12

// probe opens a console for the nth of these replays.
func (l *Lesson) probe(open Opener, n int) Console {
	start := l.start()
	start.Seed += uint64(n + 1)
	start.Time = start.Time.Add(time.Duration(n+1) * (100*24*time.Hour + 1234*time.Millisecond))
	return open(start)
}

// variation gives the strictest rule under which two results of the command agree.
func (c *Command) variation(first, second Result) Match {
	a, b := first.transcript(), second.transcript()
	switch {
	case slices.Equal(a, b):
		return Exact
	case slices.Equal(unordered(c.Text, a), unordered(c.Text, b)):
		return AnyOrder
	}
	return Varies
}

// usesChance reports whether the command may draw on chance, hash order or the clock.
func (c *Command) usesChance() bool {
	return c.is("spop", "srandmember", "hrandfield", "zrandmember", "randomkey", "scan", "sscan", "hscan", "zscan",
		"time", "expireat", "pexpireat", "expiretime", "pexpiretime", "hexpiretime", "hpexpiretime") ||
		c.is("xadd") && strings.Contains(c.Text, " * ")
}

// dependsOnServer finds the replies that the probes cannot: those that count the real time that
// passes between commands, and those that describe the server itself.
func (c *Command) dependsOnServer(result Result) bool {
	value := result.last().Value
	switch {
	case value.Kind == resp.Error || value.Kind == resp.Null || value.Text == "QUEUED":
		return false
	case c.is("ttl", "pttl", "httl", "hpttl"):
		return slices.ContainsFunc(leaves(value), func(v resp.Value) bool { return v.Int() > 0 })
	case c.is("xpending", "xinfo consumers"):
		return len(value.Elements) > 0 && value.Elements[0].Kind.IsAggregate()
	case c.is("xinfo stream"):
		return strings.Contains(strings.ToLower(c.Text), " full")
	}
	return c.is("memory", "info", "hello", "lastsave", "client id", "client info", "client list",
		"object idletime", "object freq")
}

func (l *Lesson) predictionVaries(ctx context.Context, open Opener, step *Step, truth Result) bool {
	e := step.Exercise
	for n := range probes {
		if e.asked().variation(truth, l.try(ctx, l.probe(open, n), step, e.Commands).last()) == Varies {
			return true
		}
	}
	return false
}
