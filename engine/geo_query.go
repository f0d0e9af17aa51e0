package engine

import (
	"errors"
	"fmt"

	"redisim/engine/internal/geohash"
	"redisim/engine/internal/num"
	"redisim/engine/internal/types"
)

var (
	errNoSuchPlace     = errors.New("ERR could not decode requested zset member")
	errRadiusNotNumber = errors.New("ERR need numeric radius")
	errWidthNotNumber  = errors.New("ERR need numeric width")
	errHeightNotNumber = errors.New("ERR need numeric height")
	errRadiusNegative  = errors.New("ERR radius cannot be negative")
	errBoxNegative     = errors.New("ERR height or width cannot be negative")
	errGeoCount        = errors.New("ERR COUNT must be > 0")
	errAnyWithoutCount = errors.New("ERR the ANY argument requires COUNT argument")
)

// geoQuery is what GEOSEARCH and the older GEORADIUS commands ask for.
type geoQuery struct {
	source *types.ZSet
	area   geohash.Area
	// These tell which ways to give the centre and the shape have been used.
	fromMember, fromPoint, byRadius bool

	withDistance, withHash, withPosition bool
	sorted, farthestFirst                bool
	// count is 0 for no limit. With any, the search stops there, and does not look for the nearest.
	count int64
	any   bool

	store, storeDistance bool
	destination          []byte
}

// parseOptions reads the options of all searches, and leaves other words to those of one command.
func (q *geoQuery) parseOptions(rest words, own func(q *geoQuery, rest *words) error) (err error) {
	for err == nil && len(rest) > 0 {
		switch {
		case rest.take("withdist"):
			q.withDistance = true
		case rest.take("withhash"):
			q.withHash = true
		case rest.take("withcoord"):
			q.withPosition = true
		case rest.take("any"):
			q.any = true
		case rest.take("asc"):
			q.sorted, q.farthestFirst = true, false
		case rest.take("desc"):
			q.sorted, q.farthestFirst = true, true
		case rest.takeBefore("count", 1):
			if q.count, err = parseInt(rest.next()); err == nil && q.count <= 0 {
				err = errGeoCount
			}
		default:
			err = own(q, &rest)
		}
	}
	return err
}

func noOption(*geoQuery, *words) error { return errSyntax }

// storeOption reads an option of GEORADIUS and GEORADIUSBYMEMBER.
func storeOption(q *geoQuery, rest *words) error {
	if q.storeDistance = rest.takeBefore("storedist", 1); !q.storeDistance && !rest.takeBefore("store", 1) {
		return errSyntax
	}
	q.store, q.destination = true, rest.next()
	return nil
}

// areaOption reads an option of GEOSEARCH and GEOSEARCHSTORE.
func areaOption(q *geoQuery, rest *words) error {
	switch {
	case q.store && rest.take("storedist"):
		q.storeDistance = true
		return nil
	case !q.fromPoint && rest.takeBefore("frommember", 1):
		return q.parseMember(rest)
	case !q.fromMember && rest.takeBefore("fromlonlat", 2):
		return q.parseCentre(rest)
	case !q.area.Box && rest.takeBefore("byradius", 2):
		return q.parseRadius(rest)
	case !q.byRadius && rest.takeBefore("bybox", 3):
		return q.parseBox(rest)
	}
	return errSyntax
}

func (q *geoQuery) parseMember(rest *words) error {
	score, found := q.source.Score(rest.next())
	if !found && q.source.Len() > 0 {
		return errNoSuchPlace
	}
	q.fromMember, q.area.Centre = true, geohash.Decode(score)
	return nil
}

func (q *geoQuery) parseCentre(rest *words) (err error) {
	q.fromPoint = true
	q.area.Centre, err = parsePoint(rest)
	return err
}

func (q *geoQuery) parseRadius(rest *words) (err error) {
	radius, ok := num.ParseFloat(rest.next())
	switch {
	case !ok:
		return errRadiusNotNumber
	case radius < 0:
		return errRadiusNegative
	}
	q.byRadius, q.area.HalfWidth, q.area.HalfHeight = true, radius, radius
	q.area.Unit, err = parseUnit(rest.next())
	return err
}

func (q *geoQuery) parseBox(rest *words) (err error) {
	width, widthOK := num.ParseFloat(rest.next())
	height, heightOK := num.ParseFloat(rest.next())
	switch {
	case !widthOK:
		return errWidthNotNumber
	case !heightOK:
		return errHeightNotNumber
	case width < 0 || height < 0:
		return errBoxNegative
	}
	q.area.Box, q.area.HalfWidth, q.area.HalfHeight = true, width/2, height/2
	q.area.Unit, err = parseUnit(rest.next())
	return err
}

// check refuses options that do not go together. The command is named as it was typed.
func (q *geoQuery) check(command []byte) error {
	switch {
	case q.store && q.details() > 0:
		subject := "STORE option in GEORADIUS"
		if is(command, "geosearchstore") {
			subject = "GEOSEARCHSTORE"
		}
		return fmt.Errorf("ERR %s is not compatible with WITHDIST, WITHHASH and WITHCOORD options", subject)
	case !q.fromMember && !q.fromPoint:
		return fmt.Errorf("ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for %s", command)
	case !q.byRadius && !q.area.Box:
		return fmt.Errorf("ERR exactly one of BYRADIUS and BYBOX can be specified for %s", command)
	case q.any && q.count == 0:
		return errAnyWithoutCount
	}
	return nil
}

// details counts what a reply adds to each member.
func (q *geoQuery) details() int {
	return oneIf(q.withDistance) + oneIf(q.withHash) + oneIf(q.withPosition)
}
