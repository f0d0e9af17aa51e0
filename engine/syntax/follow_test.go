package syntax_test

import (
	"strings"
	"testing"

	"redisim/engine/syntax"
)

func TestAccepts(t *testing.T) {
	for _, c := range []struct{ syntax, accepted, refused string }{
		{"", "", "a"},
		{"key [count]", "k 1", "k 1 2"},
		{"key value [NX|XX] [EX seconds]", "k v ex 1 nx", "k v ex"},
		{"key field value [field value ...]", "k a 1 b 2", "k a 1 b"},
		{"key [key ...] <LEFT|RIGHT> timeout", "left left Left 0", "left 0"},
	} {
		node := syntax.MustParse(c.syntax)
		if !node.Accepts(strings.Fields(c.accepted)) || node.Accepts(strings.Fields(c.refused)) {
			t.Errorf("%q must accept %q and refuse %q", c.syntax, c.accepted, c.refused)
		}
	}
}

func TestRestShrinks(t *testing.T) {
	const set, union = "key value [NX|XX] [GET] [EX seconds|KEEPTTL]", "numkeys key [key ...] [WITHSCORES]"
	for _, c := range []struct{ syntax, words, rest, missing string }{
		{set, "k", "value [NX|XX] [GET] [EX seconds|KEEPTTL]", "value"},
		{set, "k v ex", "seconds [NX|XX] [GET]", "seconds"},
		{set, "k v ex 1 get", "[NX|XX]", ""},
		{union, "3 a", "key ... [WITHSCORES]", "key ..."},
		{union, "2 a b", "[WITHSCORES]", ""},
		{"key [NX] score member [score member ...]", "k nx", "score member [score member ...]", "score member"},
		{"key [NX] score member [score member ...]", "k 1 a 2", "member [score member ...]", "member"},
		{"key [key ...] timeout", "a b", "[key ...] timeout", "timeout"},
		{"key [key ...] timeout", "a b 0", "", ""},
	} {
		readings, _ := syntax.MustParse(c.syntax).Follow(strings.Fields(c.words))
		if r := readings[0]; r.Rest() != c.rest || r.Missing() != c.missing {
			t.Errorf("%q after %q: rest %q, missing %q", c.syntax, c.words, r.Rest(), r.Missing())
		}
	}
}

func TestWithout(t *testing.T) {
	node := syntax.MustParse("key [NX|IFEQ value] [GET] [<MAXLEN|MINID> n [LIMIT count]]")
	less := node.Without(func(token string) bool { return strings.Contains("IFEQ GET MINID LIMIT", token) })
	if got := less.String(); got != "key [NX] [MAXLEN n]" {
		t.Errorf("got %q", got)
	}
}
