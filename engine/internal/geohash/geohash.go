// Package geohash turns coordinates into the 52-bit scores of Redis's geo commands, measures
// distances, and picks the cells that a search has to read. Each product is rounded by itself, as
// float64(a*b), so that no processor fuses it into a sum. It imports nothing of the project.
package geohash

import "math"

// The limits of coordinates, in degrees. Those of latitude are the Web Mercator map's.
const (
	MaxLongitude = 180
	MaxLatitude  = 85.05112878
)

// MaxSteps is how often a score halves the map in each direction.
const MaxSteps = 26

// Point is a place on the Earth, in degrees.
type Point struct{ Longitude, Latitude float64 }

// Valid reports whether the point is on the map.
func (p Point) Valid() bool {
	return math.Abs(p.Longitude) <= MaxLongitude && math.Abs(p.Latitude) <= MaxLatitude
}

// Score gives the score under which a valid point is stored.
func (p Point) Score() float64 { return float64(p.cell(MaxSteps, MaxLatitude).bits()) }

// Decode gives the middle of the cell that a score stands for.
func Decode(score float64) Point {
	bits := toBits(score)
	return Point{middle(squeeze(bits>>1), MaxLongitude), middle(squeeze(bits), MaxLatitude)}
}

func middle(index uint32, limit float64) float64 {
	const share = 1.0 / (1 << MaxSteps)
	// A score that GEOADD did not make can lie past the map's upper end.
	return min((edge(index, share, limit)+edge(index+1, share, limit))/2, limit)
}

// edge gives the degrees at which a column or a row starts, each being a share of the map.
func edge(index uint32, share, limit float64) float64 {
	return float64(float64(index)*share*(2*limit)) - limit
}

// toBits converts as C does on x86-64, since ZADD can give a member any score at all.
func toBits(score float64) uint64 {
	switch {
	case score >= 1<<64:
		return 0
	case score >= 0:
		return uint64(score)
	}
	return uint64(int64(max(score, -1<<63)))
}

// Text gives the standard geohash, whose map reaches the poles. Its eleventh character is always
// 0, because 52 bits fill only ten.
func (p Point) Text() (text [11]byte) {
	const alphabet = "0123456789bcdefghjkmnpqrstuvwxyz"
	bits := p.cell(MaxSteps, 90).bits()
	for i := range 10 {
		text[i] = alphabet[bits>>(2*MaxSteps-5*(i+1))&31]
	}
	text[10] = alphabet[0]
	return text
}

// Cell is one rectangle of the grid that comes of halving the map some steps in each direction.
type Cell struct {
	column, row uint32
	steps       int
}

func (p Point) cell(steps int, maxLatitude float64) Cell {
	index := func(degrees, limit float64) uint32 {
		return uint32((degrees + limit) / (2 * limit) * float64(int(1)<<steps))
	}
	return Cell{index(p.Longitude, MaxLongitude), index(p.Latitude, maxLatitude), steps}
}

// Corners gives the cell's south-west and north-east corners.
func (c Cell) Corners() (low, high Point) {
	share := 1 / float64(int(1)<<c.steps)
	return Point{edge(c.column, share, MaxLongitude), edge(c.row, share, MaxLatitude)},
		Point{edge(c.column+1, share, MaxLongitude), edge(c.row+1, share, MaxLatitude)}
}

// Scores gives the range of the scores inside the cell, without its upper end.
func (c Cell) Scores() (from, below float64) {
	finer := 2 * (MaxSteps - c.steps)
	return float64(c.bits() << finer), float64((c.bits() + 1) << finer)
}

// neighbour goes some cells east and north, round the edges of the map.
func (c Cell) neighbour(east, north int) Cell {
	last := uint32(1)<<c.steps - 1
	if east != 0 {
		c.column = (c.column + uint32(east)) & last
	}
	if north != 0 {
		c.row = (c.row + uint32(north)) & last
	}
	return c
}

// bits interleaves column and row, so that the cells inside a larger one have adjacent numbers.
func (c Cell) bits() uint64 { return spread(c.column)<<1 | spread(c.row) }

// spread moves bit i to bit 2i.
func spread(index uint32) uint64 {
	x := uint64(index)
	x = (x | x<<16) & 0x0000ffff0000ffff
	x = (x | x<<8) & 0x00ff00ff00ff00ff
	x = (x | x<<4) & 0x0f0f0f0f0f0f0f0f
	x = (x | x<<2) & 0x3333333333333333
	return (x | x<<1) & 0x5555555555555555
}

// squeeze moves bit 2i to bit i.
func squeeze(x uint64) uint32 {
	x &= 0x5555555555555555
	x = (x | x>>1) & 0x3333333333333333
	x = (x | x>>2) & 0x0f0f0f0f0f0f0f0f
	x = (x | x>>4) & 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return uint32(x | x>>16)
}
