package repl

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine"
	"redisim/engine/property"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/repl/typed"
)

// notesOf types a line and gives all that it printed but replies. Without withEvents, those are left out too.
func (c *console) notesOf(line string, withEvents bool) (notes string) {
	c.entries = nil
	c.Run(c.t.Context(), line)
	for _, entry := range c.entries {
		for _, text := range entry.Lines {
			if entry.Kind != Reply && (withEvents || entry.Hang == noteIndent) {
				notes += text.String() + "\n"
			}
		}
	}
	return notes
}

func TestAdvice(t *testing.T) {
	cases, err := os.ReadFile("testdata/advice.txt")
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(string(cases), "\n\n") {
		c := newConsole(t, Options{})
		for line := range strings.Lines(paragraph) {
			command, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
			if got := c.notesOf(command, want != "-"); want == "-" && got != "" || want != "-" && !strings.Contains(got, want) {
				t.Errorf("%s: wanted %q, got:\n%s", command, want, got)
			}
		}
	}
}

func TestAdviceIsNotRepeatedEndlesslyAndCanBeTurnedOff(t *testing.T) {
	c := newConsole(t, Options{})
	for range tipRepeats {
		c.expect("ttl k", "no such key")
		c.expect("gett k", "did you mean")
	}
	c.expect("ttl other", "!no such key")
	c.expect("gett k", "!did you mean")
	c.expect("sett k v", "did you mean SET?")
	c.enter(":notes off")
	c.expect("dell k", "unknown command", "!did you mean")
	c.enter(":notes on", ":lang zh")
	c.expect("dell k", "unknown command", "是不是想输入 DEL？")
}

func TestPipedAdviceGoesToStandardError(t *testing.T) {
	stdout, stderr := piped(t, Options{}, strings.Repeat("rpush l element\n", 10_001)+"lrange l 0 -1\ngett k\n")
	expectParts(t, "notes", stderr, "LRANGE went through 10001", "did you mean GET?")
	expectParts(t, "replies", stdout, "unknown command", "!did you mean")
}

// Whatever is typed, advice and completion neither fail nor change a reply.
func TestHelpingChangesNothing(t *testing.T) {
	var commands []*engine.Command
	for _, command := range engine.Commands() {
		if (typed.TypeFor(command) != "" || command.Group == "generic") && !command.Has(engine.Blocking) {
			commands = append(append(commands, command), typed.Subcommands(command)...)
		}
	}
	words := []string{"s", "h", "l", "z", "x", "S", "g", "0", "1", "-1", "2", "1.5", "（1", "", "a，b", "李四", "\xff\x1b", "*", "$", "-", "+"}
	property.Check(t, func(r *rapid.T) {
		options := Options{Version: rapid.SampledFrom(version.All[:]).Draw(r, "version")}
		helped, bare := newConsole(t, options), newConsole(t, options)
		bare.enter(":notes off")
		lines := []string{"set s 李四", "hset h a,b 1", "rpush l 1 2", "zadd z 1 s", "xadd x 1-1 f v", "xgroup create x g 0"}
		for range 40 {
			command := rapid.SampledFrom(commands).Draw(r, "command")
			pool := slices.Clone(words)
			for word := range typed.Syntax(command).Words() {
				pool = append(pool, word.Word)
			}
			args := rapid.SliceOfN(rapid.SampledFrom(pool), max(command.Arity, -command.Arity, 2)-2, 7).Draw(r, "args")
			lines = append(lines, command.Title()+" "+resp.Join(args))
		}
		for _, line := range lines {
			helped.Complete(line)
			helped.Complete(line + " ")
			notes := helped.notesOf(line, true)
			if bare.notesOf(line, true); strings.Contains(notes, "fault") && !strings.Contains(notes, "default") || strings.Contains(notes, "%!") {
				r.Fatalf("%s: %s", line, notes)
			}
			if got, want := helped.entries[0].RESP, bare.entries[0].RESP; string(got) != string(want) {
				r.Fatalf("%s: %q, but without help %q", line, got, want)
			}
		}
	})
}
