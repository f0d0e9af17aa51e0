package types

import (
	"strconv"

	"redisim/engine/internal/geohash"
	"redisim/engine/internal/skiplist"
	"redisim/engine/view"
)

const (
	// startNodes is the length of a Skiplist's Start.
	startNodes = 24
	// plotPoints is the most points of a Geo's Plot.
	plotPoints = 256
)

// Inspect implements Value. Right after ZSCAN it gives the hash table, which is what that walks.
func (z *ZSet) Inspect(look *Look) view.Structure {
	var search Search
	if z.env.Observed {
		search = z.LastSearch()
	}
	switch {
	case z.list != nil && look.Scanned && search.Kind == NoSearch && search.Area.Unit == 0:
		return InspectTable(z.list.Members(), look, func(n *skiplist.Node, m *view.Member) {
			m.Value, m.HasValue = z.scoreText(n.Value.Score()), true
		})
	case z.geo:
		return z.inspectGeo(look, &search)
	case z.list == nil:
		return inspectBlock(&z.compact.Block, 2, look)
	}
	seen := &view.Skiplist{
		Extent: view.Extent{Rows: z.Len()}, Head: view.Tower{Rank: view.HeadRank, Spans: z.list.Head().Spans},
		Nodes: z.towers(look.Window, look), Start: z.towers(view.Window{Count: startNodes}, look),
		Search: z.retrace(&search, look),
	}
	if seen.Search != nil && seen.Search.Target != nil {
		seen.Focus = seen.Search.Target.Rank
	}
	return seen
}

func (z *ZSet) scoreText(score float64) string { return string(z.env.FloatText(score)) }

func (z *ZSet) towers(window view.Window, look *Look) (towers []view.Tower) {
	first, end := window.Within(z.Len())
	if first == end {
		return nil
	}
	for column := range z.list.Columns(first) {
		if column.Rank == end {
			break
		}
		member := column.Node.Key()
		towers = append(towers, view.Tower{
			Rank: column.Rank, Member: view.Cut(member), Score: z.scoreText(column.Node.Value.Score()),
			Spans: column.Spans, Changed: look.Edits.has(member),
		})
	}
	return towers
}

// retrace follows a search again, on the list as it is now.
func (z *ZSet) retrace(search *Search, look *Look) *view.Search {
	point := &search.Point
	// The list points straight at its two ends, so a range that starts there needs no search.
	if search.Kind == NoSearch || point.By == skiplist.Rank && (point.Rank == 0 || point.Rank >= z.Len()-1) {
		return nil
	}
	seen := &view.Search{Wanted: view.Cut(point.Member), ByTable: search.Kind == Lookup}
	switch point.By {
	case skiplist.Score:
		seen.By, seen.Wanted = view.ByScore, z.scoreText(point.Score)
	case skiplist.Rank:
		seen.By, seen.Wanted = view.ByRank, strconv.Itoa(point.Rank)
	}
	_, rank := z.list.Seek(point)
	if target := z.towers(view.Window{First: rank, Count: 1}, look); len(target) > 0 {
		seen.Target = &target[0]
	}
	if seen.ByTable {
		return seen
	}
	for _, hop := range z.list.Path(point) {
		seen.Hops = append(seen.Hops, view.Hop(hop))
		seen.Stops = append(seen.Stops, z.towers(view.Window{First: hop.To, Count: 1}, look)...)
	}
	return seen
}

func (z *ZSet) inspectGeo(look *Look, search *Search) *view.Geo {
	seen := &view.Geo{Extent: view.Extent{Rows: z.Len()}}
	if search.Area.Unit != 0 {
		seen.Area = &search.Area
	}
	points := min(z.Len(), plotPoints)
	if look.Count > 0 {
		points = 0
	}
	for i := range points {
		at := z.Walk(Span{First: i * z.Len() / points, Count: 1})
		at.Next()
		seen.Plot = append(seen.Plot, geohash.Decode(at.Score()))
	}
	rank, end := look.Within(z.Len())
	for at := z.Walk(Span{First: rank, Count: end - rank}); at.Next(); rank++ {
		seen.Places = append(seen.Places, view.Place{
			Rank: rank, Point: geohash.Decode(at.Score()), Name: view.Cut(at.Member()), Score: z.scoreText(at.Score()),
			Changed: look.Edits.has(at.Member()),
		})
	}
	return seen
}
