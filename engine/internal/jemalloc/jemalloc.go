// Package jemalloc knows the size classes of real Redis's allocator. It imports nothing of the project.
package jemalloc

import "math/bits"

// Round gives the bytes that a request gets: a multiple of 8 up to 64, then four sizes for each doubling.
func Round(size int) int {
	step := 8
	if size > 64 {
		step = 1 << (bits.Len(uint(size-1)) - 3)
	}
	return (size + step - 1) &^ (step - 1)
}
