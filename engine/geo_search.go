package engine

import (
	"math"

	"redisim/engine/internal/types"
)

// georadius makes the handler of a command that has a centre and a radius in fixed places.
func georadius(parseCentre, ownOption func(q *geoQuery, rest *words) error) handler {
	return func(c *Client, args [][]byte) (err error) {
		var q geoQuery
		if q.source, err = read[types.ZSet](c, args[1]); err != nil {
			return err
		}
		rest := words(args[2:])
		if err := parseCentre(&q, &rest); err != nil {
			return err
		}
		if q.fromMember && q.source.Len() == 0 {
			q.byRadius, rest = true, rest[2:] // without a centre, Redis does not read the radius
		} else if err := q.parseRadius(&rest); err != nil {
			return err
		}
		return q.run(c, args[0], rest, ownOption)
	}
}

func geosearch(c *Client, args [][]byte) (err error) {
	var q geoQuery
	if q.source, err = read[types.ZSet](c, args[1]); err != nil {
		return err
	}
	return q.run(c, args[0], args[2:], areaOption)
}

func geosearchstore(c *Client, args [][]byte) (err error) {
	q := geoQuery{store: true, destination: args[1]}
	if q.source, err = read[types.ZSet](c, args[2]); err != nil {
		return err
	}
	return q.run(c, args[0], args[3:], areaOption)
}

func (q *geoQuery) run(c *Client, command []byte, options words, ownOption func(*geoQuery, *words) error) error {
	if err := q.parseOptions(options, ownOption); err != nil {
		return err
	}
	if err := q.check(command); err != nil {
		return err
	}
	var room [32]types.Place
	if places := q.search(room[:0]); q.store {
		q.storePlaces(c, places)
	} else {
		q.replyPlaces(c, places)
	}
	return nil
}

func (q *geoQuery) search(room []types.Place) []types.Place {
	wanted, enough := math.MaxInt, math.MaxInt
	if q.count > 0 {
		wanted = int(q.count)
	}
	if q.any {
		enough = wanted
	}
	places := q.source.Within(room, &q.area, enough)
	if q.sorted || q.count > 0 && !q.any {
		return types.ByDistance(places, q.farthestFirst, wanted)
	}
	return places
}

func (q *geoQuery) replyPlaces(c *Client, places []types.Place) {
	c.Out.Array(len(places))
	details := q.details()
	for _, place := range places {
		if details > 0 {
			c.Out.Array(1 + details)
		}
		c.Out.Bulk(place.Member)
		if q.withDistance {
			c.replyDistance(place.Metres / q.area.Unit)
		}
		if q.withHash {
			c.Out.Int64(int64(place.Score))
		}
		if q.withPosition {
			c.replyPosition(place.Score, true)
		}
	}
}

func (q *geoQuery) storePlaces(c *Client, places []types.Place) {
	members := make([]types.Scored, len(places))
	for i, place := range places {
		if members[i] = place.Scored; q.storeDistance {
			members[i].Score = place.Metres / q.area.Unit
		}
	}
	result := types.ZSetOf(c.engine.env, members)
	if !q.storeDistance {
		result.MarkGeo()
	}
	c.open(q.destination).storeCounted(result)
	c.Out.Int(len(members))
}

// storeKeys finds the destination of GEORADIUS or GEORADIUSBYMEMBER, whose options start at a place.
// Of several, the last one counts.
func storeKeys(options int) Keys {
	keys := oneKey
	keys.find = func(args [][]byte) (places []int) {
		for at := options; at+1 < len(args); at++ {
			if is(args[at], "store") || is(args[at], "storedist") {
				at++
				places = []int{at}
			}
		}
		return places
	}
	return keys
}
