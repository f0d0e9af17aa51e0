package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"redisim/engine/internal/types"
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
	for word := range strings.FieldsSeq(move) {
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

const showStream = "XINFO STREAM s FULL COUNT 0"

// walkStream gives a hundred moves on a fresh stream, each followed by a look at all of it.
func walkStream(seed uint64) []string {
	moves, walk := strings.Split(streamMoves, "\n"), streamWalk{Rand: rand.New(rand.NewPCG(seed, 0))}
	lines := []string{"FLUSHALL", fmt.Sprint("CONFIG SET stream-node-max-entries ", 1+seed%5), "XGROUP CREATE s g 0 MKSTREAM"}
	for range 100 {
		for move := range strings.SplitSeq(moves[walk.IntN(len(moves))]+";"+showStream, ";") {
			lines = append(lines, strings.Join(walk.command(move), " "))
		}
	}
	return lines
}

// streamState adds to XINFO what it leaves out: the bytes, the running counts and CLAIM's order.
func streamState(t *testing.T, c *Client) string {
	s, _ := read[types.Stream](c, []byte("s"))
	twin := s.Clone().(*types.Stream)
	if size := len(slices.Concat(s.Blocks()...)); s.Log.Bytes() != size || twin.Groups.Totals() != s.Groups.Totals() {
		t.Fatalf("counted %d bytes and %v, want %d and %v", s.Log.Bytes(), s.Groups.Totals(), size, twin.Groups.Totals())
	}
	state := fmt.Sprint(do(t, c, showStream), s.Blocks(), c.engine.UsedMemory())
	for g := range s.Groups.All() {
		for p := range g.LongestIdle {
			state += " " + p.ID.String()
		}
	}
	return state
}

func TestEveryStreamCommandRollsBack(t *testing.T) {
	for seed := range uint64(20) {
		e := newTestEngine(version.V88)
		c, lines := e.NewClient(), append(walkStream(seed), "XADD s IDMP p 1 * a 1", "XADD s IDMP p 1 * a 1")
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == showStream })
		var marks []Mark
		var states []string
		for _, line := range lines {
			states, marks = append(states, streamState(t, c)), append(marks, e.Mark())
			if reply := do(t, c, line); strings.HasPrefix(reply.Text, FaultPrefix) {
				t.Fatalf("%s: %s", line, reply)
			}
		}
		for i, mark := range slices.Backward(marks) {
			if e.Rollback(mark); streamState(t, c) != states[i] {
				t.Fatalf("seed %d: undoing %s gives\n%s, want\n%s", seed, lines[i], streamState(t, c), states[i])
			}
		}
	}
}
