package engine

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/shape"
	"redisim/engine/version"
)

func TestMemoryUsageChecksItsArguments(t *testing.T) {
	playOn(t, version.V62, `
		MEMORY USAGE k => (nil)
		SET k hello
		MEMORY USAGE k => 55
		MEMORY USAGE k SAMPLES 0 SAMPLES 5 => 55
		MEMORY USAGE k SAMPLES => (error) ERR syntax error
		MEMORY USAGE k SAMPLES -1 => (error) ERR syntax error
		MEMORY USAGE k SAMPLES x => (error) ERR value is not an integer or out of range
		MEMORY DOCTOR => (error) ERR redisim does not simulate 'memory|doctor'`)
}

// memoryStory builds the key k. Its step runs with # as 1, 2, 3 and so on, and is measured on the way.
type memoryStory struct {
	setUp, step string
	steps       int
}

func memoryStories() (stories []memoryStory) {
	for _, length := range []int{0, 1, 5, 12, 13, 28, 40, 41, 44, 45, 61, 300, 5000, 70_000} {
		text := strings.Repeat("a", length)
		stories = append(stories,
			memoryStory{"", fmt.Sprintf("SET k %q", text), 1}, memoryStory{"", fmt.Sprintf("SET k %q EX 1000", text), 1},
			memoryStory{"", "HSET k f# v" + text, 5}, memoryStory{"", "RPUSH k e" + text, 20}, memoryStory{"", "XADD k #-0 f v" + text, 20},
			memoryStory{"", "SADD k #m" + text, min(200, 200_000/(length+1))}, memoryStory{"", "ZADD k # #m" + text, min(200, 200_000/(length+1))})
	}
	const long = "01234567890123456789012345678901234567890123456789012345678901234"
	return append(stories, []memoryStory{
		{"", "INCR k", 1}, {"", "APPEND k ab", 2000}, {"", "SETBIT k #0 1", 2000}, {"", "SETBIT k 364 1", 1}, {"", "PFADD k #", 2049},
		{"", "HSET k f# v#", 2049}, {"", "HSET k 字段# 一个比较长的中文值#", 600}, {"HSET k f " + long + "\nHSET k f v", "HSET k f# v#", 20},
		{"", "HSET k f# v#\nHEXPIRE k 1000 FIELDS 1 f#", 600},
		{"", "RPUSH k e#", 5000}, {"", "LPUSH k #", 5000},
		{"", "SADD k #", 2049}, {"", "SADD k #00000", 600}, {"", "SADD k member:#", 2049},
		{"", "ZADD k # m#", 2049}, {"", "GEOADD k 116.# 39.# p#", 300},
		{"", "XADD k #-0 n #", 2049}, {"", "XADD k 1700000000#-0 sensor 7 temperature 21.#", 600},
		{"XGROUP CREATE k g 0 MKSTREAM", "XADD k #-0 n #\nXREADGROUP GROUP g c STREAMS k >", 300},
		{"XGROUP CREATE k g 0 MKSTREAM", "XADD k 1700000000000-# n #\nXREADGROUP GROUP g c STREAMS k >", 300},
		{"XADD k 1-0 f v", "XGROUP CREATE k g# 0\nXGROUP CREATECONSUMER k g# c", 10},
	}...)
}

// isMeasured picks small sizes, both sides of each limit, and a few others.
func isMeasured(step int) bool { return step < 6 || step%128 <= 1 || step%100 <= 1 || step == 20 }

func TestMemoryUsageIsWithinATenthOfRealRedis(t *testing.T) {
	for _, v := range version.All[1:] {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			server, c := realredis.Open(t, v), newTestEngine(v).NewClient()
			for _, story := range memoryStories() {
				if v >= version.V74 || !strings.Contains(story.step, "HEXPIRE") {
					story.compare(t, server, c)
				}
			}
		})
	}
}

func (story memoryStory) compare(t *testing.T, server realredis.Client, c *Client) {
	sent := 0
	both := func(lines string) (ours resp.Value) {
		for line := range strings.Lines(lines) {
			words, _ := resp.Split(strings.TrimSpace(line))
			server.Send(words...)
			sent, ours = sent+1, c.Do(words...)
		}
		return ours
	}
	both("DEL k\n" + story.setUp)
	for step := 1; step <= story.steps; step++ {
		if both(strings.ReplaceAll(story.step, "#", strconv.Itoa(step))); !isMeasured(step) && step < story.steps {
			continue
		}
		got, want := both("MEMORY USAGE k SAMPLES 0").Int(), int64(0)
		for ; sent > 0; sent-- {
			want = server.Receive().Int()
		}
		if facts, _ := c.engine.Describe(0, "k"); !hangsOnChance(facts) && math.Abs(float64(got-want)) > float64(want)/10 {
			t.Errorf("%.60q at %d: %d bytes, and %d in Redis", story.step, step, got, want)
		}
	}
}

// hangsOnChance reports whether two runs of Redis itself may differ by a tenth: by the heights in
// a tiny skip list, or because a rehash ends at about this size and frees its old table.
func hangsOnChance(key Description) bool {
	growth := float64(key.Len) / float64(int(1)<<bits.Len(uint(key.Len/2)))
	rehashEnds := 1.2 < growth && growth < 1.85
	return key.Encoding == shape.Skiplist && (key.Len < 20 || rehashEnds) || key.Encoding == shape.Hashtable && key.Len > 5 && rehashEnds
}
