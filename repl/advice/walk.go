package advice

import (
	"bytes"
	"slices"
	"strconv"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/shape"
)

// LongWalk is the number of elements beyond which a command is worth a warning.
const LongWalk = 10_000

// Size counts the elements of a command's keys before it changes them.
type Size struct {
	known bool
	// first, least and total are of the keys that it reads. scattered counts the elements of those
	// that have an allocation for each.
	first, least, total, scattered int
}

// Measure sizes the keys of the few commands whose advice needs that.
func Measure(e *engine.Engine, db int, args [][]byte) (size Size) {
	command := engine.LookupArgs(args)
	if command == nil {
		return size
	}
	skip := 0
	switch command.Name {
	case "flushall":
		for db := range engine.Databases {
			size.total += e.KeyCount(db)
		}
		return size
	case "flushdb", "keys":
		return Size{known: true, total: e.KeyCount(db)}
	case "sunionstore", "sinterstore", "sdiffstore", "zunionstore", "zinterstore", "zdiffstore":
		skip = 1
	case "del", "setrange", "sort", "sort_ro", "lrem", "linsert", "lpos", "sunion", "sinter", "sdiff", "zunion", "zinter", "zdiff":
	default:
		return size
	}
	places := command.Keys.Places(args)
	for _, at := range places[min(skip, len(places)):min(len(places), 100)] {
		value, _ := e.Glance(db, string(args[at]))
		if !size.known {
			size.known, size.first, size.least = true, value.Len, value.Len
		}
		size.least, size.total = min(size.least, value.Len), size.total+value.Len
		if value.Encoding == shape.Hashtable || value.Encoding == shape.Skiplist || value.Encoding == shape.Linkedlist {
			size.scattered += value.Len
		}
	}
	return size
}

// walked gives a number of elements that a command has gone through at least, and a gentler way, if there is one.
func walked(x *Exchange, reply resp.Token) (elements int, instead string) {
	has := func(word string) bool {
		return slices.ContainsFunc(x.Args[1:], func(arg []byte) bool { return bytes.EqualFold(arg, []byte(word)) })
	}
	integer := func() int {
		n, _ := strconv.Atoi(string(reply.Text))
		return n
	}
	switch size := x.Before; x.Command.Name {
	case "keys":
		return max(size.total, reply.Len), "SCAN"
	case "hgetall":
		return reply.Len / 2, "HSCAN"
	case "hkeys", "hvals":
		return reply.Len, "HSCAN"
	case "smembers":
		return reply.Len, "SSCAN"
	case "del":
		return size.scattered, "UNLINK"
	case "flushdb", "flushall":
		if !has("async") {
			return size.total, x.Command.Title() + " ASYNC"
		}
	case "sunion", "sunionstore", "zunion", "zunionstore":
		return size.total, ""
	case "sinter", "sinterstore", "zinter", "zinterstore":
		return size.least, ""
	case "sdiff", "sdiffstore", "zdiff", "zdiffstore":
		return size.first, ""
	case "sort", "sort_ro":
		if !has("by") {
			return size.first, ""
		}
	case "lrem", "linsert", "lpos":
		missed := reply.Kind == resp.Null && !has("maxlen") || x.Command.Name == "linsert" && integer() == -1
		if missed || x.Command.Name == "lrem" && (integer() == 0 || string(x.Args[2]) == "0") {
			return size.first, ""
		}
	case "zremrangebyrank", "zremrangebyscore", "zremrangebylex", "zrangestore":
		return integer(), ""
	default:
		if reply.Len > LongWalk && x.Command.Keys.First > 0 {
			// RESP2 gives a score or a value as an element of its own.
			inPairs := has("withscores") || has("withvalues") || x.Command.Name == "zpopmin" || x.Command.Name == "zpopmax"
			if _, rest, _ := resp.Next(x.Reply); inPairs && resp.Kind(rest[0]) != resp.Array {
				return reply.Len / 2, ""
			}
			return reply.Len, ""
		}
	}
	return 0, ""
}

func longWalk(x *Exchange, reply resp.Token) []Note {
	elements, instead := walked(x, reply)
	if elements <= LongWalk {
		return nil
	}
	text := i18n.Text{
		EN: "%s went through %d elements; a real server serves nobody else meanwhile",
		ZH: "%s 遍历了 %d 个元素；真正的服务器在此期间无法处理其他请求",
	}.With(x.Command.Title(), elements)
	if instead != "" {
		text = i18n.Text{EN: "%s (%s avoids that)", ZH: "%s（改用 %s 可以避免）"}.With(text, instead)
	}
	return []Note{{Text: text, Topic: "long walk"}}
}
