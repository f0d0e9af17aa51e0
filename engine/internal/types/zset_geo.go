package types

import (
	"cmp"

	"redisim/engine/internal/geohash"
	"redisim/engine/internal/partial"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// MarkGeo notes that a geo command made the scores. Redis itself does not know; the X-ray
// needs to, since a geohash looks like any other large number.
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

// Within appends the members inside an area, cell by cell, and stops when it has limit of them.
func (z *ZSet) Within(places []Place, area *geohash.Area, limit int) []Place {
	if z.env.Observed {
		z.editSearch().Area = *area
	}
	var cells [9]geohash.Cell
	sieve := area.Sieve()
	for _, cell := range area.Cells(cells[:0], z.env.Version.Has(version.GeoGridInMetres)) {
		from, below := sieve.Scores(cell)
		if from == below {
			continue
		}
		for at := z.walkFrom(from); len(places) < limit && at.Next(); {
			score := at.Score()
			if score >= below {
				break
			}
			if !sieve.Near(score) {
				continue
			}
			if metres, inside := sieve.Reaches(score); inside {
				places = append(places, Place{Scored{at.keptMember(), score}, metres})
			}
		}
	}
	return places
}

// ByDistance sorts places, the nearest or the farthest first, and keeps at most count.
func ByDistance(places []Place, farthestFirst bool, count int) []Place {
	compare := func(a, b Place) int { return cmp.Compare(a.Metres, b.Metres) }
	if farthestFirst {
		compare = func(a, b Place) int { return cmp.Compare(b.Metres, a.Metres) }
	}
	count = min(count, len(places))
	partial.Sort(places, 0, count, compare)
	return places[:count]
}
