package xray

import (
	"fmt"
	"strconv"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// letters name the points of a set that has no more than these.
const letters = "abcdefghijklmnopqrstuvwxyz"

// geo draws the points on a plot with the last search area, and under it each member.
func (v View) geo(key *subject, g *view.Geo) figure {
	f := figure{
		lead: v.plot(g), rows: g.Rows, rowHeight: 2, labelled: true,
		notes: v.explain(i18n.Text{
			EN: "A member's score is 52 bits: those of its longitude and of its latitude, in turn. Near places mostly have near scores, so a search reads a few ranges of the sorted set.",
			ZH: "成员的分数有 52 位，由经度和纬度的二进制位交错而成。相近的地点分数通常也相近，所以搜索只需读取有序集合里的几段。",
		}, i18n.Text{
			EN: "A capital or a filled point is in the search area. A digit counts points in one cell.", ZH: "大写字母和实心点在搜索范围内。数字表示同一格里有几个点。",
		}),
	}
	if len(g.Plot) < g.Rows {
		f.lead = append(f.lead, v.explain(i18n.Text{EN: "%d of the points are drawn", ZH: "只画出了其中 %d 个点"}.With(len(g.Plot)))...)
	}
	if g.Area != nil {
		f.lead = append(f.lead, v.searchArea(g.Area)...)
	}
	labels := v.faint(i18n.Text{EN: "name, lon, lat; score, geohash", ZH: "成员、经纬度；分数、geohash"})
	if v.Width >= meaningsWidth {
		name, where := v.faint(i18n.Text{EN: "   member", ZH: "   成员"}), v.faint(i18n.Text{EN: "lon, lat", ZH: "经度, 纬度"})
		f.rowHeight, labels = 1, v.placeLines(name, where, v.faint(i18n.Text{EN: "score", ZH: "分数"}), styled.Faint.Line("geohash"))[0]
	}
	f.lead = append(f.lead, labels)
	f.draw = func(w view.Window) (lines []styled.Line) {
		for _, place := range look[*view.Geo](key, w).Places {
			lines = append(lines, v.place(place, g)...)
		}
		return lines
	}
	return f
}

func (v View) place(p view.Place, g *view.Geo) []styled.Line {
	name := styled.Join(mark(p.Changed), v.pointSign(p.Rank, p.Point, g), styled.Spaces(1), v.datum(p.Name, p.Changed))
	hash := p.Text()
	where := styled.Plain.Line(fmt.Sprintf(" %.4f, %.4f", p.Longitude, p.Latitude))
	return v.placeLines(name, where, styled.Number.Line(p.Score), styled.Keyword.Line(string(hash[:])))
}

func (v View) placeLines(name, where, score, hash styled.Line) []styled.Line {
	const scoreWidth, hashWidth = 17, 11
	codes := styled.Join(styled.Spaces(2), v.fit(score, scoreWidth), hash)
	if v.Width >= meaningsWidth {
		return []styled.Line{styled.Join(v.ends(name, where, min(v.Width-2-scoreWidth-hashWidth, 44)), codes)}
	}
	return []styled.Line{v.ends(name, where, min(v.Width, 44)), styled.Join(styled.Spaces(min(v.Width-MinWidth, 1)), codes)}
}

// pointSign is a letter if there are few points. Inside the search area it is a capital, or filled.
func (v View) pointSign(rank int, p view.Point, g *view.Geo) styled.Line {
	sign, found := v.Glyphs.Node, v.Glyphs.Stop
	if g.Rows <= len(letters) {
		sign, found = letters[rank:rank+1], string(letters[rank]-'a'+'A')
	}
	if covers(g.Area, p) {
		return styled.Command.Line(found)
	}
	return styled.Strong.Line(sign)
}

func covers(area *view.Area, p view.Point) bool {
	if area == nil {
		return false
	}
	_, inside := area.Reaches(p)
	return inside
}

func (v View) searchArea(area *view.Area) []styled.Line {
	unit := map[float64]string{1: "m", 1000: "km", 0.3048: "ft", 1609.34: "mi"}[area.Unit]
	number := func(f float64) string { return strconv.FormatFloat(f, 'g', 6, 64) }
	size := i18n.Text{EN: "%s %s around +", ZH: "以 + 为中心 %s %s"}.With(number(area.HalfWidth), unit)
	if area.Box {
		size = i18n.Text{EN: "%s by %s %s around +", ZH: "以 + 为中心 %s x %s %s"}.With(number(2*area.HalfWidth), number(2*area.HalfHeight), unit)
	}
	return v.prose(styled.Command, i18n.Text{EN: "%s searched: %s", ZH: "%s 搜索范围：%s"}.With(v.Glyphs.Dot, size))
}
