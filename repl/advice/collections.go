package advice

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/shape"
	"redisim/repl/narrate"
)

func (s *scene) hashReply() []Note {
	switch s.Command.Name {
	case "hset":
		return noteIf(s.is("0"), i18n.Text{EN: "0 is no failure: HSET counts only new fields, and the value was set", ZH: "0 不表示失败：HSET 只统计新增的字段，值已经写入"})
	case "hsetnx":
		return noteIf(s.is("0"), i18n.Text{EN: "0: the field exists, so it was not set", ZH: "0 表示字段已存在，所以没有写入"})
	case "hincrbyfloat":
		return s.rounding()
	case "hrandfield":
		return s.repeats()
	case "hscan":
		return s.scanReply()
	}
	return nil
}

func (s *scene) listReply() []Note {
	switch s.Command.Name {
	case "rpush":
		return s.commas()
	case "lpush":
		return firstOf(s.commas, func() []Note {
			return noteIf(len(s.Args) > 3, i18n.Text{EN: "each element goes to the head in turn, so the last one is now first", ZH: "元素是依次插到头部的，所以最后一个现在排在最前面"})
		})
	case "lpushx", "rpushx":
		return noteIf(s.is("0"), i18n.Text{EN: "0: this command adds only to a list that exists", ZH: "0 表示列表不存在；这个命令只向已有的列表添加元素"})
	case "linsert":
		if s.is("-1") {
			return note(i18n.Text{EN: "-1: the list has no element %s; the pivot is an element, not an index", ZH: "-1 表示列表里没有元素 %s；pivot 是元素的值，不是下标"}, s.name(s.arg(3)))
		}
		return noteIf(s.is("0"), i18n.Text{EN: "0: there is no such list, and LINSERT makes none", ZH: "0 表示列表不存在；LINSERT 不会创建列表"})
	case "lindex":
		if s.isNil() {
			return s.indexes()
		}
	case "lrange":
		if s.isEmpty() {
			return s.emptyRange()
		}
	}
	return nil
}

func (s *scene) setReply() []Note {
	switch s.Command.Name {
	case "sadd":
		if s.is("0") {
			return note(i18n.Text{EN: "0: nothing was new, and a set holds each member once", ZH: "0 表示没有新成员：集合里的成员不会重复"})
		}
		return s.commas()
	case "srandmember":
		return s.repeats()
	case "sinter":
		return s.emptyIntersection()
	case "sscan":
		return s.scanReply()
	}
	return nil
}

func (s *scene) sortedSetReply() []Note {
	switch name := s.Command.Name; {
	case name == "zadd":
		return s.noneAdded()
	case name == "zscore", name == "zincrby":
		return s.rounding()
	case name == "zrandmember":
		return s.repeats()
	case name == "zscan":
		return s.scanReply()
	case name == "zrem":
		return noteIf(len(s.Args) == 4 && s.is("1") && isFloat(s.arg(2)) && !isFloat(s.arg(3)), i18n.Text{
			EN: "ZREM takes only members, so the number was read as a member's name too", ZH: "ZREM 只需要写成员，这里的数字也被当成了成员名",
		})
	case s.combinesScores():
		return firstOf(s.emptyIntersection, s.setAmongScores)
	case strings.Contains(name, "range") || name == "zcount":
		if name != "zrangestore" && (s.isEmpty() || s.is("0")) {
			return s.emptyScoreRange()
		}
	}
	return nil
}

func (s *scene) geoReply() []Note {
	switch s.Command.Name {
	case "geoadd":
		return s.noneAdded()
	case "geodist":
		if s.isNil() {
			return note(i18n.Text{EN: "(nil): one of the two members is not in the key", ZH: "(nil) 表示两个成员中至少有一个不存在"})
		}
		return noteIf(len(s.Args) == 4, i18n.Text{EN: "the distance is in metres; add km for kilometres", ZH: "距离的单位是米；在末尾加上 km 则以千米为单位"})
	case "geopos":
		return noteIf(s.holds(resp.Bulk), i18n.Text{
			EN: "a position is kept as a 52-bit geohash, so it comes back slightly changed", ZH: "位置以 52 位 geohash 保存，所以读出的坐标与写入的略有差别",
		})
	}
	return nil
}

