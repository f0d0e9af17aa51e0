package hll

import (
	"encoding/binary"
	"math/bits"
)

// runBits is how much of the hash is left after the register's index.
const runBits = 64 - indexBits

// Place gives the register that an element falls in, and the value that it offers: the position
// of the first 1 in the rest of its hash.
func Place(element []byte) (index int, value byte) {
	hash := murmur64A(element)
	return int(hash % RegisterCount), byte(bits.TrailingZeros64(hash>>indexBits|1<<runBits) + 1)
}

// murmur64A is Austin Appleby's MurmurHash64A, with the seed that Redis chose.
func murmur64A(data []byte) uint64 {
	const seed, multiplier, shift = 0xadc83b19, 0xc6a4a7935bd1e995, 47
	hash := seed ^ uint64(len(data))*multiplier
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data) * multiplier
		hash = (hash ^ (word^word>>shift)*multiplier) * multiplier
	}
	if len(data) > 0 {
		for i, b := range data {
			hash ^= uint64(b) << (8 * i)
		}
		hash *= multiplier
	}
	hash = (hash ^ hash>>shift) * multiplier
	return hash ^ hash>>shift
}
