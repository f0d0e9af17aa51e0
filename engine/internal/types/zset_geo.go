package types

import (
	"cmp"
	"slices"

	"redisim/engine/internal/geohash"
	"redisim/engine/internal/undo"
)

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
	// order settles ties in favour of the place that was found first.
	order int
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
				places = append(places, Place{Scored{at.keptMember(), score}, metres, len(places)})
			}
		}
	}
	return places
}

// ByDistance sorts places, the nearest or the farthest first, and keeps at most count.
func ByDistance(places []Place, farthestFirst bool, count int) []Place {
	compare := func(a, b Place) int {
		if a.Metres == b.Metres {
			return cmp.Compare(a.order, b.order)
		}
		if a.Metres < b.Metres != farthestFirst {
			return -1
		}
		return 1
	}
	// Cutting back whenever twice the count have gathered spares most places from being sorted.
	kept, cut := places[:0], false
	for _, place := range places {
		if cut && compare(place, kept[count-1]) > 0 {
			continue
		}
		if kept = append(kept, place); len(kept)/2 == count {
			slices.SortFunc(kept, compare)
			kept, cut = kept[:count], true
		}
	}
	slices.SortFunc(kept, compare)
	return kept[:min(count, len(kept))]
}
