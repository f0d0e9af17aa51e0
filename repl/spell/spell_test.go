package spell

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	names := []string{"GET", "SET", "SUNIONSTORE", "KEYS"}
	for word, want := range map[string]string{"gte": "GET", "xet": "GET SET", "SUNIONSTROE": "SUNIONSTORE", "k": "", "hello": ""} {
		if got := strings.Join(Nearest(word, names), " "); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestASCII(t *testing.T) {
	for word, want := range map[string]string{"：（￥》，": ":($>,", "用户：１": "用户:1", "\xff：": "\xff："} {
		if got := ASCII(word); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
