package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"redisim/engine/resp"
	"redisim/engine/version"
)

const onePending = `
	XADD s 1-0 a 1
	XGROUP CREATE s g 0
	XREADGROUP GROUP g ann STREAMS s >
`

func TestStreamIDs(t *testing.T) {
	playOn(t, version.V88, `
		XADD s 0-0 a 1 => (error) ERR The ID specified in XADD must be greater than 0-0
		XADD s 0-* a 1 => "0-1"
		XADD s "+5- 01" a 1 => "5-1"
		XADD s 5-* a 1 => "5-2"
		XADD s 5 a 1 => (error) ERR The ID specified in XADD is equal or smaller than the target stream top item
		XADD s 6- a 1 => (error) ERR Invalid stream ID specified as stream command argument
		XADD s * a 1 => "1800000000000-0"
		XADD s * a 1 => "1800000000000-1"
		XRANGE s (5-1 5 => [["5-2" ["a" "1"]]]
		XREVRANGE s (5-2 - COUNT 1 => [["5-1" ["a" "1"]]]
		XSETID s 1800000000000-18446744073709551615
		XADD s * a 1 => "1800000000001-0"
		XADD s 18446744073709551615-18446744073709551615 a 1
		XADD s * a 1 => (error) ERR The stream has exhausted the last possible ID, unable to add more items
		XREAD STREAMS s $ => (nil)
		XADD none NOMKSTREAM * a 1 => (nil)
	`)
}

func TestApproximateTrimmingTakesWholeNodes(t *testing.T) {
	c := newTestEngine(version.Default).NewClient()
	for i := range 350 {
		c.Do("XADD", "s", fmt.Sprint(i+1), "n", "1")
	}
	play(t, c, `
		XTRIM s MAXLEN ~ 260 => 0
		XTRIM s MAXLEN ~ 10 LIMIT 199 => 100
		XTRIM s MINID ~ 250 => 100
		XTRIM s MINID 250 => 49
		XTRIM s MAXLEN 1 => 100
		XINFO STREAM s => ["length" 1 "radix-tree-keys" 1 "radix-tree-nodes" 2 "last-generated-id" "350-0" "groups" 0 `+
		`"first-entry" ["350-0" ["n" "1"]] "last-entry" ["350-0" ["n" "1"]]]
		XDEL s 350 => 1
		EXISTS s => 1
	`)
}

func TestPendingEntriesAgeWithTheClock(t *testing.T) {
	playOn(t, version.V88, onePending+`
		:wait 5s
		XPENDING s g - + 9 => [["1-0" "ann" 5000 1]]
		XCLAIM s g bo 5001 1-0 => []
		XINFO CONSUMERS s g => [["name" "ann" "pending" 1 "idle" 5000 "inactive" 5000] ["name" "bo" "pending" 0 "idle" 0 "inactive" -1]]
		XAUTOCLAIM s g bo 5000 - => ["0-0" [["1-0" ["a" "1"]]] []]
		XPENDING s g => [1 "1-0" "1-0" [["bo" "1"]]]
		XNACK s g FAIL IDS 2147483648 1-0 => (error) ERR numids must be a positive integer
		XNACK s g SILENT IDS 1 1-0 => 1
		XPENDING s g - + 9 => [["1-0" "" -1 1]]
		XDELEX s ACKED IDS 1 1-0 => [2]
		XACKDEL s g ACKED IDS 2 1-0 1-0 => [1 -1]
		XLEN s => 0
	`)
}

func TestClaimOfADeletedEntryByVersion(t *testing.T) {
	playOn(t, version.V62, onePending+"XDEL s 1-0\n"+`XAUTOCLAIM s g bo 0 - => ["0-0" [(nil)]]`)
	playOn(t, version.V70, onePending+"XDEL s 1-0\n"+`XAUTOCLAIM s g bo 0 - => ["0-0" [] ["1-0"]]`)
}

func TestLagIsUnknownAcrossADeletion(t *testing.T) {
	const group = `[["name" "g" "consumers" 1 "pending" 1 "last-delivered-id" "1-0" "entries-read" 1 "lag" `
	playOn(t, version.V74, onePending+`
		XADD s 2-0 a 1
		XADD s 3-0 a 1
		XINFO GROUPS s => `+group+`2]]
		XDEL s 2-0
		XINFO GROUPS s => `+group+`(nil)]]
	`)
}

func TestRepeatedMessagesAreRecognisedForAWhile(t *testing.T) {
	playOn(t, version.V88, `
		CONFIG SET stream-idmp-maxsize 2
		XADD s IDMP p one * a 1 => "1800000000000-0"
		XADD s IDMP p one * a 2 => "1800000000000-0"
		XADD s IDMPAUTO p * a 1 b 2 => "1800000000000-1"
		XADD s IDMPAUTO p * b 2 a 1 => "1800000000000-1"
		XADD s IDMP q one * a 1 => "1800000000000-2"
		XADD s IDMP p two * a 1
		XADD s IDMP p one * a 1 => "1800000000000-4"
		:wait 101s
		XADD s IDMP p one * a 1 => "1800000101000-0"
	`)
}

