package generate

import (
	"crypto/sha1" //nolint:gosec // Redis names scripts by their SHA-1.
	"fmt"
	"strconv"
	"strings"
)

// maker writes one argument.
type maker func(*call) string

// makers holds a maker for each argument name of the table. A name may have a command, a group
// or the token before it in front, and the most particular row wins.
var makers = spread(map[string]maker{
	"key, key1, key2, newkey, source, destination, src, dst, destkey, sourcekey": (*call).anyKey,

	"member, member1, member2, field, element, pivot": (*call).member,
	"value, message, arg, ifeq-value, ifne-value":     (*call).text,
	"ifdeq-digest, ifdne-digest":                      (*call).digest,
	"bits":                                            (*call).bits,
	"float, weight, incrbyfloat increment, hincrbyfloat increment":          (*call).float,
	"score, zincrby increment":                                              (*call).score,
	"increment, decrement, integer, lowerbound, upperbound, bitfield value": integers(-20, 300),

	"count, limit, len, num-matches, min-match-len, entries-read":                     integers(0, 5),
	"rank, lrem count, srandmember count, hrandfield count, zrandmember count":        (*call).position,
	"start, stop, end, index, LIMIT offset, offset count":                             (*call).position,
	"spop count, lpop count, rpop count, zpopmin count, zpopmax count, entries-added": (*call).amount,
	"offset":                           (*call).offset,
	"bit, setbit value":                integers(0, 1),
	"db, destination-db, select index": oneOf("0", "0", "0", "1", "1", "15", "16"),
	"index1, index2":                   oneOf("0", "1", "1", "16"),
	"cursor":                           oneOf("0", "0", "0", "0", "0", "3", "-1"),
	"encoding":                         oneOf("u1", "u4", "i5", "u8", "i8", "u16", "i32", "u63", "i64", "i1", "u64", "I8", "i0"),

	"min, zrange start": func(c *call) string { return c.bound(c.has("REV")) },
	"max, zrange stop":  func(c *call) string { return c.bound(!c.has("REV")) },

	"seconds":                       func(c *call) string { return c.orOdd(strconv.Itoa(c.span()/1000), edgeIntegers...) },
	"milliseconds, ms":              func(c *call) string { return c.orOdd(strconv.Itoa(c.span()), edgeIntegers...) },
	"unix-time-seconds":             func(c *call) string { return c.orOdd(strconv.Itoa(c.moment()/1000), edgeIntegers...) },
	"unix-time-milliseconds":        func(c *call) string { return c.orOdd(strconv.Itoa(c.moment()), edgeIntegers...) },
	"pexpire milliseconds":          func(c *call) string { return c.orOdd(strconv.Itoa(c.span()), BriefMilliseconds, "0", "-1") },
	"timeout":                       func(c *call) string { return c.orOdd("0", BriefSeconds, "-1", "5000.5", "1e100", "inf") },
	"BLOCK milliseconds":            func(c *call) string { return c.orOdd("0", BriefMilliseconds, "-1", "5000000", "1.5") },
	"min-idle-time":                 func(c *call) string { return pick(c.dice, "0", "0", "-1", strconv.Itoa(c.span())) },
	"CLAIM min-idle-time":           func(c *call) string { return strconv.Itoa(pick(c.dice, leastSpan, c.span())) },
	"xclaim unix-time-milliseconds": func(c *call) string { return strconv.Itoa(pick(c.dice, 0, 1000, c.span())) },

	"longitude":             func(c *call) string { return c.degrees(c.east, 180) },
	"latitude":              func(c *call) string { return c.degrees(c.north, 85.05) },
	"radius, width, height": (*call).distance,

	"xadd id, last-id":                   (*call).newID,
	"id, lastid, max-deleted-id":         (*call).knownID,
	"stream start":                       func(c *call) string { return c.idBound("-") },
	"stream end":                         func(c *call) string { return c.idBound("+") },
	"xread id":                           func(c *call) string { return pick(c.dice, "0", "$", "$", "+", c.knownID()) },
	"xreadgroup id":                      func(c *call) string { return pick(c.dice, ">", ">", ">", "0", c.knownID()) },
	"threshold":                          (*call).threshold,
	"new":                                oneOf(">"),
	"group":                              oneOf("one", "one", "one", "one", "one", "组"),
	"consumer":                           oneOf("ann", "ann", "bob", "小王", ""),
	"pid, iid":                           oneOf("p", "q", "r"),
	"channel, shardchannel":              oneOf("news", "news", "news.a", "频道", ""),
	"pubsub pattern":                     oneOf("news*", "n?ws", "*", "news", "频*", "news.[a-c]"),
	"pattern":                            oneOf("*", "*", "?", "?1", "[a-h]*", "[^a]*", "*1*", "a", `\a`, "[", "[b-a]", "", "李*", "**?"),
	"sort pattern, sort_ro pattern":      oneOf("s*", "s*", "h*->a", "h*->1", "#", "nosort", "h*->", "l*", "*"),
	"type":                               oneOf("string", "hash", "list", "SET", "zset", "stream", "none"),
	"protover":                           oneOf("2", "3", "3", "4"),
	"username":                           oneOf("default", "default", "ann"),
	"password":                           oneOf("secret", "secret", "guess"),
	"clientname, connection-name":        oneOf("app", "worker-1", "", "a b", "名"),
	"libname, libver":                    oneOf("lib", "1.0", "a b"),
	"parameter":                          (*call).settingName,
	"parameter value":                    (*call).settingValue,
	"script":                             oneOf(scripts...),
	"sha1":                               func(c *call) string { return fmt.Sprintf("%x", sha1.Sum([]byte(pick(c.dice, scripts...)))) }, //nolint:gosec // As above.
	"function-code":                      oneOf(libraries...),
	"function":                           oneOf("echo", "bump", "peek", "none"),
	"library-name, library-name-pattern": oneOf("tools", "tools", "t*", "none"),
})

