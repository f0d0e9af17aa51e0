package complete

import (
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/syntax"
	"redisim/repl/typed"
)

// argument offers what may follow the words of a Redis command.
func (s *search) argument(call typed.Call) {
	var seen []string
	for _, reading := range call.Readings {
		for _, next := range reading.Next() {
			if next.Kind == syntax.Argument && reading.Fit == call.Readings[0].Fit && !slices.Contains(seen, next.Word) {
				seen = append(seen, next.Word)
				s.value(call, next)
			}
		}
	}
	s.keywords(call, call.Readings, false)
	newest, _ := typed.Syntax(call.Command).Follow(call.Args)
	s.keywords(call, newest, true)
}

// keywords offers the options and subcommands that the version has, or else those that it lacks.
func (s *search) keywords(call typed.Call, readings []syntax.Reading, newer bool) {
	for _, next := range readings[0].Next() {
		release := typed.Needs(call.Command, next.Word, s.Engine.Version())
		if next.Kind != syntax.Token || newer != (release != "") {
			continue
		}
		detail := ""
		if newer {
			detail = needs(release)
		}
		if sub := engine.Lookup(call.Command.Name + "|" + next.Word); sub != nil {
			detail += sub.Summary.In(s.Lang)
		} else {
			after, _ := typed.Syntax(call.Command).Follow(append(slices.Clip(call.Args), next.Word))
			detail += after[0].Missing()
		}
		s.word(next.Word, detail)
	}
}

// value offers the names or the special words that an argument takes.
func (s *search) value(call typed.Call, argument *syntax.Node) {
	e, key := s.Engine, call.Key()
	switch argument.Word {
	case "field", "member", "member1", "member2", "element", "pivot":
		if facts, _ := e.Glance(s.DB, key); facts.Type == typed.TypeFor(call.Command) {
			s.names(e.MemberNames(s.DB, key))
		}
	case "group":
		for _, stream := range s.streams(call) {
			s.names(e.GroupNames(s.DB, stream))
		}
	case "consumer":
		for _, stream := range s.streams(call) {
			s.names(e.ConsumerNames(s.DB, stream, call.Arg("group")))
		}
	case "id":
		s.streamID(call)
	case "parameter":
		s.prefix = strings.ToLower(s.prefix)
		s.names(e.SettingNames())
	case "type":
		s.literals("string", "hash", "list", "set", "zset", "stream")
	case "encoding":
		s.literals("u1", "u8", "u16", "u32", "i8", "i16", "i32", "i64")
	case "start", "end", "min", "max":
		s.rangeEnd(call, argument.Word == "start" || argument.Word == "min")
	default:
		if argument.IsKey() {
			s.keys(typed.TypeFor(call.Command))
		}
	}
}

// streams gives the stream that a command is about. XREADGROUP names its group first, so any may be meant.
func (s *search) streams(call typed.Call) (keys []string) {
	if keys = call.Sources(); len(keys) > 0 {
		return keys[:1]
	}
	const most = 8
	for name, kind := range s.Engine.KeyNames(s.DB) {
		if kind == shape.Stream {
			if len(keys) == most {
				s.partial = true
				break
			}
			keys = append(keys, string(name))
		}
	}
	return keys
}

func (s *search) streamID(call typed.Call) {
	say := func(word string, detail i18n.Text) { s.literal(word, detail.In(s.Lang)) }
	switch call.Command.Name {
	case "xread":
		say("0", i18n.Text{EN: "from the first entry", ZH: "从第一条消息开始"})
		say("$", i18n.Text{EN: "only entries that come from now on", ZH: "只读此后新增的消息"})
	case "xreadgroup":
		say(">", i18n.Text{EN: "entries that the group has not had", ZH: "该组还没有读过的消息"})
		say("0", i18n.Text{EN: "this consumer's pending entries", ZH: "这个消费者尚未确认的消息"})
	case "xgroup|create", "xgroup|setid":
		s.literals("0")
	case "xdel", "xdelex":
		s.names(s.Engine.MemberNames(s.DB, call.Key()))
	default:
		s.names(s.Engine.PendingIDs(s.DB, call.Key(), call.Arg("group")))
	}
}

// rangeEnd offers the word for "no limit".
func (s *search) rangeEnd(call typed.Call, isLow bool) {
	sign, name := "+", call.Command.Name
	if isLow {
		sign = "-"
	}
	switch {
	case call.Command.Group == "stream", strings.Contains(name, "lex"):
		s.literals(sign)
	case strings.HasSuffix(name, "byscore"), name == "zcount":
		s.literals(sign + "inf")
	}
}
