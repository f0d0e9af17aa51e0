package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on PATH as redisim.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"redisim": main, "faulty-prompt": faultyPrompt})
}

func TestScenarios(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "en_US.UTF-8")
			env.Setenv("REDISIM_STATE_DIR", filepath.Join(env.WorkDir, "state"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unescape": unescape},
	})
}

// exits runs a program and checks its exit code: exits 2 redisim --wrong.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(exitCode(ts.Exec(args[1], args[2:]...))); got != args[0] {
		ts.Fatalf("the exit code is %s, want %s", got, args[0])
	}
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

// unescape writes a file from a Go string's escapes: unescape FILE 'a\r\n'.
func unescape(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}
