package hll

import (
	"encoding/binary"

	"redisim/engine/internal/undo"
)

// The dense form packs registers of six bits from the low end of each byte, so eight registers
// fill a group of six bytes.
const (
	registerBits = 6
	registerMask = 1<<registerBits - 1
	groupBytes   = 6
)

// everyByte times a byte repeats it through a word.
const everyByte = 0x0101010101010101

func raiseDense(t *undo.Trail, packed []byte, index int, value byte) (was byte) {
	group := packed[index/8*groupBytes:][:groupBytes]
	shift := index % 8 * registerBits
	word := loadGroup(group)
	if was = byte(word>>shift) & registerMask; was < value {
		undo.SaveElements(t, group)
		storeGroup(group, word&^(registerMask<<shift)|uint64(value)<<shift)
	}
	return was
}

func loadGroup(group []byte) uint64 {
	return uint64(binary.LittleEndian.Uint16(group[4:]))<<32 | uint64(binary.LittleEndian.Uint32(group))
}

func storeGroup(group []byte, word uint64) {
	binary.LittleEndian.PutUint16(group[4:], uint16(word>>32))
	binary.LittleEndian.PutUint32(group, uint32(word))
}

// spread gives each of a group's eight registers a byte of its own.
func spread(word uint64) uint64 {
	word = word&0xffffff | word>>24<<32
	word = word&0x00000fff00000fff | word&0x00fff00000fff000<<4
	return word&0x003f003f003f003f | word&0x0fc00fc00fc00fc0<<2
}

// squeeze undoes spread.
func squeeze(word uint64) uint64 {
	word = word&0x003f003f003f003f | word&0x3f003f003f003f00>>2
	word = word&0x00000fff00000fff | word&0x0fff00000fff0000>>4
	return word&0xffffff | word>>32<<24
}

// maxBytes gives the larger of each pair of bytes, all of which are under 128.
func maxBytes(a, b uint64) uint64 {
	const high = 0x80 * everyByte
	takeA := ((a | high) - b) & high >> 7 * 0xff
	return a&takeA | b&^takeA
}
