package styled

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"redisim/engine/property"
)

func texts(lines []Line) (out []string) {
	for _, line := range lines {
		out = append(out, line.String())
	}
	return out
}

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		"李四 a\\b 👩‍💻":   "李四 a\\b 👩‍💻",
		"\x1b[2J\r\n\t": `\x1b[2J\r\n\t`,
		"\u009b31m":     `\xc2\x9b31m`,
		"\u202eabc":     `\xe2\x80\xaeabc`,
		"李\xe5\x9b":     `李\xe5\x9b`,
		"\ufffd":        "\ufffd",
	} {
		if got := Safe(text); got != want {
			t.Errorf("Safe(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNoBytesSurviveAsControls(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		drawn := Bare.Render(Key.Line(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))))
		if !utf8.ValidString(drawn) || strings.ContainsFunc(drawn, unicode.IsControl) {
			t.Fatalf("drawn as %q", drawn)
		}
	})
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text        string
		width, hang int
		want        []string
	}{
		{"over hash-max-ziplist-value (64)", 24, 2, []string{"over", "  hash-max-ziplist-value", "  (64)"}},
		{"  a b", 4, 0, []string{"  a", "b"}},
		{"值有六字，超过上限。", 8, 0, []string{"值有六", "字，超过", "上限。"}},
		{"abcdefg", 3, 0, []string{"abc", "def", "g"}},
		{"ab cd  ", 5, 0, []string{"ab cd"}},
		{"李四", 1, 0, []string{"李", "四"}},
		{"", 5, 0, []string{""}},
	} {
		if got := texts(Note.Line(c.text).Wrap(c.width, c.hang)); !slices.Equal(got, c.want) {
			t.Errorf("%q at %d: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestBreakingLosesNothingAndFits(t *testing.T) {
	piece := rapid.StringOf(rapid.RuneFrom([]rune("ab- 李，（")))
	property.Check(t, func(t *rapid.T) {
		line := Key.Line(piece.Draw(t, "first")).Add(Note, piece.Draw(t, "second"))
		width := rapid.IntRange(4, 12).Draw(t, "width")
		wrapped, chopped := line.Wrap(width, 2), line.Chop(width)
		for _, row := range slices.Concat(wrapped, chopped) {
			if row.Width() > width {
				t.Fatalf("%q is too wide", row)
			}
		}
		squeeze := func(l Line) string { return strings.ReplaceAll(l.String(), " ", "") }
		if squeeze(Join(wrapped...)) != squeeze(line) || Join(chopped...).String() != line.String() {
			t.Fatalf("wrapped %q, chopped %q", wrapped, chopped)
		}
		if fitted := line.Fit(width, "..."); fitted.Width() != width {
			t.Fatalf("fitted %q", fitted)
		}
	})
}

func TestLayout(t *testing.T) {
	got := texts(Table([][]Line{{Key.Line("李四"), Plain.Line("a")}, {Key.Line("k"), Plain.Line("b")}}))
	got = append(got, Key.Line("李四李四").Truncate(6, "…").String(), Excerpt("李四", 4, "…"))
	got = append(got, texts(Plain.Lines("a\r\n\nb\r"))...)
	if want := []string{"李四  a", "k     b", "李四…", "李…", "a", "", `b\r`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThemes(t *testing.T) {
	line := Error.Line("no").Add(Plain, "!")
	for env, want := range map[string]string{"": "\x1b[38;5;196mno\x1b[m!", "NO_COLOR": "\x1b[1mno\x1b[m!", "TERM": "no!"} {
		theme := ThemeFor(true, func(name string) string { return map[string]string{env: "dumb"}[name] })
		if got := theme.Render(line); got != want {
			t.Errorf("with %s: got %q, want %q", env, got, want)
		}
	}
}

func TestEveryGlyphHasAnASCIITwin(t *testing.T) {
	glyphs := reflect.ValueOf(*GlyphsFor(true))
	for i := range glyphs.NumField() {
		if twin := glyphs.Field(i).String(); twin == "" || utf8.RuneCountInString(twin) != len(twin) {
			t.Errorf("%s is %q", glyphs.Type().Field(i).Name, twin)
		}
	}
}
