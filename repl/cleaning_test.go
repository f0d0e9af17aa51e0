package repl

import (
	"os"
	"slices"
	"strings"
	"testing"

	"redisim/engine/resp"
	"redisim/repl/format"
)

// sent gives the commands that a line runs, as a script echoes them.
func sent(t *testing.T, options Options, line string) (commands []string, notes string) {
	c := newConsole(t, options)
	c.Play(t.Context(), "file", line)
	for _, entry := range c.entries {
		if entry.Kind == Echo {
			words, _ := resp.Split(entry.Lines[0][1].Text())
			commands = append(commands, resp.Join(words))
		}
	}
	return commands, c.printed()
}

func spelt(lines ...string) (commands []string) {
	for _, line := range lines {
		if words, _ := resp.Split(line); line != "(nothing)" {
			commands = append(commands, resp.Join(words))
		}
	}
	return commands
}

func TestPastedLines(t *testing.T) {
	data, err := os.ReadFile("testdata/pasted.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines, rule, tried := strings.Split(strings.TrimSpace(string(data)), "\n"), byte(0), 0
	for i, line := range lines {
		want := []string{line}
		switch next := lines[min(i+1, len(lines)-1)]; {
		case len(line) > 2 && line[1] == '.':
			rule = line[0]
			continue
		case strings.HasPrefix(next, "    => "):
			want = strings.Split(strings.TrimPrefix(next, "    => "), " ⏎ ")
		case rule != '3' || line == "":
			continue
		}
		tried++
		checkPasted(t, rule, line, spelt(want...))
	}
	if tried != 24 {
		t.Errorf("found %d lines", tried)
	}
}

func checkPasted(t *testing.T, rule byte, line string, cleaned []string) {
	for _, options := range []Options{{Mode: Interactive}, {Mode: Script}, {Mode: Piped}, {Mode: Lesson}, {Mode: Script, Strict: true}} {
		want, note := cleaned, "cleaned: redis-cli would take"
		switch exact := options.Strict || options.Mode == Lesson; {
		case rule == '3', exact, len(cleaned) == 0:
			note = "!redis-cli would"
			if exact {
				want = spelt(line)
			}
		case rule == '2' && options.Mode == Piped:
			want, note = spelt(line), "counted as data"
		}
		got, notes := sent(t, options, line)
		if !slices.Equal(got, want) {
			t.Errorf("mode %d, strict %v: %s\nran  %q\nwant %q", options.Mode, options.Strict, line, got, want)
		}
		expectParts(t, line, notes, note)
	}
}

func TestATypedLineShowsWhatRan(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect(":notes off")
	c.expect("set name bejin; //城市", "OK", `the semicolon and the comment as data; to keep such text, put it in "quotes"`, "ran: set name bejin")
	c.expect("get name; strlen name", "redisim> get name", `"bejin"`, "redisim> strlen name", "(integer) 5")
	c.expect("exists name //是否存在sadd user a b c//添加", "(integer) 1", "run together", "sadd user a b c")
	c.expect("exists user", "(integer) 0")
	c.expect("redisim> ：keys　“na*” // 看看", "name  string")
}

func TestAPastedTranscriptRunsOnlyItsCommands(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect("1\r2\r127.0.0.1:6379> rpush l flushall\r(integer) 1\r127.0.0.1:6379> lrange l 0 -1\rflushall\r",
		"redisim> rpush l flushall", "redisim> lrange l 0 -1", `1) "flushall"`, "not run: 4 lines", "!error", "!deleted")
}

func TestShellLinesGetTheirEquivalent(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect("❯ sudo redis-cli --raw", "Here, type: :raw on", "!error")
	c.expect("./redis-cli -p 6379 -a 123 -n 2 get k", "auth 123, then select 2, then get k")
	c.expect("./redis-server redis.conf", "No server is needed")
	c.expect("redis-cli", "at the prompt already")
}

// Each row is a misprint of the tutorials that can be typed, after the lines that set it up.
func TestMisprints(t *testing.T) {
	const unknown, arity = "ERR unknown command", "ERR wrong number of arguments"
	for _, row := range [][]string{
		{"set a 1", "mset a 2 b 3", "OK"},
		{"hset user:1 age 20", "hget user:1 ag", "(nil)"},
		{"hset user:1 age 20", "del user:1;", "(integer) 1"},
		{"HINCRYBYFLOAT k f 1", unknown},
		{"brlpop key 0", unknown},
		{"SUNIONSTROE d a", unknown},
		{"SDIFFSTROE d a", unknown},
		{"ZREVRANCE k 0 -1", unknown},
		{"set name hello; append name world", "(integer) 10"},
		{"mset city beijing", "mget city //返回beigjin", `1) "beijing"`},
		{"set hello “世界”；strlen hello//结果6", "(integer) 6"},
		{"object encodeing name", "ERR Unknown subcommand"},
		{"config set requirepass 123456", "auth 12345678", "WRONGPASS"},
		{"hset user:3 a 1", ":fill user:4 hash 513", "object encoding user:3", `"ziplist"`},
		{"linset fav before b r", unknown},
		{"lpush test b b", "lrem test 8 b,", "(integer) 0\n  the comma is part"},
		{"lpush user:1:order order:1", "lrange user:1 0 -1", "(empty array)"},
		{"hmget order:1", arity},
		{"diff user:1 user:2//1差集", unknown},
		{"smemebers user_cj // 返回zhangsan girl", unknown},
		{"sadd user:1:fav a", "sadd user:2:fav a", "sinter user:1:fav user2:fav", "(empty array)"},
		{"zadd user:zan 200 james", "zscore user:zan james", `"200"`},
		{"zadd user:3 200 james 120 mike", "zrem user:3 jame mike //", "(integer) 1"},
		{"key * #查看當前庫所有的key", unknown},
		{"expire key # 為給定的key設置過期時間，單位秒", arity},
		{"MSET k1 v1 k2 v2MGET k1 k2", "run together"},
		{"GEORADIUS city 116 39 10 km withdistGEORADIUS city 116 39 10 km", "run together"},
		{"setrange key value", arity},
		{"sadd set1 1", "SISMEMBER st1 1", "(integer) 0"},
		{"BITFLELD k get u8 0", unknown},
	} {
		typed, want := row[:len(row)-1], row[len(row)-1]
		expectParts(t, typed[len(typed)-1], newConsole(t, Options{}).enter(typed...), want)
	}
}

func TestNotesOnFormats(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter(`mset a 李四 b 王五 empty "" bits "\xc3\xa9\x00" evil "\x1b[2J"`)
	c.expect("get a", `"\xe6\x9d\x8e\xe5\x9b\x9b"`, "李四: 2 characters, 6 bytes", ":raw")
	c.expect("mget a b", "李四  王五", "!:raw")
	c.expect("get bits", "!é")
	c.expect(":raw")
	c.expect("get a", "李四", "!characters")
	c.expect("get evil", `\x1b[2J`, "!\x1b")
	c.expect("get none", "the empty line is (nil)")
	c.expect("get empty", `the empty string ""`)
	c.expect("mget empty none", "some empty lines are (nil)")
	c.expect("keys none", "an empty array")
	if c.enter(":notes off"); c.enter("get none") != "" || c.options.Style != format.Raw {
		t.Error("a note came though notes are off")
	}
	c.expect("zmpop 1 z min", "ZMPOP needs Redis 7.0: a real 6.2 server would refuse it")
}

func BenchmarkScript(b *testing.B) {
	const lines = 20_000
	script := strings.Repeat("set user:1 zhangsan ex 100\nhget user:2 name\n", lines/2)
	for b.Loop() {
		New(Options{Mode: Script, Exact: true, Output: func(Entry) {}}).Play(b.Context(), "file", script)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
}

func TestAnErrorInsideATransactionFailsAScript(t *testing.T) {
	c := newConsole(t, Options{Mode: Script})
	c.Play(t.Context(), "f", "multi\nset k v\nincr k\nexec\n")
	if expectParts(t, "the script", c.printed(), "f:4: ERR value is not an integer"); !c.Failed() {
		t.Error("the script has not failed")
	}
}
