package xray

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/property"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// newEngine runs commands, which stand between semicolons, on an observed engine whose clock stands still.
func newEngine(t testing.TB, v version.Version, commands string) *engine.Engine {
	e := engine.New(engine.Options{Version: v, Seed: 1, Clock: func() time.Time { return time.Unix(1_700_000_000, 0) }})
	e.Observe(true)
	c := e.NewClient()
	for command := range strings.SplitSeq(commands, "; ") {
		words, _ := resp.Split(command)
		if words[0] == "fill" {
			count, _ := strconv.Atoi(words[3])
			if err := c.Fill(words[1], words[2], count, nil); err != nil {
				t.Fatal(err)
			}
		} else if reply := c.Do(words...); reply.Kind == resp.Error {
			t.Fatalf("%s: %v", command, reply)
		}
	}
	return e
}

func viewFor(e *engine.Engine, width int, lang i18n.Lang, ascii bool) View {
	return View{narrate.Narrator{Lang: lang, Glyphs: styled.GlyphsFor(ascii), Version: e.Version()}, width}
}

func TestWhatIsDrawn(t *testing.T) {
	for _, test := range []struct {
		version         version.Version
		commands, shows string
	}{
		{version.V62, "set k 12; incrbyfloat k 1", "int ━━▶ embstr|INCRBYFLOAT stores its result as text"},
		{version.V88, "set k " + strings.Repeat("a", 41), "raw|42/41|the key with its value is 42 bytes"},
		{version.V62, "set k ab\xe4\xbd", "a  b  ·  ·|61 62 e4 bd"},
		{version.V62, "setbit k 1 1; set k A", "embstr|1 character in 1 byte|!bits"},
		{version.V62, "set k A; getbit k 99", "read bit 99: 0, past the end|01000001"},
		{version.V62, "setbit a 0 1; bitop not k a", "01111111"},
		{version.V62, "hset k a 1 b 2; hset k a 3; hget k b", "* hset k a 3\n|*10|*13|\n 15|\n 18"},
		{version.V62, "sadd k 1 2; sadd k 2", "!*1|!* 8"},
		{version.V62, "sadd k 1 2; srem k 2", "* srem k 2 (-1)"},
		{version.V62, "sadd k 1 5000000000; srem k 5000000000", "[64]|!widened"},
		{version.V62, "fill k hash 3000", "3000/512|!longest"},
		{version.V72, "rpush k a b c; lmove k k left right", "0 -3 b|*12|2 -1 a"},
		{version.V72, "config set list-max-listpack-size 2; rpush k a b c; rpop k 2", "quicklist ━━▶ listpack|+ quicklist|⇒ listpack  rpop k 2|converts again"},
		{version.V62, "config set list-max-ziplist-size 2; rpush k a b; rpush k c", "* nodes: 1→2|2/2|1/2|!split"},
		{version.V62, "config set list-max-ziplist-size 2; rpush k a b; linsert k after a c", "split a full node: 1→2|*1 -2  c"},
		{version.V62, "config set list-max-ziplist-size 1; fill k list 2100; rpush k z", "node 2101|*2100    -1  z"},
		{version.V30, "fill k list 2100; lset k 1101 z", "999 -1101 [ e1000 ]|100 nodes not shown|1100 -1000 [ e1101 ]|*1101  -999 [ z ]"},
		{version.V74, "config set hash-max-listpack-entries 0; hset k f v; hexpire k 90 fields 1 f", "*f=v ttl 1m30s"},
		{version.V62, "fill k zset 200; zscore k m7", "m7 was found in the hash table|!━━━"},
		{version.V62, "fill k zset 200; zrangebyscore k 50 60", "to score 50:|= 49 passed"},
		{version.V62, "fill k zset 200; zscan k 0", "buckets|▶ cursor|!L1"},
		{version.V62, "fill k zset 200; zscan k 0; zrank k m9", "L1|rank of m9"},
		{version.V62, "sadd k a b; sscan k 0", "the scan is complete|!✓["},
		{version.V62, "fill k hyperloglog 3000", "dense|(not cached)|⇒ dense  PFADD k|hll-sparse-max-bytes|one-way"},
		{version.V62, "geoadd k 0 0 甲 0 0 乙", "│  |2|s0000000000"},
		{version.V62, "fill k stream 3; xdel k 2-0; xgroup create k g $", "2-0 (deleted)|3-0 n=3|cursor of g|*group g at 3-0"},
		{version.V62, "fill k stream 5000; xgroup create k g 2500-0; xadd k 6000-0 a b", "*6000-0 a=b|group g at 2500-0"},
		{version.V88, "fill k stream 2; xgroup create k g 0; xreadgroup group g a streams k >; xclaim k g b 0 2-0", "a  1 pending|   ● 1-0 x1|b  1 pending|*● 2-0 x2"},
	} {
		e := newEngine(t, test.version, test.commands)
		text := styled.Bare.Render(viewFor(e, 78, i18n.English, false).Key(e, 0, "k").Text(Follow, 32, false)...)
		rest := text
		for part := range strings.SplitSeq(test.shows, "|") {
			unwanted, negated := strings.CutPrefix(part, "!")
			found := strings.Contains(text, unwanted)
			if at := strings.Index(rest, part); !negated {
				found, rest = at >= 0, rest[max(at, 0):]
			}
			if found == negated {
				t.Errorf("%s: wanted %q in:\n%s", test.commands, part, text)
			}
		}
	}
}

