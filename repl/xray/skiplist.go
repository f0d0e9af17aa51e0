package xray

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// skiplist draws the lanes from the side, as far as they fit, and under that every node.
func (v View) skiplist(key *subject, list *view.Skiplist) figure {
	levels, search := len(list.Head.Spans), list.Search
	lead := v.lanes(list)
	if lead == nil && search != nil {
		lead = v.stairs(search)
	}
	column := towerColumns{View: v, list: list, lane: 1, rank: max(digits(list.Rows-1), 4)}
	if 2*levels <= v.Width/3 {
		column.lane = 2
	}
	f := figure{
		lead: slices.Concat(lead, v.searchResult(search), []styled.Line{column.labels()}), labelled: true, rows: list.Rows + 1, rowHeight: 1,
		notes: v.explain(i18n.Text{
			EN: "A search starts at the head's top level, and drops a level when the next link would overshoot. A link's span counts the nodes that it advances, so the spans on the way add up to the rank.",
			ZH: "查找从表头的最高层出发，再走就会越过目标时便下降一层。跨度是一条链接前进的节点数，所以沿途的跨度之和就是排名。",
		}, i18n.Text{
			EN: "Beside it, a hash table finds a member's score; ZSCAN shows it. Heights are random, so a real server's differ.",
			ZH: "旁边还有一个哈希表，用来按成员查分数；执行 ZSCAN 就能看到它。节点高度是随机的，所以真实服务器上会不同。",
		}),
	}
	f.draw = func(w view.Window) []styled.Line {
		var towers []view.Tower
		if w.First--; w.First < 0 {
			towers, w = append(towers, list.Head), view.Window{Count: w.Count - 1}
		}
		return drawEach(append(towers, look[*view.Skiplist](key, w).Nodes...), column.tower)
	}
	return f
}

// hopsOn gives those of a search's hops that are on one level.
func hopsOn(search *view.Search, level int) []view.Hop {
	if search == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(search.Hops), func(hop view.Hop) bool { return hop.Level != level })
}

// sum spells the spans of some hops as a sum, in which a long run of ones is a product: 28+5+1x7.
func sum(hops []view.Hop) string {
	const spelledOut = 3
	var spans []string
	for _, hop := range hops {
		spans = append(spans, strconv.Itoa(hop.To-hop.From))
	}
	ones := 0
	for ones < len(spans) && spans[len(spans)-1-ones] == "1" {
		ones++
	}
	if ones > spelledOut {
		spans = append(spans[:len(spans)-ones], "1x"+strconv.Itoa(ones))
	}
	return strings.Join(spans, "+")
}

func levelName(level int) string { return "L" + strconv.Itoa(level+1) }

// stairs lists a path level by level, where its lanes are too wide to draw.
func (v View) stairs(search *view.Search) (lines []styled.Line) {
	for i, hop := range search.Hops {
		if i+1 == len(search.Hops) || search.Hops[i+1].Level != hop.Level {
			stop := v.cut(styled.Faint.Line(" "+v.Glyphs.Tip+" ").Add(styled.Value, v.Name(search.Stops[i].Member)), v.Width/2)
			spans := styled.Faint.Line(levelName(hop.Level)).Pad(4).Add(styled.Command, sum(hopsOn(search, hop.Level)))
			lines = append(lines, v.ends(spans, stop, min(v.Width, maxBox)))
		}
	}
	return lines
}

func (v View) searchResult(search *view.Search) []styled.Line {
	if search == nil {
		return nil
	}
	wanted := v.Name(search.Wanted)
	if search.ByTable {
		return v.prose(styled.Command, i18n.Text{EN: "%s was found in the hash table, with no search", ZH: "%s 直接在哈希表里找到，没有查跳表"}.With(wanted))
	}
	passed := 0
	if n := len(search.Hops); n > 0 {
		passed = search.Hops[n-1].To + 1
	}
	total := strconv.Itoa(passed)
	if terms := sum(search.Hops); len(search.Hops) > 1 && len(terms) < v.Width {
		total = terms + " = " + total
	}
	result := i18n.Text{EN: "to the place of %s: %s passed", ZH: "找 %s 的位置：经过 %s 个"}
	switch {
	case search.By == view.ByScore:
		result = i18n.Text{EN: "to score %s: %s passed", ZH: "找分数 %s：经过 %s 个"}
	case search.By == view.ByRank:
		result = i18n.Text{EN: "to rank %s: %s passed", ZH: "找排名 %s：经过 %s 个"}
	case search.Target != nil && search.Target.Member == search.Wanted:
		result = i18n.Text{EN: "rank of %s: %s", ZH: "%s 的排名：%s"}
	}
	return v.prose(styled.Command, result.With(wanted, total))
}

