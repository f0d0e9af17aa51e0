package lessons_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/lessons"
)

// manualExamples gives the lessons in the manual's pages on the format.
func manualExamples(t testing.TB) (examples []string) {
	for _, name := range []string{"writing-lessons.md", "writing-lessons.zh-CN.md"} {
		page, err := os.ReadFile("../docs/" + name)
		parts := strings.Split(string(page), "````markdown\n")[1:]
		if err != nil || len(parts) < 2 {
			t.Fatalf("%s has lost its examples: %v", name, err)
		}
		for _, part := range parts {
			example, _, _ := strings.Cut(part, "````")
			examples = append(examples, example)
		}
	}
	return examples
}

func TestTheManualsExamplesPass(t *testing.T) {
	for _, example := range manualExamples(t) {
		if problems := check(t, example); problems != "" {
			t.Error(problems)
		}
	}
}

func TestTheHeader(t *testing.T) {
	l, err := lessons.Parse(`C:\课\12-my-hashes.md`, "---\r\nTitle zh：哈希\r\nredis: 7.2\r\nseed: 9\r\ncovers: 001 2.10, 2.9\r\n---\r\n"+block("console", "> ping"))
	if err != nil {
		t.Fatal(err)
	}
	if l.ID != "my-hashes" || l.Title.EN != "哈希" || l.Version != version.V72 || l.Seed != 9 || !slices.Equal(l.SectionsOf("1"), []string{"2.9", "2.10"}) {
		t.Errorf("got %+v", l)
	}
}

func TestProseIsSortedByLanguage(t *testing.T) {
	l := parse(t, "Both.\n[en] One\nline.\n[zh] 一行。\n"+block("text", "[en] x")+"[all] [en](link)\n"+block("console", "> ping")+"[zh] 只有中文。\n")
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	if got := l.Steps[0].Prose; words(got.EN) != "Both. One line. [en](link)" || words(got.ZH) != "Both. 一行。 ```text [en] x ``` [en](link)" {
		t.Errorf("got %#v", got)
	}
	if got := l.Steps[1].Prose; got != (i18n.Text{EN: "只有中文。", ZH: "只有中文。"}) {
		t.Errorf("got %#v", got)
	}
}

func TestPastedTranscriptsWork(t *testing.T) {
	prompts := []string{"127.0.0.1:6379> ", "127.0.0.1:6379[2](TX)> ", "redis> ", "redis 10.0.0.1:6380>", "[::1]:6379> ", "B redisim> ", "  redisim> "}
	for _, prompt := range prompts {
		for _, language := range []string{"", "shell", "Console"} {
			text := "    indented\n\n" + block(language, "", prompt+"incr n  ", "(integer) 1 ", "", prompt, prompt+"get\u00a0n", `"1"`, prompt)
			if problems := check(t, text); problems != "" || len(parse(t, text).Steps[0].Commands) != 2 {
				t.Errorf("%q in %q: %s", prompt, language, problems)
			}
		}
	}
}

func TestMalformedLessonsNameTheirLine(t *testing.T) {
	ping := block("console", "> ping")
	for _, c := range []struct{ text, want string }{
		{"no block\n127.0.0.1:6379> ping\n", "1: the lesson has no commands"},
		{block("console", "> \u200b:pause off"), "2: :pause cannot be used"},
		{"\n---\ntitle: x\n", "2: the header is not closed"},
		{"---\nauthor: x\n---\n" + ping, "2: a header line"},
		{"---\nredis: 5.0\n---\n" + ping, "2: unknown Redis version"},
		{"---\nseed: x\n---\n" + ping, "2: the seed"},
		{"---\ncovers: 000\n---\n" + ping, "2: give a tutorial"},
		{"a\n\n```console\n> ping\n", "3: this block is not closed"},
		{"a\n```console\n> ping\n\ntext\n" + ping, "2: this block is not closed"},
		{block("console", "ping"), "2: a command must follow a prompt"},
		{block("console fast", "> ping"), "1: unknown block option"},
		{block("console", "> ping", "> :save x"), "3: :save cannot be used"},
		{block("console", "> ：load x"), "2: :load cannot be used"},
		{ping + "a\x1b[2J\n", "4: the line holds the control character"},
		{block("predict", "[solution]", "1"), "1: a prediction ends with"},
		{block("predict", "> ping", "[check]"), "3: a predict block has no section [check]"},
		{block("task", "[solution]", "> ping"), "1: a task needs"},
		{block("task", "> ping", "[reply]"), "2: this line belongs under a section"},
		{block("task", "[reply]", "[reply]"), "3: the section [reply] stands here twice"},
		{block("task", "[reply] OK"), "2: [reply] stands on a line of its own"},
		{block("task", "[limit none]"), "2: a limit is a number"},
		{block("task", "[hint fr] x"), "2: a hint starts with"},
		{block("task", "[reply]", "[solution]", "> :answers x"), "3: :answers cannot be used"},
		{strings.Repeat(block("predict", "> ping"), 101), "301: a lesson holds at most 100"},
		{strings.Repeat("[", 40_000) + "\n" + ping, "2: an explanation is longer"},
		{strings.Repeat("\n", lessons.MaxFileSize+1), "1: the file is larger"},
	} {
		if _, err := lessons.Parse("t.md", c.text); err == nil || !strings.HasPrefix(err.Error(), "t.md:"+c.want) {
			t.Errorf("%.60q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestATutorialsLessonsComeInItsOrder(t *testing.T) {
	lesson := func(header string) *lessons.Lesson {
		return parse(t, "---\n"+header+"\n---\n"+block("console", "> ping"))
	}
	all := []*lessons.Lesson{lesson("covers: 001 10"), lesson("topic: Hash\ncovers: 001 9.1"), lesson("topic: hash\ncovers: 002 1")}
	if got := lessons.Filter(all, "", "001"); !slices.Equal(got, []*lessons.Lesson{all[1], all[0]}) {
		t.Errorf("by tutorial: %v", got)
	}
	if got := lessons.Filter(all, "hash", ""); !slices.Equal(got, all[1:]) {
		t.Errorf("by topic: %v", got)
	}
}

func expectLine(t *testing.T, err error, text string) {
	lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
	if problem, ok := errors.AsType[*lessons.Problem](err); err != nil && (!ok || problem.Line < 1 || problem.Line > lines) {
		t.Fatalf("the error names no line of the file: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, example := range manualExamples(f) {
		f.Add(example)
	}
	f.Add("---\n---")
	f.Add("# title")
	f.Add("```")
	f.Fuzz(func(t *testing.T, text string) {
		_, err := lessons.Parse("t.md", text)
		expectLine(t, err, text)
	})
}

func FuzzParseAnswers(f *testing.F) {
	l, _ := lessons.Parse("t.md", manualExamples(f)[1])
	f.Add("[lesson t]\n[exercise 1] 4\n[exercise 3]\n> ltrim jobs 0 1\nOK\n")
	f.Fuzz(func(t *testing.T, text string) {
		answers, err := l.ParseAnswers("a.txt", text)
		if expectLine(t, err, text); err != nil {
			return
		}
		again, err := l.ParseAnswers("a.txt", l.FormatAnswers(answers))
		// A line with a hidden character is respelt.
		isKept := func(read, written string) bool {
			return read == written || strings.ContainsFunc(written, func(r rune) bool { return r == utf8.RuneError || !unicode.IsGraphic(r) })
		}
		for number, answer := range answers {
			if err != nil || !slices.EqualFunc(again[number], answer, isKept) {
				t.Fatalf("%q was read back as %q (%v)", answer, again[number], err)
			}
		}
	})
}
