package xray

import (
	"fmt"
	"math"
	"slices"

	"redisim/engine/i18n"
	"redisim/engine/view"
	"redisim/repl/styled"
)

// frame is the part of the map that a plot shows, with north at the top.
type frame struct {
	west, north float64
	// across and down are the degrees of one cell.
	across, down  float64
	columns, rows int
}

// frameFor fits some points at one scale in both directions; a cell is twice as tall as it is wide.
func frameFor(points []view.Point, columns, rows int) frame {
	low, high := points[0], points[0]
	for _, p := range points {
		low = view.Point{Longitude: min(low.Longitude, p.Longitude), Latitude: min(low.Latitude, p.Latitude)}
		high = view.Point{Longitude: max(high.Longitude, p.Longitude), Latitude: max(high.Latitude, p.Latitude)}
	}
	const leastDegrees = 1e-5
	middle := (low.Latitude + high.Latitude) / 2
	shape := 2 * math.Cos(middle*math.Pi/180)
	down := max((high.Latitude-low.Latitude)/float64(rows-1), (high.Longitude-low.Longitude)/float64(columns-1)*shape, leastDegrees)
	width, height := min(down/shape*float64(columns), 360), min(down*float64(rows), 180)
	return frame{
		west: min(max((low.Longitude+high.Longitude-width)/2, -180), 180-width), across: width / float64(columns), columns: columns,
		north: max(min((low.Latitude+high.Latitude+height)/2, 90), height-90), down: height / float64(rows), rows: rows,
	}
}

func (f frame) cell(p view.Point) (x, y int, inside bool) {
	x, y = int(math.Floor((p.Longitude-f.west)/f.across)), int(math.Floor((f.north-p.Latitude)/f.down))
	return x, y, 0 <= x && x < f.columns && 0 <= y && y < f.rows
}

func (f frame) point(x, y float64) view.Point {
	return view.Point{Longitude: f.west + float64(x*f.across), Latitude: f.north - float64(y*f.down)}
}

// framed gives what a plot must hold: all the points, or the search area and those near it.
func framed(g *view.Geo) []view.Point {
	if g.Area == nil {
		return g.Plot
	}
	const near = 2
	low, high := g.Area.Bounds()
	centre := g.Area.Centre
	points := slices.DeleteFunc(slices.Clone(g.Plot), func(p view.Point) bool {
		return math.Abs(p.Longitude-centre.Longitude) > near*(high.Longitude-centre.Longitude) ||
			math.Abs(p.Latitude-centre.Latitude) > near*(high.Latitude-centre.Latitude)
	})
	if !low.Valid() || !high.Valid() || low.Longitude > high.Longitude {
		return append(slices.Clone(g.Plot), centre)
	}
	return append(points, low, high)
}

func (v View) plot(g *view.Geo) []styled.Line {
	width := min(v.Width, maxBox)
	f := frameFor(framed(g), width-2, min(width/6, 11)|1)
	cells := make([]styled.Line, f.columns*f.rows)
	for i := range cells {
		cells[i] = styled.Spaces(1)
		if p := f.point(float64(i%f.columns)+0.5, float64(i/f.columns)+0.5); p.Valid() && covers(g.Area, p) {
			cells[i] = styled.Note.Line(v.Glyphs.Dot)
		}
	}
	if g.Area != nil {
		if x, y, inside := f.cell(g.Area.Centre); inside {
			cells[y*f.columns+x] = styled.Command.Line("+")
		}
	}
	outside, taken := 0, make([]int, len(cells))
	for rank, p := range g.Plot {
		x, y, inside := f.cell(p)
		if !inside {
			outside++
			continue
		}
		at := y*f.columns + x
		if cells[at], taken[at] = v.pointSign(rank, p, g), taken[at]+1; taken[at] > 1 && g.Rows <= len(letters) {
			cells[at] = styled.Strong.Line(string("123456789#"[min(taken[at], 10)-1]))
		}
	}
	return v.plotBox(f, cells, outside)
}

// plotBox labels the north-west and south-east corners.
func (v View) plotBox(f frame, cells []styled.Line, outside int) []styled.Line {
	width := f.columns + 2
	corner := func(p view.Point) styled.Line {
		places := min(max(int(1-math.Log10(f.down)), 0), 5)
		return styled.Faint.Line(fmt.Sprintf("%.*f, %.*f", places, p.Longitude, places, p.Latitude))
	}
	lines := []styled.Line{v.boxTop(corner(f.point(0, 0)), width)}
	for row := range slices.Chunk(cells, f.columns) {
		lines = append(lines, v.boxRow(styled.Join(row...), width))
	}
	last := styled.Join(styled.Spaces(1), corner(f.point(float64(f.columns), float64(f.rows)))).Add(styled.Faint, " "+v.Glyphs.BottomRight)
	lines = append(lines, styled.Join(styled.Faint.Line(v.Glyphs.BottomLeft+repeat(v.Glyphs.Horizontal, width-1-last.Width())), last))
	if outside > 0 {
		lines = append(lines, v.explain(i18n.Text{EN: "%d outside the picture", ZH: "%d 个点在图外"}.With(outside))...)
	}
	return lines
}
