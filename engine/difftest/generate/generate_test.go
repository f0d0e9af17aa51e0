package generate

import (
	"reflect"
	"strings"
	"testing"

	"redisim/engine/syntax"
	"redisim/engine/version"
)

func TestSeedDecidesTheEpisode(t *testing.T) {
	g := &Generator{Commands: All(), Version: version.V88}
	if !reflect.DeepEqual(g.Episode(1, 2), g.Episode(1, 2)) || reflect.DeepEqual(g.Episode(1, 2), g.Episode(2, 2)) {
		t.Error("episodes do not follow their seeds")
	}
}

func TestEveryArgumentHasAMaker(t *testing.T) {
	for _, command := range All() {
		previous := ""
		for word := range command.Tree.Words() {
			if word.Kind == syntax.Argument && !isCount(word.Word) && makerFor(command, previous, word.Word) == nil {
				t.Errorf("%s: add a row for %q to makers", command.Title(), word.Word)
			}
			previous = word.Word
		}
	}
}

func TestSafeKeepsHugeSizesAndRacesFromARealServer(t *testing.T) {
	for line, want := range map[string]bool{
		"setrange k 2147483647 x":              false,
		"setrange k 4294967296 x":              true,
		"setbit k 2147483648 1":                false,
		"bitfield k set u8 #8388608 1":         false,
		"bitfield k set i64 0 2147483647":      true,
		"srandmember k -9223372036854775807":   false,
		"srandmember k 9223372036854775807":    true,
		"set k v EX 1":                         false,
		"set k v EX 0":                         true,
		"pexpire k 100":                        false,
		"pexpire k " + BriefMilliseconds:       true,
		"psetex k " + BriefMilliseconds + " v": false,
		"blpop k 1":                            false,
		"blpop k " + BriefSeconds:              true,
		"blmpop 1 1 k left":                    false,
		"blmpop 0 1 k left count 1":            true,
	} {
		words := strings.Fields(line)
		if Safe(words) != want {
			t.Errorf("Safe(%s) is %v", line, !want)
		}
		if !want && Safe(append([]string{"eval", relays[0], "0"}, words...)) {
			t.Errorf("a script lets %s through", line)
		}
	}
}

func TestCommandsThatReachOutOrStallAreNeverGenerated(t *testing.T) {
	for _, name := range []string{"migrate", "replicaof", "shutdown", "monitor", "quit", "client kill", "client pause", "debug"} {
		if named(name) != nil {
			t.Error(name)
		}
	}
}
