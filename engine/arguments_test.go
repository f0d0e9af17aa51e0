package engine

import (
	"strings"
	"testing"
)

func TestKeywordsFoldOnlyASCIILetters(t *testing.T) {
	for a := range 256 {
		for b := range 256 {
			arg, keyword := []byte{byte(a)}, string([]byte{byte(b)})
			if want := a == b || max(a, b) < 0x80 && strings.EqualFold(string(arg), keyword); is(arg, keyword) != want {
				t.Fatalf("is(%q, %q) should be %v", arg, keyword, want)
			}
		}
	}
}
