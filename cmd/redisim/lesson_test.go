package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	tt "redisim/repl/termtest"
)

func lessonFile(t *testing.T) string {
	const text = "First words.\n```console\n> set secret 42\n```\nGuess.\n```predict\n> strlen secret\n[solution]\n```\nLast words.\n"
	path := filepath.Join(t.TempDir(), "a lesson.md")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALessonIsPlayedKeyByKey(t *testing.T) {
	inBothPrompts(t, func(t *testing.T, start starter) {
		u := start(80, 24, "lesson", "play", lessonFile(t))
		if u.See("First words.", "set secret 42").Has("OK") {
			t.Error("the reply came before the key")
		}
		u.Type(tt.Enter)
		u.See("OK")
		u.Type(tt.PageDown)
		u.SeeCursorAfter("answer> ")
		u.Enter("2")
		u.See("Right.")
		u.Type(tt.PageUp)
		u.SeeCursorAfter("answer> ")
	})
}

func TestALectureGoesOnByItself(t *testing.T) {
	t.Parallel()
	u := tt.Start(t, exec.Command("redisim", "lesson", "play", lessonFile(t), "--delay", "5ms"), 80, 24)
	u.See("(integer) 2", "Last words.", "End of the lesson")
}
