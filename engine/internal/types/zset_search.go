package types

import (
	"redisim/engine/internal/geohash"
	"redisim/engine/internal/skiplist"
	"redisim/engine/internal/undo"
)

// SearchKind says which half of a skiplist encoding a command used.
type SearchKind uint8

// The kinds of search.
const (
	NoSearch SearchKind = iota
	// Lookup: the hash table alone found the Point's member.
	Lookup
	// Descent: the command went down the skip list, along its Path to the Point.
	Descent
)

// Search is what commands last looked for in a sorted set. It is kept only while Env.Observed.
type Search struct {
	Kind  SearchKind
	Point Point
	// Area is that of the last geo search, if its Unit is not 0.
	Area geohash.Area
}

// LastSearch gives what the X-ray marks. Its member holds until the next command.
func (z *ZSet) LastSearch() Search {
	if z.search == nil {
		return Search{}
	}
	return *z.search
}

func (z *ZSet) editSearch() *Search {
	if z.search == nil {
		undo.Set(z.env.Trail, &z.search, new(Search))
	}
	undo.Save(z.env.Trail, z.search)
	return z.search
}

func (z *ZSet) rememberNode(kind SearchKind, n *skiplist.Node) {
	if z.env.Observed {
		z.remember(kind, &Point{Score: n.Value.Score(), Member: n.Key()})
	}
}

func (z *ZSet) rememberPoint(p *Point) {
	if z.env.Observed && z.list != nil {
		z.remember(Descent, p)
	}
}

func (z *ZSet) remember(kind SearchKind, p *Point) {
	search := z.editSearch()
	member := search.Point.Member
	copy(undo.Splice(z.env.Trail, &member, 0, len(member), len(p.Member)), p.Member)
	search.Kind, search.Point = kind, Point{By: p.By, Score: p.Score, Member: member, Rank: p.Rank, After: p.After}
}

// IsGeo reports whether a geo command made the scores. Redis itself does not know; the X-ray
// needs to, since a geohash looks like any other large number.
func (z *ZSet) IsGeo() bool { return z.geo }

// MarkGeo makes IsGeo true.
func (z *ZSet) MarkGeo() {
	if !z.geo {
		undo.Set(z.env.Trail, &z.geo, true)
	}
}

// Place is a member that a geo search found.
type Place struct {
	Scored
	Metres float64
}

// Within finds the members inside an area, cell by cell, and stops when it has limit of them.
func (z *ZSet) Within(area *geohash.Area, limit int) (places []Place) {
	if z.env.Observed {
		z.editSearch().Area = *area
	}
	var cells [9]geohash.Cell
	for _, cell := range area.Cells(cells[:0]) {
		from, below := cell.Scores()
		for at := z.walkFrom(from); len(places) < limit && at.Next(); {
			score := at.Score()
			if score >= below {
				break
			}
			if metres, inside := area.Reaches(geohash.Decode(score)); inside {
				places = append(places, Place{Scored{at.keptMember(), score}, metres})
			}
		}
	}
	return places
}
