package main

import "testing"

func TestTheCollectorRestsWhileTheHeapIsSmallAndKeepsALargeOneTight(t *testing.T) {
	const mb = 1 << 20
	for live, want := range map[uint64]uint64{4 * mb: 40 * mb, 16 * mb: 40 * mb, 40 * mb: 48 * mb, 1000 * mb: 1200 * mb} {
		if goal := live + live*uint64(slackPercent(live))/100; goal != want {
			t.Errorf("%d MB are next collected at %d MB, want %d", live/mb, goal/mb, want/mb)
		}
	}
}
