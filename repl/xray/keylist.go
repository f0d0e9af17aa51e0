package xray

import (
	"slices"
	"strconv"
	"time"

	"redisim/engine"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// A name gets fairNameWidth cells before the other columns are at their widest, and always minNameWidth.
const fairNameWidth, minNameWidth = 24, 6

// listStyle is one way to write what follows the names.
type listStyle struct {
	gap      int
	units    bool
	ttlLabel string
}

// KeyList draws a row for each key, with a pointer on the marked one. In a narrow list the sizes
// lose their units, and then the names their ends.
func (v View) KeyList(keys []engine.Description, marked int) []styled.Line {
	nameWidth := 0
	for _, key := range keys {
		nameWidth = max(nameWidth, styled.Key.Line(v.Name(key.Key)).Width())
	}
	const pointerWidth = 2
	var facts []styled.Line
	var factsWidth int
	for _, style := range []listStyle{{2, true, "ttl "}, {1, true, ""}, {1, false, ""}} {
		if facts, factsWidth = v.keyFacts(keys, style); v.Width-factsWidth-pointerWidth >= min(nameWidth, fairNameWidth) {
			break
		}
	}
	nameWidth = min(nameWidth, max(v.Width-factsWidth-pointerWidth, minNameWidth))
	lines := make([]styled.Line, len(keys))
	for i, key := range keys {
		lines[i] = styled.Join(styled.Key.Line(v.Name(key.Key)).Fit(nameWidth, v.Glyphs.Ellipsis), facts[i])
		if i == marked {
			lines[i] = lines[i].Fit(v.Width-1, "").Add(styled.Change, v.Glyphs.Pointer)
		}
	}
	return lines
}

// keyFacts lines up all that follows the names.
func (v View) keyFacts(keys []engine.Description, style listStyle) (lines []styled.Line, width int) {
	lines = make([]styled.Line, len(keys))
	column := func(cell func(engine.Description) styled.Line) {
		start := width
		for i, key := range keys {
			lines[i] = styled.Join(lines[i].Pad(start+style.gap), cell(key))
			width = max(width, lines[i].Width())
		}
	}
	column(func(key engine.Description) styled.Line { return styled.Plain.Line(string(key.Type)) })
	column(func(key engine.Description) styled.Line { return styled.Encoding.Line(key.Encoding.String()) })
	column(func(key engine.Description) styled.Line {
		if style.units {
			return styled.Plain.Line(v.say(narrate.Size(key.Type, key.Len)))
		}
		return styled.Plain.Line(strconv.Itoa(key.Len))
	})
	if slices.ContainsFunc(keys, func(key engine.Description) bool { return key.Expires }) {
		column(func(key engine.Description) styled.Line {
			if !key.Expires {
				return nil
			}
			return styled.Number.Line(style.ttlLabel + timeLeft(key.TTL))
		})
	}
	return lines, width
}

// timeLeft rounds to seconds as TTL does, since the screen is drawn again once a second.
func timeLeft(ttl time.Duration) string { return narrate.Duration(ttl.Round(time.Second)) }
