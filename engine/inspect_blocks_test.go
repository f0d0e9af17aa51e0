package engine

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

var blockRounds = flag.Int("blocks.rounds", 3, "values that TestBlocksEqualThoseOfRealRedis builds for each story")

// blockStory is a way to build and edit the key k. In its lines, a word that starts with $ is drawn.
type blockStory struct {
	name  string
	since version.Version
	// setup runs once, on empty servers; then lines are drawn from edits.
	setup, edits string
}

func blockStories() []blockStory {
	const listEdits = `LPUSH k $text|RPUSH k $text|RPUSH k $text $text $text|LPUSH k $text $text|LPOP k|RPOP k 2|LSET k $index $text|
		LINSERT k BEFORE $name $text|LINSERT k AFTER $name $text|LINSERT k BEFORE $name $name|LINSERT k AFTER $name $name|
		RPUSH k $name $name|LREM k $index $name|LTRIM k 1 -2|LMOVE k k LEFT RIGHT|RPOPLPUSH k k`
	const hashEdits = "HSET k $name $text|HSET k $name $text $text $text|HSETNX k $name $long|HDEL k $name|HINCRBY k $name $int"
	const zsetEdits = "ZADD k $score $name|ZADD k $score $text $score $name|ZINCRBY k $score $name|ZREM k $name|ZPOPMIN k|ZREMRANGEBYRANK k 2 3"
	return []blockStory{
		{"list", version.V62, "CONFIG SET list-max-ziplist-size $fill", listEdits},
		{"list of long elements", version.V62, "CONFIG SET list-max-ziplist-size $fill", strings.ReplaceAll(listEdits, "$text", "$long")},
		{"sorted list", version.V62, "CONFIG SET list-max-ziplist-size $fill", "RPUSH a $long|RPUSH a $text|SORT a ALPHA STORE k|LPOP k|RPUSH k $text"},
		{"intset", version.V62, "", "SADD k $int|SADD k $index $int|SREM k $index"},
		{"set", version.V72, "CONFIG SET set-max-listpack-value 20000", `SADD k $int|SADD k $name $text|SREM k $name|SADD a $name $index|
			SADD b $index|SMOVE a k $name|SUNIONSTORE k b k|SINTERSTORE k a k|SINTERSTORE k b a|SDIFFSTORE k k a|SDIFFSTORE k k a b`},
		{"hash", version.V62, "CONFIG SET hash-max-ziplist-value 20000", hashEdits},
		{"hash with deadlines", version.V74, "CONFIG SET hash-max-ziplist-value 20000",
			hashEdits + "|HPEXPIREAT k $time FIELDS 1 $name|HPEXPIREAT k $time FIELDS 2 $name $name|HPERSIST k FIELDS 1 $name"},
		{"sorted set", version.V62, "CONFIG SET zset-max-ziplist-value 20000", zsetEdits},
		{"stream", version.V62, "CONFIG SET stream-node-max-entries 6",
			"XADD k $next f $text|XADD k $next $name $text f $int|XADD k $next f $long|XDEL k $id|XTRIM k MAXLEN 9|XTRIM k MAXLEN ~ 9"},
	}
}

// wordDrawer fills in the drawn words of a story's lines.
type wordDrawer struct {
	*rand.Rand
	ids int
}

func (d *wordDrawer) oneOf(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d *wordDrawer) sized(sizes ...int) string {
	return strings.Repeat("x", sizes[d.IntN(len(sizes))]+d.IntN(3))
}

func (d *wordDrawer) word(word string) string {
	switch word {
	case "$name":
		return d.oneOf("a", "b", "c", "李四", "5", "-300", "")
	case "$int":
		return strconv.FormatInt(int64(1-2*d.IntN(2))<<d.IntN(63)-d.Int64N(2), 10)
	case "$text": // the sizes at which a length field widens, or a ziplist's next entry must
		return d.oneOf(d.word("$name"), d.word("$int"), "007", d.sized(62, 125, 246, 249, 250), d.sized(248, 300))
	case "$long":
		return d.oneOf(d.word("$text"), d.sized(900, 1350, 2030), d.sized(4080, 4095, 8191, 16377, 16383))
	case "$index":
		return strconv.Itoa(d.IntN(12) - 4)
	case "$fill":
		return d.oneOf("-5", "-2", "-1", "-1", "0", "1", "3", "4", "5", "128")
	case "$score":
		return d.oneOf(d.word("$index"), d.word("$int"), "0.1", "-2.5", "1e30", "inf")
	case "$time":
		return strconv.FormatInt(9_000_000_000_000+d.Int64N(4), 10)
	case "$next":
		d.ids++
		return streamIDNumber(d.ids)
	case "$id":
		return streamIDNumber(max(d.ids-d.IntN(9), 1))
	default:
		return word
	}
}

