package xray

import (
	"fmt"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/repl/styled"
)

// maxBar is the most cells of a gauge's bar.
const maxBar = 24

// gauges draws a bar for each limit, with the name of its setting under it.
func (v View) gauges(gauges []shape.Gauge) (lines []styled.Line) {
	labelWidth, figuresWidth := 0, 0
	for _, g := range gauges {
		labelWidth = max(labelWidth, styled.Width(v.say(measureName(g.Measure))))
		figuresWidth = max(figuresWidth, figures(g).Width())
	}
	cells := min(max(v.Width-labelWidth-figuresWidth-2, 1), maxBar)
	for _, g := range gauges {
		label := styled.Plain.Line(v.say(measureName(g.Measure))).Pad(labelWidth + 1)
		setting := g.Limit.Name(v.Version)
		if g.Limit == shape.FixedLimit {
			setting = v.say(i18n.Text{EN: "embstr's limit, built in", ZH: "embstr 的上限，不可配置"})
		}
		indent := min(labelWidth+1, v.Width-styled.Width(setting))
		lines = append(lines, nil, styled.Join(label, v.bar(g, cells), figures(g).PadLeft(figuresWidth+1)),
			styled.Join(styled.Spaces(indent), styled.Faint.Line(setting)))
	}
	return lines
}

// bar is empty only at zero, and full only at the limit.
func (v View) bar(g shape.Gauge, cells int) styled.Line {
	full := cells
	if g.Now < g.Max {
		full = max(g.Now*cells/g.Max, min(g.Now, 1))
	}
	return gaugeRole(g).Line(strings.Repeat(v.Glyphs.Full, full)).Add(styled.Faint, strings.Repeat(v.Glyphs.Empty, cells-full))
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
		return i18n.Text{EN: "max bytes", ZH: "最长字节"}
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
