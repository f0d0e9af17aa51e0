package snapshot

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"redisim/engine/internal/job"
)

const bufferSize = 256 << 10

// Writer writes a file. An error of the output ends its Job.
type Writer struct {
	*job.Job
	// Now is the time of saving, from which other times are counted.
	Now int64

	out    io.Writer
	buffer []byte
	sum    uint32
}

// NewWriter starts a file.
func NewWriter(j *job.Job, out io.Writer, now int64) *Writer {
	return &Writer{Job: j, Now: now, out: out, buffer: fmt.Appendf(nil, "%s%d\n", magic, Format)}
}

// Close ends the file.
func (w *Writer) Close() {
	w.buffer = append(w.buffer, endMark...)
	w.buffer = binary.LittleEndian.AppendUint32(w.buffer, checksum(w.sum, w.buffer))
	w.send(w.buffer)
}

func (w *Writer) send(data []byte) {
	w.sum = checksum(w.sum, data)
	_, err := w.out.Write(data)
	w.Must(err)
}

// Uint writes a number in as few bytes as it needs.
func (w *Writer) Uint(n uint64) {
	if len(w.buffer) >= bufferSize {
		w.flush()
	}
	w.buffer = binary.AppendUvarint(w.buffer, n)
}

func (w *Writer) flush() {
	w.send(w.buffer)
	w.buffer = w.buffer[:0]
}

// Count writes a number that is not negative.
func (w *Writer) Count(n int) { w.Uint(uint64(n)) }

// Int writes a number with a sign.
func (w *Writer) Int(n int64) { w.buffer = binary.AppendVarint(w.buffer, n) }

// Float writes the bits of a double.
func (w *Writer) Float(f float64) {
	w.buffer = binary.LittleEndian.AppendUint64(w.buffer, math.Float64bits(f))
}

// Flag writes a yes or no.
func (w *Writer) Flag(set bool) {
	if set {
		w.Uint(1)
	} else {
		w.Uint(0)
	}
}

// Bytes writes a length and so many bytes.
func (w *Writer) Bytes(data []byte) {
	w.Step(0)
	w.Count(len(data))
	if len(data) < bufferSize {
		w.buffer = append(w.buffer, data...)
		return
	}
	w.flush()
	w.send(data)
}

// Text is Bytes for a string.
func (w *Writer) Text(text string) { w.Bytes([]byte(text)) }

// Deadline writes the time that is left; math.MaxInt64 stands for never.
func (w *Writer) Deadline(at int64) {
	if at == math.MaxInt64 {
		w.Uint(0)
	} else {
		w.Uint(uint64(max(at-w.Now, 1)))
	}
}
