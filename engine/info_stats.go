package engine

import (
	"bytes"
	"time"

	"redisim/engine/resp"
)

// stats are the counters that INFO reports and CONFIG RESETSTAT clears.
type stats struct {
	hits, misses                     int64
	expiredKeys, expiredFields       int64
	evictedKeys                      int64
	connections, rejectedConnections int64
	traffic                          Traffic
	evictedScripts                   int64
	peakMemory                       int
	errorReplies                     int64
	errorsByCode                     map[string]int64
	// dirty counts changed elements, as Redis does to decide when to save.
	dirty int64
	// commands is indexed by Command.index.
	commands []commandStats
}

type commandStats struct {
	calls, rejected, failed int64
	spent                   time.Duration
}

func (e *Engine) resetStats() {
	e.stats = stats{dirty: e.stats.dirty, commands: make([]commandStats, len(e.commands.rows))}
}

// timedEvery says which calls are timed, since two readings of the clock cost as much as a simple
// command: so many at first, and then one in so many, which stands for the rest.
const timedEvery = 64

// weight gives the number of calls that the next one's time stands for.
func (s *commandStats) weight() time.Duration {
	switch {
	case s.calls < timedEvery:
		return 1
	case s.calls%timedEvery == 0:
		return timedEvery
	}
	return 0
}

// alreadyCounted wraps the error of a script that only passes on the error of a command.
type alreadyCounted struct{ error }

// countCall counts a command that has ended with a reply.
func (e *Engine) countCall(command *Command, reply []byte, err error) {
	counts := &e.stats.commands[command.index]
	counts.calls++
	if len(reply) > 0 && resp.Kind(reply[0]) == resp.Error {
		counts.failed++
		if _, counted := err.(alreadyCounted); !counted { //nolint:errorlint // only a handler's own error says so
			e.countError(reply[1:])
		}
	}
}

// countRejection counts a command that was refused before its handler. It is nil if it is unknown.
func (e *Engine) countRejection(command *Command, err error) {
	if command != nil {
		e.stats.commands[command.index].rejected++
	}
	e.countError([]byte(err.Error()))
}

func (e *Engine) countError(text []byte) {
	// Scripts can make up codes, so Redis bounds both their length and their number.
	const longestCode, mostCodes = 32, 128
	code, _, found := bytes.Cut(text[:min(len(text), longestCode)], []byte(" "))
	if !found {
		code = []byte("ERR")
	}
	s := &e.stats
	if s.errorReplies++; s.errorsByCode == nil {
		s.errorsByCode = map[string]int64{}
	}
	if len(s.errorsByCode) < mostCodes || s.errorsByCode[string(code)] > 0 {
		s.errorsByCode[string(code)]++
	}
}
