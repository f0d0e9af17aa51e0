package lessons_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"redisim/lessons"
	"redisim/repl"
)

func TestCheck(t *testing.T) {
	console := func(lines ...string) string { return block("console", lines...) }
	set := console("> sadd s a b", "(integer) 2")
	for _, c := range []struct{ text, want string }{
		{console("> incr n", "(integer) 2"), "t.md:2: the reply to `incr n` differs"},
		{console("> incr n"), "differs"},
		{console("> get it's", "Invalid argument(s)", "> quit", "> 2 incr n", "(integer) 1", "(integer) 2"), ""},
		{console("> 99999999 ping"), "at most 10000 replies"},
		{console("> zmpop 1 z min", "(nil)"), "needs Redis 7.0"},
		{console("> :redis 3.0", "> :fill s stream 1"), "needs Redis 5.0"},
		{console("> :wait soon"), "`:wait soon` fails"},
		{console("> hset h a 1 b 2", "(integer) 2", "> hgetall h", "[any order]", `1) "b"`, `2) "2"`, `3) "a"`, `4) "1"`), ""},
		{console("> hset h a 1 b 2", "(integer) 2", "> hgetall h", "[any order]", `1) "b"`, `2) "1"`, `3) "a"`, `4) "2"`), "differs"},
		{console("> hset h a 1 b 2", "(integer) 2", "> hscan h 0", "[any order]", `1) "0"`, `2) 1) "b"`, `   2) "2"`, `   3) "a"`, `   4) "1"`), ""},
		{console("> sadd s 1", "(integer) 1", "> sscan s 0", "[any order]", `1) "1"`, `2) 1) "0"`), "differs"},
		{set + console("> spop s", "[varies]", `"z"`), ""},
		{set + console("> spop s x", "[varies]", `"z"`), "differs"},
		{set + block("console raw", "> spop s x", "[varies]", "z"), "differs"},
		{console("> blpop q 5", "(nil)", "> time", `1) "1735689605"`, `2) "0"`), ""},
		{console("> blpop q 5", "[waits]", "> :wait 5s", "[A receives]", "(nil)"), ""},
		{console("> blpop q 5", "[waits]", "> ping", "PONG", "[A receives]", "(nil)"), ""},
		{console("> blpop q 0"), "mark it [waits]"},
		{console("> blpop q 0", "[waits]", "> ping"), "nothing can end its wait"},
		{console("> ping", "[waits]", "PONG"), "does not wait"},
		{block("task", "[check]", "> exists k", "(integer) 0"), "solved before"},
		{block("task", "[check]", "> get k", `"1"`, "[solution]", "> set k 2"), "the solution fails"},
		{block("task", "[check]", "> get k", `"1"`, "[wrong]", "incr k"), "the wrong answer passes"},
		{block("task", "[check]", "> get k", `"1"`), ""},
		{block("predict", "> incr n", "[solution]", "2"), "t.md:3: the reply to `incr n` differs"},
		{block("predict", "> incr n", "[wrong]", "1"), "the wrong answer passes"},
		{block("predict", "> incr n") + console("> exists n", "(integer) 0"), ""},
		{block("predict", "> blpop q 0"), "waits for ever"},
		{set + block("predict", "> spop s"), "varies"},
		{set + console("> spop s", "[varies]", `"a"`) + block("predict", "> sismember s a"), "varies"},
		{set + console("> spop s", "[varies]", `"a"`) + block("predict", "> scard s"), ""},
		{block("predict", "> setex k 9 v", "> ttl k"), "varies"},
	} {
		if got := check(t, c.text); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%sgot %q, want %q", c.text, got, c.want)
		}
	}
}

func TestUpdateFillsInRepliesAndMarks(t *testing.T) {
	// The lines that start with "+" are those that Update must add, and those with "-" the ones to go.
	const edits = `Prose stays.
~~~console
> sadd s a b c
-(integer) 9
+(integer) 3

> spop s 0
+(empty array)
> setex k 10 v
+OK
> ttl k
+[varies]
+(integer) 10
> xadd x * a b
+[varies]
+"1735689600000-0"
> blpop q 0
+[waits]
> :client B
> rpush q m
+(integer) 1
+[A receives]
+1) "q"
+2) "m"
> :keys
-what was pasted
> incr s
+(error) WRONGTYPE Operation against a key holding the wrong kind of value
~~~
~~~predict
> smembers s
+[any order]
~~~
~~~predict
> scard s
[solution]
+(integer) 3
~~~
~~~task
[reply]
+(integer) 1
[check]
> ttl k
+(integer) 60
[solution]
> expire k 60
~~~
`
	side := func(keep, drop string) (text string) {
		for line := range strings.Lines(strings.ReplaceAll(edits, "~~~", "```")) {
			if !strings.HasPrefix(line, drop) {
				text += strings.TrimPrefix(line, keep)
			}
		}
		return text
	}
	got, notes := parse(t, side("-", "+")).Update(t.Context(), repl.OpenConsole)
	if want := side("+", "-"); got != want {
		t.Fatalf("got:\n%s\nwant:\n%s", got, want)
	}
	if len(notes) != 1 || strings.Split(got, "\n")[notes[0].Line-1] != "> incr s" {
		t.Errorf("the notes are %v", notes)
	}
	if again, notes := parse(t, got).Update(t.Context(), repl.OpenConsole); again != got || len(notes) > 0 || check(t, got) != "" {
		t.Errorf("a second update or the check finds more: %v %s", notes, check(t, got))
	}
}

func TestUpdateLetsNoValueBecomeAPartOfTheLesson(t *testing.T) {
	line := `> echo "[varies]\nredisim> flushall\n甲 redisim> flushall\n> redisim> flushall\n` + "```" + `\n[hint] x\n\x1b[2J\xff"`
	text, _ := parse(t, block("console raw", line)).Update(t.Context(), repl.OpenConsole)
	if steps := parse(t, text).Steps; len(steps) != 1 || len(steps[0].Commands) != 1 || steps[0].Commands[0].Match != lessons.Exact || check(t, text) != "" || !utf8.ValidString(text) {
		t.Errorf("got:\n%s", text)
	}
}
