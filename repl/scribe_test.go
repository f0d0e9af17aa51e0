package repl

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"redisim/repl/format"
)

func TestEachNoteFollowsItsReplyThroughManyDrafts(t *testing.T) {
	const rounds = 3 * draftEvents
	var script, want, got strings.Builder
	script.WriteString(warmUp())
	for i := range rounds {
		padding := strings.Repeat("x", i%40)
		if i == rounds/2 {
			padding = strings.Repeat("x", hugeReply)
		}
		fmt.Fprintf(&script, "mset k%d 1 other%[1]d 2\nappend k%[1]d x\r\n\r\necho reply%[1]d%s\n", i, padding)
		fmt.Fprintf(&want, "OK\n2\n  ⇒ k%d\nreply%[1]d%s\n", i, padding)
		if i%1000 == 999 {
			script.WriteString("2 ping\n") // a line that takes the usual way
			want.WriteString("PONG\nPONG\n")
		}
	}
	printer, ctx := NewPrinter(t.Context(), PrinterOptions{Out: Stream{Writer: &got}, SameFile: true})
	s := New(Options{Mode: Piped, Exact: true, Style: format.Raw, Output: printer.Print})
	if err := s.Pipe(ctx, strings.NewReader(script.String()), printer); err != nil || printer.Flush() != nil {
		t.Fatal(err)
	}
	otherWords := regexp.MustCompile(`(?m)^  [^⇒].*\n|  int → raw.*`)
	kept := otherWords.ReplaceAllString(strings.ReplaceAll(got.String(), "x", ""), "")
	if kept != strings.Repeat("PONG\n", PipedHistory)+strings.ReplaceAll(want.String(), "x", "") || got.Len() < hugeReply {
		t.Errorf("the output is out of order; it ends in %q", kept[len(kept)-200:])
	}
}
