package types

import "math/bits"

// Sizes of real Redis's structs on a 64-bit machine.
const (
	objectBytes    = 16
	dictBytes      = 56
	dictEntryBytes = 24
	pointerBytes   = 8
)

// Allocation rounds a size up as jemalloc does: to four sizes for each doubling.
func Allocation(size int) int {
	step := 8
	if size > 64 {
		step = 1 << (bits.Len(uint(size-1)) - 3)
	}
	return (size + step - 1) &^ (step - 1)
}

// TextMemory is the allocation of one of Redis's strings: a header that grows with the length,
// the bytes, and a closing zero.
func TextMemory(length int) int {
	header := 9
	switch {
	case length < 1<<5:
		header = 1
	case length < 1<<8:
		header = 3
	case length < 1<<16:
		header = 5
	}
	return Allocation(header + length + 1)
}

// dictMemory is a hash table without the strings that it points to.
func dictMemory(entries, buckets int) int {
	return dictBytes + entries*dictEntryBytes + buckets*pointerBytes
}
