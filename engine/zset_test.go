package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"redisim/engine/internal/skiplist"
	"redisim/engine/internal/types"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// playOnBothZSets plays a script with compact sorted sets, and again with skip lists.
func playOnBothZSets(t *testing.T, script string) {
	t.Helper()
	playOn(t, version.V88, script)
	playOn(t, version.V88, "CONFIG SET zset-max-listpack-entries 0\n"+script)
}

func TestZAddRules(t *testing.T) {
	playOnBothZSets(t, `
		ZADD z XX 1 a => 0
		EXISTS z => 0
		ZADD z 1 a 2 b 3 a => 2
		ZADD z NX CH 9 a 9 c => 1
		ZADD z GT CH 1 a 5 b => 1
		ZADD z LT INCR 1 a => (nil)
		ZADD z 1 d x e => (error) ERR value is not a valid float
		ZADD z NX GT 1 a => (error) ERR GT, LT, and/or NX options at the same time are not compatible
		ZINCRBY z inf a => "inf"
		ZINCRBY z -inf a => (error) ERR resulting score is not a number (NaN)
		ZRANGE z 0 -1 WITHSCORES => ["b" "5" "c" "9" "a" "inf"]
		ZREVRANK z b WITHSCORE => [2 "5"]
		ZMSCORE z c d => ["9" (nil)]
		ZRANDMEMBER z 5 => ["a" "c" "b"]
		ZRANDMEMBER z -9000000000 => (error) `+overLimit("the members drawn by one command", MaxDraws).Error())
}

func TestZSetRanges(t *testing.T) {
	playOnBothZSets(t, `
		ZADD z 1 a 2 b 3 c 4 d
		ZREVRANGE z 1 -2 => ["c" "b"]
		ZRANGE z +inf (1 BYSCORE REV LIMIT 1 5 => ["c" "b"]
		ZRANGEBYSCORE z 1 4 LIMIT -1 1 => []
		ZCOUNT z (1 (4 => 2
		ZCOUNT z 3 2 => 0
		ZRANGESTORE top z 0 1 REV => 2
		ZREMRANGEBYSCORE z -inf 3 => 3
		ZPOPMAX top 5 => ["d" "4" "c" "3"]
		EXISTS top => 0
		ZADD names 0 a 0 b 0 10 0 9
		ZRANGEBYLEX names - (b => ["10" "9" "a"]
		ZREVRANGEBYLEX names + [9 LIMIT 1 9 => ["a" "9"]
		ZLEXCOUNT names + - => 0
		ZREMRANGEBYLEX names a b => (error) ERR min or max not valid string range item`)
}

func TestZSetAlgebra(t *testing.T) {
	playOnBothZSets(t, `
		ZADD z 1 a 2 b inf 7
		SADD s b 7 c
		ZUNION 2 z s WEIGHTS 0 2 WITHSCORES => ["a" "0" "7" "2" "b" "2" "c" "2"]
		ZINTER 2 z s AGGREGATE MIN WITHSCORES => ["7" "1" "b" "1"]
		ZINTER 2 z s AGGREGATE COUNT WITHSCORES => ["7" "2" "b" "2"]
		ZINTERCARD 2 z s LIMIT 1 => 1
		ZADD one 5 a
		ZDIFF 9 z one no no no no no no no => ["b" "7"]
		ZDIFFSTORE z 2 z s => 1
		ZRANGE z 0 -1 => ["a"]
		ZINTERSTORE z 2 z missing => 0
		EXISTS z => 0`)
}

func TestScoresByVersion(t *testing.T) {
	for v, want := range map[version.Version]string{
		version.V62: `["a" "-0" "b" "0.10000000000000001" "c" "1e+17"]`,
		version.V70: `["a" "0" "b" "0.10000000000000001" "c" "1e+17"]`,
		version.V72: `["a" "0" "b" "0.1" "c" "100000000000000000"]`,
	} {
		playOn(t, v, "ZADD z -0 a 0.1 b 1e17 c\nZRANGE z 0 -1 WITHSCORES => "+want)
	}
}

func TestLowZPopCountsByVersion(t *testing.T) {
	playOn(t, version.V62, "SET s x\nZPOPMIN s 0 => []\nZPOPMAX s -1 => []")
	playOn(t, version.V70, "SET s x\nZPOPMIN s 0 => (error) "+errWrongType.Error()+"\nZPOPMAX s -1 => (error) "+errNotPositive.Error())
}

