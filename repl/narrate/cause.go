package narrate

import (
	"redisim/engine/i18n"
	"redisim/engine/shape"
)

// Cause says why a value has its encoding: the limit that it crossed, and by how much.
func (n Narrator) Cause(kind shape.Type, cause shape.Cause) i18n.Text {
	switch cause.Reason {
	case shape.OverLimit:
		return i18n.Text{EN: "%s, %d over %s", ZH: "%[1]s，比 %[3]s多 %[2]d"}.
			With(measured(kind, cause.Gauge), cause.Now-cause.Max, n.limit(cause.Gauge))
	case shape.AskedOverLimit:
		return i18n.Text{EN: "the command names %s at once, %d over %s", ZH: "命令一次给出了 %[1]s，比 %[3]s多 %[2]d"}.
			With(Size(kind, cause.Now), cause.Now-cause.Max, n.limit(cause.Gauge))
	case shape.UnderLimit:
		if kind == shape.List {
			return i18n.Text{EN: "%s, within half of %s", ZH: "%s，不超过 %s的一半"}.With(measured(kind, cause.Gauge), n.limit(cause.Gauge))
		}
		return i18n.Text{EN: "%s, within %s, and is no plain 64-bit integer", ZH: "%s，不超过 %s，也不是常规写法的 64 位整数"}.With(measured(kind, cause.Gauge), n.limit(cause.Gauge))
	case shape.IsInteger:
		return i18n.Text{EN: "the value spells a 64-bit integer", ZH: "这个值是一个 64 位整数"}
	case shape.NotInteger:
		return i18n.Text{EN: "an intset holds only 64-bit integers, and a member is not one", ZH: "intset 只能存 64 位整数，而有一个成员不是"}
	case shape.EditedInPlace:
		return i18n.Text{EN: "only a raw string can be edited in place, however short it is", ZH: "只有 raw 字符串才能原地修改，再短也一样"}
	case shape.FloatText:
		return i18n.Text{EN: "INCRBYFLOAT stores its result as text, even a whole number", ZH: "INCRBYFLOAT 把结果存成文本，即使结果是整数"}
	case shape.FieldDeadline:
		return i18n.Text{EN: "a field got a TTL, which needs room beside it", ZH: "有字段设置了过期时间，需要额外的位置来存放"}
	case shape.MergedDense:
		return i18n.Text{EN: "PFMERGE took in a dense HyperLogLog", ZH: "PFMERGE 合并了一个 dense 编码的 HyperLogLog"}
	case shape.Sorted:
		return i18n.Text{EN: "SORT reads a sorted set only as a skiplist, so it converts it", ZH: "SORT 只能读取 skiplist 形式的有序集合，所以先做了转换"}
	case shape.Rebuilt:
		return i18n.Text{EN: "SPOP took most members, so Redis built a new set from the rest", ZH: "SPOP 取走了大部分成员，Redis 用剩下的成员重建了集合"}
	}
	return i18n.Text{EN: "the whole value was replaced", ZH: "整个值被替换了"}
}

func measured(kind shape.Type, gauge shape.Gauge) i18n.Text {
	size := Bytes(gauge.Now)
	switch gauge.Measure {
	case shape.Elements, shape.NodeElements:
		return i18n.Text{EN: "it has %s", ZH: "共有 %s"}.With(Size(kind, gauge.Now))
	case shape.Register:
		return i18n.Text{EN: "a register is %d", ZH: "一个寄存器的值是 %d"}.With(gauge.Now)
	case shape.FieldBytes:
		return i18n.Text{EN: "the field's name is %s", ZH: "字段名有 %s"}.With(size)
	case shape.ValueBytes:
		return i18n.Text{EN: "the value is %s", ZH: "值有 %s"}.With(size)
	case shape.KeyAndValueBytes:
		return i18n.Text{EN: "the key with its value is %s", ZH: "键和值共 %s"}.With(size)
	case shape.ElementBytes:
		if kind == shape.List {
			return i18n.Text{EN: "an element is %s", ZH: "一个元素有 %s"}.With(size)
		}
		return i18n.Text{EN: "a member is %s", ZH: "一个成员有 %s"}.With(size)
	}
	return i18n.Text{EN: "its block comes to %s", ZH: "整块达到 %s"}.With(size)
}

// limit names a limit with its value. A negative list size stands for a number of bytes.
func (n Narrator) limit(gauge shape.Gauge) i18n.Text {
	name := gauge.Limit.Name(n.Version)
	switch {
	case gauge.Limit == shape.FixedLimit && (gauge.Measure == shape.ValueBytes || gauge.Measure == shape.KeyAndValueBytes):
		return i18n.Text{EN: "embstr's limit (%d)", ZH: "embstr 的上限（%d）"}.With(gauge.Max)
	case gauge.Limit == shape.FixedLimit:
		return i18n.Text{EN: "Redis's built-in limit (%d)", ZH: "Redis 内置的上限（%d）"}.With(gauge.Max)
	case gauge.Limit == shape.ListSize && gauge.Measure != shape.Elements && gauge.Measure != shape.NodeElements:
		return i18n.Text{EN: "what %s allows (%d bytes)", ZH: "%s 允许的大小（%d 字节）"}.With(name, gauge.Max)
	}
	return i18n.Text{EN: "%s (%d)", ZH: "%s（%d）"}.With(name, gauge.Max)
}
