package feed

import (
	"errors"
	"io"
	"strings"
	"testing"
)

// drain gives each line's arguments, or its text in brackets if it has none.
func drain(t *testing.T, text string, maxLine int) (lines []string, err error) {
	source := Start(t.Context(), strings.NewReader(text), maxLine, func(args [][]byte) bool { return string(args[0]) != "quit" })
	for err == nil {
		batch := <-source.Batches
		for _, line := range batch.Lines {
			if line.Args == nil {
				lines = append(lines, "["+string(line.Text)+"]")
			} else {
				lines = append(lines, string(line.Args[len(line.Args)-1]))
			}
		}
		err = batch.Err
		source.Recycle(batch)
	}
	return lines, err
}

func TestLinesSurviveTheRotationOfBatches(t *testing.T) {
	const rounds = 20_000
	long := strings.Repeat("x", 3*batchSize)
	lines, err := drain(t, strings.Repeat("get \"a b\"\n:keys\n\n", rounds)+"echo "+long+"\nquit\n3 ping", 1<<20)
	if want := strings.Repeat("a b [:keys] [] ", rounds) + long + " [quit] [3 ping]"; strings.Join(lines, " ") != want || !errors.Is(err, io.EOF) {
		t.Errorf("got %d lines and %v", len(lines), err)
	}
}

func TestALineOverTheLimitEndsTheInput(t *testing.T) {
	lines, err := drain(t, "ping\n"+strings.Repeat("x", 4*batchSize)+"\nping\n", 2*batchSize)
	if len(lines) != 1 || !errors.Is(err, ErrLineTooLong) {
		t.Errorf("got %d lines and %v", len(lines), err)
	}
}
