package lessons_test

import (
	"context"
	"strings"
	"testing"

	"redisim/repl"
)

// judge gives "solved", or the reason for a miss, for an answer to the lesson's last step.
func judge(ctx context.Context, t *testing.T, text string, answer ...string) string {
	l := parse(t, text)
	if verdict := l.Judge(ctx, repl.OpenConsole, l.Steps[len(l.Steps)-1], answer); !verdict.Solved {
		return verdict.Reason.EN
	}
	return "solved"
}

func TestPredictionsAreJudgedByValue(t *testing.T) {
	setup := block("console setup", "> rpush l a b", "> sadd s x y", `> mset n 3 t "李 四" e ""`, "> hset h a 1 b 2")
	for question, answers := range map[string]map[string]string{
		"llen l":                  {"2": "solved", "(integer) 2": "solved", "２": "solved", "1": "higher", "3": "lower", "2.0": "writes it differently", "a": "an integer", "2 2": "an integer"},
		"get n":                   {"3": "solved", `"3"`: "solved", "“3”": "solved", "nil": "a string"},
		"get t":                   {"李 四": "solved", `"\xe6\x9d\x8e \xe5\x9b\x9b"`: "solved", "李四": "not that one"},
		"get e":                   {`""`: "solved", "empty": "solved", "nil": "a string"},
		"get none":                {"nil": "solved", "(nil)": "solved", `""`: "a status, nil", "0": "a status, nil", "空": "different replies"},
		"set k v":                 {"ok": "solved", "1": "a status"},
		"get l":                   {"error": "solved", "报错": "solved", "WRONGTYPE": "solved", "(error) WRONGTYPE Operation": "solved", "W": "a status", "ERR": "a status"},
		"lrange l 0 -1":           {"a b": "solved", "[a, b]": "solved", "a，b": "solved", `1) "a" 2) "b"`: "solved", "b a": "order", "a": "is 2, not 1", "a c": "some of them", "A B": "some of them"},
		"lrange l 5 6":            {"empty": "solved", "(empty array)": "solved", "[]": "solved", "nil": "different replies", "0": "a status"},
		"mget n none":             {"3 nil": "solved", "3 (nil)": "solved", "3": "is 2, not 1"},
		"smembers s\n[any order]": {"x y": "solved", "y x": "solved", "x x": "some of them"},
		"hgetall h\n[any order]":  {"b 2 a 1": "solved", "b 1 a 2": "order"},
		"object encoding h":       {"ziplist": "solved", `"ZipList"`: "solved", "listpack": "another encoding"},
	} {
		for answer, want := range answers {
			if got := judge(t.Context(), t, setup+block("predict", "> "+question), answer); !strings.Contains(got, want) {
				t.Errorf("%s, answered %s: got %q, want %q", question, answer, got, want)
			}
		}
	}
}

func TestTasksAreJudgedByStateAndReply(t *testing.T) {
	byState := block("task", "[limit 1]", "[check]", "> get n", `"2"`)
	byReply := block("console setup", "> rpush l a b") + block("task", "[reply]", `"b"`, "[check]", "> llen l", "(integer) 2")
	for _, c := range []struct{ text, answer, want string }{
		{byState, "set n 2", "solved"},
		{byState, "get n\nnonsense\nincrby n 2\n:keys\nget n", "solved"},
		{byState, "incr n\nincr n", "2 commands changed data"},
		{byState, "multi\nset n 2", "still open"},
		{byState, "multi\nset n 2\nexec", "solved"},
		{byState, "set n 3", "`get n` does not give"},
		{byState, "set n 2 nx get", "needs Redis 7.0"},
		{byState, "set n 2\nblpop q 0", "waits for ever"},
		{byState, ":save x\nset n 2", ":save cannot be used"},
		{block("task", "[check]", "> :inspect k"), "set other 1", "`:inspect k` does not give"},
		{byReply, "lindex l -1", "solved"},
		{byReply, "lindex l 0", "the reply is not"},
		{byReply, "rpop l", "`llen l` does not give"},
	} {
		if got := judge(t.Context(), t, c.text, strings.Split(c.answer, "\n")...); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.answer, got, c.want)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if got := judge(stopped, t, byState, "set n 2"); !strings.Contains(got, "did not finish") {
		t.Errorf("an answer that was stopped: %q", got)
	}
}

func TestAnExerciseThatIsAnsweredTwiceIsRefused(t *testing.T) {
	_, err := parse(t, block("predict", "> incr n")).ParseAnswers("a.txt", "[exercise 1]\n1\n[exercise 1]\n2\n")
	if err == nil || err.Error() != "a.txt:3: the section [exercise 1] stands here twice" {
		t.Errorf("got %v", err)
	}
}
