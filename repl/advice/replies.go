package advice

import (
	"bytes"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/shape"
)

// explainReply gives the notes about a reply that is no error.
func (s *scene) explainReply() []Note {
	if s.foundNothing() {
		if notes := firstOf(s.missedKey, s.missedMember); notes != nil {
			return mistake(notes)
		}
	}
	switch s.Command.Group {
	case "generic":
		return s.keyReply()
	case "string":
		return s.stringReply()
	case "hash":
		return s.hashReply()
	case "list":
		return s.listReply()
	case "set":
		return s.setReply()
	case "sorted-set":
		return s.sortedSetReply()
	case "geo":
		return s.geoReply()
	case "hyperloglog", "bitmap":
		return s.packedReply()
	case "stream":
		return s.streamReply()
	}
	return s.otherReply()
}

// foundNothing reports whether the reply is one that a missing key or member gives.
func (s *scene) foundNothing() bool {
	if s.Command.Keys.First == 0 && !s.Command.Keys.Movable() || s.Command.Group == "scripting" {
		return false
	}
	switch s.Command.Name {
	case "mget", "hmget", "zmscore", "geopos", "geohash":
		head := s.Reply[:min(len(s.Reply), maxWord)]
		return bytes.Contains(head, []byte("-1\r\n")) || bytes.Contains(head, []byte("\n_\r\n"))
	case "ttl", "pttl", "expiretime", "pexpiretime":
		return s.is("-2")
	case "linsert":
		return s.is("-1") || s.is("0")
	case "type":
		return string(s.first.Text) == "none"
	case "getdel", "lpop", "rpop", "spop", "lmove", "rpoplpush", "blmove", "brpoplpush", "hgetdel":
		return s.isNil() // an empty string may be what they have just removed
	case "hset", "hsetnx", "sadd", "zadd", "geoadd", "hincrby", "setbit", "sort":
		return false
	}
	return s.isNil() || s.isEmpty() || s.is("0")
}

func (s *scene) keyReply() []Note {
	switch s.Command.Name {
	case "ttl", "pttl", "expiretime", "pexpiretime":
		if s.is("-2") {
			return note(i18n.Text{EN: "-2: there is no such key; it never was, or expired, or was deleted", ZH: "-2 表示键不存在：可能从未创建，也可能已过期或被删除"})
		}
		return noteIf(s.is("-1"), i18n.Text{EN: "-1: the key is there, and has no time to live", ZH: "-1 表示键存在，但没有设置过期时间"})
	case "expire", "pexpire", "expireat", "pexpireat":
		return s.expiry()
	case "persist":
		_, exists := s.subject()
		return noteIf(s.is("0") && exists, i18n.Text{EN: "0: the key had no time to live", ZH: "0 表示这个键本来就没有过期时间"})
	case "renamenx", "move", "copy":
		_, exists := s.subject()
		return noteIf(s.is("0") && exists, i18n.Text{EN: "0: the destination exists, so nothing was done", ZH: "0 表示目标键已存在，所以没有执行"})
	case "type":
		return noteIf(s.isHyperLogLog(s.arg(1)), i18n.Text{EN: "a HyperLogLog is stored as a string", ZH: "HyperLogLog 是以字符串的形式存储的"})
	case "keys":
		if s.isEmpty() {
			return s.missedPattern()
		}
	case "scan":
		return s.scanReply()
	}
	return nil
}

func (s *scene) expiry() []Note {
	_, exists := s.subject()
	switch {
	case exists:
		return noteIf(s.is("0") && len(s.Args) > 3, i18n.Text{EN: "0: the condition did not hold, so nothing changed", ZH: "0 表示条件不成立，过期时间没有改变"})
	case s.is("0"):
		return note(i18n.Text{EN: "0: there is no such key; set it first, and then its time", ZH: "0 表示键不存在；要先写入键，再设置过期时间"})
	case strings.HasSuffix(s.Command.Name, "at"):
		return note(i18n.Text{
			EN: "that moment, counted from 1970, has passed, so the key went at once; EXPIRE counts from now",
			ZH: "这个时间戳（从 1970 年算起）已经过去，所以键被立即删除；从现在算起请用 EXPIRE",
		})
	}
	return noteIf(s.number(2) <= 0, i18n.Text{
		EN: "a time of 0 or less deletes the key at once; PERSIST is what ends a time to live",
		ZH: "时间小于等于 0 会立即删除键；取消过期时间要用 PERSIST",
	})
}

// scanReply explains a page that is empty, or longer than was asked for.
func (s *scene) scanReply() []Note {
	_, rest, _ := resp.Next(s.Reply)
	cursor, rest, _ := resp.Next(rest)
	page, _, _ := resp.Next(rest)
	if string(cursor.Text) != "0" {
		return noteIf(page.Len == 0, i18n.Text{
			EN: "an empty page is not the end: go on with the new cursor until it is 0",
			ZH: "这一批为空并不表示结束：请用新的游标继续，直到游标为 0",
		})
	}
	if s.Command.Name == "scan" {
		if page.Len == 0 {
			return s.missedPattern()
		}
		return nil
	}
	value, _ := s.subject()
	count := s.call().Arg("count")
	isCompact := value.Encoding != shape.Hashtable && value.Encoding != shape.Skiplist
	if count == "" || !isCompact || int64(value.Len) <= atoi(count) {
		return nil
	}
	return note(i18n.Text{EN: "in the encoding %s a value is scanned in one step, whatever COUNT says", ZH: "%s 编码的值会一次扫描完，COUNT 不起作用"}, value.Encoding)
}

func (s *scene) otherReply() []Note {
	switch s.Command.Name {
	case "publish":
		return noteIf(s.is("0"), i18n.Text{EN: "0: nobody is subscribed, and a message is not kept for later", ZH: "0 表示没有订阅者；消息不会保留给之后的订阅者"})
	case "exec":
		if s.isNil() {
			return note(i18n.Text{EN: "a watched key changed after WATCH, so none of the transaction ran", ZH: "被 WATCH 的键发生了变化，所以整个事务都没有执行"})
		}
		return noteIf(s.first.Len > 1 && s.holds(resp.Error), i18n.Text{
			EN: "an error does not stop a transaction or undo it: the other commands ran",
			ZH: "某条命令出错不会中止事务，也不会回滚：其他命令照常执行了",
		})
	case "config|get":
		if s.isEmpty() {
			return s.unknownSetting()
		}
	}
	return nil
}

// holds reports whether there is a reply of some kind near the start of an array.
func (s *scene) holds(kind resp.Kind) bool {
	rest := s.Reply
	for range 1000 {
		token, after, err := resp.Next(rest)
		if rest = after; err != nil || token.Kind == kind {
			return err == nil
		}
	}
	return false
}
