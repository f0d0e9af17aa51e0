package engine

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"redisim/engine/internal/geohash"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
	"redisim/engine/version"
)

var errUnit = errors.New("ERR unsupported unit provided. please use M, KM, FT, MI")

// parsePoint consumes a longitude and a latitude.
func parsePoint(rest *words) (geohash.Point, error) {
	longitude, longitudeOK := num.ParseFloat(rest.next())
	latitude, latitudeOK := num.ParseFloat(rest.next())
	p := geohash.Point{Longitude: longitude, Latitude: latitude}
	switch {
	case !longitudeOK || !latitudeOK:
		return p, errNotFloat
	case !p.Valid():
		return p, fmt.Errorf("ERR invalid longitude,latitude pair %s,%s", sixPlaces(longitude), sixPlaces(latitude))
	}
	return p, nil
}

// sixPlaces prints as C's %f does, which spells infinity its own way.
func sixPlaces(f float64) []byte {
	if math.IsInf(f, 0) {
		return num.AppendFloat17(nil, f)
	}
	return strconv.AppendFloat(nil, f, 'f', 6, 64)
}

// parseUnit gives the metres in a unit of length.
func parseUnit(arg []byte) (float64, error) {
	switch {
	case is(arg, "m"):
		return 1, nil
	case is(arg, "km"):
		return 1000, nil
	case is(arg, "ft"):
		return 0.3048, nil
	case is(arg, "mi"):
		return 1609.34, nil
	}
	return 0, errUnit
}

// usesCapitalUnit is the test of an Addition: until 7.0, units were in lower case only.
func usesCapitalUnit(args [][]byte) bool {
	for i := 4; i < len(args); i++ {
		if _, err := parseUnit(args[i]); err == nil && (args[i][0] < 'a' || args[i][len(args[i])-1] < 'a') {
			_, afterNumber := num.ParseFloat(args[i-1])
			return afterNumber || is(args[0], "geodist")
		}
	}
	return false
}

// replyDistance writes a distance to four places.
func (c *Client) replyDistance(distance float64) {
	const scale = 10_000
	scaled := int64(math.RoundToEven(distance * scale))
	var room [num.MaxFloatDigits]byte
	text := strconv.AppendInt(room[:0], scaled/scale, 10)
	point := len(text)
	text = strconv.AppendInt(text, scale+scaled%scale, 10) // the leading 1 holds the point's place
	text[point] = '.'
	c.Out.Bulk(text)
}

func (c *Client) replyPosition(score float64, found bool) {
	if !found {
		c.Out.NullArray()
		return
	}
	p := geohash.Decode(score)
	c.Out.Array(2)
	for _, degrees := range [...]float64{p.Longitude, p.Latitude} {
		if c.engine.Version().Has(version.LongCoordinates) {
			var room [num.MaxFloatDigits]byte
			c.Out.Double(num.LongOf(degrees).Append(room[:0]))
		} else {
			c.replyScore(degrees, true)
		}
	}
}

func (c *Client) replyGeohash(score float64, found bool) {
	text := geohash.Decode(score).Text()
	c.Out.BulkOrNull(text[:], found)
}

func geoadd(c *Client, args [][]byte) error {
	rest, o := words(args[2:]), addOptions{geo: true}
	if o.parse(&rest); len(rest) == 0 || len(rest)%3 != 0 || o.OnlyNew && o.OnlyExisting {
		return errSyntax
	}
	members := make([]types.Scored, 0, fewMembers)
	for len(rest) > 0 {
		p, err := parsePoint(&rest)
		if err != nil {
			return err
		}
		members = append(members, types.Scored{Member: rest.next(), Score: p.Score()})
	}
	return c.addScored(args[1], members, o)
}

// startsWithAddOption is the test of GEOADD's Addition.
func startsWithAddOption(args [][]byte) bool {
	rest, o := words(args[2:]), addOptions{geo: true}
	o.parse(&rest)
	return len(rest) < len(args[2:])
}

func geodist(c *Client, args [][]byte) (err error) {
	unit := 1.0
	if len(args) > 5 {
		return errSyntax
	}
	if len(args) == 5 {
		if unit, err = parseUnit(args[4]); err != nil {
			return err
		}
	}
	z, err := read[types.ZSet](c, args[1])
	if err != nil {
		return err
	}
	from, fromFound := z.Score(args[2])
	if to, toFound := z.Score(args[3]); fromFound && toFound {
		c.replyDistance(geohash.Distance(geohash.Decode(from), geohash.Decode(to)) / unit)
	} else {
		c.Out.Null()
	}
	return nil
}
