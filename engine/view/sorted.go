package view

import "redisim/engine/internal/geohash"

// HeadRank is the rank of a skip list's head, which stands before the first node.
const HeadRank = -1

// Skiplist is the large form of a sorted set. Its rows are nodes.
type Skiplist struct {
	Extent
	Head  Tower
	Nodes []Tower
	// Start holds the first few nodes, whatever the window.
	Start []Tower
	// Search is nil when none is known.
	Search *Search
}

// Tower is a node with its links.
type Tower struct {
	Rank          int
	Member, Score string
	// Spans tells how many ranks ahead each link leads, from the bottom level up; 0 for a link to nil.
	Spans   []int
	Changed bool
}

// Goal is what a search looked for.
type Goal uint8

// The goals.
const (
	ByMember Goal = iota
	ByScore
	ByRank
)

// Search is the way that the last command took to a place in a Skiplist.
type Search struct {
	By     Goal
	Wanted string
	// ByTable says that the hash table alone gave the answer, so that there are no Hops.
	ByTable bool
	Hops    []Hop
	// Stops are the nodes at which the Hops end.
	Stops []Tower
	// Target is the node that it found, or the one after the place, or nil.
	Target *Tower
}

// Hop is a link that a search followed, between two ranks. Level 0 is the bottom.
type Hop struct{ Level, From, To int }

// Point is a place on the Earth.
type Point = geohash.Point

// Area is where a geo search looks.
type Area = geohash.Area

// Geo is a sorted set that geo commands have filled. Its rows are members.
type Geo struct {
	Extent
	Places []Place
	// Plot holds all the points, or an even sample of many, in the order of their scores.
	// It comes with the empty Window only.
	Plot []Point
	// Area is nil before the first search.
	Area *Area
}

// Place is a member of a Geo.
type Place struct {
	Rank int
	Point
	Name, Score string
	Changed     bool
}