func TestBlockedReads(t *testing.T) {
	const second = `[["s" [["2-0" ["b" "2"]]]]]`
	for _, test := range []struct{ read, then, want string }{
		{"XREAD BLOCK 0 STREAMS s $", "XADD s 2-0 b 2", second},
		{"XREAD BLOCK 0 STREAMS s $", "DEL s\nSET s x\nDEL s\nXADD s 1-0 a 1\nXADD s 2-0 b 2", second},
		{"XREAD BLOCK 0 STREAMS t +", "XADD s 2-0 b 2\nCOPY s t", `[["t" [["2-0" ["b" "2"]]]]]`},
		{"XREADGROUP GROUP g bo BLOCK 50 STREAMS s >", "XGROUP SETID s g 0\nXDEL s 1-0\n:wait 50ms", "(nil)"},
		{"XREAD BLOCK 50 STREAMS s $", ":wait 50ms", "(nil)"},
		{"XREADGROUP GROUP g bo BLOCK 0 STREAMS s >", "XADD s 2-0 b 2", second},
		{
			"XREADGROUP GROUP g bo BLOCK 0 STREAMS s >", "XGROUP DESTROY s g",
			"(error) NOGROUP No such key 's' or consumer group 'g' in XREADGROUP with GROUP option",
		},
		{"XREADGROUP GROUP g bo BLOCK 900 CLAIM 500 STREAMS s >", ":wait 500ms", `[["s" [["1-0" ["a" "1"] 500 1]]]]`},
		{"XREADGROUP GROUP g bo BLOCK 900 CLAIM 500 STREAMS s >", "XACK s g 1-0\n:wait 1s", "(nil)"},
		{"XREADGROUP GROUP g bo BLOCK 0 CLAIM 500 STREAMS s >", "XNACK s g FAIL IDS 1 1-0", `[["s" [["1-0" ["a" "1"] 1800000000000 1]]]]`},
	} {
		e := newTestEngine(version.V88)
		reader, other := e.NewClient(), e.NewClient()
		play(t, reader, onePending+test.read)
		play(t, other, test.then)
		if expectPending(t, reader, test.want); reader.Waiting() {
			t.Errorf("%s still waits", test.read)
		}
		e.Advance(time.Hour)
		expectPending(t, reader)
	}
}

func TestOldVersionsWakeAReaderForOneStream(t *testing.T) {
	const a, b = `["a" [["1-0" ["f" "v"]]]]`, `["b" [["1-0" ["f" "v"]]]]`
	for v, want := range map[version.Version]string{version.V70: b, version.V72: a + " " + b} {
		e := newTestEngine(v)
		reader := e.NewClient()
		play(t, reader, "XREAD BLOCK 0 STREAMS a b $ $")
		play(t, e.NewClient(), "MULTI\nXADD b 1 f v\nXADD a 1 f v\nEXEC")
		expectPending(t, reader, "["+want+"]")
	}
}

func TestNewerStreamFormsAreToldFromUsersWords(t *testing.T) {
	c := newTestEngine(version.V62).NewClient()
	for line, want := range map[string]string{
		"XADD s * acked 5-*":                     "",
		"XADD s ACKED * a 1":                     "XADD ACKED",
		"XADD s MAXLEN 5 7-* a 1":                "XADD <ms>-*",
		"XREAD STREAMS + 0":                      "",
		"XREAD STREAMS s +":                      "XREAD +",
		"XREADGROUP GROUP claim c STREAMS s >":   "",
		"XREADGROUP GROUP g c CLAIM 1 STREAMS s": "XREADGROUP CLAIM",
	} {
		args := resp.Args(strings.Fields(line))
		c.Exec(args)
		if refusal, _ := c.LastCommand().RefusalIn(version.V62, args); refusal.What != want {
			t.Errorf("%s is refused for %q, want %q", line, refusal.What, want)
		}
	}
}

func BenchmarkStream(b *testing.B) {
	benchmarkOnFilled(b, func(_ *rand.Rand, i int) string { return fmt.Sprintf("XADD s %d user u%d page /home", i+1, i) },
		"XRANGE s 5050 + COUNT 10", "XREAD COUNT 1 STREAMS s 5050", "XADD s MAXLEN 1000 * user u1 page /home")
}

func BenchmarkConsumerGroup(b *testing.B) {
	benchmarkOnFilled(b, func(_ *rand.Rand, i int) string {
		if i == 0 {
			return "XGROUP CREATE s g 0 MKSTREAM"
		}
		id := fmt.Sprint((i + 2) / 3)
		return []string{"XACK s g " + id, "XADD s " + id + " n 1", "XREADGROUP GROUP g ann COUNT 1 STREAMS s >"}[i%3]
	})
}

func TestAGroupsUnknownCountSurvivesAHugeCountOfEntries(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	play(t, c, "xadd x 0-1 a 1\nxsetid x 7-1 entriesadded 9223372036854775807\nxadd x 9-0 a 2\nxgroup create x g 0")
	if got := c.Do("xinfo", "groups", "x").String(); !strings.Contains(got, `"entries-read" (nil)`) {
		t.Errorf("the groups are %s", got)
	}
}
