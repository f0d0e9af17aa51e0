package repl

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
	"redisim/engine/version"
	"redisim/repl/complete"
	"redisim/repl/format"
	"redisim/repl/styled"
)

func TestHintsShrink(t *testing.T) {
	const expiry = "[EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|KEEPTTL]"
	for line, want := range map[string]string{
		"set":                    "",
		"set ":                   "key value [NX|XX] [GET] " + expiry,
		"set k v ex ":            "seconds [NX|XX] [GET]",
		"SET k 'a b' nx get ":    expiry,
		"set k v ex 1 g":         " [NX|XX] [GET]",
		"set k v ifeq ":          "ifeq-value [GET] " + expiry,
		`set k "a b`:             "",
		"get k extra ":           "",
		"hdel user:1":            " field [field ...]",
		"3 hset h a 1 b ":        "value [field value ...]",
		"127.0.0.1:6379> hget ":  "key field",
		"zinter 2 a b weights ":  "weight [weight ...] [AGGREGATE <SUM|MIN|MAX>] [WITHSCORES]",
		"xinfo ":                 "<STREAM|GROUPS|CONSUMERS|HELP>",
		"xinfo consumers s ":     "group",
		"xread streams s 0 ":     "[id ...]",
		"：fill h ":               "TYPE N",
		"help ":                  helpSyntax,
		"nothing of the kind ":   "",
		"geodist g a b ":         "[M|KM|FT|MI]",
		"linsert l before pivot": " element",
	} {
		if _, got := (Status{Version: version.V62}).Decorate(line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestTheLineIsColoured(t *testing.T) {
	for line, want := range map[string][]styled.Role{
		"set ex ex ex 10 more": {styled.Command, styled.Key, styled.Value, styled.Keyword, styled.Number, styled.Warning},
		"object encoding k":    {styled.Command, styled.Command, styled.Key},
		"gett k":               {styled.Error},
		"ge":                   nil,
	} {
		coloured, _ := Status{}.Decorate(line)
		for _, span := range coloured {
			if span.Role == styled.Plain {
				continue
			}
			if len(want) == 0 || span.Role != want[0] {
				t.Fatalf("%q: %q has the role %d", line, span.Text(), span.Role)
			}
			want = want[1:]
		}
		if len(want) > 0 {
			t.Errorf("%q lacks the roles %v", line, want)
		}
	}
}

func TestColouringKeepsTheText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"set", "3", " ", `"`, "'", `\`, "李", "\x1b", "\x00", "\xe6", ":", "：", "keys", "redisim> ", "\t"})
	property.Check(t, func(r *rapid.T) {
		line := strings.Join(rapid.SliceOf(pieces).Draw(r, "line"), "")
		if coloured, _ := (Status{Version: version.V88}).Decorate(line); coloured.String() != styled.Safe(line) {
			r.Fatalf("%q became %q", line, coloured)
		}
	})
}

// offers gives the choices for a line, with " | " between them.
func (c *console) offers(before string) string {
	_, choices := c.Complete(before)
	var texts []string
	for _, choice := range choices {
		texts = append(texts, choice.Text)
	}
	return strings.Join(texts, " | ")
}

func TestCompletion(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, folder := range []string{"my saves/old", ".hidden"} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile("my saves/one.save", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	c := newConsole(t, Options{})
	c.enter("set u:a 1", "hset u:h name Ada 'full name' x 年龄 20", `set "e\x1b[2J" 1`, "zadd z 1 ann 2 bob", "sadd s 12 13", "rpush l one",
		"xadd x 1-1 f v", "xgroup create x workers 0", "xreadgroup group workers alice streams x >", ":client B")
	for before, want := range map[string]string{
		"hgeta":                        "hgetall",
		"HGETA":                        "HGETALL",
		"Hgeta":                        "Hgetall",
		"5 zm":                         "zmscore | zmpop",
		"OBJECT e":                     "encoding",
		"XINFO ":                       "STREAM | GROUPS | CONSUMERS | HELP",
		"set k v nx e":                 "ex | exat",
		"ZRANGE z 0 -1 REV W":          "WITHSCORES",
		"zrank z ann ":                 "withscore",
		"hget u":                       "u:h | u:a",
		"get u":                        "u:a | u:h",
		"get e":                        `"e\x1b[2J"`,
		"hget u:h ":                    `"full name" | name | 年龄`,
		`hget u:h "full n`:             `"full name"`,
		"hset u:h name ":               "",
		"zscore z b":                   "bob",
		"srem s 1":                     "12 | 13",
		"lrem l 0 ":                    "one",
		"zcount z ":                    "-inf",
		"xreadgroup group ":            "workers",
		"xreadgroup group workers ":    "alice",
		"xack x workers ":              "1-1",
		"config get hash-max-ziplist-": "hash-max-ziplist-entries | hash-max-ziplist-value",
		"：les":                         ":lessons | :lesson",
		":lesson hash-e":               "hash-encodings",
		":lessons hy":                  "hyperloglog",
		":fill u:h ha":                 "hash",
		":redis 7":                     "7.0 | 7.2 | 7.4",
		":client ":                     "A | B",
		":notes o":                     "on | off",
		"help @so":                     "@sorted-set",
		"help object e":                "encoding",
		":save ":                       `"my saves/`,
		`:load "my saves/o`:            `"my saves/old/ | "my saves/one.save"`,
		":answers nowhere/":            "",
	} {
		if got := c.offers(before); got != want {
			t.Errorf("%q: got %s, want %s", before, got, want)
		}
	}
}

func TestCompletionSaysWhenItHasNotSeenEverything(t *testing.T) {
	c := newConsole(t, Options{})
	c.enter(":fill h hash 1000")
	if _, choices := c.Complete("hget h f"); len(choices) != complete.MaxChoices+1 || choices[complete.MaxChoices].Text != "f" {
		t.Errorf("got %d choices, ending in %v", len(choices), choices[len(choices)-1])
	}
	if got := c.offers("hget h f999"); got != "f999" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkCompleteAmongAMillion(b *testing.B) {
	s := New(Options{})
	s.Run(b.Context(), ":fill k keys 1000000\n:fill z zset 1000000")
	for _, before := range []string{"get k", "get none", "zscore z m", "zscore z none"} {
		b.Run(before, func(b *testing.B) {
			for b.Loop() {
				s.Complete(before)
			}
		})
	}
}

func TestHelp(t *testing.T) {
	c := newConsole(t, Options{})
	c.expect("help hmset", "HMSET key field value", "O(M); M = elements", "Redis 2.0", "write HSET", ":lesson ", "HMSET user name Ada", "OK")
	c.expect("help lpop", "[count] since 6.2", ":lesson lists")
	c.expect("HELP object encoding", "OBJECT ENCODING key")
	c.expect("help object", "OBJECT ENCODING", "OBJECT FREQ")
	c.expect("help zmpop", "a real 6.2 server would refuse it")
	c.expect("help @sorted_set", "ZADD", "ZREVRANGE", "(deprecated)", ":lessons zset")
	c.expect("help set", "SET key value", "HELP @set")
	c.expect("help dump", "does not simulate")
	c.expect("help undo", ":undo")
	c.expect("help", "HELP SET", "@stream", ":help")
	c.enter(":lang zh")
	c.expect("help 哈希", "HSET", "设置字段")
	c.expect(":help sinter", "N 为值中的元素数；K 为涉及的键数")
}

func TestAHugeReplyIsFormattedOnlyAsFarAsItIsRead(t *testing.T) {
	for _, style := range []format.Style{format.Quoted, format.Raw, format.CSV, format.JSON} {
		paged, whole := newConsole(t, Options{Style: style, PageLines: 10}), newConsole(t, Options{Style: style})
		for _, read := range []string{"get s", "xrange x - +"} {
			setUp := []string{":notes off", ":fill s string 60000", ":fill x stream 1000", read}
			want, got := whole.enter(setUp...), ""
			for page := paged.enter(setUp...); !strings.Contains(page, "shown in full"); page = paged.enter(":more") {
				if got == "" && !strings.Contains(page, "the whole reply has") {
					t.Fatalf("%s was formatted at once", read)
				}
				for line := range strings.Lines(page) {
					if !strings.Contains(line, ":more shows") {
						got += line
					}
				}
			}
			if strings.ReplaceAll(got, "\n", "") != strings.ReplaceAll(want, "\n", "") {
				t.Errorf("style %d: the pages of %s are not its reply", style, read)
			}
		}
	}
}
