package prose

import (
	"strings"
	"testing"

	"redisim/repl/styled"
)

func plain(markdown string) string {
	var lines []styled.Line
	for _, block := range Render(markdown, styled.GlyphsFor(false)) {
		lines = append(lines, block.Lines...)
	}
	return styled.Bare.Render(lines...)
}

func TestRender(t *testing.T) {
	for markdown, want := range map[string]string{
		"one\ntwo **bold** `a*b\\n`\n\n## Next":     "one two bold a*b\\n\n\nNext",
		"第一行，\n第二行":                                 "第一行，第二行",
		"GET <key> &amp; \\* [docs](http://x)":      "GET <key> & * docs (http://x)",
		"3. a\n   - b\n4. c":                        "3. a\n   " + styled.GlyphsFor(false).Bullet + " b\n4. c",
		"| a | b |\n|---|---|\n| `long` | 中 |":      "  a     b\n  long  中",
		"```text\n*x*\n```":                         "  *x*",
		"<key>\nis a name":                          "<key> is a name",
		"<!-- for the teacher only -->\n\nshown":    "shown",
		"an entity is no way out: &#27;[2J &#x9b;x": `an entity is no way out: \x1b[2J \xc2\x9bx`,
	} {
		if got := plain(markdown); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}

func FuzzRender(f *testing.F) {
	f.Add("- a\n> b `c`\n\n| d |\n")
	f.Fuzz(func(t *testing.T, markdown string) {
		for line := range strings.SplitSeq(plain(markdown), "\n") {
			if strings.ContainsAny(line, "\x1b\r\x07") {
				t.Fatalf("%q is not safe", line)
			}
		}
	})
}
