package generate

import (
	"slices"
	"strings"
)

// limit is a setting that decides an encoding or a layout, under a name that every version knows.
type limit struct {
	name, since string
	lowered     string // values to try
}

var limits = []limit{
	{"hash-max-ziplist-entries", "2.6", "0 1 3 4 8"},
	{"hash-max-ziplist-value", "2.6", "0 2 5 16"},
	{"zset-max-ziplist-entries", "2.6", "0 1 3 4 8"},
	{"zset-max-ziplist-value", "2.6", "0 2 5 16"},
	{"set-max-intset-entries", "2.6", "0 1 3 4 8"},
	{"set-max-listpack-entries", "7.2", "0 1 3 4 8"},
	{"set-max-listpack-value", "7.2", "0 2 5 16"},
	{"list-max-ziplist-size", "3.2", "0 1 2 3 4 5 8 16 -1 -3"},
	{"hll-sparse-max-bytes", "2.8", "0 24 40 100"},
	{"stream-node-max-entries", "5.0", "0 1 2 3 5"},
	{"stream-node-max-bytes", "5.0", "0 60 200"},
}

// Settings lists every setting that episodes change.
func Settings() []string {
	names := []string{"notify-keyspace-events", "requirepass"}
	for _, limit := range limits {
		names = append(names, limit.name)
	}
	return names
}

func (e *episode) knownLimits() []limit {
	return slices.DeleteFunc(slices.Clone(limits), func(l limit) bool { return !e.Version.Reaches(l.since) })
}

func (e *episode) lowerLimits() {
	for _, limit := range e.knownLimits() {
		if e.percent(60) {
			e.say(0, "config", "set", limit.name, pick(e.dice, strings.Fields(limit.lowered)...))
		}
	}
}

func (e *episode) eventClasses() string {
	switch {
	case e.percent(15):
		return pick(e.dice, "Kg$", "Elsh", "KEzt", "Ex", "A")
	case e.Version.Reaches("8.2"):
		return pick(e.dice, "KEA", "EAm", "EAn", "EAmnoc")
	case e.Version.Reaches("7.0"):
		return pick(e.dice, "KEA", "EAm", "EAn")
	}
	return pick(e.dice, "KEA", "EAm")
}

func (c *call) settingName() string {
	if c.percent(10) {
		return "requirepass"
	}
	return pick(c.dice, c.knownLimits()...).name
}

func (c *call) settingValue() string {
	if c.words[len(c.words)-1] == "requirepass" {
		return pick(c.dice, "", "secret")
	}
	return pick(c.dice, c.number(0, 9), c.number(0, 200), "1kb", "-1", "many")
}
