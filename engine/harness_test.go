package engine

import (
	"strings"
	"testing"
	"time"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// testStart is when every test engine's clock stands, until the test advances it.
var testStart = time.UnixMilli(1_800_000_000_000)

func newTestEngine(v version.Version) *Engine {
	return New(Options{Version: v, Seed: 1, Clock: func() time.Time { return testStart }})
}

// play runs lines of the form `COMMAND => reply`, with the reply as resp.Value prints it.
// A line without "=>" must not fail. ":wait 2s" advances the clock.
func play(t testing.TB, c *Client, script string) {
	t.Helper()
	for line := range strings.Lines(script) {
		command, want, checked := strings.Cut(strings.TrimSpace(line), " => ")
		if amount, ok := strings.CutPrefix(command, ":wait "); ok {
			d, err := time.ParseDuration(amount)
			if err != nil {
				t.Fatal(err)
			}
			c.engine.Advance(d)
		} else if command != "" {
			got := do(t, c, command)
			if checked && got.String() != strings.TrimSpace(want) || !checked && got.Kind == resp.Error {
				t.Errorf("%s\n got %s\nwant %s", command, got, want)
			}
		}
	}
}

// playOn is play on a fresh engine.
func playOn(t testing.TB, v version.Version, script string) {
	t.Helper()
	play(t, newTestEngine(v).NewClient(), script)
}

func do(t testing.TB, c *Client, line string) resp.Value {
	t.Helper()
	words, ok := resp.Split(line)
	if !ok {
		t.Fatalf("bad quoting: %s", line)
	}
	return c.Do(words...)
}

// expectPending takes what has come to a client outside its own commands, and compares it.
func expectPending(t testing.TB, c *Client, want ...string) {
	t.Helper()
	var got []string
	for len(c.Out.Bytes) > 0 {
		value, rest, err := resp.Decode(c.Out.Bytes)
		if err != nil {
			t.Fatal(err)
		}
		got, c.Out.Bytes = append(got, value.String()), rest
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("pending output\n got %q\nwant %q", got, want)
	}
}

// recordEvents collects copies of an engine's events.
func recordEvents(e *Engine) *[]Event {
	var events []Event
	e.Listen(func(event *Event) {
		kept := *event
		kept.Key, kept.Command = []byte(string(event.Key)), cloneArgs(event.Command)
		events = append(events, kept)
	})
	return &events
}
