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

// Distance gives the metres between two points, by the haversine formula.
func Distance(a, b Point) float64 {
	across := sin((radians(b.Longitude) - radians(a.Longitude)) / 2)
	if across == 0 {
		return northSouth(a, b)
	}
	from, to := radians(a.Latitude), radians(b.Latitude)
	along := sin((to - from) / 2)
	haversine := float64(along*along) + float64(cos(from)*cos(to)*across*across)
	return 2 * earthRadius * asin(math.Sqrt(haversine))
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
	width, height := a.HalfWidth*a.Unit, a.HalfHeight*a.Unit
	if a.Box {
		if northSouth(p, a.Centre) > height || Distance(p, Point{a.Centre.Longitude, p.Latitude}) > width {
			return 0, false
		}
		return Distance(a.Centre, p), true
	}
	if a.leastDistance(p)-1 > width { // the metre is more than any rounding
		return 0, false
	}
	metres = Distance(a.Centre, p)
	return metres, metres <= width
}

// leastDistance rules most points out without trigonometry. A point is at least as far away as
// its parallel, and as its meridian; the series of cosine and sine are cut where they fall short.
func (a *Area) leastDistance(p Point) float64 {
	north, east := radians(a.Centre.Latitude), radians(math.Abs(p.Longitude-a.Centre.Longitude))
	if cosine := 1 - float64(north*north/2); cosine > 0 {
		return max(northSouth(p, a.Centre), earthRadius*cosine*(east-float64(east*east*east*(1.0/6))))
	}
	return northSouth(p, a.Centre)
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
		tooSmall = min(a.nearerEdge(southWest), a.nearerEdge(northEast)) < a.reach()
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

// nearerEdge gives the metres to the nearer of the two edges that meet in a corner.
func (a *Area) nearerEdge(corner Point) float64 {
	return min(northSouth(a.Centre, corner), Distance(a.Centre, Point{corner.Longitude, a.Centre.Latitude}))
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
