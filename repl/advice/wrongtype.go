package advice

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/syntax"
	"redisim/repl/typed"
)

// job is something that several types can do, each with a command of its own.
type job struct {
	// commands are all that ask for it.
	commands string
	// The command of each type, with KEY for the key.
	string, hash, list, set, zset, stream string
}

func jobs() []job {
	return []job{
		{"strlen hlen llen scard zcard xlen", "STRLEN KEY", "HLEN KEY", "LLEN KEY", "SCARD KEY", "ZCARD KEY", "XLEN KEY"},
		{
			"append hset hmset hsetnx lpush rpush lpushx rpushx sadd zadd geoadd pfadd xadd",
			"", "HSET KEY field value", "RPUSH KEY element", "SADD KEY member", "ZADD KEY score member", "XADD KEY * field value",
		},
		{"hdel lrem srem zrem xdel", "", "HDEL KEY field", "LREM KEY count element", "SREM KEY member", "ZREM KEY member", "XDEL KEY id"},
		{"lpop rpop spop zpopmin zpopmax", "", "", "LPOP KEY", "SPOP KEY", "ZPOPMIN KEY", ""},
		{"hexists sismember lpos", "", "HEXISTS KEY field", "LPOS KEY element", "SISMEMBER KEY member", "ZSCORE KEY member", ""},
		{
			"incr incrby decr decrby incrbyfloat hincrby hincrbyfloat zincrby",
			"INCRBY KEY increment", "HINCRBY KEY field increment", "", "", "ZINCRBY KEY increment member", "",
		},
	}
}

func (j job) commandOf(kind shape.Type) string {
	return map[shape.Type]string{
		shape.String: j.string, shape.Hash: j.hash, shape.List: j.list, shape.Set: j.set, shape.ZSet: j.zset, shape.Stream: j.stream,
	}[kind]
}

// counterpart gives the command that does the same for another type, or else the one that reads it.
func (s *scene) counterpart(key string, kind shape.Type) string {
	read := job{"", "GET KEY", "HGETALL KEY", "LRANGE KEY 0 -1", "SMEMBERS KEY", "ZRANGE KEY 0 -1 WITHSCORES", "XRANGE KEY - +"}
	command := read.commandOf(kind)
	for _, j := range jobs() {
		if slices.Contains(strings.Fields(j.commands), s.Command.Name) {
			command = cmp.Or(j.commandOf(kind), command)
		}
	}
	if s.isHyperLogLog(key) {
		command = "PFCOUNT KEY"
	}
	return strings.Replace(command, "KEY", s.name(key), 1)
}

func (s *scene) isHyperLogLog(key string) bool {
	return bytes.HasPrefix(s.Engine.PeekString(s.DB, key), []byte("HYLL"))
}

func (s *scene) wrongType() []Note {
	if !s.says("WRONGTYPE", "The specified keys must contain string") {
		return nil
	}
	for _, key := range slices.Concat(s.keys(), s.call().All((*syntax.Node).IsDestination)) {
		facts, exists := s.glance(key)
		switch {
		case !exists:
		case !s.accepts(facts.Type):
			return note(i18n.Text{
				EN: "%s is a %s, which %s does not work on: try %s, or DEL %[1]s to drop it and reuse the name",
				ZH: "%s 的类型是 %s，不能用 %s：可以用 %s，或者先 DEL %[1]s 删掉它再使用这个键名",
			}, s.name(key), facts.Type, s.Command.Title(), s.counterpart(key, facts.Type))
		case s.Command.Group == "hyperloglog" && !s.isHyperLogLog(key):
			return note(i18n.Text{
				EN: "%s is an ordinary string, not one that PFADD made: try GET %[1]s, or DEL %[1]s to drop it and reuse the name",
				ZH: "%s 是普通字符串，不是 PFADD 创建的：可以用 GET %[1]s，或者先 DEL %[1]s 删掉它再使用这个键名",
			}, s.name(key))
		}
	}
	return nil
}

// accepts reports whether the command can read a key of a type.
func (s *scene) accepts(kind shape.Type) bool {
	wanted := typed.TypeFor(s.Command)
	switch {
	case strings.HasPrefix(s.Command.Name, "sort"):
		return kind == shape.List || kind == shape.Set || kind == shape.ZSet
	case s.combinesScores() && kind == shape.Set:
		return true
	}
	return wanted == "" || kind == wanted
}

func (s *scene) combinesScores() bool {
	name := s.Command.Name
	return strings.HasPrefix(name, "zunion") || strings.HasPrefix(name, "zinter") || strings.HasPrefix(name, "zdiff")
}
