// Package bitmap reads and writes the bytes of a string value as bits. Bit 0 is the highest bit
// of the first byte, and bits past the end read as 0. It may import undo.
package bitmap

import (
	"encoding/binary"
	"math/bits"
)

// Bit is the field that holds a single bit.
func Bit(offset int64) Field { return Field{Offset: offset, Width: 1} }

// Count gives how many bits are 1 from first to last, which must lie inside data.
func Count(data []byte, first, last int64) int64 {
	data = data[first/8 : last/8+1]
	outside := bits.OnesCount8(data[0]&^fromBit(first)) + bits.OnesCount8(data[len(data)-1]&^upToBit(last))
	ones := 0
	for ; len(data) >= 32; data = data[32:] {
		ones += onesInWord(data) + onesInWord(data[8:]) + onesInWord(data[16:]) + onesInWord(data[24:])
	}
	for _, b := range data {
		ones += bits.OnesCount8(b)
	}
	return int64(ones - outside)
}

func onesInWord(data []byte) int { return bits.OnesCount64(binary.LittleEndian.Uint64(data)) }

// fromBit and upToBit select a bit with those after it, or before it, in its byte.
func fromBit(offset int64) byte { return 0xff >> (offset % 8) }
func upToBit(offset int64) byte { return 0xff << (7 - offset%8) }

// Find gives the first bit from first to last that is 1, or that is 0, or else -1.
// Both ends must lie inside data.
func Find(data []byte, one bool, first, last int64) int64 {
	var unwanted uint64
	if !one {
		unwanted = ^unwanted
	}
	data = data[:last/8+1]
	at := int(first / 8)
	hits := (data[at] ^ byte(unwanted)) & fromBit(first)
	for hits == 0 {
		at++
		for at+8 < len(data) && binary.LittleEndian.Uint64(data[at:]) == unwanted {
			at += 8
		}
		if at == len(data) {
			return -1
		}
		hits = data[at] ^ byte(unwanted)
	}
	if found := int64(at)*8 + int64(bits.LeadingZeros8(hits)); found <= last {
		return found
	}
	return -1
}
