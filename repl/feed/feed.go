// Package feed reads piped input and splits it into arguments on a goroutine of its own, so that
// the second core prepares one batch of lines while the first runs the one before. Of the project
// it imports engine/resp and repl/input.
package feed

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"redisim/engine/resp"
	"redisim/repl/input"
)

const (
	batchSize = 64 << 10
	// batches are in rotation: one being filled, one being run, and two to even out the pace.
	batches = 4
)

// Line is one line, without its line break.
type Line struct {
	Text []byte
	// Args are set only if the line starts with a word of letters, as a plain Redis command does,
	// and if the test that Start was given accepts them.
	Args [][]byte
}

// Batch is the whole lines of one read. It holds until it is given to Recycle.
type Batch struct {
	Lines []Line
	// Keys has the second word of each line, which is nearly always a key.
	Keys [][]byte
	// MayHoldNotation is input.MayHoldNotation of all lines.
	MayHoldNotation bool
	// Err is io.EOF on the last batch, or else why no more was read.
	Err error

	data     []byte
	splitter resp.Splitter
}

// ErrLineTooLong ends the input at a line that is over the limit.
var ErrLineTooLong = errors.New("the line is too long")

// Feed gives the batches of one input, in order.
type Feed struct {
	Batches <-chan *Batch
	free    chan *Batch
}

// Start reads until the input or ctx ends, or a line has more than maxLine bytes.
func Start(ctx context.Context, in io.Reader, maxLine int, accepts func(args [][]byte) bool) Feed {
	full, free := make(chan *Batch, batches), make(chan *Batch, batches)
	for range batches {
		free <- new(Batch)
	}
	go func() {
		r := reader{in: in, maxLine: maxLine, accepts: accepts}
		for r.err == nil {
			select {
			case batch := <-free:
				r.fill(batch)
				full <- batch
			case <-ctx.Done():
				return
			}
		}
	}()
	return Feed{full, free}
}

// Recycle hands a batch's memory back.
func (f Feed) Recycle(batch *Batch) { f.free <- batch }

type reader struct {
	in      io.Reader
	maxLine int
	accepts func(args [][]byte) bool
	started bool
	// partial is the start of a line whose end has not been read.
	partial []byte
	err     error
}

func (r *reader) fill(b *Batch) {
	data, end := append(slices.Grow(b.data[:0], batchSize), r.partial...), 0
	for end == 0 && r.err == nil {
		known := len(data)
		data = r.read(data)
		if at := bytes.LastIndexByte(data[known:], '\n'); at >= 0 {
			end = known + at + 1
		} else if len(data) > r.maxLine {
			r.err = ErrLineTooLong
		}
	}
	if r.err == nil {
		r.partial = append(r.partial[:0], data[end:]...)
	} else if errors.Is(r.err, io.EOF) {
		end = len(data)
	}
	b.data, b.Err = data, r.err
	b.split(data[:end], r.accepts)
}

// read appends one read, and at most a batch's worth, so that little follows a huge line.
func (r *reader) read(data []byte) []byte {
	if len(data) == cap(data) {
		data = slices.Grow(data, min(len(data), r.maxLine+batchSize-len(data)))
	}
	room := data[len(data):min(cap(data), len(data)+batchSize)]
	n, err := r.in.Read(room)
	const leastMarkByte = 0xef
	if !r.started && n > 0 {
		if r.started = true; room[0] >= leastMarkByte {
			// Only input that may have a byte-order mark pays for the decoder.
			r.in = transform.NewReader(io.MultiReader(bytes.NewReader(slices.Clone(room[:n])), r.in), unicode.BOMOverride(transform.Nop))
			return data
		}
	}
	r.err = err
	return data[:len(data)+n]
}

func (b *Batch) split(data []byte, accepts func(args [][]byte) bool) {
	b.Lines, b.Keys, b.MayHoldNotation = b.Lines[:0], b.Keys[:0], input.MayHoldNotation(data)
	b.splitter.Reset()
	for len(data) > 0 {
		text := data
		if end := bytes.IndexByte(data, '\n'); end >= 0 {
			text, data = data[:end], data[end+1:]
		} else {
			data = nil
		}
		args, _ := b.splitter.SplitMore(text)
		if len(args) == 0 || !isName(args[0]) || !accepts(args) {
			args = nil
		}
		var key []byte
		if len(args) > 1 {
			key = args[1]
		}
		b.Lines, b.Keys = append(b.Lines, Line{text, args}), append(b.Keys, key)
	}
}

func isName(word []byte) bool {
	for _, b := range word {
		if lower := b | 0x20; (lower < 'a' || lower > 'z') && b != '_' {
			return false
		}
	}
	return true
}
