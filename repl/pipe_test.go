package repl

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	"redisim/repl/format"
)

// warmUp takes piped input past the commands that get history and all advice.
func warmUp() string { return strings.Repeat("ping\n", PipedHistory) }

func TestTheShortWayPrintsWhatTheUsualWayDoes(t *testing.T) {
	const script = `set n 1
append n "x y"
hset h 名 值
:fill big hash 513
hgetall h
:lang zh
set m 1
append m x
127.0.0.1:6379> get m
# comment

echo it's
incr n
2 incr count
set a b;
subscribe news
:client B
publish news hi
copy n n2
:redis 3.0
copy n n2
clear
exit
ping`
	for _, style := range []format.Style{format.Quoted, format.Raw, format.CSV, format.JSON} {
		options := Options{Style: style, Seed: 1}
		out, notes := piped(t, options, ":notes on\n"+script)
		lateOut, lateNotes := piped(t, options, warmUp()+script)
		if !strings.HasSuffix(lateOut, out) || strings.Count(lateOut, "PONG") != PipedHistory {
			t.Errorf("style %d: early:\n%s\nlate:\n%s", style, out, lateOut[max(0, len(lateOut)-len(out)):])
		}
		for line := range strings.Lines(notes) {
			if strings.ContainsAny(line, "+⇒") || strings.Contains(line, "3.0") {
				expectParts(t, "late notes", lateNotes, line)
			}
		}
		expectParts(t, "late notes", lateNotes, "stdin:1015: ")
	}
}

func TestPipedNotesTellEveryConversionAndSumUpTheRest(t *testing.T) {
	var script strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&script, "set k%d 1\nappend k%d x\nget none\n", i, i)
	}
	out, notes := piped(t, Options{Style: format.Raw}, script.String()+":undo")
	if out != strings.Repeat("OK\n2\n\n", 1500) {
		t.Errorf("the replies end in %q", out[len(out)-20:])
	}
	for part, want := range map[string]int{"int → raw": 1500, "  + ": 100, "(nil)": pipedRepeats} {
		if got := strings.Count(notes, part); got != want {
			t.Errorf("%d notes with %q, want %d", got, part, want)
		}
	}
	expectParts(t, "the end", notes, "first 1000 commands only", "and 1400 more created")
}

func TestAPipedLineAllocatesNothing(t *testing.T) {
	allocations := func(lines int) float64 {
		script := "hset h f v\n" + warmUp() + strings.Repeat("hget h \"f\"\nping\n", lines/2)
		return testing.AllocsPerRun(1, func() { _, _ = pipeTo(t, Options{}, strings.NewReader(script), io.Discard, io.Discard) })
	}
	if few, many := allocations(40_000), allocations(140_000); many-few > 1000 {
		t.Errorf("%v allocations for 100,000 more lines", many-few)
	}
}

func TestLinesMayArriveInPieces(t *testing.T) {
	var out strings.Builder
	_, err := pipeTo(t, Options{}, iotest.OneByteReader(strings.NewReader("\ufeffset k \"a b\"\r\nget k")), &out, io.Discard)
	if out.String() != "OK\n\"a b\"\n" || err != nil {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestAProgramThatAwaitsEachReplyGetsIt(t *testing.T) {
	in, send := io.Pipe()
	replies, out := io.Pipe()
	go func() { _, _ = pipeTo(t, Options{}, in, out, io.Discard) }()
	defer func() { _ = send.Close() }()
	reader := bufio.NewReader(replies)
	for _, step := range [][2]string{{"ping\n", "PONG\n"}, {"blpop q 0.01\n", "(nil)\n"}} {
		_, _ = io.WriteString(send, step[0])
		if got, _ := reader.ReadString('\n'); got != step[1] {
			t.Fatalf("%q got %q", step[0], got)
		}
	}
}

// endless reads as one byte for ever.
type endless byte

func (e endless) Read(room []byte) (int, error) {
	for i := range room {
		room[i] = byte(e)
	}
	return len(room), nil
}

func TestALineOf100MB(t *testing.T) {
	const size = 100 << 20
	var out strings.Builder
	in := io.MultiReader(strings.NewReader("set k "), io.LimitReader(endless('a'), size), strings.NewReader("\nstrlen k\n"))
	_, err := pipeTo(t, Options{Style: format.Raw}, in, &out, io.Discard)
	if want := fmt.Sprintf("OK\n%d\n", size); out.String() != want || err != nil {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestABinaryFileOnlyGetsErrors(t *testing.T) {
	var junk []byte
	for i := range 50_000 {
		junk = append(junk, byte(i*i>>3+i*7))
	}
	out, notes := piped(t, Options{}, "\x7fELF"+string(junk)+"\nping\n")
	expectParts(t, "replies", out, "unknown command", "PONG\n")
	expectParts(t, "notes", notes, "!\x1b", "!fault")
}

// fullDisk takes no byte.
type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAnOutputThatFailsEndsEndlessWork(t *testing.T) {
	for _, in := range []io.Reader{
		strings.NewReader("1000000000 incr n\n"),
		io.MultiReader(strings.NewReader(strings.Repeat("ping\n", 100_000)), iotest.ErrReader(errors.New("read too far"))),
	} {
		if _, err := pipeTo(t, Options{}, in, fullDisk{}, fullDisk{}); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("got %v", err)
		}
	}
}

func TestTimePassesAfterASlowCommand(t *testing.T) {
	now := time.Unix(1_700_000_000, 0)
	clock := func() time.Time {
		now = now.Add(time.Second)
		return now
	}
	out, _ := piped(t, Options{Clock: clock}, warmUp()+"set k v px 500\nexists k\nkeys *\nexists k\n")
	expectParts(t, "replies", out, "OK\n(integer) 1\n1) \"k\"\n(integer) 0\n")
}

func BenchmarkPipe(b *testing.B) {
	const lines = 200_000
	for name, pattern := range map[string]string{
		"ping":        "ping\nping\n%.0s%.0s",
		"strings":     "set k:%s value ex 100\nget k:%s\n",
		"conversions": "set k:%s 1\nappend k:%s x\n",
	} {
		var script strings.Builder
		for i := range lines / 2 {
			fmt.Fprintf(&script, pattern, fmt.Sprint(i), fmt.Sprint(i))
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = pipeTo(b, Options{Style: format.Raw}, strings.NewReader(script.String()), io.Discard, io.Discard)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
		})
	}
}

func TestPipedLinesThatEndInCarriageReturnsGetANote(t *testing.T) {
	for script, want := range map[string]string{"set a 1\rget a\r": "carriage return", "set a 1\r\nget a\r\n": "!carriage return"} {
		_, notes := piped(t, Options{}, script)
		expectParts(t, script, notes, want)
	}
}
