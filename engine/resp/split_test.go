package resp

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
)

// The expected arguments are what redis-cli 8.8 sends for these lines.
var splitCases = map[string][]string{
	"":                            nil,
	" \tset  k\tv \r":             {"set", "k", "v"},
	`set k "a b" ''`:              {"set", "k", "a b", ""},
	`a"b c"`:                      {"ab c"},
	`"7\07" "\x00\xFf\xg" "\n"`:   {"707", "\x00\xffxg", "\n"},
	`'a\tb' 'it\'s' "\"\\" a\tb`:  {`a\tb`, "it's", `"\`, `a\tb`},
	"a\vb \vc":                    {"a\vb", "c"},
	"get k\x00 ignored":           {"get", "k"},
	"a-long-word!#$%&more 李四李四 z": {"a-long-word!#$%&more", "李四李四", "z"},
}

func TestSplit(t *testing.T) {
	for line, want := range splitCases {
		if got, ok := Split(line); !ok || !slices.Equal(got, want) {
			t.Errorf("Split(%q) = %q, %v; want %q", line, got, ok, want)
		}
	}
	for _, line := range []string{`it's`, `"a`, `"a"b`, `'a''b'`, `"a\"`, `"a\`, "\"a\x00\""} {
		if got, ok := Split(line); ok {
			t.Errorf("Split(%q) = %q, want a refusal", line, got)
		}
	}
}

func TestSplitterAllocatesNothing(t *testing.T) {
	var splitter Splitter
	line := []byte(`hset user:1 name "李 四" age 20`)
	if n := testing.AllocsPerRun(10, func() { splitter.Split(line) }); n != 0 {
		t.Errorf("%v allocations a line", n)
	}
}

func TestQuoteKeepsWordsReadable(t *testing.T) {
	got := Join([]string{"set", "李四", "", "a b", "x;", "\x1b\xff", "http://a"})
	if want := `set 李四 "" "a b" "x;" "\x1b\xff" "http://a"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestQuotingReadsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		binary, text := rapid.SliceOf(rapid.Byte()).Draw(t, "binary"), rapid.String().Draw(t, "text")
		want := []string{string(binary), text, string(binary)}
		line := Join(want[:2]) + " " + string(AppendQuoted(nil, binary))
		if got, _ := Split(line); !slices.Equal(got, want) {
			t.Fatalf("%s reads as %q", line, got)
		}
	})
}

func FuzzSplit(f *testing.F) {
	for line := range splitCases {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		words, _ := Split(line)
		if again, ok := Split(Join(words)); !ok || !slices.Equal(again, words) {
			t.Fatalf("%q became %q", words, again)
		}
	})
}

func BenchmarkSplit(b *testing.B) {
	var splitter Splitter
	line := []byte("hset user:12345 name zhangsan age 20")
	for b.Loop() {
		splitter.Split(line)
	}
}