func TestZSetConversionsAndTheirCauses(t *testing.T) {
	for _, c := range []struct {
		version version.Version
		command string
		reason  shape.Reason
		measure shape.Measure
		now     int
	}{
		{version.V62, "ZADD z 3 c", shape.OverLimit, shape.Elements, 3},
		{version.V70, "ZADD z 1 a 1 a 1 a", shape.NoReason, 0, 0},
		{version.V72, "ZADD z 1 a 1 a 1 a", shape.AskedOverLimit, shape.Elements, 3},
		{version.V30, "ZINCRBY z 1 " + strings.Repeat("名", 22), shape.OverLimit, shape.ElementBytes, 66},
	} {
		e := newTestEngine(c.version)
		play(t, e.NewClient(), "CONFIG SET zset-max-ziplist-entries 2\nZADD z 1 a 2 b")
		events, cause := recordEvents(e), shape.Cause{}
		play(t, e.NewClient(), c.command)
		for _, event := range *events {
			if event.Kind == Converted && event.To == shape.Skiplist {
				cause = event.Cause
			}
		}
		if cause.Reason != c.reason || cause.Measure != c.measure || cause.Now != c.now {
			t.Errorf("%s on %s has the cause %+v", c.command, c.version, cause)
		}
	}
}

func TestStoredResultsTakeTheSmallestEncoding(t *testing.T) {
	playOn(t, version.V62, `
		CONFIG SET zset-max-ziplist-entries 2
		ZADD z 1 a 2 b 3 c
		ZUNIONSTORE all 1 z
		OBJECT ENCODING all => "skiplist"
		ZREM z a
		OBJECT ENCODING z => "skiplist"
		ZUNIONSTORE z 1 z
		OBJECT ENCODING z => "ziplist"`)
}

func TestBlockedZPopsAreServedInTurn(t *testing.T) {
	e := newTestEngine(version.V88)
	first, second := e.NewClient(), e.NewClient()
	play(t, first, "BZPOPMAX other z 0")
	play(t, second, "BZMPOP 0 1 z MIN COUNT 5")
	play(t, e.NewClient(), "ZADD z 1 a 2 b 3 c\nEXISTS z => 0")
	expectPending(t, first, `["z" "c" "3"]`)
	expectPending(t, second, `["z" [["a" "1"] ["b" "2"]]]`)
}

func TestLastSearchIsKeptOnlyWhileObserved(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	play(t, c, "CONFIG SET zset-max-listpack-entries 0\nZADD z 1 a 2 b\nZRANK z b")
	z, _ := read[types.ZSet](c, []byte("z"))
	if search := z.LastSearch(); search.Kind != types.NoSearch {
		t.Errorf("kept %+v for nobody", search)
	}
	c.engine.Observe(true)
	for command, want := range map[string]types.Search{
		"ZSCORE z a":          {Kind: types.Lookup, Point: types.Point{Score: 1, Member: []byte("a")}},
		"ZRANK z b":           {Kind: types.Descent, Point: types.Point{Score: 2, Member: []byte("b")}},
		"ZREVRANGE z 0 0":     {Kind: types.Descent, Point: types.Point{By: skiplist.Rank, Rank: 1}},
		"ZRANGEBYSCORE z 2 5": {Kind: types.Descent, Point: types.Point{By: skiplist.Score, Score: 2}},
	} {
		if play(t, c, command); fmt.Sprint(z.LastSearch()) != fmt.Sprint(want) {
			t.Errorf("%s leaves %+v", command, z.LastSearch())
		}
	}
}

// benchmarkOnFilled times 200,000 additions to one key, and then each command on that key.
func benchmarkOnFilled(b *testing.B, addition func(r *rand.Rand, i int) string, commands ...string) {
	split := func(line string) (args [][]byte) {
		for word := range strings.FieldsSeq(line) {
			args = append(args, []byte(word))
		}
		return args
	}
	r, additions := rand.New(rand.NewPCG(1, 2)), make([][][]byte, 200_000)
	for i := range additions {
		additions[i] = split(addition(r, i))
	}
	var c *Client
	b.Run("add200000", func(b *testing.B) {
		for b.Loop() {
			c = newTestEngine(version.Default).NewClient()
			for _, args := range additions {
				c.Out.Bytes = c.Out.Bytes[:0]
				c.Exec(args)
			}
		}
	})
	for _, command := range commands {
		args := split(command)
		b.Run(string(args[0]), func(b *testing.B) {
			for b.Loop() {
				c.Out.Bytes = c.Out.Bytes[:0]
				c.Exec(args)
			}
		})
	}
}

func BenchmarkSortedSet(b *testing.B) {
	benchmarkOnFilled(b, func(r *rand.Rand, i int) string { return fmt.Sprintf("ZADD z %d m%d", r.IntN(1e6), i) },
		"ZSCORE z m7", "ZRANK z m7", "ZINCRBY z 1 m7", "ZREVRANGE z 0 9 WITHSCORES", "ZRANGEBYSCORE z 5000 +inf LIMIT 0 10")
}
