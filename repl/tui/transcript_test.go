package tui

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
	"redisim/repl"
	"redisim/repl/styled"
)

// The model wraps the whole transcript and keeps an index into its rows.
func TestScrollingAgreesWithWrappingEverything(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		window := scrollback{
			transcript: &transcript{}, scroll: &scroll{}, shows: func(client string) bool { return client == "A" },
			width: rapid.IntRange(2, 9).Draw(t, "width"), height: rapid.IntRange(1, 6).Draw(t, "height"),
		}
		var all []string
		top, held := 0, false
		lastTop := func() int { return max(len(all)-window.height, 0) }
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				entry := repl.Entry{
					Kind:   repl.Reply,
					Client: rapid.SampledFrom([]string{"A", "A", "B"}).Draw(t, "client"),
					Lines:  []styled.Line{styled.Plain.Line(rapid.StringOfN(rapid.RuneFrom([]rune("ab字")), 0, 20, -1).Draw(t, "text"))},
				}
				window.add(entry)
				for _, text := range entry.Rows(window.width) {
					if entry.Client == "A" {
						all = append(all, text.String())
					}
				}
				if !held {
					top = lastTop()
				}
			},
			"scroll": func(t *rapid.T) {
				rows := rapid.OneOf(rapid.IntRange(-9, 9), rapid.Just(toTheEnd), rapid.Just(-toTheEnd)).Draw(t, "rows")
				window.scrollBy(rows)
				top = clamp(top+rows, lastTop())
				held = top < lastTop()
			},
			"": func(t *rapid.T) {
				var got []string
				for _, r := range window.rows() {
					got = append(got, r.text.String())
				}
				if want := all[top:min(top+window.height, len(all))]; !slices.Equal(got, want) || window.held != held {
					t.Fatalf("rows %q (held %v), want %q (held %v)", got, window.held, want, held)
				}
			},
		})
	})
}

func TestTheScrollBackIsBounded(t *testing.T) {
	for text, want := range map[string]int{"short": maxLines, strings.Repeat("x", maxLineCells): maxBytes / maxLineCells} {
		var all transcript
		all.add(repl.Entry{Lines: slices.Repeat(styled.Plain.Lines(text), want+5)})
		if len(all.lines) != want || all.end().line != want+5 {
			t.Errorf("it keeps %d lines of %d bytes and ends at %d, want %d", len(all.lines), len(text), all.end().line, want)
		}
	}
}

func TestAHugeLineIsCutUpAndLosesNothing(t *testing.T) {
	entry := withShortLines(repl.Entry{Lines: styled.Plain.Lines(strings.Repeat("字", maxLineCells+1))})
	if len(entry.Lines) != 3 || styled.Join(entry.Lines...).Width() != 2*maxLineCells+2 {
		t.Errorf("%d lines of %d cells in all", len(entry.Lines), styled.Join(entry.Lines...).Width())
	}
}
