package geohash

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

func TestKnownPlaces(t *testing.T) {
	palermo, catania := Point{13.361389, 38.115556}, Point{15.087269, 37.502669}
	if score := palermo.Score(); score != 3479099956230698 {
		t.Errorf("score %f", score)
	}
	stored := Decode(palermo.Score())
	if stored != (Point{13.361389338970184, 38.1155563954963}) {
		t.Errorf("stored as %v", stored)
	}
	if text := stored.Text(); string(text[:]) != "sqc8b49rny0" {
		t.Errorf("geohash %s", text)
	}
	if metres := Distance(stored, Decode(catania.Score())); math.Round(metres*1e4) != 1662741516 {
		t.Errorf("%f metres", metres)
	}
}

func randomPoint(r *rand.Rand) Point {
	return Point{float64(r.IntN(360e6)-180e6) / 1e6, float64(r.IntN(170e6)-85e6) / 1e6}
}

// The sum of all bits shows whether any distance comes out differently on this processor.
func TestDistancesAreTheSameEverywhere(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var sum uint64
	for range 20000 {
		sum += math.Float64bits(Distance(Decode(randomPoint(r).Score()), randomPoint(r)))
	}
	if sum != 0x513bd94bfbeb923e {
		t.Errorf("the distances add up to %#x", sum)
	}
}

func TestCellsCoverTheArea(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		p := Decode(randomPoint(r).Score())
		away := math.Pow(10, -5*r.Float64())
		centre := Point{p.Longitude + away*r.NormFloat64(), p.Latitude + away*r.NormFloat64()}
		if !centre.Valid() {
			continue
		}
		radius := Distance(centre, p)
		area := Area{Centre: centre, HalfWidth: radius, HalfHeight: radius, Unit: 1}
		sieve := area.Sieve()
		_, inside := sieve.Reaches(p.Score())
		if !inside || !sieve.Near(p.Score()) || !slices.ContainsFunc(area.Cells(nil, false), func(c Cell) bool {
			from, below := sieve.Scores(c)
			return from <= p.Score() && p.Score() < below
		}) {
			t.Fatalf("%+v misses %v", area, p)
		}
	}
}

func TestSieveKeepsTheEdgesOfAnArea(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 50000 {
		p := Decode(randomPoint(r).Score())
		away := math.Pow(10, 1.5-7*r.Float64())
		centre := Point{p.Longitude + away*r.NormFloat64(), p.Latitude + away*r.NormFloat64()*r.Float64()}
		radius := Distance(centre, p)
		circle := Area{Centre: centre, HalfWidth: radius, HalfHeight: radius, Unit: 1}
		box := Area{centre, true, Distance(p, Point{centre.Longitude, p.Latitude}), northSouth(p, centre), 1}
		for _, area := range []Area{circle, box} {
			if sieve := area.Sieve(); centre.Valid() && !sieve.Near(p.Score()) {
				t.Fatalf("%+v drops %v", area, p)
			}
		}
	}
}

// C's sine is not always correctly rounded, so a few distances differ in their last bits.
func TestDistancesMatchRealRedis(t *testing.T) {
	c, r := realredis.Open(t, version.V88), rand.New(rand.NewPCG(5, 6))
	const count = 5000
	add := []string{"ZADD", "places"}
	for range count {
		score := strconv.FormatFloat(randomPoint(r).Score(), 'f', 0, 64)
		add = append(add, score, score)
	}
	c.Do(add...)
	c.Do("GEOSEARCHSTORE", "metres", "places", "FROMLONLAT", "116.4", "39.9", "BYRADIUS", "30000000", "m", "STOREDIST")
	reply, differ := c.Do("ZRANGE", "metres", "0", "-1", "WITHSCORES").Elements, 0
	for i := range count {
		score, _ := strconv.ParseFloat(reply[2*i].Text, 64)
		want, _ := strconv.ParseFloat(reply[2*i+1].Text, 64)
		got := Distance(Point{116.4, 39.9}, Decode(score))
		if math.Abs(got-want) > 1e-6 {
			t.Fatalf("%v is %v metres away, in Redis %v", Decode(score), got, want)
		}
		if got != want {
			differ++
		}
	}
	if t.Logf("%d of %d distances differ", differ, count); differ > count/200 {
		t.Fail()
	}
}

func BenchmarkDistance(b *testing.B) {
	for b.Loop() {
		Distance(Point{116.4, 39.9}, Point{116.5, 40.1})
	}
}
