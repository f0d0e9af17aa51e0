package lessons

import (
	"context"
	"time"

	"redisim/engine/resp"
	"redisim/engine/version"
)

// Console is a fresh engine with its clients, on which a lesson runs. Its clock is stopped, it takes
// lines exactly as redis-cli would, and it reaches no file.
type Console interface {
	// Run runs a Redis command or a ':' line. It returns at once if the client has to wait.
	Run(ctx context.Context, line string, mode Mode) Result
	// TimeOut moves the clock to the end of the current client's wait, if that wait has a timeout.
	TimeOut(ctx context.Context, mode Mode) Result
	// Calls gives the Redis commands that a line stands for: itself, those of a :fill, or none.
	Calls(line string) []Call
}

// Start is all that the course of a lesson depends on.
type Start struct {
	Version version.Version
	Seed    uint64
	Time    time.Time
}

// Opener makes a console that nobody sees.
type Opener func(Start) Console

// Result is what came of one line.
type Result struct {
	// Client is the current client after the line, and Waiting tells whether it is blocked.
	Client  string
	Waiting bool
	// Replies are the line's own, and then Received are what it caused waiting clients to get.
	Replies, Received []Reply
	// Changed tells whether the line changed any data.
	Changed bool
	// Lacks says what the line needs that the version does not have. Err is the simulator's refusal.
	Lacks, Err error
}

// Reply is one reply or message.
type Reply struct {
	Client string
	Value  resp.Value
	// Lines are as redis-cli prints them, raw only in mode Raw, and harmless on a terminal.
	Lines []string
}

// Call is one Redis command.
type Call struct {
	Line string
	// Known tells that Redis has such a command, and Simulated that redisim knows what it does.
	Known, Simulated bool
	// Writes are the keys that it may change.
	Writes []string
}

// start gives the conditions under which the lesson is played and checked.
func (l *Lesson) start() Start {
	return Start{Version: l.Version, Seed: l.Seed, Time: time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)}
}

// last gives the line's last reply, which is its only one unless it repeats or subscribes.
func (r Result) last() Reply {
	if len(r.Replies) == 0 {
		return Reply{}
	}
	return r.Replies[len(r.Replies)-1]
}
