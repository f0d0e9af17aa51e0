package statedir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestPathFollowsTheEnvironment(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("XDG folders are Linux's")
	}
	t.Setenv("REDISIM_STATE_DIR", "")
	t.Setenv("XDG_STATE_HOME", "")
	for _, step := range [][3]string{
		{"HOME", "/h", "/h/.local/state/redisim/f"},
		{"XDG_STATE_HOME", "relative", "/h/.local/state/redisim/f"},
		{"XDG_STATE_HOME", "/x", "/x/redisim/f"},
		{"REDISIM_STATE_DIR", "/r", "/r/f"},
	} {
		t.Setenv(step[0], step[1])
		if got, err := Path("f"); got != step[2] || err != nil {
			t.Errorf("with %s=%s: got %s, %v", step[0], step[1], got, err)
		}
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := Replace(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return io.ErrShortWrite
	})
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err == nil || string(data) != "old" || len(files) != 1 {
		t.Errorf("got %v, %q and the files %v", err, data, files)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestAnOldFileKeepsItsModeAndAReadOnlyOneItsText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("modes are Unix's")
	}
	for mode, want := range map[os.FileMode]string{0o640: "new", 0o440: "old"} {
		path := filepath.Join(t.TempDir(), "f")
		if err := errors.Join(os.WriteFile(path, []byte("old"), mode), os.Chmod(path, mode)); err != nil {
			t.Fatal(err)
		}
		err := WriteFile(path, []byte("new"))
		data, _ := os.ReadFile(path)
		if info, _ := os.Stat(path); string(data) != want || info.Mode() != mode || (err == nil) != (want == "new") {
			t.Errorf("%v: got %q, %v, %v", mode, data, info.Mode(), err)
		}
	}
}
