package engine

import (
	"bytes"
	"testing"

	"redisim/engine/resp"
)

func TestLikelyKeysSurviveAnyNumberOfWords(t *testing.T) {
	for line, want := range map[string]string{
		"ping": "", "GET a": "a", "set a 1 ex 5": "a", "mset a 1 b 2 c": "a b c", "blpop a b 0": "a b", "nosuch a b c": "",
	} {
		if got := bytes.Join(AppendLikelyKeys(nil, bytes.Fields([]byte(line))), []byte(" ")); string(got) != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	for _, command := range Commands() {
		for args := resp.Args([]string{command.Name}); len(args) < 8; args = append(args, []byte("2")) {
			if keys := AppendLikelyKeys(nil, args); len(keys) >= len(args) {
				t.Errorf("%s has %d keys among %d words", command.Name, len(keys), len(args))
			}
		}
	}
}
