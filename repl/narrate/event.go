package narrate

import (
	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/repl/styled"
)

// Facts are an engine.Event without its key. Equal facts get equal words.
type Facts struct {
	Kind                      engine.EventKind
	Type, FromType            shape.Type
	From, To                  shape.Encoding
	Cause                     shape.Cause
	MemoryBefore, MemoryAfter int
	Count                     int
	OneWay                    bool
}

// FactsOf copies an event, which holds only while a listener runs.
func FactsOf(e *engine.Event) Facts {
	return Facts{e.Kind, e.Type, e.FromType, e.From, e.To, e.Cause, e.MemoryBefore, e.MemoryAfter, e.Count, e.OneWay()}
}

// EventIndent is the column at which the key stands, after an event's sign.
const EventIndent = 4

// Event words an event. The key's name goes between the sign and the first line of the story.
func (n Narrator) Event(f Facts) (sign styled.Line, story []styled.Line) {
	gone := func(text i18n.Text, args ...any) (styled.Line, []styled.Line) {
		return styled.Warning.Line("  - "), []styled.Line{styled.Note.Line("  " + text.Format(n.Lang, args...))}
	}
	switch f.Kind {
	case engine.Created:
		return styled.Good.Line("  + "), []styled.Line{styled.Join(styled.Spaces(2), n.newValue(f))}
	case engine.Converted:
		return n.changeSign(), n.conversion(f)
	case engine.Replaced:
		was := styled.Note.Line("  " + string(f.FromType) + " " + n.Glyphs.Arrow + " ")
		return n.changeSign(), []styled.Line{styled.Join(was, n.newValue(f), n.because(i18n.Text{
			EN: "the old value of another type was overwritten", ZH: "原来另一种类型的值被覆盖了",
		}))}
	case engine.LostTTL:
		return gone(i18n.Text{
			EN: "lost its TTL: a new value ends it, unless SET has KEEPTTL", ZH: "不再有过期时间：写入新值会清除它，除非 SET 带上 KEEPTTL",
		})
	case engine.Emptied:
		return gone(i18n.Text{EN: "removed with its last element: Redis keeps no empty %s", ZH: "随最后一个元素一起删除：Redis 不保留空的 %s"}, f.Type)
	case engine.Moved:
		return gone(i18n.Text{EN: "moved away", ZH: "已移走"})
	case engine.Expired:
		return gone(i18n.Text{EN: "expired", ZH: "已过期"})
	case engine.FieldsExpired:
		return gone(i18n.Text{EN: "%s expired", ZH: "有 %s已过期"}, Size(shape.Hash, f.Count))
	case engine.Evicted:
		return gone(i18n.Text{EN: "evicted to stay within maxmemory", ZH: "已被淘汰，以免超过 maxmemory"})
	case engine.OverDataLimit:
		return styled.Spaces(2), styled.Warning.Lines(i18n.Text{
			EN: "maxmemory is 0, so redisim's own limit of %d GiB of data refused this; CONFIG SET maxmemory changes it",
			ZH: "maxmemory 为 0，拒绝这次写入的是 redisim 自己的 %d GiB 数据上限；可以用 CONFIG SET maxmemory 修改",
		}.Format(n.Lang, engine.DataLimit>>30))
	case engine.IdleSetting:
		return styled.Spaces(2), styled.Note.Lines(i18n.Text{
			EN: " is stored for CONFIG GET, but has no effect in redisim", ZH: " 的值已记下，CONFIG GET 能读到，但它在 redisim 中不起作用",
		}.In(n.Lang))
	case engine.Flushed:
		return gone(i18n.Text{EN: "%s deleted", ZH: "删除了 %s"}, Keys(f.Count))
	}
	return gone(i18n.Text{EN: "deleted", ZH: "已删除"})
}

func (n Narrator) changeSign() styled.Line {
	return styled.Change.Line("  " + n.Glyphs.Converted + " ")
}

func (n Narrator) because(reason i18n.Text) styled.Line {
	return styled.Note.Line(i18n.Text{EN: ": %s", ZH: "：%s"}.Format(n.Lang, reason))
}

