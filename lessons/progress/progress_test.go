package progress

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"redisim/lessons"
)

// inStateDir gives the path of a progress file that holds the text.
func inStateDir(t *testing.T, text string) string {
	dir := t.TempDir()
	t.Setenv("REDISIM_STATE_DIR", dir)
	path := filepath.Join(dir, fileName)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func attempt(number int, outcome lessons.Outcome, answer ...string) lessons.Progress {
	return lessons.Progress{Step: number, Attempts: map[int]lessons.Attempt{number: {Outcome: outcome, Answer: answer}}}
}

func TestWritersAtTheSameTimeLoseNothing(t *testing.T) {
	inStateDir(t, `{"version": 1}`)
	var writers sync.WaitGroup
	for number := 1; number <= 8; number++ {
		writers.Go(func() {
			if err := Save("a", attempt(number, lessons.Solved)); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := Load()["a"]; got.Count(lessons.Solved) != 8 || got.Step != 8 {
		t.Errorf("got %+v", got)
	}
}

func TestASolvedExerciseKeepsItsAnswer(t *testing.T) {
	inStateDir(t, `{"version": 1}`)
	for _, p := range []lessons.Progress{attempt(1, lessons.Solved, "right"), attempt(1, lessons.Tried, "wrong"), attempt(1, lessons.Seen)} {
		if err := Save("a", p); err != nil {
			t.Fatal(err)
		}
	}
	if got := Load()["a"].Attempts[1]; got.Outcome != lessons.Solved || !slices.Equal(got.Answer, []string{"right"}) {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, damaged := range []string{`{"version": 1, "less`, "", "{}", `{"version": 1, "lessons": 3}`} {
		path := inStateDir(t, damaged)
		if err := Save("a", attempt(1, lessons.Solved)); err == nil || !strings.Contains(err.Error(), path+".damaged-1") {
			t.Errorf("%q: got %v", damaged, err)
		}
		if kept, err := os.ReadFile(path + ".damaged-1"); err != nil || string(kept) != damaged || Load()["a"].Step != 1 {
			t.Errorf("%q: kept %q (%v), and loaded %v", damaged, kept, err, Load())
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "lessons": []}`
	path := inStateDir(t, newer)
	err := Save("a", attempt(1, lessons.Solved))
	if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "newer") || string(kept) != newer {
		t.Errorf("got %v, and the file holds %q", err, kept)
	}
}
