package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"redisim/engine/internal/types"
	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// streamMoves stay on one stream with IDs close together, so that cursors, deletions, trimming and
// pending entries run into each other. A word with "|" is a choice; "#" is an ID and "%" a number.
const streamMoves = `XADD s NEXT a 1
XADD s NEXT a|b|7 text|-5|70000
XADD s NEXT a 1 b 2
XADD s |KEEPREF|DELREF|ACKED MAXLEN =|~ 1% NEXT a 1
XDEL s # #|
XDELEX s |DELREF|ACKED IDS 1 #
XTRIM s MAXLEN =|~ % |||DELREF|ACKED
XTRIM s MINID =|~ # |||DELREF|ACKED
XTRIM s MINID ~ # LIMIT % |DELREF|ACKED
XSETID s NEXT |ENTRIESADDED,1%|MAXDELETEDID,#
XGROUP CREATE s g|h #|0|$ ||ENTRIESREAD,%
XGROUP SETID s g|h #|0|$ ||ENTRIESREAD,%
XGROUP DESTROY,s,h|DELCONSUMER,s,g,ann|CREATECONSUMER,s,g,bo
XREADGROUP GROUP g|h ann|bo COUNT % ||NOACK STREAMS s >
XREADGROUP GROUP g|h ann|bo COUNT % STREAMS s >|0|#
XREADGROUP GROUP g|h ann|bo COUNT % CLAIM 0|900000 |NOACK STREAMS s >
XACK s g|h # #
XACKDEL s g|h |DELREF|ACKED IDS 2 # #
XNACK s g|h SILENT|FAIL|FATAL IDS 2 # # |FORCE |RETRYCOUNT,%
XCLAIM s g|h ann|cy 0|900000 # # |FORCE |JUSTID |TIME,% |RETRYCOUNT,% |||LASTID,#
XAUTOCLAIM s g|h ann|cy 0|900000 -|#|(# COUNT 1|3 |JUSTID
XPENDING s g|h |-,+,%|IDLE,900000,#,+,9,ann
XRANGE|XREVRANGE s -|+|#|(# -|+|#|(# |COUNT,%
XREAD COUNT % STREAMS s #|+|$
XINFO STREAM,s|GROUPS,s|CONSUMERS,s,g
COPY s twin REPLACE;RENAME twin s`

// streamWalk makes commands from streamMoves.
type streamWalk struct {
	*rand.Rand
	last int
}

func (w *streamWalk) id(n int) string { return fmt.Sprintf("%d-%d", n/2*100, n%2*300) }

func (w *streamWalk) command(move string) (words []string) {
	for _, word := range strings.Fields(move) {
		choices := strings.Split(word, "|")
		if word = choices[w.IntN(len(choices))]; word == "NEXT" {
			w.last++
		}
		word = strings.NewReplacer(
			"NEXT", w.id(w.last), "#", w.id(max(0, w.last+1-w.IntN(12))), "%", fmt.Sprint(w.IntN(6)), ",", " ",
		).Replace(word)
		words = append(words, strings.Fields(word)...)
	}
	return words
}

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
	moves := strings.Split(streamMoves, "\n")
	for _, v := range version.All[1:] {
		t.Run(v.String(), func(t *testing.T) {
			server := realredis.Open(t, v, "--rdbcompression", "no")
			for seed := range uint64(15) {
				lines := []string{"FLUSHALL", fmt.Sprint("CONFIG SET stream-node-max-entries ", 1+seed%5), "XGROUP CREATE s g 0 MKSTREAM"}
				walk := streamWalk{Rand: rand.New(rand.NewPCG(seed, 0))}
				for range 100 {
					for move := range strings.SplitSeq(moves[walk.IntN(len(moves))]+";XINFO STREAM s FULL COUNT 0", ";") {
						lines = append(lines, strings.Join(walk.command(move), " "))
					}
				}
				compareStream(t, newTestEngine(v).NewClient(), server, lines)
			}
		})
	}
}

func compareStream(t *testing.T, c *Client, server realredis.Client, lines []string) {
	t.Helper()
	for i, line := range lines {
		words := strings.Fields(line)
		args := asArgs(words)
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
