package history

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestKeepsOnlyWhatIsWorthKeeping(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "history")
	h := Open(path)
	for _, line := range []string{
		"get 李四", "get 李四", " ", "get \x1b[2J", "AUTH secret", "hello 3 auth default secret", "ping; auth secret",
		"127.0.0.1:6379> config set requirepass secret", "./redis-cli -a secret", "get auth", "config get requirepass",
	} {
		if err := h.Add(line); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{"get 李四", "get auth", "config get requirepass"}
	if stored := Open(path).Lines(); !slices.Equal(h.Lines(), want) || !slices.Equal(stored, want) {
		t.Errorf("got %q in memory and %q in the file", h.Lines(), stored)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestTwoProgramsLoseNothingWhileTheFileIsTrimmed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	if err := os.WriteFile(path, []byte(strings.Repeat("old\nolder\n", MaxLines-10)), 0o600); err != nil {
		t.Fatal(err)
	}
	var programs sync.WaitGroup
	for _, name := range []string{"a", "b"} {
		programs.Go(func() {
			h := Open(path)
			for i := range 30 {
				_ = h.Add(name + strconv.Itoa(i))
			}
		})
	}
	programs.Wait()
	data, _ := os.ReadFile(path)
	lines := strings.Fields(string(data))
	if added := len(lines) - strings.Count(string(data), "old"); added != 60 || len(lines) > MaxLines+60 {
		t.Errorf("%d of %d lines are new", added, len(lines))
	}
}

func TestAFolderThatCannotBeWrittenIsReportedOnce(t *testing.T) {
	h := Open(filepath.Join(os.DevNull, "history"))
	if first, second := h.Add("a"), h.Add("b"); first == nil || second != nil || len(h.Lines()) != 2 {
		t.Errorf("got %v, then %v, and %q", first, second, h.Lines())
	}
}

func TestAFileThatOthersCanReadBecomesPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chmod(path, 0o644), Open(path).Add("ping")); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}
