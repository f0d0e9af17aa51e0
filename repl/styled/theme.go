package styled

import "github.com/charmbracelet/x/ansi"

// Theme is a way to draw roles.
type Theme uint8

// The themes.
const (
	// Bare writes no escape sequence, for files and pipes.
	Bare Theme = iota
	// Mono uses weight and reverse video only, for NO_COLOR.
	Mono
	// Color uses middle tones of the 256-colour palette, which read on light and dark backgrounds
	// alike, so that nobody has to ask the terminal for its background.
	Color
)

// ThemeFor picks the theme for one output from NO_COLOR and TERM.
func ThemeFor(isTerminal bool, getenv func(string) string) Theme {
	switch {
	case !isTerminal || getenv("TERM") == "dumb":
		return Bare
	case getenv("NO_COLOR") != "":
		return Mono
	}
	return Color
}

// attributes holds the parameters of each role's SGR sequence in each theme.
var attributes = [roleCount][Color + 1]string{
	Faint:    {Mono: "2", Color: "38;5;244"},
	Strong:   {Mono: "1", Color: "1"},
	Prompt:   {Mono: "1", Color: "1;38;5;167"},
	Command:  {Mono: "1", Color: "1;38;5;32"},
	Keyword:  {Color: "38;5;133"},
	Key:      {Color: "38;5;31"},
	Value:    {Color: "38;5;64"},
	Number:   {Color: "38;5;130"},
	Encoding: {Mono: "1", Color: "1;38;5;133"},
	Note:     {Mono: "3", Color: "38;5;67"},
	Good:     {Color: "38;5;29"},
	Change:   {Mono: "1;4", Color: "1;38;5;166"},
	Warning:  {Mono: "1", Color: "38;5;136"},
	Error:    {Mono: "1", Color: "38;5;196"},
	Selected: {Mono: "7", Color: "7"},
}

// Append adds the drawn line, with no line break, to out.
func (t Theme) Append(out []byte, line Line) []byte {
	for _, span := range line {
		sgr := attributes[span.Role][t]
		if sgr == "" || span.text == "" {
			out = append(out, span.text...)
			continue
		}
		out = append(append(append(out, "\x1b["...), sgr...), 'm')
		out = append(append(out, span.text...), ansi.ResetStyle...)
	}
	return out
}

// Render draws lines, with a line break between each two.
func (t Theme) Render(lines ...Line) string {
	var out []byte
	for i, line := range lines {
		if i > 0 {
			out = append(out, '\n')
		}
		out = t.Append(out, line)
	}
	return string(out)
}
