package xray

import (
	"testing"
	"time"

	"redisim/engine"
	"redisim/engine/shape"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

func TestTheKeyListShortensSizesBeforeNames(t *testing.T) {
	keys := []engine.Description{
		{Key: "验证码:13800", Type: shape.String, Encoding: shape.Int, Len: 4, Expires: true, TTL: 41600 * time.Millisecond},
		{Key: "user", Type: shape.Hash, Encoding: shape.Ziplist, Len: 3},
	}
	for width, want := range map[int]string{
		50: "验证码:13800  string  int      4 bytes   ttl 42s\nuser          hash    ziplist  3 fields          ◀",
		42: "验证码:13800 string int     4 bytes  42s\nuser         hash   ziplist 3 fields     ◀",
		35: "验证码:13800 string int     4 42s\nuser         hash   ziplist 3     ◀",
		31: "验证码:… string int     4 42s\nuser     hash   ziplist 3     ◀",
	} {
		view := View{Narrator: narrate.Narrator{Glyphs: styled.GlyphsFor(false)}, Width: width}
		if got := styled.Bare.Render(view.KeyList(keys, 1)...); got != want {
			t.Errorf("at %d cells:\n%s\nwant:\n%s", width, got, want)
		}
	}
}
