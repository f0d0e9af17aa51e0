package snapshot

import (
	"encoding/binary"
	"math"

	"redisim/engine/i18n"
	"redisim/engine/internal/job"
)

// Reader reads what a Writer wrote. It trusts nothing: whatever is wrong ends its Job, and no
// length that it gives is greater than the bytes that are left.
type Reader struct {
	*job.Job
	// Then is the time of saving, and Now that of loading.
	Then, Now int64

	rest []byte
	size int
	// credit is what Afford may still grant.
	credit int
}

// NewReader reads the body of a file.
func NewReader(j *job.Job, body []byte) *Reader {
	const creditPerByte, leastCredit = 16, 1 << 20
	return &Reader{Job: j, rest: body, size: len(body), credit: leastCredit + creditPerByte*len(body)}
}

// Check refuses the file unless a part of it, named as in Redis, is sound.
func (r *Reader) Check(sound bool, part string) {
	if !sound {
		r.Must(i18n.Text{EN: "the file is damaged: bad %s near byte %d", ZH: "文件已损坏：第 %[2]d 字节附近的 %[1]s 有误"}.With(part, r.size-len(r.rest)))
	}
}

// Close checks that all has been read.
func (r *Reader) Close() { r.Check(len(r.rest) == 0, "end") }

// Afford grants bytes of memory for which the file has no bytes of its own, such as empty buckets,
// as long as they stay in proportion to the file.
func (r *Reader) Afford(bytes int) bool {
	if bytes > r.credit {
		return false
	}
	r.credit -= bytes
	return true
}

func (r *Reader) take(n int) []byte {
	r.Check(n >= 0 && n <= len(r.rest), "length")
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

// Uint reads a number.
func (r *Reader) Uint() uint64 {
	n, size := binary.Uvarint(r.rest)
	r.Check(size > 0, "number")
	r.rest = r.rest[size:]
	return n
}

// UpTo reads what Writer.Count wrote, which must not be greater than most.
func (r *Reader) UpTo(most int) int {
	n := r.Uint()
	r.Check(n <= uint64(most), "number")
	return int(n)
}

// Count reads the number of some things that follow, of which each takes a byte at least.
func (r *Reader) Count() int { return r.UpTo(len(r.rest)) }

// Int reads a number with a sign.
func (r *Reader) Int() int64 {
	n, size := binary.Varint(r.rest)
	r.Check(size > 0, "number")
	r.rest = r.rest[size:]
	return n
}

// Float reads a double.
func (r *Reader) Float() float64 { return math.Float64frombits(binary.LittleEndian.Uint64(r.take(8))) }

// Flag reads a yes or no.
func (r *Reader) Flag() bool { return r.UpTo(1) == 1 }

// Bytes reads a run of bytes, which is part of the file's memory.
func (r *Reader) Bytes() []byte {
	r.Step(0)
	return r.take(r.Count())
}

// Text is Bytes for a string.
func (r *Reader) Text() string { return string(r.Bytes()) }

// Deadline gives the time at which as much is left as was left then, or math.MaxInt64 for never.
func (r *Reader) Deadline() int64 {
	left := r.Uint()
	if left == 0 {
		return math.MaxInt64
	}
	return r.Now + int64(min(left, uint64(math.MaxInt64-1-r.Now)))
}

// Shifted moves a time of the saving clock to the loading one. The result is a time after 1970.
func (r *Reader) Shifted(at int64) int64 {
	const farthest = 1 << 62
	return max(min(max(at, 0), farthest)+r.Now-r.Then, 1)
}
