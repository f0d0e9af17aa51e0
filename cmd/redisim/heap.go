package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go's collector starts at 4 MB and lets the heap double. Nearly all of our heap is keys that stay,
// so that would be many useless collections at first, and twice the memory later.
const (
	// quietHeap is the size up to which nothing is collected.
	quietHeap = 40 << 20
	// leastSlackPercent is the share of garbage that a larger heap may hold.
	leastSlackPercent = 20
	// goMinimumHeap is the least size at which Go collects when its percentage is 100.
	goMinimumHeap = 4 << 20
)

// tuneCollector paces the garbage collector from now on, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
}

// paceCollector sets the pace for a heap of so many live bytes, and again after each collection.
func paceCollector(live uint64) {
	debug.SetGCPercent(slackPercent(live))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector(liveHeap()) }, struct{}{})
}

func slackPercent(live uint64) int {
	return max(int(100*quietHeap/max(live, goMinimumHeap))-100, leastSlackPercent)
}

func liveHeap() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
