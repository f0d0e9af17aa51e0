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

// maxRegisters gives the larger of each pair of registers in two groups.
func maxRegisters(a, b uint64) uint64 {
	const high = 0x820820820820 // the highest bit of each register
	differ := a ^ b
	takeA := (differ&a | ((a|high)-b&^high)&^differ) & high
	return b ^ differ&(takeA<<1-takeA>>(registerBits-1))
}
