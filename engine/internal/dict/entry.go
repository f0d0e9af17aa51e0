package dict

import (
	"encoding/binary"
	"unsafe"

	"redisim/engine/internal/undo"
)

// Entry is one key of a Dict. Besides its Value it has a tail: bytes that share the key's
// allocation, such as a short string or the value of a hash field. An entry never moves.
type Entry[V any] struct {
	Value V
	next  *Entry[V]
	// data points at the key, the tail's length as a varint, and the tail. Two slice headers in
	// its place would cost 36 MB more for a million keys.
	data   *byte
	keyLen uint32
	hash   uint32
}

// Key gives the key's bytes, which never change.
func (e *Entry[V]) Key() []byte { return unsafe.Slice(e.data, e.keyLen) }

// Tail gives the tail's bytes, which hold until the next SetTail.
func (e *Entry[V]) Tail() []byte {
	start, length, shift := int(e.keyLen), 0, 0
	for more := true; more; start, shift = start+1, shift+7 {
		digit := unsafe.Slice(e.data, start+1)[start]
		length |= int(digit&0x7f) << shift
		more = digit >= 0x80
	}
	return unsafe.Slice(e.data, start+length)[start:]
}

// Next gives the following entry in the bucket's chain, or nil.
func (e *Entry[V]) Next() *Entry[V] { return e.next }

// SetTail stores a copy of tail, in place when it needs the same room as the old one.
func (e *Entry[V]) SetTail(t *undo.Trail, tail []byte) {
	key := e.Key()
	size := room(len(key), len(tail))
	if size != room(len(key), len(e.Tail())) {
		undo.Set(t, &e.data, pack(key, tail))
		return
	}
	rest := unsafe.Slice(e.data, size)[len(key):]
	undo.SaveElements(t, rest)
	copy(rest[binary.PutUvarint(rest, uint64(len(tail))):], tail)
}

// room is the size of an entry's allocation, rounded as the allocator would round it anyway.
func room(keyLen, tailLen int) int {
	prefix := 1
	if tailLen >= 0x80 {
		prefix = binary.MaxVarintLen64
	}
	return (keyLen + prefix + tailLen + 7) &^ 7
}

func pack(key, tail []byte) *byte {
	data := append(make([]byte, 0, room(len(key), len(tail))), key...)
	return &append(binary.AppendUvarint(data, uint64(len(tail))), tail...)[0]
}
