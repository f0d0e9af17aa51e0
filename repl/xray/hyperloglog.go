package xray

import (
	"slices"
	"strconv"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// hyperLogLog draws how many registers hold each value.
func (v View) hyperLogLog(key *subject, h *view.HyperLogLog) figure {
	form, layout := shape.Sparse, i18n.Text{
		EN: "The sparse form writes down runs of equal registers, and grows as they fill.", ZH: "sparse 编码只记录一段段相同的寄存器，用得越多就越大。",
	}
	if key.Gauges = []shape.Gauge{h.Size}; h.Dense {
		key.Gauges, form, layout = nil, shape.Dense, i18n.Text{
			EN: "The dense form gives each register 6 bits, and never grows.", ZH: "dense 编码给每个寄存器 6 位，大小不再增长。",
		}
	}
	estimate := styled.Plain.Line("HyperLogLog: ").Add(styled.Encoding, form.String())
	cache := i18n.Text{EN: " (not cached)", ZH: "（尚未缓存）"}
	if h.Cached {
		cache = i18n.Text{EN: " (cached)", ZH: "（已缓存）"}
	}
	count := styled.Plain.Line(v.say(i18n.Text{EN: "estimate ", ZH: "估计值 "})).Add(styled.Strong, strconv.FormatInt(h.Estimate, 10))
	return figure{
		caption: []styled.Line{estimate, styled.Join(count, v.faint(cache))}, lead: v.histogram(h),
		notes: v.explain(i18n.Text{
			EN: "An element's hash picks one of 16384 registers, which keeps the longest run of zero bits that it has seen, plus 1. Each higher value is half as likely.",
			ZH: "元素的哈希值从 16384 个寄存器中选出一个，寄存器记下见过的最长连续 0 位数再加 1。值每大 1，出现的概率就减半。",
		}, layout),
	}
}

func (v View) histogram(h *view.HyperLogLog) []styled.Line {
	const valueWidth, countWidth = 4, 7
	lines := []styled.Line{v.faint(i18n.Text{EN: "value registers", ZH: "  值 寄存器数"})}
	// Empty registers would dwarf the others, so they get a bar only once they are no longer the most.
	tallest := slices.Max(append([]int{1}, h.Registers[1:]...))
	cells := min(v.Width, maxBox) - valueWidth - countWidth - 2
	for value, count := range h.Registers {
		raised := h.Raised>>value&1 == 1
		bar := roleOf(raised, styled.Good).Line(repeat(v.Glyphs.Full, (count*cells+tallest-1)/tallest))
		if count > tallest {
			bar = v.faint(i18n.Text{EN: "still empty", ZH: "尚未用到"})
		}
		number := roleOf(raised, styled.Number).Line(strconv.Itoa(count)).PadLeft(countWidth)
		lines = append(lines, styled.Join(mark(raised), index(value, valueWidth-1), number, styled.Spaces(1), bar))
	}
	return lines
}