// newValue gives the type and encoding of a value, with the cause unless that is the usual one.
func (n Narrator) newValue(f Facts) styled.Line {
	line := styled.Note.Line(string(f.Type)+", ").Add(styled.Encoding, f.To.String())
	if f.To == shape.Sparse || f.To == shape.Dense {
		line = line.Add(styled.Note, " HyperLogLog")
	}
	switch f.Cause.Reason {
	case shape.NoReason, shape.UnderLimit, shape.IsInteger:
		return line
	}
	return styled.Join(line, n.because(n.Cause(f.Type, f.Cause)))
}

func (n Narrator) conversion(f Facts) []styled.Line {
	change := styled.Spaces(2).Add(styled.Change, f.From.String()+" "+n.Glyphs.Arrow+" "+f.To.String())
	memory := i18n.Text{EN: "memory %d %s %d bytes%s", ZH: "内存 %d %s %d 字节%s"}.
		Format(n.Lang, f.MemoryBefore, n.Glyphs.Arrow, f.MemoryAfter, WayBack(f))
	return []styled.Line{
		styled.Join(change, n.because(n.Cause(f.Type, f.Cause))),
		styled.Spaces(EventIndent).Add(styled.Faint, memory),
	}
}

// WayBack says whether a conversion can be reversed, as a clause to append.
func WayBack(f Facts) i18n.Text {
	switch {
	case f.Cause.Reason == shape.NoReason, f.Cause.Reason == shape.Rebuilt:
		return i18n.Text{}
	case f.OneWay:
		return i18n.Text{
			EN: "; one-way: it stays so when it shrinks, for as long as the server runs", ZH: "；不可逆：服务器运行期间，数据变少也不会变回去",
		}
	case f.Type == shape.String:
		return i18n.Text{EN: "; the next SET chooses afresh", ZH: "；下一次 SET 会重新选择编码"}
	case f.To == shape.Quicklist:
		return i18n.Text{EN: "; it goes back when it shrinks to half the limit", ZH: "；缩小到上限的一半时会变回去"}
	}
	return i18n.Text{EN: "; it converts again when it outgrows the limit", ZH: "；再次超过上限时还会转换"}
}

// Summary stands for events of one kind that were too many to tell one by one.
func Summary(kind engine.EventKind, count int) i18n.Text {
	text := i18n.Text{EN: "and %d more removed", ZH: "另有 %d 个键被删除"}
	switch kind {
	case engine.Created:
		text = i18n.Text{EN: "and %d more created", ZH: "另有 %d 个键被创建"}
	case engine.Converted, engine.Replaced:
		text = i18n.Text{EN: "and %d more changed their encoding", ZH: "另有 %d 个键改变了编码"}
	case engine.LostTTL:
		text = i18n.Text{EN: "and %d more lost their TTL", ZH: "另有 %d 个键不再有过期时间"}
	case engine.Emptied:
		text = i18n.Text{EN: "and %d more went with their last element", ZH: "另有 %d 个键随最后一个元素一起删除"}
	case engine.Moved:
		text = i18n.Text{EN: "and %d more moved", ZH: "另有 %d 个键被移走"}
	case engine.Expired:
		text = i18n.Text{EN: "and %d more expired", ZH: "另有 %d 个键过期"}
	case engine.FieldsExpired:
		text = i18n.Text{EN: "and fields expired %d more times", ZH: "另有 %d 次字段过期"}
	case engine.Evicted:
		text = i18n.Text{EN: "and %d more evicted", ZH: "另有 %d 个键被淘汰"}
	case engine.OverDataLimit:
		text = i18n.Text{EN: "and redisim's limit of data refused %d more writes", ZH: "另有 %d 次写入被 redisim 的数据上限拒绝"}
	case engine.IdleSetting:
		text = i18n.Text{EN: "and %d more settings have no effect in redisim", ZH: "另有 %d 个配置项在 redisim 中不起作用"}
	case engine.Flushed:
		text = i18n.Text{EN: "and a database was flushed %d more times", ZH: "另有 %d 次清空数据库"}
	}
	return text.With(count)
}
