package geohash

import "math"

const (
	// earthRadius is that of the sphere on which Redis measures, in metres.
	earthRadius = 6372797.560856
	// halfMap is half the width of the Mercator map, in metres.
	halfMap = 20037726.37
	degree  = math.Pi / 180
)

func radians(degrees float64) float64 { return float64(degrees * degree) }

// Distance gives the metres between two points.
func Distance(a, b Point) float64 { return haversine(a, b, a.narrowing(), b.narrowing()) }

// narrowing is the length of a point's parallel, as a share of the equator.
func (p Point) narrowing() float64 { return cos(radians(p.Latitude)) }

// haversine is Distance given the points' narrowings, which are most of its cost.
func haversine(a, b Point, narrowingA, narrowingB float64) float64 {
	across := sin((radians(b.Longitude) - radians(a.Longitude)) / 2)
	if across == 0 {
		return northSouth(a, b)
	}
	along := sin((radians(b.Latitude) - radians(a.Latitude)) / 2)
	sum := float64(along*along) + float64(narrowingA*narrowingB*across*across)
	return 2 * earthRadius * asin(math.Sqrt(sum))
}

func northSouth(a, b Point) float64 {
	return float64(earthRadius * math.Abs(radians(b.Latitude)-radians(a.Latitude)))
}

// Area is where a search looks: a circle, or else a box.
type Area struct {
	Centre Point
	Box    bool
	// HalfWidth and HalfHeight are in Units. For a circle, both are its radius.
	HalfWidth, HalfHeight float64
	// Unit is the number of metres in the unit that the search was given in.
	Unit float64
}

// Reaches gives the metres from the centre to a point, if the point is inside the area.
func (a *Area) Reaches(p Point) (metres float64, inside bool) {
	return a.reaches(p, a.Centre.narrowing())
}

func (a *Area) reaches(p Point, centreNarrowing float64) (metres float64, inside bool) {
	width, height, narrowing := a.HalfWidth*a.Unit, a.HalfHeight*a.Unit, p.narrowing()
	if a.Box && (northSouth(p, a.Centre) > height || haversine(p, Point{a.Centre.Longitude, p.Latitude}, narrowing, narrowing) > width) {
		return 0, false
	}
	metres = haversine(a.Centre, p, centreNarrowing, narrowing)
	return metres, a.Box || metres <= width
}

// Bounds gives the south-west and north-east corners of a rectangle round the area.
func (a *Area) Bounds() (low, high Point) {
	north := a.HalfHeight * a.Unit / earthRadius / degree
	// The area spans the most degrees along the edge that is nearer to a pole.
	east := a.HalfWidth * a.Unit / earthRadius / cos(radians(math.Abs(a.Centre.Latitude)+north)) / degree
	return Point{a.Centre.Longitude - east, a.Centre.Latitude - north}, Point{a.Centre.Longitude + east, a.Centre.Latitude + north}
}

// Cells appends the cells that a search reads: the centre's and those of its eight neighbours
// that the area touches, in Redis's order, which is that of an unsorted reply.
// Redis has tested in two ways whether the cells are large enough: in metres, and later in degrees.
func (a *Area) Cells(cells []Cell, testInMetres bool) []Cell {
	low, high := a.Bounds()
	centre := a.Centre.cell(a.steps(), MaxLatitude)
	southWest, _ := centre.neighbour(-1, -1).Corners()
	_, northEast := centre.neighbour(1, 1).Corners()
	tooSmall := southWest.Longitude > low.Longitude || southWest.Latitude > low.Latitude ||
		northEast.Longitude < high.Longitude || northEast.Latitude < high.Latitude
	if testInMetres {
		tooSmall = a.nearestEdge(southWest, northEast) < a.reach()
	}
	if tooSmall && centre.steps > 1 {
		centre = a.Centre.cell(centre.steps-1, MaxLatitude)
	}
	southWest, northEast = centre.Corners()
	cells = append(cells, centre)
	var last Cell
	for _, way := range [...]struct{ east, north int }{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		untouched := way.north < 0 && southWest.Latitude < low.Latitude || way.north > 0 && northEast.Latitude > high.Latitude ||
			way.east < 0 && southWest.Longitude < low.Longitude || way.east > 0 && northEast.Longitude > high.Longitude
		// On a grid of two by two, opposite ways lead to the same cell.
		if cell := centre.neighbour(way.east, way.north); cell != last && (!untouched || centre.steps == 1) {
			cells, last = append(cells, cell), cell
		}
	}
	return cells
}

// nearestEdge gives the metres to the nearest edge of a rectangle with two corners.
func (a *Area) nearestEdge(low, high Point) float64 {
	narrowing := a.Centre.narrowing()
	across := func(corner Point) float64 {
		return haversine(a.Centre, Point{corner.Longitude, a.Centre.Latitude}, narrowing, narrowing)
	}
	return min(northSouth(a.Centre, low), northSouth(a.Centre, high), across(low), across(high))
}

// reach gives the metres from the centre to the area's farthest point.
func (a *Area) reach() float64 {
	if a.Box {
		return math.Sqrt(float64(a.HalfWidth*a.HalfWidth)+float64(a.HalfHeight*a.HalfHeight)) * a.Unit
	}
	return a.HalfWidth * a.Unit
}

// steps picks a grid so coarse that three cells by three usually cover the area.
func (a *Area) steps() int {
	reach := a.reach()
	if reach == 0 {
		return MaxSteps
	}
	steps := -1
	for ; reach < halfMap; reach *= 2 {
		steps++
	}
	for _, narrowFrom := range [...]float64{66, 80} { // cells narrow towards the poles
		if math.Abs(a.Centre.Latitude) > narrowFrom {
			steps--
		}
	}
	return max(1, min(steps, MaxSteps))
}
