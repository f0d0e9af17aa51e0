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

// ForgetSearch is for a command that walks the hash table instead.
func (z *ZSet) ForgetSearch() { undo.Set(z.env.Trail, &z.search, nil) }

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
