package engine

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"redisim/engine/version"
)

const addSicily = "GEOADD g 13.361389 38.115556 Palermo 15.087269 37.502669 Catania => 2\n"

func TestGeo(t *testing.T) {
	playOnBothZSets(t, addSicily+`
		GEOADD g 39.9 116.4 Beijing => (error) ERR invalid longitude,latitude pair 39.900000,116.400000
		GEODIST g Palermo Catania km => "166.2742"
		GEODIST g Palermo Rome => (nil)
		GEOHASH g Palermo Rome => ["sqc8b49rny0" (nil)]
		GEORADIUS g 15 37 200 km WITHDIST DESC => [["Palermo" "190.4424"] ["Catania" "56.4413"]]
		GEORADIUS g 15 37 200 km COUNT 1 => ["Catania"]
		GEORADIUS g 15 37 200 km COUNT 1 ANY => ["Palermo"]
		GEORADIUSBYMEMBER g Rome 1 km => (error) ERR could not decode requested zset member
		GEORADIUSBYMEMBER missing Rome x y => []
		GEOSEARCH g FROMMEMBER Catania BYBOX 400 100 km WITHHASH => [["Catania" 3479447370796909]]
		GEOSEARCH g FROMMEMBER Catania ASC ASC ASC => (error) ERR exactly one of BYRADIUS and BYBOX can be specified for GEOSEARCH
		GEOSEARCHSTORE near g FROMLONLAT 15 37 BYRADIUS 100 km STOREDIST => 1
		ZSCORE near Catania => "56.4412578701582"
		GEORADIUS g 0 0 1 m STORE near => 0
		EXISTS near => 0`)
}

func TestGeoByVersion(t *testing.T) {
	const atTheEdge = "\nGEOADD edge -180 39.498627 a -179.776424 39.197858 b\nGEORADIUS edge -180 39.593994 58.109 km => "
	playOn(t, version.V62, addSicily+`GEOPOS g Palermo => [["13.36138933897018433" "38.11555639549629859"]]`+atTheEdge+`["a" "b"]`)
	playOn(t, version.V88, addSicily+`GEOPOS g Palermo => [["13.361389338970184" "38.1155563954963"]]`+atTheEdge+`["b" "a"]`)
}

func TestCountBreaksTiesAsRedisDoes(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	for i := range 60 {
		play(t, c, fmt.Sprintf("GEOADD g %d 0 p%d", i%3, i))
	}
	play(t, c, `GEORADIUS g 0 0 500 km COUNT 4 => ["p9" "p15" "p18" "p21"]`)
}

func BenchmarkGeo(b *testing.B) {
	benchmarkOnFilled(b, func(r *rand.Rand, i int) string {
		return fmt.Sprintf("GEOADD z %f %f m%d", 110+10*r.Float64(), 30+10*r.Float64(), i)
	}, "GEOPOS z m7", "GEODIST z m7 m8", "GEOSEARCH z FROMLONLAT 116 39 BYRADIUS 10 km ASC COUNT 10")
}
