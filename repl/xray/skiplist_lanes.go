package xray

import (
	"cmp"
	"slices"
	"strconv"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// The margin holds a level's name, and a column a node's sign, a span and a link's tip.
const laneMargin, narrowestColumn, widestColumn = 4, 4, 10

// lanes draws the textbook picture, a line for each level, of the nodes that matter most and fit.
// It gives nil when the turns of the search alone are too many.
func (v View) lanes(list *view.Skiplist) (lines []styled.Line) {
	towers, column := v.chooseTowers(list)
	if towers == nil {
		return nil
	}
	for level := range slices.Backward(list.Head.Spans) {
		line := styled.Faint.Line(levelName(level)).Pad(laneMargin)
		for i := 0; i < len(towers); {
			next := i + 1
			for next < len(towers) && len(towers[next].Spans) <= level {
				next++
			}
			glyph, role := v.node(towers[i], level, list.Search)
			line = styled.Join(line.Add(role, glyph), v.lane(towers[i], towers[next:], level, list.Search, (next-i)*column-1))
			i = next
		}
		lines = append(lines, line)
	}
	label := func(name i18n.Text, of func(view.Tower) styled.Line) {
		line := styled.Faint.Line(v.say(name)).Pad(laneMargin + column)
		for _, t := range towers[1:] {
			line = styled.Join(line, v.cut(of(t), column-1).Pad(column))
		}
		lines = append(lines, line)
	}
	label(headName, v.towerName)
	label(i18n.Text{EN: "score", ZH: "分数"}, func(t view.Tower) styled.Line { return styled.Number.Line(t.Score) })
	label(i18n.Text{EN: "rank", ZH: "排名"}, func(t view.Tower) styled.Line { return index(t.Rank, 0) })
	return lines
}

func (v View) towerName(t view.Tower) styled.Line {
	if t.Changed {
		return styled.Join(mark(true), v.datum(t.Member, true))
	}
	return v.datum(t.Member, false)
}

// chooseTowers picks the nodes to draw, in order, and the width of their columns. The head, the
// nodes at which the search turned down and its target must fit; then come its other stops.
func (v View) chooseTowers(list *view.Skiplist) (towers []view.Tower, column int) {
	towers, others := []view.Tower{list.Head}, list.Start
	if search := list.Search; search != nil {
		var stops []view.Tower
		for i, stop := range search.Stops {
			if i+1 == len(search.Hops) || search.Hops[i+1].Level != search.Hops[i].Level {
				towers = append(towers, stop)
			} else {
				stops = append(stops, stop)
			}
		}
		if search.Target != nil {
			towers = append(towers, *search.Target)
		}
		if others = append(stops, others...); len(search.Hops) > 0 && list.Rows > len(list.Start) {
			others = stops // the first nodes of a long list would only distract from the path
		}
	}
	room, least := v.Width-laneMargin, max(narrowestColumn, digits(list.Rows)+1)
	if len(towers)*least > room {
		return nil, 0
	}
	for _, t := range slices.Concat(towers, others) {
		column = max(column, least, min(max(v.towerName(t).Width(), len(t.Score))+1, widestColumn))
	}
	column = min(column, room/len(towers))
	for _, t := range others {
		if (len(towers)+1)*column <= room && !slices.ContainsFunc(towers, func(chosen view.Tower) bool { return chosen.Rank == t.Rank }) {
			towers = append(towers, t)
		}
	}
	slices.SortFunc(towers, func(a, b view.Tower) int { return cmp.Compare(a.Rank, b.Rank) })
	return towers, min(room/len(towers), max(column, widestColumn))
}

// lane draws the link from a node towards the first of those ahead. It is dotted if it leads to a
// node that is not drawn, and heavy if the search took it.
func (v View) lane(from view.Tower, ahead []view.Tower, level int, search *view.Search, cells int) styled.Line {
	span, g := from.Spans[level], v.Glyphs
	label, stroke, tip, role := strconv.Itoa(span), g.Horizontal, g.Tip, styled.Faint
	taken := slices.DeleteFunc(hopsOn(search, level), func(hop view.Hop) bool {
		return len(ahead) == 0 || hop.From < from.Rank || hop.To > ahead[0].Rank
	})
	switch {
	case span == 0:
		return styled.Faint.Line(repeat(g.Horizontal, cells-3) + "nil")
	case len(taken) > 0 && taken[0].From == from.Rank:
		label, stroke, role = sum(taken), g.Heavy, styled.Command
		if len(label) > cells {
			label = signed(ahead[0].Rank - from.Rank)
		}
	case len(ahead) == 0 || from.Rank+span != ahead[0].Rank:
		stroke, tip = g.Dotted, g.Dotted
	}
	if len(label) == cells {
		tip = ""
	} else if len(label) > cells {
		label = ""
	}
	free := cells - len(label) - styled.Width(tip)
	number := role
	if role == styled.Faint {
		number = styled.Number
	}
	return role.Line(repeat(stroke, free/2)).Add(number, label).Add(role, repeat(stroke, free-free/2)+tip)
}
