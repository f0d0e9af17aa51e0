package glob

import (
	"strings"
	"testing"
)

func TestMatch(t *testing.T) {
	for _, test := range []struct {
		pattern, text string
		want          bool
	}{
		{"user:*", "user:1/a", true},
		{"user:*", "users", false},
		{"*a*b", "xaybb", true},
		{"a**", "a", true},
		{"?", "李", false},
		{"???", "李", true},
		{"h[ae]llo", "hello", true},
		{"h[^e]llo", "hello", false},
		{"[c-a]", "b", true},
		{`[\]]`, "]", true},
		{`\*`, "a", false},
		{`a\`, `a\`, true},
		{"[ab", "b", true},
		{"[", "[", false},
		{"[]a", "a", false},
		{"", "", true},
		{"*", "", false},
		{strings.Repeat("**?", 1000) + "*", strings.Repeat("a", 2000), true},
		{strings.Repeat("*?", 1001), strings.Repeat("a", 2000), false},
		{strings.Repeat("a*", 5000) + "b", strings.Repeat("a", 100_000), false},
	} {
		if got := Match([]byte(test.pattern), []byte(test.text)); got != test.want {
			t.Errorf("%.20q on %.20q gives %v", test.pattern, test.text, got)
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add([]byte(`a*[^b-\]?\`), []byte("a李]"))
	f.Fuzz(func(t *testing.T, pattern, text []byte) {
		if Match(pattern, text) && len(text) > 0 && !Match(append([]byte("*"), pattern...), append([]byte("x"), text...)) {
			t.Errorf("%q fits %q, but not with a star before it", text, pattern)
		}
	})
}
