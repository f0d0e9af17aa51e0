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

// SetTail stores a copy of tail, in place unless it needs more room or would waste much.
func (e *Entry[V]) SetTail(t *undo.Trail, tail []byte) {
	key := e.Key()
	size, had := room(len(key), len(tail)), room(len(key), len(e.Tail()))
	if size > had || size < had-mostInline {
		data := make([]byte, size)
		putTail(data[copy(data, key):], tail)
		undo.Set(t, &e.data, &data[0])
		return
	}
	rest := unsafe.Slice(e.data, size)[len(key):]
	undo.SaveElements(t, rest)
	putTail(rest, tail)
}

func putTail(rest, tail []byte) { copy(rest[binary.PutUvarint(rest, uint64(len(tail))):], tail) }

// room is the size of an entry's data, rounded as the allocator would round it anyway.
func room(keyLen, tailLen int) int {
	prefix := 1
	if tailLen >= 0x80 {
		prefix = binary.MaxVarintLen64
	}
	return (keyLen + prefix + tailLen + 15) &^ 15
}

// mostInline is the size up to which the data lies right behind its entry, so that a key costs
// one allocation, and a lookup one wait for memory.
const mostInline = 64

func newEntry[V any](hash uint32, key, tail []byte) (e *Entry[V]) {
	size := room(len(key), len(tail))
	switch size {
	case 16:
		e = withInline[V, [16]byte]()
	case 32:
		e = withInline[V, [32]byte]()
	case 48:
		e = withInline[V, [48]byte]()
	case mostInline:
		e = withInline[V, [mostInline]byte]()
	default:
		e = &Entry[V]{data: &make([]byte, size)[0]}
	}
	e.keyLen, e.hash = uint32(len(key)), hash
	data := unsafe.Slice(e.data, size)
	putTail(data[copy(data, key):], tail)
	return e
}

func withInline[V, Bytes any]() *Entry[V] {
	both := new(struct {
		entry Entry[V]
		data  Bytes
	})
	both.entry.data = (*byte)(unsafe.Pointer(&both.data))
	return &both.entry
}
