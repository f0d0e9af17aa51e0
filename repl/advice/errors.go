package advice

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/repl/narrate"
	"redisim/repl/spell"
)

// says reports whether the error starts with any of the phrases, after its code if that is ERR.
// An error may repeat the student's words further on, so those never count.
func (s *scene) says(phrases ...string) bool {
	text := bytes.TrimPrefix(s.first.Text, []byte("ERR "))
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		return len(text) >= len(phrase) && strings.EqualFold(string(text[:len(phrase)]), phrase)
	})
}

func (s *scene) explainError() []Note {
	call := s.call()
	switch {
	case s.says("unknown command") && call.Command == nil:
		return s.unknownCommand()
	case call.Command == nil:
		return nil
	case len(call.Command.Subcommands) > 0 && len(call.Args) > 0:
		return s.unknownSubcommand()
	}
	s.Command = call.Command
	// A script's error is about the commands inside it, once its own arguments are in order.
	if s.Command.Group == "scripting" && !s.says("wrong number of arguments", "NOAUTH", "value is not an integer") {
		return nil
	}
	return firstOf(s.refusedByState, s.wrongType, s.wideArgument, s.wrongShape, s.badNumber, s.streamError, s.otherError)
}

// refusedByState explains the errors that have nothing to do with the command's arguments.
func (s *scene) refusedByState() []Note {
	switch {
	case s.says("NOAUTH"):
		return note(i18n.Text{
			EN: "the server has a password (requirepass); log in first, with AUTH password",
			ZH: "服务器设置了密码（requirepass）；请先用 AUTH 密码 登录",
		})
	case s.says("WRONGPASS"):
		return noteIf(len(s.Args) == 2, i18n.Text{
			EN: "that is not the password that requirepass was set to; letter case counts",
			ZH: "这与 requirepass 设置的密码不一致；注意区分大小写",
		})
	case s.says("Can't execute"):
		return note(i18n.Text{
			EN: "a subscriber only listens; UNSUBSCRIBE ends that, and :client B opens another client",
			ZH: "订阅状态下的客户端只能接收消息；用 UNSUBSCRIBE 退订，或用 :client B 另开一个客户端",
		})
	case s.says("OOM"):
		return note(i18n.Text{
			EN: "the data is over maxmemory; delete keys, or lift the limit with CONFIG SET maxmemory 0",
			ZH: "数据已超过 maxmemory；请删除一些键，或用 CONFIG SET maxmemory 0 取消限制",
		})
	case s.says("EXECABORT Transaction discarded because of previous"):
		return note(i18n.Text{
			EN: "a command was refused while it was being queued, so none of the transaction ran",
			ZH: "有命令在排队时就被拒绝了，所以整个事务都没有执行",
		})
	case s.says("EXEC without", "DISCARD without"):
		return note(i18n.Text{EN: "this client has no open transaction; MULTI starts one", ZH: "这个客户端当前没有事务；事务要用 MULTI 开始"})
	case s.says("WATCH inside"):
		return note(i18n.Text{EN: "WATCH comes before MULTI", ZH: "WATCH 要写在 MULTI 之前"})
	case !s.Command.Simulated() && bytes.HasPrefix(s.first.Text, []byte(engine.UnsimulatedPrefix)):
		return note(i18n.Text{EN: "this reply is redisim's own; try the command on a real server", ZH: "这条回复来自 redisim：它没有模拟这个命令，请在真正的服务器上尝试"})
	}
	return nil
}

