package narrate

import (
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0s", 250 * time.Millisecond: "250ms", 1540 * time.Millisecond: "1.5s", 41990 * time.Millisecond: "42s",
		10 * time.Minute: "10m", 70 * time.Second: "1m10s", -2 * time.Hour: "-2h", time.Hour + time.Second: "1h0m1s",
		48 * time.Hour: "2d", 51*time.Hour + time.Minute: "2d3h",
	} {
		if got := Duration(d); got != want {
			t.Errorf("%v is spelt %s, want %s", d, got, want)
		}
	}
}
