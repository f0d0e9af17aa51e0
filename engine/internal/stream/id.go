// Package stream holds the three structures of a Redis stream: the Log of entries, the consumer
// Groups with their pending entries, and the Producers whose repeated messages are recognised.
// It knows nothing of versions or settings. It may import rax, block, num, undo and snapshot.
package stream

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"

	"redisim/engine/internal/num"
)

// ID names an entry: a time in milliseconds, and a number within that millisecond.
type ID struct{ Millis, Seq uint64 }

// MaxID is the greatest ID. The zero ID is the least, and names no entry.
var MaxID = ID{math.MaxUint64, math.MaxUint64}

// MaxIDDigits is the length of MaxID in print.
const MaxIDDigits = 41

// Before reports whether id is less than other.
func (id ID) Before(other ID) bool {
	return id.Millis < other.Millis || id.Millis == other.Millis && id.Seq < other.Seq
}

// Next gives the ID after id. After MaxID comes the zero ID.
func (id ID) Next() ID {
	if id.Seq == math.MaxUint64 {
		id.Millis++
	}
	return ID{id.Millis, id.Seq + 1}
}

// Prev undoes Next.
func (id ID) Prev() ID {
	if id.Seq == 0 {
		id.Millis--
	}
	return ID{id.Millis, id.Seq - 1}
}

// AppendTo prints the ID at the end of dst.
func (id ID) AppendTo(dst []byte) []byte {
	return strconv.AppendUint(append(strconv.AppendUint(dst, id.Millis, 10), '-'), id.Seq, 10)
}

func (id ID) String() string { return string(id.AppendTo(nil)) }

// key spells the ID for a radix tree, in bytes that sort as IDs do.
func (id ID) key() string {
	var key [16]byte
	binary.BigEndian.PutUint64(key[:], id.Millis)
	binary.BigEndian.PutUint64(key[8:], id.Seq)
	return string(key[:])
}

// ParseID reads "millis-seq", or "millis" alone, which takes missingSeq.
func ParseID(text []byte, missingSeq uint64) (id ID, ok bool) {
	const longest = 127
	if len(text) > longest {
		return id, false
	}
	if end := bytes.IndexByte(text, 0); end >= 0 {
		text = text[:end] // Redis reads a C string
	}
	if dash := bytes.IndexByte(text, '-'); dash >= 0 {
		if missingSeq, ok = num.ParseUint(text[dash+1:]); !ok {
			return id, false
		}
		text = text[:dash]
	}
	millis, ok := num.ParseUint(text)
	return ID{millis, missingSeq}, ok
}