func spread(rows map[string]maker) map[string]maker {
	each := map[string]maker{}
	for names, row := range rows {
		for name := range strings.SplitSeq(names, ", ") {
			each[name] = row
		}
	}
	return each
}

func oneOf(words ...string) maker { return func(c *call) string { return pick(c.dice, words...) } }

func integers(low, high int) maker { return func(c *call) string { return c.integer(low, high) } }

func makerFor(command *Command, previous, name string) maker {
	for _, context := range []string{previous, command.Name, command.Group} {
		if row := makers[context+" "+name]; row != nil {
			return row
		}
	}
	return makers[name]
}

func (c *call) value(previous, name string) string {
	if row := makerFor(c.command, previous, name); row != nil {
		return row(c)
	}
	return c.text()
}

func (c *call) position() string { return c.integer(-c.reach(), c.reach()) }

func (c *call) amount() string { return c.integer(0, c.reach()) }

func (c *call) offset() string {
	offset := c.integer(0, pick(c.dice, 7, 20, 20, 70, 600))
	if strings.HasPrefix(c.command.Name, "bitfield") && c.percent(30) {
		return "#" + offset
	}
	return offset
}

func (c *call) score() string {
	if c.flat {
		return "0"
	}
	return c.float()
}

// digest is sometimes that of the value "v".
func (c *call) digest() string {
	return pick(c.dice, "f7042be43fb80714", "F7042BE43FB80714", "0000000000000000", "abc")
}

// bound is one end of a range of a sorted set, by rank, score or name.
func (c *call) bound(upper bool) string {
	name, sign := c.command.Name, "-"
	if upper {
		sign = "+"
	}
	switch {
	case c.has("BYLEX") || strings.Contains(name, "lex"):
		return pick(c.dice, sign, "["+c.member(), "("+c.member())
	case c.has("BYSCORE") || strings.Contains(name, "score") || name == "zcount":
		return pick(c.dice, sign+"inf", c.float(), "("+c.float())
	}
	return c.position()
}

func (c *call) idBound(open string) string {
	id := c.knownID()
	return pick(c.dice, open, open, open, id, "("+id, strings.Split(id, "-")[0])
}

func (c *call) threshold() string {
	if c.has("MINID") {
		return c.knownID()
	}
	return c.integer(0, 2*c.reach())
}
