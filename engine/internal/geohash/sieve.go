package geohash

import "math"

// A score's odd bits are its column and its even bits its row. Either can be compared in place.
const (
	rowBits    = 0x5555555555555555
	columnBits = rowBits << 1
)

// Sieve tests scores against an Area. The cells that a search reads are many times the area, so it
// first holds a score against a rectangle round the area, which takes no decoding.
type Sieve struct {
	area      *Area
	narrowing float64
	// low and high are the bits of the rectangle's south-west and north-east corners.
	low, high uint64
}

// Sieve prepares the tests of one search.
func (a *Area) Sieve() Sieve {
	// Up to widest degrees, the Earth's curve takes the area less than 1% beyond its Bounds.
	// The spare degrees, about a metre, are more than any rounding.
	const widest, spare = 20, 1e-5
	s := Sieve{area: a, narrowing: a.Centre.narrowing(), high: math.MaxUint64}
	low, high := a.Bounds()
	width := high.Longitude - low.Longitude
	margin := width/200 + spare
	low, high = Point{low.Longitude - margin, low.Latitude - spare}, Point{high.Longitude + margin, high.Latitude + spare}
	if width <= widest && low.Valid() && high.Valid() {
		s.low, s.high = uint64(low.Score()), uint64(high.Score())
	}
	return s
}

// Scores narrows a cell's range of scores to its part of the rectangle. The range may be empty.
func (s *Sieve) Scores(c Cell) (from, below float64) {
	from, below = c.Scores()
	first, last := uint64(from), uint64(below)-1
	low := max(first&rowBits, s.low&rowBits) | max(first&columnBits, s.low&columnBits)
	high := min(last&rowBits, s.high&rowBits) | min(last&columnBits, s.high&columnBits)
	if low&rowBits > high&rowBits || low&columnBits > high&columnBits {
		return 0, 0
	}
	return float64(low), float64(high + 1)
}

// Near reports whether a score from a range of Scores is inside the rectangle.
func (s *Sieve) Near(score float64) bool {
	bits := uint64(int64(score))
	row, column := bits&rowBits, bits&columnBits
	return s.low&rowBits <= row && row <= s.high&rowBits && s.low&columnBits <= column && column <= s.high&columnBits
}

// Reaches is the Area's, for a score.
func (s *Sieve) Reaches(score float64) (metres float64, inside bool) {
	return s.area.reaches(Decode(score), s.narrowing)
}