// noneAdded explains the 0 of ZADD and GEOADD.
func (s *scene) noneAdded() []Note {
	if !s.is("0") {
		return nil
	}
	switch call := s.call(); {
	case call.Has("NX"):
		return note(i18n.Text{EN: "0: NX adds only new members, and changes none that is there", ZH: "0 表示没有新成员：NX 只添加新成员，不修改已有的"})
	case call.Has("CH"):
		return noteIf(call.Has("XX"), i18n.Text{EN: "0: nothing changed; XX only updates members that are there", ZH: "0 表示没有任何变化；XX 只更新已有的成员"})
	case call.Has("XX"):
		return note(i18n.Text{EN: "XX adds no member, so the reply is always 0; CH counts the updates", ZH: "XX 不会添加成员，所以总是返回 0；加上 CH 可以统计更新了几个"})
	}
	return note(i18n.Text{EN: "only new members count, not updated ones; CH counts both", ZH: "返回值只统计新增的成员，不含被更新的；加上 CH 则两者都统计"})
}

func (s *scene) repeats() []Note {
	return noteIf(len(s.Args) > 2 && s.number(2) < -1 && !s.isEmpty(), i18n.Text{
		EN: "a negative count draws that many times, so the same one may come again", ZH: "count 为负数时是有放回地抽取，所以结果可能重复",
	})
}

// commas points out a list that was written with commas.
func (s *scene) commas() []Note {
	first := s.Args[2]
	if len(first) > maxWord || !bytes.Contains(first, []byte(",")) && !bytes.Contains(first, []byte("，")) {
		return nil
	}
	word := strings.ReplaceAll(string(first), "，", ",")
	isJoined := len(s.Args) == 3 && strings.Count(word, ",") > 1 && !strings.ContainsAny(word, " {[\"。")
	return noteIf(isJoined || len(s.Args) > 3 && strings.HasSuffix(word, ","), i18n.Text{
		EN: "only spaces separate arguments, so the commas were stored too", ZH: "参数只用空格分隔，所以逗号也被存了进去",
	})
}

func (s *scene) emptyIntersection() []Note {
	if !strings.Contains(s.Command.Name, "inter") || !s.isEmpty() {
		return nil
	}
	return s.absentKey()
}

func (s *scene) setAmongScores() []Note {
	if name := s.Command.Name; name == "zintercard" || strings.HasPrefix(name, "zdiff") || s.call().Has("WEIGHTS", "AGGREGATE") {
		return nil
	}
	for _, key := range s.keys() {
		if facts, _ := s.glance(key); facts.Type == shape.Set {
			return note(i18n.Text{EN: "%s is a plain set, so each of its members brings a score of 1", ZH: "%s 是普通集合，它的每个成员都按分数 1 参与计算"}, s.name(key))
		}
	}
	return nil
}

// emptyRange explains a range of indexes, right after the key, that holds nothing.
func (s *scene) emptyRange() []Note {
	value, exists := s.subject()
	length := int64(value.Len)
	fromStart := func(index int64) int64 {
		if index < 0 {
			return index + length
		}
		return index
	}
	switch start, stop := fromStart(s.number(2)), fromStart(s.number(3)); {
	case !exists || length == 0:
	case start >= length:
		return note(i18n.Text{EN: "%s has only %s, counted from 0", ZH: "%s 只有 %s，下标从 0 开始"}, s.name(value.Key), narrate.Size(value.Type, value.Len))
	case start > stop:
		return note(i18n.Text{EN: "the start lies after the end, so the range is empty; 0 -1 is the whole", ZH: "起点在终点之后，所以范围为空；0 -1 表示全部"})
	}
	return nil
}

func (s *scene) emptyScoreRange() []Note {
	call, name := s.call(), s.Command.Name
	if _, exists := s.subject(); !exists || s.byLex() {
		return nil
	}
	if !call.Has("BYSCORE") && slices.Contains([]string{"zrange", "zrevrange", "zremrangebyrank"}, name) {
		if value, _ := s.subject(); s.number(2) >= int64(value.Len) && name != "zremrangebyrank" {
			return append(s.emptyRange(), s.takesRanks()...)
		}
		return s.emptyRange()
	}
	first, _ := strconv.ParseFloat(strings.TrimPrefix(s.arg(2), "("), 64)
	second, _ := strconv.ParseFloat(strings.TrimPrefix(s.arg(3), "("), 64)
	if call.Has("REV") || name == "zrevrangebyscore" {
		return noteIf(first < second, i18n.Text{EN: "in reverse order the higher score comes first", ZH: "倒序查询时要先写较大的分数"})
	}
	return noteIf(first > second, i18n.Text{EN: "the lower score comes first", ZH: "要先写较小的分数"})
}
