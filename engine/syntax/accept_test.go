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
