package xray

import (
	"testing"

	"redisim/engine/shape"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

func TestABarIsEmptyOnlyAtZeroAndFullOnlyAtTheLimit(t *testing.T) {
	view := View{Narrator: narrate.Narrator{Glyphs: styled.GlyphsFor(true)}}
	for now, want := range map[int]string{0: "....", 1: "#...", 256: "##..", 511: "###.", 512: "####", 9000: "####"} {
		if got := view.bar(shape.Gauge{Now: now, Max: 512}, 4).String(); got != want {
			t.Errorf("%d of 512 is %s, want %s", now, got, want)
		}
	}
}