func streamIDNumber(n int) string { return strconv.Itoa(n/3*100) + "-" + strconv.Itoa(n%3) }

func (d *wordDrawer) line(line string) (words []string) {
	for word := range strings.FieldsSeq(line) {
		words = append(words, d.word(word))
	}
	return words
}

func TestBlocksEqualThoseOfRealRedis(t *testing.T) {
	for _, v := range version.All[1:] {
		t.Run(v.String(), func(t *testing.T) {
			server := realredis.Open(t, v, "--rdbcompression", "no")
			for _, story := range blockStories() {
				if v >= story.since {
					t.Run(story.name, func(t *testing.T) { story.play(t, v, server) })
				}
			}
		})
	}
}

func (story blockStory) play(t *testing.T, v version.Version, server realredis.Client) {
	compared := 0
	for seed := range uint64(*blockRounds) {
		e, drawer := newTestEngine(v), wordDrawer{Rand: rand.New(rand.NewPCG(seed, 0))}
		c, history := e.NewClient(), [][]string{{"FLUSHALL"}, drawer.line(cmp.Or(story.setup, "PING"))}
		for range 80 {
			history = append(history, drawer.line(drawer.oneOf(strings.Split(story.edits, "|")...)))
		}
		for i, words := range history {
			c.Do(words...)
			server.Do(words...)
			got, want := e.Blocks(0, "k"), dumpedBlocks([]byte(server.Do("DUMP", "k").Text))
			if !slices.EqualFunc(got, want, bytes.Equal) {
				t.Fatalf("seed %d, after %.25q\n got %.60x\nwant %.60x", seed, history[:i+1], got, want)
			}
			compared += len(want)
		}
	}
	if compared == 0 {
		t.Error("the story made no block")
	}
}

// dumpedBlocks picks the compact blocks out of an uncompressed DUMP, by its first byte.
func dumpedBlocks(dump []byte) (blocks [][]byte) {
	if len(dump) == 0 {
		return nil
	}
	rest, beforeEach := dumpReader(dump[1:]), func() {}
	switch dump[0] {
	case 11, 12, 13, 16, 17, 20: // an intset, or a set, sorted set or hash in one block
		return [][]byte{rest.text()}
	case 25: // a hash with deadlines, after the earliest of them
		rest.take(8)
		return [][]byte{rest.text()}
	case 14: // a quicklist of ziplists
	case 18: // a quicklist in which each node says whether it is plain
		beforeEach = func() { rest.length() }
	case 15, 19, 21, 26, 27: // a stream, in which each node follows its first ID
		beforeEach = func() { rest.text() }
	default:
		return nil
	}
	for range rest.length() {
		beforeEach()
		blocks = append(blocks, rest.text())
	}
	return blocks
}

type dumpReader []byte

func (r *dumpReader) take(n int) (taken []byte) {
	taken, *r = (*r)[:n], (*r)[n:]
	return taken
}

// length reads a number of 6, 14 or 32 bits.
func (r *dumpReader) length() int {
	switch first := int(r.take(1)[0]); first >> 6 {
	case 0:
		return first
	case 1:
		return first&0x3f<<8 | int(r.take(1)[0])
	default:
		return int(binary.BigEndian.Uint32(r.take(4)))
	}
}

func (r *dumpReader) text() []byte { return r.take(r.length()) }

func TestABlockIsSizedByItsVersion(t *testing.T) {
	text := strings.Repeat("x", 16378)
	for v, size := range map[version.Version]int{version.V62: 16392, version.V74: 16393, version.V88: 16392} {
		e := newTestEngine(v)
		play(t, e.NewClient(), "CONFIG SET list-max-ziplist-size -5\nSET text 1\nRPUSH k "+text)
		if blocks := e.Blocks(0, "k"); len(blocks) != 1 || len(blocks[0]) != size || e.Blocks(0, "text") != nil {
			t.Errorf("%s: blocks %.12x, want one of %d bytes", v, blocks, size)
		}
	}
}
