package generate

import (
	"fmt"
	"strconv"
	"strings"
)

// material is what an episode's values are made of.
type material struct {
	variety  int  // how many distinct members there are: few make hits, many cross the limits
	integers int  // the percentage of members that are integers
	oddness  int  // the percentage of values that are long, binary or at an edge
	flat     bool // all scores are equal, as ranges by name need
	serial   int  // counts the members of bulk commands, which must differ

	times       int   // counts the times handed out
	firstID     int64 // the milliseconds of the first stream entry
	entries     int   // counts the stream IDs handed out
	east, north float64
	spread      float64 // degrees around that place in which points lie
}

// futureID is ahead of the clock, so the IDs that * makes after it do not depend on the clock.
const futureID = 9_000_000_000_000

func newMaterial(d dice) material {
	return material{
		variety:  pick(d, 4, 4, 8, 8, 8, 20, 20, 150, 700),
		integers: pick(d, 0, 30, 95, 100),
		oddness:  pick(d, 0, 2, 2, 10, 25),
		flat:     d.percent(20),
		firstID:  pick[int64](d, 0, futureID),
		east:     pick(d, 116.4, 13.36, 0, 179.9, -179.9, -70.5),
		north:    pick(d, 39.9, 38.11, 0, 84.9, -84.9, -33.4),
		spread:   pick(d, 0.001, 0.1, 2, 40),
	}
}

var edgeIntegers = strings.Fields(`0 1 -1 127 128 -129 4095 4096 32767 32768 -32769 8388608 2147483647 2147483648
	-2147483648 -2147483649 4294967296 9007199254740993 4611686018427387904 9223372036854775807 9223372036854775806
	-9223372036854775807 -9223372036854775808 9223372036854775808 18446744073709551615 18446744073709551616`)

var edgeFloats = strings.Fields(`0.1 -0 -0.0 1.5 3.0e3 .5 5. 1e-7 1e15 1e17 1e21 1e308 -1e308 1e400 1e-400 4.9e-324
	inf -inf +inf Infinity nan 0x1p3 1e 1.0000000000000002 12345678.123456789`)

var oddTexts = []string{"", " ", "+1", "01", "-0", " 1", "1 ", "1.0", "0x10", "abc", "李四", "你好，世界", "\x00", "a\x00b",
	"\xff\xfe", "a\r\nb", "a b", "it's", `"`, "*", "-", "+", "(", "[", "$", "(1", "1-1", "NX", "count"}

func (e *episode) oddWord() string {
	return pick(e.dice, pick(e.dice, edgeIntegers, edgeIntegers, edgeFloats, oddTexts, oddTexts)...)
}

// longText has a length at a limit: of embstr, of a compact element, of an entry's header, of a node.
func (e *episode) longText() string {
	if e.percent(15) {
		return strings.Repeat("中", e.between(21, 22))
	}
	length := pick(e.dice, 5, 16, 20, 39, 40, 44, 63, 64, 64, 64, 126, 250, 253, 1000, 4090, 8180) + e.IntN(2)
	return strings.Repeat(pick(e.dice, "x", "y"), length)
}

func (c *call) member() string {
	if c.percent(c.oddness) && (c.bulk < 10 || c.percent(2)) {
		return pick(c.dice, c.longText(), c.oddWord())
	}
	n := c.IntN(c.variety)
	if c.bulk > 0 {
		c.serial++
		n = c.serial % c.variety
	}
	// A number is always spelt the same way within an episode, so that lookups hit.
	if (n*37+50)%100 < c.integers {
		return strconv.Itoa(n)
	}
	return string(rune('a'+n%26)) + strings.TrimPrefix(strconv.Itoa(n/26), "0")
}

func (c *call) text() string {
	switch roll := c.IntN(100); {
	case roll < c.oddness:
		return pick(c.dice, c.longText(), c.oddWord())
	case roll < 55:
		return c.number(-3, 12)
	case roll < 65:
		return c.decimal()
	}
	return pick(c.dice, "v", "hello", "Hello World", "ohmytext", "mynewtext", "张三")
}

func (c *call) bits() string {
	bytes := make([]byte, pick(c.dice, 1, 2, 3, 9, 40, 70))
	fill := pick(c.dice, 0, 0xff, -1, -1)
	for i := range bytes {
		if bytes[i] = byte(fill); fill < 0 || c.percent(5) {
			bytes[i] = byte(c.Uint32())
		}
	}
	return string(bytes)
}

func (c *call) decimal() string {
	return strconv.FormatFloat(float64(c.between(-300, 1200))/100, 'f', -1, 64)
}

// orOdd replaces a good value now and then, but not in a command that fills a key.
func (c *call) orOdd(good string, odd ...string) string {
	if c.bulk == 0 && c.percent(3+c.oddness/2) {
		return pick(c.dice, odd...)
	}
	return good
}

func (c *call) integer(low, high int) string { return c.orOdd(c.number(low, high), edgeIntegers...) }

func (c *call) float() string {
	return c.orOdd(pick(c.dice, c.number(-2, 9), c.number(-2, 9), c.decimal()), edgeFloats...)
}

// reach is a number that is sometimes as great as a key is long.
func (c *call) reach() int { return pick(c.dice, 3, 6, c.variety) }

// span gives a time, in milliseconds, that is far from zero and from all others of the episode.
// So nothing expires during a run, and no comparison of two times depends on a command's speed.
func (c *call) span() int {
	c.times++
	return (1 + c.times*7919%100_003) * 2 * leastSpan
}

// moment gives a Unix time in milliseconds, which is past, or beyond the reach of any span.
func (c *call) moment() int {
	if c.percent(10) {
		return c.between(0, 5000)
	}
	return FixedTimes + pick(c.dice, 0, 499, 500, 1000, 2000, 9999)
}

func (c *call) entryID(n int) string { return fmt.Sprintf("%d-%d", c.firstID+int64(n/2), n%2) }

func (c *call) newID() string {
	c.entries++
	id := c.entryID(c.entries)
	if c.bulk == 0 && c.percent(15) {
		return strings.Split(id, "-")[0] + pick(c.dice, "", "-*")
	}
	return c.orOdd(id, edgeIDs...)
}

var edgeIDs = strings.Fields(`0 0-0 0-1 1 - + $ > * 0-* 1- -1 (0 (- 1-1-1 0-18446744073709551615 18446744073709551615
	18446744073709551615-18446744073709551615 18446744073709551615-18446744073709551614 18446744073709551616`)

func (c *call) knownID() string {
	n := pick(c.dice, c.between(1, 6), c.IntN(c.entries+2), max(0, c.entries-c.IntN(4)))
	return c.orOdd(c.entryID(n), edgeIDs...)
}

func (c *call) degrees(centre, limit float64) string {
	at := max(-limit, min(limit, centre+c.spread*(c.Float64()-0.5)))
	return c.orOdd(strconv.FormatFloat(at, 'f', 6, 64), "180", "-180", "181", "85.05112878", "85.06", "-90", "0", "nan")
}

// distance is, in the unit that the command has, about as great as the spread of the points.
func (c *call) distance() string {
	metres := c.spread * 111_000 * c.Float64()
	if c.has("KM") || c.has("MI") {
		metres /= 1000
	}
	return c.orOdd(strconv.FormatFloat(metres, 'f', 3, 64), "0", "-1", "inf", "50000000")
}