// anyCommand draws a command on the key k, from a family that suits one view.
func anyCommand(t *rapid.T, family []string, texts []string) (words []string) {
	for word := range strings.FieldsSeq(rapid.SampledFrom(family).Draw(t, "command")) {
		switch word {
		case "T":
			word = rapid.SampledFrom(texts).Draw(t, "text") + rapid.SampledFrom([]string{"", "1", "2", "3", "4", "5"}).Draw(t, "suffix")
		case "N":
			word = strconv.Itoa(rapid.IntRange(0, 85).Draw(t, "number"))
		}
		words = append(words, word)
	}
	return words
}

func families() [][]string {
	return [][]string{
		{"set k T", "append k T", "setrange k N T", "incrby k N"},
		{"setbit k N 1", "getbit k N", "bitfield k set i13 N N get u63 N", "bitcount k", "append k T"},
		{"pfadd k T T N", "pfcount k"},
		{"hset k T T T N", "hdel k T", "hscan k N count 1", "hexpire k N fields 1 T", "hget k T"},
		{"sadd k N N", "sadd k T", "sadd k 70000", "spop k", "sscan k N count 1"},
		{"rpush k T T N", "lpush k T", "linsert k before T T", "lset k 1 T", "lpop k", "lmove k k left right"},
		{"zadd k N T N T N T", "zadd k -inf T", "zrank k T", "zscore k T", "zrem k T", "zrange k 2 N", "zrevrangebyscore k N 0", "zscan k N", "zpopmax k 3"},
		{"geoadd k N N T", "geoadd k -180 -85 T", "georadius k N N N km", "georadius k 180 N 30000 km", "geosearch k fromlonlat N N bybox N N mi", "zadd k inf T"},
		{"xadd k * T T", "xgroup create k g 0 mkstream", "xreadgroup group g T count 2 streams k >", "xtrim k maxlen 1", "xdel k 1700000000000-1", "xautoclaim k g T 0 0"},
	}
}

// checkAnyKey builds a random key on two engines, and shows it to check after each command on the first.
func checkAnyKey(t *testing.T, texts []string, check func(*rapid.T, *engine.Engine)) {
	const limits = "config set hash-max-ziplist-entries 4; config set zset-max-ziplist-entries 4; config set set-max-intset-entries 4"
	property.Check(t, func(rt *rapid.T) {
		v, family := rapid.SampledFrom(version.All[:]).Draw(rt, "version"), rapid.SampledFrom(families()).Draw(rt, "family")
		seen, unseen := newEngine(t, v, limits), newEngine(t, v, limits)
		a, b := seen.NewClient(), unseen.NewClient()
		for i := range rapid.IntRange(1, 14).Draw(rt, "commands") {
			words := []string{"config", "set", "list-max-ziplist-size", "3"}
			if i > 0 {
				words = anyCommand(rt, family, texts)
			}
			if got, want := fmt.Sprint(a.Do(words...)), fmt.Sprint(b.Do(words...)); got != want {
				rt.Fatalf("%q answers %s after a look, and else %s", words, got, want)
			}
			check(rt, seen)
		}
		whole := func(e *engine.Engine) string {
			v := viewFor(e, 78, i18n.English, false)
			return styled.Bare.Render(slices.Concat(v.Key(e, 0, "k").Text(0, 1000, false), v.Keyspace(e, 0).Text(0, 1000, false))...)
		}
		if whole(seen) != whole(unseen) || !slices.EqualFunc(seen.Blocks(0, "k"), unseen.Blocks(0, "k"), bytes.Equal) {
			rt.Fatalf("looking has made\n%s\nout of\n%s", whole(seen), whole(unseen))
		}
	})
}

