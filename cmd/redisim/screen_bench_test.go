package main

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tt "redisim/repl/termtest"
)

// BenchmarkKeyToFrame times a key from its writing to the pseudo-terminal until the emulated
// screen has changed. That includes the wait for Bubble Tea's next frame, of which there are 120 a
// second; BenchmarkFrame in repl/tui times the work alone.
func BenchmarkKeyToFrame(b *testing.B) {
	for _, load := range []struct {
		name, line string
		keys       [2]string
	}{
		{"typing", "ping", [2]string{"x", tt.Backspace}},
		{"a million elements", ":fill z zset 1000000", [2]string{"zcard z\r", "zrank z m9\r"}},
		{"100000 lines", "100000 incr n", [2]string{tt.PageUp, tt.PageDown}},
	} {
		b.Run(load.name, func(b *testing.B) {
			u := tt.Start(b, exec.Command("redisim"), 120, 40)
			u.SeeCursorAfter("> ")
			u.Enter(load.line, "echo loaded")
			u.See(`"loaded"`)
			u.Type(strings.Repeat(load.keys[0], 2))
			var waits []time.Duration
			for b.Loop() {
				// A pause of random length, so that the keys do not fall in step with the frames.
				before := u.Settle(20*time.Millisecond + rand.N(10*time.Millisecond)).String()
				start := time.Now()
				u.Type(load.keys[len(waits)%2])
				u.Until("a new frame", func(s tt.Screen) bool { return s.String() != before })
				waits = append(waits, time.Since(start))
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			for _, percent := range []int{50, 95} {
				b.ReportMetric(waits[len(waits)*percent/100].Seconds()*1000, "ms-p"+strconv.Itoa(percent))
			}
		})
	}
}
