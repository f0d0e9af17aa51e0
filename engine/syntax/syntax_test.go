package syntax

import (
	"slices"
	"strings"
	"testing"
)

// shape writes a tree with its kinds showing.
func shape(n *Node) string {
	switch n.Kind {
	case Token:
		return "'" + n.Word
	case Argument:
		return n.Word
	}
	var parts []string
	for _, part := range n.Parts {
		parts = append(parts, shape(part))
	}
	name := map[Kind]string{Sequence: "all", Choice: "one", Optional: "maybe", Repeat: "many"}[n.Kind]
	return name + "(" + strings.Join(parts, " ") + ")"
}

var trees = map[string]string{
	"":                                  "all()",
	"key":                               "key",
	"key [key ...] timeout":             "all(many(key) timeout)",
	"key field value [field value ...]": "all(key many(all(field value)))",
	"[EX seconds|KEEPTTL]":              "maybe(one(all('EX seconds) 'KEEPTTL))",
	"[=|~] <*|id>":                      "all(maybe(one('= '~)) one('* id))",
	"[WEIGHTS weight [weight ...]]":     "maybe(all('WEIGHTS many(weight)))",
	"[GET pattern [GET pattern ...]]":   "maybe(many(all('GET pattern)))",
	"[start [end [BYTE|BIT]]]":          "maybe(all(start maybe(all(end maybe(one('BYTE 'BIT))))))",
	"[<A|[B] c> [<A|[B] c> ...]]":       "maybe(many(one('A all(maybe('B) c))))",
}

func TestParseAndPrint(t *testing.T) {
	for text, want := range trees {
		node := MustParse(text)
		if shape(node) != want || node.String() != text {
			t.Errorf("%q gives %s, printed as %q", text, shape(node), node)
		}
	}
}

func TestFaultsAreRefused(t *testing.T) {
	for _, text := range []string{"[a", "a]", "<a|b", "<a>", "a|b", "[]", "[a|]", "a ...", "[a ...]", "a [b ...]", "<a|b]"} {
		if node, err := Parse(text); err == nil {
			t.Errorf("%q gives %s", text, shape(node))
		}
	}
}

func TestWordsComeOnceAndInOrder(t *testing.T) {
	var words []string
	for node := range MustParse("key [key ...] [A b|C] d").Words() {
		if words = append(words, node.Word); node.Word == "C" {
			break
		}
	}
	if !slices.Equal(words, []string{"key", "A", "b", "C"}) {
		t.Errorf("got %q", words)
	}
}

func FuzzPrintedTreeReadsBack(f *testing.F) {
	for text := range trees {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		node, err := Parse(text)
		if err != nil {
			return
		}
		if again := MustParse(node.String()); shape(again) != shape(node) {
			t.Errorf("%s became %s", shape(node), shape(again))
		}
	})
}
