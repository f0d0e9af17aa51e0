// Package feed reads piped input and splits it into arguments on a goroutine of its own, so that
// the second core prepares one batch of lines while the first runs the one before. Of the project
// it imports engine, engine/resp and repl/input.
package feed

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/bits"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"redisim/engine"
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
	// KeysEnd counts the batch's Keys up to the end of this line.
	KeysEnd int
}

// Batch is the whole lines of one read. It holds until it is given to Recycle.
type Batch struct {
	Lines []Line
	// Keys are those that the lines will probably use, in order.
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
	// Growing these bit by bit would touch five times the memory, and page faults are dear.
	const usualWords = 4
	lines := 1 << bits.Len(uint(bytes.Count(data, []byte{'\n'})))
	b.Lines, b.Keys = slices.Grow(b.Lines[:0], lines), slices.Grow(b.Keys[:0], lines)
	b.splitter.Reset(usualWords * lines)
	b.MayHoldNotation = input.MayHoldNotation(data)
	for len(data) > 0 {
		text := data
		if end := bytes.IndexByte(data, '\n'); end >= 0 {
			text, data = data[:end], data[end+1:]
		} else {
			data = nil
		}
		args, _ := b.splitter.SplitMore(text)
		if len(args) > 0 && isName(args[0]) && accepts(args) {
			b.Keys = engine.AppendLikelyKeys(b.Keys, args)
		} else {
			args = nil
		}
		b.Lines = append(b.Lines, Line{})
		line := &b.Lines[len(b.Lines)-1]
		line.Text, line.Args, line.KeysEnd = text, args, len(b.Keys)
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
