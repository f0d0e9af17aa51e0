package xray

import (
	"fmt"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/shape"
	"redisim/engine/version"
	"redisim/engine/view"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

func nodes(count int) i18n.Text {
	return narrate.Count(count, i18n.Text{EN: "node|nodes", ZH: "个节点"})
}

var (
	headName     = i18n.Text{EN: "head", ZH: "表头"}
	tailName     = i18n.Text{EN: "tail", ZH: "表尾"}
	bothEndsNote = i18n.Text{EN: "Each element has its index from the head, and from the tail.", ZH: "每个元素前面是它的正向下标和反向下标。"}
)

// chain draws a quicklist as a box for each node, or else a linked list.
func (v View) chain(key *subject, chain *view.Chain) figure {
	if !chain.Packed {
		return v.linkedList(key, chain)
	}
	block := shape.Listpack
	if v.Version.Has(version.Ziplists) {
		block = shape.Ziplist
	}
	width := min(v.Width, maxBox)
	return figure{
		caption: slices.Concat(v.overview(chain), v.nodeNews(key.Last)), rows: chain.Rows, rowHeight: 1, focus: chain.Focus,
		draw: func(w view.Window) []styled.Line {
			return drawEach(look[*view.Chain](key, w).Links, func(link view.Link) styled.Line { return v.link(link, chain, block, width) })
		},
		notes: v.explain(i18n.Text{
			EN: "Each node is one %s, linked to its neighbours both ways. A push onto a full node starts another; an insert inside one splits it.",
			ZH: "每个节点是一个 %s，与前后节点双向相连。向已满的节点推入元素会新建节点，在它中间插入则会把它拆开。",
		}.With(block), bothEndsNote),
	}
}

// overview draws the chain on one line, with how full each node is.
func (v View) overview(chain *view.Chain) []styled.Line {
	if chain.Nodes == 1 {
		return nil
	}
	count := styled.Plain.Line(" " + v.say(nodes(chain.Nodes)))
	room, gap := v.Width-count.Width(), styled.Width(v.Glyphs.BothWays)
	cells := min(max((room+gap)/chain.Nodes-gap-2, 2), 8)
	var line styled.Line
	for i, node := range chain.Overview {
		if i > 0 {
			line = line.Add(styled.Faint, v.Glyphs.BothWays)
		}
		bracket := roleOf(node.Changed, styled.Faint)
		line = styled.Join(line.Add(bracket, "["), v.nodeBar(node.Fill, cells)).Add(bracket, "]")
	}
	if len(chain.Overview) < chain.Nodes {
		line = line.Add(styled.Faint, v.Glyphs.Ellipsis)
	}
	return []styled.Line{styled.Join(v.cut(line, room), count)}
}

// nodeBar rounds to the nearest cell, since a full node is seldom exactly at its limit.
func (v View) nodeBar(fill shape.Gauge, cells int) styled.Line {
	fill.Now = max(fill.Now, min(fill.Now+fill.Max/cells/2, fill.Max))
	return v.bar(fill, cells)
}

// nodeNews says what the last write did to the chain.
func (v View) nodeNews(last *view.Touch) []styled.Line {
	if last == nil || last.Before.Nodes == 0 {
		return nil
	}
	before, after := last.Before, last.After
	news := i18n.Text{EN: "* split a full node: %s nodes", ZH: "* 拆开了已满的节点：%s 个"}
	switch {
	case after.Splits > before.Splits:
	case after.Nodes != before.Nodes:
		news = i18n.Text{EN: "* nodes: %s", ZH: "* 节点数：%s"}
	default:
		return nil
	}
	return v.prose(styled.Change, news.With(fmt.Sprint(before.Nodes, v.Glyphs.Arrow, after.Nodes)))
}

func (v View) link(link view.Link, chain *view.Chain, block shape.Encoding, width int) styled.Line {
	switch link.Kind {
	case view.NodeStart:
		return v.boxTop(v.nodeLabel(link, block, width), width)
	case view.NodeEnd:
		if link.Index == chain.Nodes-1 {
			return v.boxBottom(v.faint(tailName), width)
		}
		return v.boxBottom(styled.Plain.Line(v.Glyphs.Down+v.Glyphs.Up), width)
	case view.Element:
		return v.boxRow(styled.Join(mark(link.Changed), bothIndexes(link.Index, chain.Len), styled.Spaces(2), v.datum(link.Text, link.Changed)), width)
	case view.MoreElements:
		return v.boxRow(styled.Join(styled.Spaces(1), v.more(narrate.Size(shape.List, link.Count))), width)
	}
	return styled.Join(styled.Spaces(2), v.more(nodes(link.Count)))
}

func (v View) nodeLabel(node view.Link, block shape.Encoding, width int) styled.Line {
	name := headName
	if node.Index > 0 {
		name = i18n.Text{EN: "node %d", ZH: "节点 %d"}.With(node.Index + 1)
	}
	label := roleOf(node.Changed, styled.Strong).Line(v.say(name) + " ")
	if node.Plain {
		return styled.Join(label, v.faint(i18n.Text{EN: "plain, %s", ZH: "plain，%s"}.With(narrate.Bytes(node.Fill.Now))))
	}
	fill := figures(node.Fill)
	if node.Fill.Measure == shape.NodeBytes {
		fill = fill.Add(styled.Faint, " B")
	}
	if width >= offsetsWidth {
		label = label.Add(styled.Encoding, block.String()+" ")
	}
	cells := min(max(width-label.Width()-fill.Width()-6, 1), maxBar/2)
	return styled.Join(label, v.nodeBar(node.Fill, cells), styled.Spaces(1), fill)
}

// linkedList draws a node on every second line, with its two links between.
func (v View) linkedList(key *subject, chain *view.Chain) figure {
	margin := bothIndexes(0, chain.Len).Width() + 2
	end := func(text i18n.Text) styled.Line { return styled.Join(styled.Spaces(margin+1), v.faint(text)) }
	return figure{
		lead: []styled.Line{end(headName)}, rows: chain.Rows, rowHeight: 2, focus: chain.Focus,
		draw: func(w view.Window) (lines []styled.Line) {
			for _, link := range look[*view.Chain](key, w).Links {
				node, links := styled.Join(styled.Spaces(margin), v.more(nodes(link.Count))), styled.Spaces(margin+1).Add(styled.Faint, v.Glyphs.Down+v.Glyphs.Up)
				if link.Kind == view.Element {
					text := v.cut(v.datum(link.Text, link.Changed), v.Width-margin-4)
					node = styled.Join(mark(link.Changed), bothIndexes(link.Index, chain.Len).Add(styled.Faint, " [ "), text).Add(styled.Faint, " ]")
				}
				if link.Kind == view.Element && link.Index == chain.Len-1 {
					links = end(tailName)
				}
				lines = append(lines, node, links)
			}
			return lines
		},
		notes: v.explain(i18n.Text{
			EN: "Each element is a node of its own, with a pointer to each neighbour. Reaching the middle takes a walk from one end.",
			ZH: "每个元素独占一个节点，并用指针连着前后两个节点。要到达中间，只能从一端走过去。",
		}, bothEndsNote),
	}
}
