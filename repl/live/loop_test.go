package live

import (
	"strconv"
	"strings"
	"testing"

	"redisim/repl"
)

// await reads events until an entry has the text on its first line, and gives that line.
func await(t *testing.T, loop *Loop, text string) string {
	t.Helper()
	for {
		switch event := (<-loop.Events).(type) {
		case Crash:
			t.Fatal(event)
		case repl.Entry:
			if len(event.Lines) > 0 && strings.Contains(event.Lines[0].String(), text) {
				return event.Lines[0].String()
			}
		}
	}
}

func TestAnOutsideFloodShowsAndLeavesRoomForTyping(t *testing.T) {
	loop := Start(repl.Options{Shared: true})
	defer loop.Close()
	e, done := loop.session.Engine(), make(chan struct{})
	go func() {
		defer close(done)
		e.Lock()
		outsider := e.NewClient()
		e.Unlock()
		for i, stop := 0, false; !stop; i++ {
			e.Lock()
			outsider.Do("set", "outside:"+strconv.Itoa(i), "v")
			_, stop = e.Describe(0, "enough")
			e.Unlock()
		}
	}()
	await(t, loop, "outside:0")
	loop.Run("incrby enough 12345")
	await(t, loop, "(integer) 12345")
	<-done
}

func TestStoppingWorkDropsTheLinesQueuedBehindIt(t *testing.T) {
	loop := Start(repl.Options{})
	defer loop.Close()
	loop.Run("1000000000 ping")
	loop.Run("incr n")
	await(t, loop, "PONG")
	loop.stopWork()
	loop.Run("incrby n 10")
	if reply := await(t, loop, "(integer)"); reply != "(integer) 10" {
		t.Errorf("the queued INCR ran: %s", reply)
	}
}

func TestNoLineRunsAfterQuit(t *testing.T) {
	loop := Start(repl.Options{})
	defer loop.Close()
	loop.Run("set k v")
	loop.Run("quit")
	loop.Run(":reset")
	keys := make(chan int)
	loop.Do(func(s *repl.Session) { keys <- s.Engine().TotalKeys() })
	if left := <-keys; left != 1 {
		t.Errorf("%d keys are left", left)
	}
}
