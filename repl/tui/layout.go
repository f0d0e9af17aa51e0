package tui

import "image"

// The sizes, in cells, at which parts of the screen appear.
const (
	minFramedWidth  = 30
	minFramedHeight = 8
	minSideWidth    = 72  // the keys and the X-ray
	minSideHeight   = 14  //
	minPairWidth    = 120 // two consoles
	maxSideWidth    = 80
)

// zoom says what fills the screen.
type zoom uint8

const (
	noZoom zoom = iota
	consoleZoom
	xrayZoom
)

// layout is where everything stands. An absent part has an empty area.
type layout struct {
	width, height int
	bars          bool // the header and the footer
	framed        bool // the consoles have borders
	withKeys      bool // the side column has the key list above the X-ray

	body, console, second, side image.Rectangle
}

func newLayout(width, height int, zoom zoom, twoClients bool) layout {
	l := layout{width: width, height: height, body: image.Rect(0, 0, width, height)}
	l.console = l.body
	if width < minFramedWidth || height < minFramedHeight {
		return l
	}
	l.bars, l.body = true, image.Rect(0, 1, width, height-1)
	l.console = l.body
	pair := twoClients && width >= minPairWidth
	switch {
	case zoom == xrayZoom:
		// A strip of the console stays, so that a teacher can go on typing.
		strip := min(max(height/6, 1), 6)
		l.side = l.body
		l.side.Max.Y -= strip
		l.console.Min.Y = l.side.Max.Y
		return l
	case zoom == consoleZoom:
		l.framed = pair // a lone console has no borders to get into a copy
	case width >= minSideWidth && height >= minSideHeight:
		l.framed, l.withKeys = true, true
		l.console, l.side = splitAt(l.body, width-sideWidth(width, pair))
	default:
		l.framed = true
	}
	if pair {
		l.console, l.second = splitAt(l.console, l.console.Dx()/2)
	}
	return l
}

func sideWidth(width int, pair bool) int {
	if pair {
		return min(width/3, maxSideWidth)
	}
	return min(width*9/20, maxSideWidth)
}

func splitAt(area image.Rectangle, x int) (left, right image.Rectangle) {
	left, right = area, area
	left.Max.X, right.Min.X = x, x
	return left, right
}

// inside is what a frame leaves of an area: it takes a border all round, and a space at each side.
func inside(area image.Rectangle) image.Rectangle {
	if area.Dx() <= 4 || area.Dy() <= 2 {
		return image.Rectangle{}
	}
	return image.Rect(area.Min.X+2, area.Min.Y+1, area.Max.X-2, area.Max.Y-1)
}
