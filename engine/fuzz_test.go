package engine

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// FuzzExec plays any lines on two clients. No command may fault or write broken RESP, and rolling
// all of them back must leave the data as it was.
func FuzzExec(f *testing.F) {
	for i, command := range leafCommands() {
		f.Add(uint8(i), command.Example)
	}
	f.Fuzz(func(t *testing.T, pick uint8, script string) {
		e := newTestEngine(version.All[int(pick)%len(version.All)])
		clients := [2]*Client{e.NewClient(), e.NewClient()}
		play(t, clients[0], `
			config set proto-max-bulk-len 1mb maxmemory 8mb
			mset k 1 t text
			hset h a 1 b 2
			rpush l a b c
			sadd s 1 2 3
			zadd z 1 a 2 b
			xadd x 1-1 a 1
			xgroup create x g 0`)
		mark, before := e.Mark(), e.Keys(0, 0, 10)
		for line := range strings.Lines(script) {
			words, ok := resp.Split(line)
			if c := clients[len(line)%2]; ok && len(words) > 0 && !c.Waiting() && !c.HasQuit() && !isSlowByDesign(words) {
				checkReplies(t, c, words)
				e.Advance(time.Second)
			}
		}
		e.Rollback(mark)
		for i, key := range e.Keys(0, 0, 10) {
			if i >= len(before) || key.Key != before[i].Key || key.Memory != before[i].Memory || key.Len != before[i].Len {
				t.Fatalf("after rolling back: %+v, want %+v", key, before)
			}
		}
	})
}

// isSlowByDesign picks what may take seconds within its limits, which the fuzzer takes for a hang.
func isSlowByDesign(words []string) bool {
	command := Lookup(words[0])
	return command != nil && (command.Group == "scripting" || command.Name == "config" && len(words) > 2 && strings.Contains(words[2], "max-bulk"))
}

func checkReplies(t *testing.T, c *Client, words []string) {
	c.Out.Bytes = c.Out.Bytes[:0]
	c.Exec(resp.Args(words))
	for rest := c.Out.Bytes; len(rest) > 0 && len(rest) < 1<<20; {
		var err error
		if _, rest, err = resp.Decode(rest); err != nil || bytes.Contains(c.Out.Bytes, []byte("-"+FaultPrefix)) {
			t.Fatalf("%q gives %q: %v", words, c.Out.Bytes, err)
		}
	}
}