func (s *scene) otherError() []Note {
	switch {
	case s.says("no such key"):
		return firstOf(s.missedKey, s.absentKey)
	case s.says("index out of range"):
		return s.indexes()
	case s.says("DB index is out of range"):
		return note(i18n.Text{EN: "the databases are numbered 0 to %d", ZH: "数据库的编号是 0 到 %d"}, engine.Databases-1)
	case s.says("invalid expire time"):
		time, err := strconv.ParseInt(s.call().Arg("seconds", "milliseconds"), 10, 64)
		return noteIf(err == nil && time <= 0 && s.Command.Group == "string", i18n.Text{
			EN: "here the time must be above 0; a key that is given no time never expires",
			ZH: "这里的时间必须大于 0；不设置过期时间，键就永不过期",
		})
	case s.says("increment or decrement would overflow"):
		return note(i18n.Text{
			EN: "a counter has 64 bits: from -9223372036854775808 to 9223372036854775807",
			ZH: "计数器是 64 位有符号整数，范围是 -9223372036854775808 到 9223372036854775807",
		})
	case s.says("One or more scores"):
		return note(i18n.Text{EN: "SORT compares numbers; add ALPHA to sort text", ZH: "SORT 默认按数字排序；对文字排序请加上 ALPHA"})
	case s.says("invalid cursor"):
		return append(note(i18n.Text{
			EN: "start with the cursor 0, then give the one that each reply starts with",
			ZH: "游标从 0 开始，之后每次填上一次回复开头的那个数",
		}), s.usage()...)
	case s.says("min or max not valid string"):
		return note(i18n.Text{
			EN: "an end of the range starts with [ (included) or ( (left out), or is - or +: [a (c",
			ZH: "范围的两端要以 [（包含）或 (（不包含）开头，或者写成 - 和 +，如 [a (c",
		})
	case s.says("Unsupported CONFIG parameter", "Unknown option or number of arguments for CONFIG"):
		return s.unknownSetting()
	}
	return firstOf(s.geoError, s.bitError)
}

func (s *scene) absentKey() []Note {
	for _, key := range s.keys() {
		if _, exists := s.glance(key); !exists {
			return note(i18n.Text{EN: "db %d has no key %s", ZH: "db %d 里没有键 %s"}, s.DB, s.name(key))
		}
	}
	return nil
}

// indexes names the places that a list has.
func (s *scene) indexes() []Note {
	list, exists := s.subject()
	if !exists {
		return nil
	}
	return note(i18n.Text{
		EN: "%s has %s, so an index runs from 0 to %d, or from -%d to -1",
		ZH: "%s 有 %s，下标的范围是 0 到 %d，或 -%d 到 -1",
	}, s.name(list.Key), narrate.Size(list.Type, list.Len), list.Len-1, list.Len)
}

func (s *scene) unknownSetting() []Note {
	var names []string
	for name := range s.Engine.SettingNames() {
		names = append(names, string(name))
	}
	for _, word := range s.call().Named("parameter") {
		if slices.Contains(names, strings.ToLower(word)) {
			continue
		}
		if slices.Contains(names, spell.ASCII(word)) {
			return wide(word)
		}
		return didYouMean(spell.Nearest(word, names))
	}
	return nil
}

func (s *scene) geoError() []Note {
	const maxLatitude = 85.05112878
	pair, isPair := strings.CutPrefix(string(s.first.Text), "ERR invalid longitude,latitude pair ")
	if !isPair {
		if s.says("could not decode requested zset member") {
			return firstOf(s.missedMember, func() []Note {
				return note(i18n.Text{EN: "%s has no member %s", ZH: "%s 里没有成员 %s"}, s.name(s.call().Key()), s.name(s.call().Arg("member")))
			})
		}
		return nil
	}
	first, second, _ := strings.Cut(pair, ",")
	x, _ := strconv.ParseFloat(first, 64)
	y, _ := strconv.ParseFloat(second, 64)
	if max(x, -x) <= maxLatitude && max(y, -y) <= 180 {
		return note(i18n.Text{
			EN: "the longitude comes first, then the latitude: did you mean %v %v?",
			ZH: "要先写经度，再写纬度：是不是想写 %v %v？",
		}, y, x)
	}
	return note(i18n.Text{
		EN: "first a longitude from -180 to 180, then a latitude from -85.05112878 to 85.05112878",
		ZH: "先写经度（-180 到 180），再写纬度（-85.05112878 到 85.05112878）",
	})
}

func (s *scene) bitError() []Note {
	switch {
	case s.says("bit is not an integer"):
		return append(note(i18n.Text{EN: "a bit's value is 0 or 1", ZH: "位的值只能是 0 或 1"}), s.usage()...)
	case s.says("bit offset is not an integer"):
		return note(i18n.Text{
			EN: "an offset is a whole number from 0, within the longest string (2^32 bits by default)",
			ZH: "偏移量是从 0 开始的整数，且不能超出字符串的长度上限（默认 2^32 位）",
		})
	case s.says("Invalid bitfield type"):
		return note(i18n.Text{
			EN: "a type is u (unsigned) with 1 to 63 bits, or i (signed) with 1 to 64, as in u8",
			ZH: "类型写作 u（无符号，1 到 63 位）或 i（有符号，1 到 64 位）加位数，如 u8",
		})
	}
	return nil
}
