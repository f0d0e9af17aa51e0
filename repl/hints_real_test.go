package repl

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"redisim/engine"
	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/engine/version"
	"redisim/repl/typed"
)

// TestHintsAreThoseOfRedisCLI types each example word by word. Ours differ in two ways: a required
// choice is in <>, and they know more once a count, a timeout or an ID has been typed.
func TestHintsAreThoseOfRedisCLI(t *testing.T) {
	cli := filepath.Join(realredis.Require(t, version.V88), "redis-cli")
	var cases []string
	for _, command := range engine.Commands() {
		if typed.TypeFor(command) == "" && command.Group != "generic" || len(command.Subcommands) > 0 {
			continue
		}
		words, _ := resp.Split(command.Example[strings.LastIndexByte(command.Example, '\n')+1:])
		for n := range words {
			if slices.ContainsFunc(typed.Read(words[:n+1], version.V88).Labels, endsAList) {
				break
			}
			line := resp.Join(words[:n+1]) + " "
			_, hint := Status{Version: version.V88}.Decorate(line)
			cases = append(cases, fmt.Sprintf("%q %q\n", line, strings.NewReplacer("<", "", ">", "").Replace(hint)))
		}
	}
	file := filepath.Join(t.TempDir(), "hints.txt")
	if err := os.WriteFile(file, []byte(strings.Join(cases, "")), 0o600); err != nil {
		t.Fatal(err)
	}
	output, _ := exec.Command(cli, "--test_hint_file", file).CombinedOutput()
	if !strings.Contains(string(output), fmt.Sprintf("/%d passed", len(cases))) {
		t.Fatalf("%s", output)
	}
	for line := range strings.Lines(string(output)) {
		// redis-cli sometimes gives up, and sometimes leaves a bracket over.
		_, hints, failed := strings.Cut(strings.TrimSpace(line), "FAILED: expected '")
		if ours, theirs, _ := strings.Cut(hints, "', got '"); failed && theirs != "'" && theirs != ours+"]'" {
			t.Error(line)
		}
	}
}

func endsAList(label *syntax.Node) bool {
	return label.IsCount() || label.Word == "timeout" || label.Word == "id"
}
