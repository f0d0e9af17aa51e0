package repl

import (
	"slices"
	"strings"
	"testing"
	"time"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
	"redisim/lessons"
)

// Each lesson is followed up to its first line that one client of one real server cannot follow.
func TestExportsGiveTheSameRepliesOnRealRedis(t *testing.T) {
	t.Parallel()
	for _, l := range lessons.Course() {
		t.Run(l.ID, func(t *testing.T) {
			if l.Version == version.V30 {
				t.Skip("no package of Redis 3.0 can be installed")
			}
			server := realredis.Serve(t, l.Version)
			conn, other := realredis.Connect(t, server.Addr), realredis.Connect(t, server.Addr)
			end, pipelined := firstUnfollowable(l), 0
			for _, line := range l.Export(t.Context(), OpenConsole, true).Lines {
				if end > 0 && line.From.Line >= end {
					break
				}
				words, _ := resp.Split(line.Text)
				if conn.Send(words...); !line.From.IsRedis() {
					pipelined++ // a :fill has no replies in the lesson
					continue
				}
				for ; pipelined > 0; pipelined-- {
					conn.Receive()
				}
				compareWithReal(t, l, line.From, receiveOrTimeOut(t, conn, other, line.Text))
			}
		})
	}
}

func firstUnfollowable(l *lessons.Lesson) (line int) {
	for _, step := range l.Steps {
		for _, c := range slices.Concat(step.Setup, step.Commands) {
			if c.Waits || slices.Contains([]string{":wait", ":client", ":redis"}, strings.Fields(c.Text)[0]) {
				return c.Line
			}
		}
	}
	return 0
}

// receiveOrTimeOut makes a blocked command time out now, so that the test need not sit through the wait.
func receiveOrTimeOut(t *testing.T, conn, other realredis.Client, line string) []byte {
	if err := conn.Flush(); err != nil {
		t.Fatal(err)
	}
	if arrived, _ := conn.Arrives(50 * time.Millisecond); !arrived {
		for row := range strings.Lines(other.Do("client", "list").Text) {
			if id, _, _ := strings.Cut(strings.TrimPrefix(row, "id="), " "); strings.Contains(row, " flags=b") {
				other.Do("client", "unblock", id, "timeout")
			}
		}
	}
	reply, err := conn.ReceiveBytes()
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return reply
}

func compareWithReal(t *testing.T, l *lessons.Lesson, c *lessons.Command, wire []byte) {
	reply := replyOf(Entry{RESP: wire}, c.Mode, commandOf(c.Text))
	if !c.Agrees(lessons.Result{Replies: []lessons.Reply{reply}}) {
		t.Errorf("%s:%d: %.80s\nthe lesson has %q\nRedis gives    %q", l.File, c.Line, c.Text, c.Lines, reply.Lines)
	}
}
