package engine

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
	"redisim/engine/version"
)

// A copy has never been counted, so its counts come from its bytes.
func TestCountsFollowEveryEdit(t *testing.T) {
	edits := []string{
		"PFADD k #", "PFADD k # a# b#", "PFCOUNT k", "PFMERGE k other", "BITCOUNT k", "SETBIT k 1# 1", "SETBIT k 1# 0",
		"BITFIELD k SET i13 1# -#", "SETRANGE k # x", "APPEND k #", "SETBIT k 2#0 0", "mark", "rollback",
	}
	property.Check(t, func(t *rapid.T) {
		e := newTestEngine(version.V88)
		c := e.NewClient()
		for i := range rapid.SampledFrom([]int{300, 2000}).Draw(t, "elements") {
			c.Do("PFADD", "k", strconv.Itoa(-i))
		}
		c.Do("PFADD", "other", "x", "y", "z")
		mark := e.Mark()
		for _, edit := range rapid.SliceOfN(rapid.SampledFrom(edits), 1, 20).Draw(t, "edits") {
			switch number := strconv.Itoa(rapid.IntRange(100, 999).Draw(t, "number")); edit {
			case "mark":
				mark = e.Mark()
			case "rollback":
				e.Rollback(mark)
			default:
				c.Do(strings.Fields(strings.ReplaceAll(edit, "#", number))...)
			}
			count := rapid.SampledFrom([]string{"PFCOUNT", "BITCOUNT"}).Draw(t, "count")
			c.Do("COPY", "k", "copy", "REPLACE")
			if got, want := c.Do(count, "k").String(), c.Do(count, "copy").String(); got != want {
				t.Fatalf("after %s, %s gives %s, want %s", edit, count, got, want)
			}
		}
	})
}
