package lessons_test

import (
	"strings"
	"testing"

	"redisim/lessons"
	"redisim/repl"
)

// Lessons in tests write ~~~ for ```, which a raw Go string cannot hold.
func parse(t *testing.T, text string) *lessons.Lesson {
	t.Helper()
	l, err := lessons.Parse("t.md", strings.ReplaceAll(text, "~~~", "```"))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func block(kind string, lines ...string) string {
	return "```" + kind + "\n" + strings.Join(lines, "\n") + "\n```\n"
}

// check gives the lesson's problems, one a line.
func check(t *testing.T, text string) string {
	t.Helper()
	var found []string
	for _, problem := range parse(t, text).Check(t.Context(), repl.OpenConsole) {
		found = append(found, problem.Error())
	}
	return strings.Join(found, "\n")
}
