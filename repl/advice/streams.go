package advice

import (
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
)

func (s *scene) streamError() []Note {
	call := s.call()
	switch {
	case s.says("The ID specified in XADD is equal or smaller"):
		return note(i18n.Text{
			EN: "IDs only grow, and the highest that %s has had is %s; write a higher one, or * to let Redis choose",
			ZH: "ID 只能递增，%s 用过的最大 ID 是 %s；请写一个更大的，或者写 * 让 Redis 自动生成",
		}, s.name(s.arg(1)), s.Engine.LastID(s.DB, string(s.Args[1])))
	case s.says("The ID specified in XADD must be greater"):
		return note(i18n.Text{EN: "the lowest ID is 0-1; * lets Redis choose", ZH: "最小的 ID 是 0-1；写 * 可以让 Redis 自动生成"})
	case s.says("Invalid stream ID") && s.Command.Name == "xadd":
		return append(note(i18n.Text{
			EN: "an ID comes before the fields: * to let Redis choose, or two numbers such as 5-1",
			ZH: "字段前面要先写 ID：写 * 让 Redis 自动生成，或者写成 5-1 这样的两个数",
		}), s.usage()...)
	case s.says("Invalid stream ID"):
		if strings.HasSuffix(s.Command.Name, "range") {
			return note(i18n.Text{EN: "the ends are IDs such as 5-1, not indexes; - is the lowest and + the highest", ZH: "范围的两端是 5-1 这样的 ID，不是下标；- 表示最小，+ 表示最大"})
		}
		return append(note(i18n.Text{EN: "an ID is two numbers, such as 5-1", ZH: "ID 由两个数组成，如 5-1"}), s.usage()...)
	case s.says("Unbalanced"):
		return note(i18n.Text{EN: "after STREAMS come all the keys, then one ID for each: STREAMS a b 0 0", ZH: "STREAMS 之后先写所有的键，再为每个键写一个 ID，如 STREAMS a b 0 0"})
	case s.says("The XGROUP subcommand requires the key"):
		return firstOf(s.missedKey, s.absentKey)
	case s.says("BUSYGROUP"):
		return note(i18n.Text{EN: "the group is there already; XGROUP SETID moves it to another ID", ZH: "这个消费组已经存在；要改变它的读取位置，请用 XGROUP SETID"})
	case s.says("NOGROUP"):
		return firstOf(s.missedKey, s.absentKey, func() []Note { return s.missedGroup(call.Arg("group")) })
	}
	return nil
}

func (s *scene) missedGroup(group string) []Note {
	for _, key := range s.keys() {
		groups := s.Engine.GroupNames(s.DB, key)
		if _, found := lookUp(group, groups); found {
			continue
		}
		if other, found := nearName(group, groups); found {
			return s.lookalike(group, other)
		}
		return note(i18n.Text{
			EN: "%s has no group %s; XGROUP CREATE %[1]s %[2]s 0 makes it", ZH: "%s 没有消费组 %s；可以用 XGROUP CREATE %[1]s %[2]s 0 创建",
		}, s.name(key), s.name(group))
	}
	return nil
}

func (s *scene) streamReply() []Note {
	switch name := s.Command.Name; {
	case name == "xread" && s.isNil():
		return noteIf(s.arg(len(s.Args)-1) == "$" && !s.call().Has("BLOCK"), i18n.Text{
			EN: "$ means entries that come from now on, so it needs BLOCK; 0 reads from the start",
			ZH: "$ 表示此后新增的消息，所以要配合 BLOCK 使用；写 0 则从头读取",
		})
	case name == "xreadgroup":
		return s.groupRead()
	case name == "xack" && s.is("0"):
		return note(i18n.Text{EN: "only an entry that is pending in that group counts; XPENDING lists them", ZH: "只有该组里待确认的消息才会计数；可以用 XPENDING 查看"})
	case name == "xack":
		return note(i18n.Text{EN: "XACK only ends the pending state; it deletes no entry (XDEL does that)", ZH: "XACK 只清除待确认状态，不会删除消息；删除要用 XDEL"})
	case name == "xdel" && !s.is("0"):
		return s.deletedButPending()
	case name == "xrevrange" && s.isEmpty() && s.arg(2) == "-":
		return note(i18n.Text{EN: "XREVRANGE takes the higher ID first: + -", ZH: "XREVRANGE 要先写较大的 ID：+ -"})
	case name == "xrange" && s.isEmpty() && s.arg(2) == "+":
		return note(i18n.Text{EN: "XRANGE takes the lower ID first: - +", ZH: "XRANGE 要先写较小的 ID：- +"})
	case name == "xtrim", name == "xadd" && len(s.Args) > 6:
		return s.roughTrim()
	}
	return nil
}

func (s *scene) groupRead() []Note {
	last := s.arg(len(s.Args) - 1)
	if last == ">" {
		return noteIf(s.isNil(), i18n.Text{
			EN: "> reads what the group has not had yet; 0 reads this consumer's pending entries again",
			ZH: "> 只读取该组还没有读过的消息；写 0 可以重读这个消费者尚未确认的消息",
		})
	}
	return noteIf(strings.HasSuffix(string(s.Reply[max(len(s.Reply)-6, 0):]), "\r\n*0\r\n") && s.first.Kind != resp.Null, i18n.Text{
		EN: "an ID reads only this consumer's pending entries; > reads new ones",
		ZH: "写具体的 ID 只会读到这个消费者尚未确认的消息；读新消息要写 >",
	})
}

func (s *scene) deletedButPending() []Note {
	id := s.call().Arg("id")
	for group := range s.Engine.GroupNames(s.DB, s.arg(1)) {
		if _, found := lookUp(id, s.Engine.PendingIDs(s.DB, s.arg(1), string(group))); found {
			return note(i18n.Text{EN: "%s stays pending in the group %s until XACK", ZH: "%s 在消费组 %s 里仍是待确认状态，直到执行 XACK"}, id, s.name(string(group)))
		}
		break // one group is enough to make the point, and keeps the work bounded
	}
	return nil
}

func (s *scene) roughTrim() []Note {
	call := s.call()
	stream, _ := s.subject()
	most, err := strconv.Atoi(call.Arg("threshold"))
	return noteIf(err == nil && call.Has("~") && call.Has("MAXLEN") && stream.Len > most, i18n.Text{
		EN: "with ~ only whole blocks of entries go, so more than the limit may stay",
		ZH: "带 ~ 时只会整块删除消息，所以保留的条数可能多于上限",
	})
}
