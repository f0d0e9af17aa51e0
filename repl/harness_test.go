package repl

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"redisim/repl/styled"
)

// console is a session on a clock that only a test moves, with what it has printed.
type console struct {
	*Session
	t       *testing.T
	now     time.Time
	entries []Entry
}

func newConsole(t *testing.T, options Options) *console {
	c := &console{t: t, now: time.Unix(1_700_000_000, 0)}
	options.Seed, options.Clock = 1, func() time.Time { return c.now }
	options.Output = func(entry Entry) { c.entries = append(c.entries, entry) }
	c.Session = New(options)
	return c
}

// printed gives the text of the entries since its last call.
func (c *console) printed() string {
	var lines []styled.Line
	for _, entry := range c.entries {
		lines = append(lines, entry.Lines...)
	}
	c.entries = nil
	return styled.Bare.Render(lines...)
}

// enter types lines one by one, and gives what the last one printed.
func (c *console) enter(lines ...string) string {
	for _, line := range lines {
		c.entries = nil
		c.Run(c.t.Context(), line)
	}
	return c.printed()
}

// expect types a line and looks for each part in its output, in order. A part that starts with "!" must not be there.
func (c *console) expect(line string, parts ...string) {
	c.t.Helper()
	expectParts(c.t, line, c.enter(line), parts...)
}

func expectParts(t *testing.T, what, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		unwanted, negated := strings.CutPrefix(part, "!")
		var found bool
		if negated {
			found = strings.Contains(output, unwanted)
		} else {
			_, rest, found = strings.Cut(rest, part)
		}
		if found == negated {
			t.Fatalf("%s: wanted %q in:\n%s", what, part, output[:min(len(output), 3000)])
		}
	}
}

// pipeTo plays piped input as the program does.
func pipeTo(t testing.TB, options Options, in io.Reader, stdout, stderr io.Writer) (*Session, error) {
	printer, ctx := NewPrinter(t.Context(), PrinterOptions{Out: Stream{Writer: stdout}, Err: Stream{Writer: stderr}})
	options.Mode, options.Exact, options.Output = Piped, true, printer.Print
	s := New(options)
	err := s.Pipe(ctx, in, printer)
	s.Finish(ctx)
	return s, errors.Join(err, printer.Flush())
}

func piped(t *testing.T, options Options, script string) (stdout, stderr string) {
	t.Helper()
	var out, notes bytes.Buffer
	if _, err := pipeTo(t, options, strings.NewReader(script), &out, &notes); err != nil {
		t.Fatal(err)
	}
	return out.String(), notes.String()
}
