package script

import (
	"encoding/binary"
	"errors"
	"hash/crc64"
	"math"
	"sync"
)

// The payload of FUNCTION DUMP is Redis's own, so libraries can move to a real server and back:
// for each library a mark and an RDB string, then the RDB version and a checksum.
const (
	libraryMark = 0xf5
	// writtenFormat is the RDB version of Redis 7.0, the first with functions; later ones read it.
	writtenFormat = 10
	// compressedMark starts a string in LZF, which is read here and never written.
	compressedMark = 0xc3
	footerSize     = 2 + 8
)

var (
	errChecksum  = errors.New("ERR DUMP payload version or checksum are wrong")
	errNoLibrary = errors.New("ERR given type is not a function")
	errPayload   = errors.New("ERR can not read data type")
)

var jones struct {
	once  sync.Once
	table *crc64.Table
}

// checksum is CRC-64/Jones, without the two inversions that Go's package adds.
func checksum(data []byte) uint64 {
	jones.once.Do(func() { jones.table = crc64.MakeTable(0x95ac9329ac4bc9b5) })
	return ^crc64.Update(math.MaxUint64, jones.table, data)
}

// Dump packs the code of libraries.
func Dump(codes []string) (payload []byte) {
	for _, code := range codes {
		switch payload = append(payload, libraryMark); {
		case len(code) < 1<<6:
			payload = append(payload, byte(len(code)))
		case len(code) < 1<<14:
			payload = binary.BigEndian.AppendUint16(payload, 1<<14|uint16(len(code)))
		default:
			payload = binary.BigEndian.AppendUint32(append(payload, 0x80), uint32(len(code)))
		}
		payload = append(payload, code...)
	}
	payload = binary.LittleEndian.AppendUint16(payload, writtenFormat)
	return binary.LittleEndian.AppendUint64(payload, checksum(payload))
}

// Undump gives the code of the libraries in a payload.
func Undump(payload []byte) (codes []string, err error) {
	end := len(payload) - footerSize
	if end < 0 || checksum(payload[:end+2]) != binary.LittleEndian.Uint64(payload[end+2:]) {
		return nil, errChecksum
	}
	return readLibraries(payload[:end])
}

func readLibraries(data []byte) (codes []string, err error) {
	r := payloadReader{data: data}
	for len(r.data) > 0 {
		if r.next() != libraryMark {
			return nil, errNoLibrary
		}
		if codes = append(codes, string(r.text())); r.broken {
			return nil, errPayload
		}
	}
	return codes, nil
}

// payloadReader gives zeros once it is broken.
type payloadReader struct {
	data   []byte
	broken bool
}

func (r *payloadReader) take(n int) (taken []byte) {
	if n > len(r.data) {
		r.data, r.broken = nil, true
		return nil
	}
	taken, r.data = r.data[:n], r.data[n:]
	return taken
}

func (r *payloadReader) next() int {
	if taken := r.take(1); taken != nil {
		return int(taken[0])
	}
	return 0
}

func (r *payloadReader) length() int {
	switch first := r.next(); first >> 6 {
	case 0:
		return first
	case 1:
		return first&0x3f<<8 | r.next()
	}
	return r.next()<<24 | r.next()<<16 | r.next()<<8 | r.next()
}

func (r *payloadReader) text() []byte {
	if len(r.data) == 0 || r.data[0] != compressedMark {
		return r.take(r.length())
	}
	r.next()
	packed, size := r.length(), r.length()
	inner := payloadReader{data: r.take(packed)}
	text := inner.decompress(size)
	r.broken = r.broken || inner.broken || len(text) != size
	return text
}

// decompress reads LZF: runs of literal bytes, and copies of what came before.
func (r *payloadReader) decompress(size int) (text []byte) {
	for len(r.data) > 0 && len(text) <= size {
		control := r.next()
		count := control >> 5
		if count == 0 {
			text = append(text, r.take(control+1)...)
			continue
		}
		if count == 7 {
			count += r.next()
		}
		back := 1 + (control&0x1f<<8 | r.next())
		if back > len(text) {
			return nil
		}
		for range count + 2 {
			text = append(text, text[len(text)-back])
		}
	}
	return text
}
