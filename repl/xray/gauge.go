package xray

import (
	"fmt"
	"strconv"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/repl/styled"
)

const (
	// maxBar is the most cells of a gauge's bar.
	maxBar = 20
	// namedGauges is the width from which a gauge has its setting's name beside it.
	namedGauges = 72
)

// gauges draws a bar for each limit, and beside it the name of its setting if there is room.
func (v View) gauges(key *subject) (lines []styled.Line) {
	labelWidth, figuresWidth := 0, 0
	for _, g := range key.Gauges {
		labelWidth = max(labelWidth, styled.Width(v.say(measureName(g.Measure))))
		figuresWidth = max(figuresWidth, figures(g).Width())
	}
	cells := min(max(v.Width-labelWidth-figuresWidth-2, 1), maxBar)
	for _, g := range key.Gauges {
		line := styled.Join(styled.Plain.Line(v.say(measureName(g.Measure))).Pad(labelWidth+1), v.bar(g, cells), figures(g).PadLeft(figuresWidth+1))
		if v.Width >= namedGauges {
			line = line.Add(styled.Faint, "  "+v.setting(g))
		}
		lines = append(lines, line)
	}
	return lines
}

// settings names what sets each limit, where the gauges had no room for it.
func (v View) settings(key *subject) (lines []styled.Line) {
	if v.Width >= namedGauges {
		return nil
	}
	for _, g := range key.Gauges {
		lines = append(lines, v.explain(i18n.Text{EN: "%s: %s", ZH: "%s：%s"}.With(measureName(g.Measure), v.setting(g)))...)
	}
	return lines
}

func (v View) setting(g shape.Gauge) string {
	switch {
	case g.Limit != shape.FixedLimit:
		return g.Limit.Name(v.Version)
	case g.Measure == shape.ValueBytes || g.Measure == shape.KeyAndValueBytes:
		return v.say(i18n.Text{EN: "embstr's limit, built in", ZH: "embstr 的上限，不可配置"})
	}
	return v.say(i18n.Text{EN: "a limit that is built in", ZH: "内置上限，不可配置"})
}

// bar is empty only at zero, and full only at the limit.
func (v View) bar(g shape.Gauge, cells int) styled.Line {
	full := cells
	if g.Now < g.Max {
		full = max(g.Now*cells/g.Max, min(g.Now, 1))
	}
	return gaugeRole(g).Line(repeat(v.Glyphs.Full, full)).Add(styled.Faint, repeat(v.Glyphs.Empty, cells-full))
}

func figures(g shape.Gauge) styled.Line {
	return gaugeRole(g).Line(strconv.Itoa(g.Now)).Add(styled.Faint, fmt.Sprintf("/%d", g.Max))
}

func gaugeRole(g shape.Gauge) styled.Role {
	switch {
	case g.Over():
		return styled.Error
	case g.Now >= g.Max-g.Max/5:
		return styled.Warning
	}
	return styled.Good
}

func measureName(m shape.Measure) i18n.Text {
	switch m {
	case shape.Elements:
		return i18n.Text{EN: "count", ZH: "个数"}
	case shape.ElementBytes, shape.FieldBytes:
		return i18n.Text{EN: "longest", ZH: "最长字节"}
	case shape.KeyAndValueBytes:
		return i18n.Text{EN: "key+value", ZH: "键加值"}
	case shape.NodeBytes:
		return i18n.Text{EN: "node bytes", ZH: "节点字节"}
	case shape.NodeElements:
		return i18n.Text{EN: "node count", ZH: "节点元素"}
	default:
		return i18n.Text{EN: "bytes", ZH: "字节"}
	}
}
