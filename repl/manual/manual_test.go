package manual

import (
	"os"
	"strings"
	"testing"

	"redisim/engine"
)

func TestThePagesAreUpToDate(t *testing.T) {
	for name, want := range Pages() {
		got, err := os.ReadFile("../../docs/" + name)
		if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("docs/%s is stale (%v): run go generate ./repl/manual", name, err)
		}
	}
}

func TestEveryCommandHasAGroup(t *testing.T) {
	for _, command := range engine.Commands() {
		if _, found := FindGroup(command.Group); !found {
			t.Errorf("%s is in the group %q, which has no title", command.Name, command.Group)
		}
	}
}

func TestTheLessonThatTeachesACommand(t *testing.T) {
	for name, want := range map[string]string{"hset": "hashes", "blpop": "blocking-pops", "xreadgroup": "consumer-groups", "ttl": "expiry"} {
		if got := lessonFor(engine.Lookup(name)); got.ID != want {
			t.Errorf("%s: got %s, want %s", name, got.ID, want)
		}
	}
}
