package generate

import (
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/syntax"
)

// kind is a use of keys: the names that it has, and the commands that fill one.
type kind struct {
	group  string
	keys   []string
	recipe []line
}

// line is a command and a syntax string that narrows it.
type line struct {
	name   string
	syntax *syntax.Node
}

func recipe(pairs ...string) (lines []line) {
	for pair := range slices.Chunk(pairs, 2) {
		lines = append(lines, line{pair[0], syntax.MustParse(pair[1])})
	}
	return lines
}

// Keys end in 1, 2 and 3 so that SORT's patterns find them from small integers.
var kinds = []*kind{
	{"string", []string{"s1", "s2", "s3"}, recipe("set", "key value")},
	{"hash", []string{"h1", "h2"}, recipe("hset", "key field value [field value ...]")},
	{"list", []string{"l1", "l2"}, recipe("rpush", "key element [element ...]")},
	{"set", []string{"e1", "e2", "e3"}, recipe("sadd", "key member [member ...]")},
	{"sorted-set", []string{"z1", "z2", "z3"}, recipe("zadd", "key score member [score member ...]")},
	{"geo", []string{"g1", "g2"}, recipe("geoadd", "key longitude latitude member [longitude latitude member ...]")},
	{"hyperloglog", []string{"p1", "p2", "p3"}, recipe("pfadd", "key element [element ...]")},
	{"bitmap", []string{"b1", "b2", "b3"}, recipe("set", "key bits")},
	{"stream", []string{"x1", "x2"}, recipe(
		"xadd", "key id field value [field value ...]",
		"xgroup create", "key group 0 MKSTREAM",
		"xreadgroup", "GROUP group consumer COUNT 2 STREAMS key new",
		"xreadgroup", "GROUP group consumer COUNT 2 STREAMS key new")},
}

// oddKeys belong to no kind. The long ones move 8.8's embstr limit.
var oddKeys = []string{"none", "键", "", "a\x00\xff\r\n", strings.Repeat("k", 20), strings.Repeat("k", 35)}

// Keys lists every key that episodes mean to use.
func Keys() []string {
	keys := slices.Clone(oddKeys)
	for _, kind := range kinds {
		keys = append(keys, kind.keys...)
	}
	return keys
}

func kindOfGroup(group string) *kind {
	if at := slices.IndexFunc(kinds, func(k *kind) bool { return k.group == group }); at >= 0 {
		return kinds[at]
	}
	return nil
}

func (e *episode) keyOf(k *kind) string {
	if e.percent(45) {
		return k.keys[0]
	}
	return pick(e.dice, k.keys...)
}

func (c *call) anyKey() string {
	own := kindOfGroup(c.command.Group)
	switch roll := c.IntN(100); {
	case c.key != "":
		return c.key
	case roll < 5:
		return pick(c.dice, oddKeys...)
	case roll < 10:
		own = pick(c.dice, kinds...)
	case strings.HasPrefix(c.command.Name, "sort"):
		own = kindOfGroup(pick(c.dice, "list", "set", "sorted-set"))
	case own == nil:
		own = c.kind
	case roll < 20 && c.keyCount > 1 && own.group == "sorted-set":
		own = kindOfGroup("set")
	case roll < 25 && c.command.Has(engine.Blocking):
		return "none"
	}
	return c.keyOf(own)
}

// populate fills a key, often to just under or over a limit of its encoding.
func (e *episode) populate(k *kind, key string) {
	size := e.between(1, 8)
	if k == e.kind && e.variety > 100 {
		size = pick(e.dice, e.between(9, 60), e.between(124, 130), e.between(508, 514), e.variety)
	}
	for _, line := range k.recipe {
		command, times, bulk := named(line.name), 1, size
		if command == nil {
			return
		}
		if line.name == "xadd" {
			times, bulk = min(size, 110), pick(e.dice, 1, 2)
		}
		for range times {
			c := e.newCall(command)
			c.key, c.bulk = key, bulk
			e.say(0, c.write(line.syntax)...)
		}
	}
}
