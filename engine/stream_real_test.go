package engine

import (
	"slices"
	"strings"
	"testing"

	"redisim/engine/internal/types"
	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// withoutTimes blanks what depends on the clock: named times, and the one in a pending entry.
func withoutTimes(v resp.Value) resp.Value {
	parts := v.Elements
	for i := range parts {
		named := i > 0 && slices.Contains([]string{"idle", "inactive", "seen-time", "active-time"}, parts[i-1].Text)
		pending := i > 0 && i == len(parts)-2 && len(parts) <= 4 && parts[i].Kind == resp.Int
		if (named || pending) && parts[i].Text != "-1" {
			parts[i].Text = "0"
		}
		withoutTimes(parts[i])
	}
	return v
}

func TestStreamsStayInStepWithRealRedis(t *testing.T) {
	for _, v := range version.All[1:] {
		t.Run(v.String(), func(t *testing.T) {
			server := realredis.Open(t, v, "--rdbcompression", "no")
			for seed := range uint64(8) {
				compareStream(t, newTestEngine(v).NewClient(), server, walkStream(seed))
			}
		})
	}
}

func compareStream(t *testing.T, c *Client, server realredis.Client, lines []string) {
	t.Helper()
	for i, line := range lines {
		words := strings.Fields(line)
		args := resp.Args(words)
		command, _ := c.engine.resolve(args)
		if _, refused := command.RefusalIn(c.engine.Version(), args); refused {
			lines[i] = ""
		} else if got, want := withoutTimes(c.Do(words...)), withoutTimes(server.Do(words...)); got.String() != want.String() {
			t.Fatalf("%s\n got %s\nwant %s", strings.Join(lines[:i+1], "\n"), got, want)
		}
	}
	s, _ := find[types.Stream](c, []byte("s"))
	dump := server.Do("DUMP", "s").Text
	for _, listpack := range s.Blocks() {
		if !strings.Contains(dump, string(listpack)) {
			t.Fatalf("%s\n%x is not in\n%x", strings.Join(lines, "\n"), listpack, dump)
		}
	}
}