func TestLookingChangesNothingAndEveryPageFits(t *testing.T) {
	texts := []string{"", "a", "李四", "\x1b[2J\n", "\xff\xe4", "👍🏽é\u202e", strings.Repeat("长", 30)}
	checkAnyKey(t, texts, func(t *rapid.T, e *engine.Engine) {
		width, height := rapid.IntRange(1, 120).Draw(t, "width"), rapid.IntRange(0, 40).Draw(t, "height")
		v := viewFor(e, width, rapid.SampledFrom([]i18n.Lang{i18n.English, i18n.Chinese}).Draw(t, "lang"), rapid.Bool().Draw(t, "ascii"))
		page := v.Key(e, 0, "k").Page(rapid.IntRange(Follow, 30).Draw(t, "top"), height)
		if len(page.Lines) != min(height, page.Total) {
			t.Fatalf("%d lines of %d in a height of %d", len(page.Lines), page.Total, height)
		}
		for _, line := range page.Lines {
			if line.Width() > width || !styled.IsSafe(line.String()) {
				t.Fatalf("%q is harmful, or wider than %d", line, width)
			}
		}
	})
}

func TestASCIIViewsHaveNothingElseAndScrollLineByLine(t *testing.T) {
	checkAnyKey(t, []string{"a", "bb", strings.Repeat("c", 70)}, func(t *rapid.T, e *engine.Engine) {
		sheet := viewFor(e, rapid.IntRange(MinWidth, 80).Draw(t, "width"), i18n.English, true).Key(e, 0, "k")
		if text := styled.Bare.Render(sheet.Text(0, 100, true)...); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatalf("not ASCII:\n%s", text)
		}
		all, top := sheet.lines(0, sheet.length()), rapid.IntRange(0, sheet.length()).Draw(t, "top")
		if got, want := styled.Bare.Render(sheet.lines(top, 4)...), styled.Bare.Render(all[top:min(top+4, len(all))]...); got != want {
			t.Fatalf("from line %d:\n%s\nwant:\n%s", top, got, want)
		}
	})
}

func BenchmarkPage(b *testing.B) {
	for _, kind := range []struct {
		name     string
		version  version.Version
		commands string
	}{
		{"string", version.V62, "fill k string %d"},
		{"bitmap", version.V62, "setbit k %d 1"},
		{"hyperloglog", version.V62, "fill k hyperloglog %d"},
		{"hash", version.V62, "fill k hash %d"},
		{"set", version.V62, "fill k set %d"},
		{"quicklist", version.V62, "fill k list %d"},
		{"linkedlist", version.V30, "fill k list %d"},
		{"zset", version.V62, "fill k zset %d; zrank k m777"},
		{"geo", version.V62, "fill k geo %d; georadius k 116.5 39.5 20 km count 1 any"},
		{"stream", version.V62, "fill k stream %d; xgroup create k g 0; xreadgroup group g c count 500 streams k >"},
	} {
		for _, size := range []int{1000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, size), func(b *testing.B) {
				e := newEngine(b, kind.version, fmt.Sprintf(kind.commands, size))
				v := viewFor(e, 50, i18n.English, false)
				total := v.Key(e, 0, "k").Page(0, 32).Total
				for i := 0; b.Loop(); i++ {
					v.Key(e, 0, "k").Page(i%5*total/4, 32)
				}
			})
		}
	}
}