// towerColumns is the layout of the list of all nodes, in which the lanes run downwards.
type towerColumns struct {
	View
	list       *view.Skiplist
	lane, rank int
}

// widths shares out what the lanes and the rank leave. The spans go first when that is little.
func (c towerColumns) widths() (member, score, spans int) {
	room := min(c.Width, maxBox+16) - 1 - c.lane*len(c.list.Head.Spans) - c.rank - 1
	if room < 26 {
		return room - room/2 - 1, room / 2, 0
	}
	return room / 3, room / 4, room - room/3 - room/4 - 2
}

func (c towerColumns) row(lanes, rank, member, score, spans styled.Line) styled.Line {
	memberWidth, scoreWidth, spansWidth := c.widths()
	gap := styled.Spaces(1)
	return styled.Join(lanes, rank.PadLeft(c.rank), gap, c.fit(member, memberWidth), gap, c.fit(score, scoreWidth), gap, c.cut(spans, spansWidth))
}

func (c towerColumns) labels() styled.Line {
	lanes := styled.Faint.Line("L")
	for level := len(c.list.Head.Spans); level > 0; level-- {
		lanes = append(lanes, styled.Faint.Line(strconv.Itoa(level%10)).Pad(c.lane)...)
	}
	return c.row(lanes, c.faint(i18n.Text{EN: "rank", ZH: "排名"}), c.faint(i18n.Text{EN: "member", ZH: "成员"}),
		c.faint(i18n.Text{EN: "score", ZH: "分数"}), c.faint(i18n.Text{EN: "spans, L1 up", ZH: "跨度，L1 起"}))
}

func (c towerColumns) tower(t view.Tower) styled.Line {
	lanes := mark(t.Changed)
	for level := range slices.Backward(c.list.Head.Spans) {
		glyph, role := c.Glyphs.Vertical, styled.Faint
		if level < len(t.Spans) {
			glyph, role = c.node(t, level, c.list.Search)
		} else if slices.ContainsFunc(hopsOn(c.list.Search, level), func(hop view.Hop) bool { return hop.From < t.Rank && t.Rank < hop.To }) {
			glyph, role = c.Glyphs.Thumb, styled.Command
		}
		lanes = append(lanes, role.Line(glyph).Pad(c.lane)...)
	}
	spans := styled.Faint.Line(strings.ReplaceAll(" "+strings.Trim(fmt.Sprint(t.Spans), "[]"), " 0", " nil")[1:])
	if t.Rank == view.HeadRank {
		return c.row(lanes, nil, c.faint(headName), nil, spans)
	}
	return c.row(lanes, index(t.Rank, 0), c.datum(t.Member, t.Changed), roleOf(t.Changed, styled.Number).Line(t.Score), spans)
}

// node gives the sign of a tower at one level: filled if the search stood there.
func (v View) node(t view.Tower, level int, search *view.Search) (glyph string, role styled.Role) {
	if search == nil || search.ByTable {
		return v.Glyphs.Node, roleOf(t.Changed, styled.Plain)
	}
	// A search comes to a node on one level, and goes down it to that of its next hop.
	came, left := -1, 0
	if t.Rank == view.HeadRank {
		came = len(t.Spans) - 1
	}
	for _, hop := range search.Hops {
		if hop.To == t.Rank {
			came = hop.Level
		} else if hop.From == t.Rank {
			left = hop.Level
		}
	}
	if left <= level && level <= came {
		return v.Glyphs.Stop, styled.Command
	}
	return v.Glyphs.Node, roleOf(t.Changed, styled.Plain)
}
