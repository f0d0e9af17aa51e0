package repl

import (
	"slices"

	"redisim/repl/styled"
)

// Kind says what an Entry is.
type Kind uint8

// The kinds of entry.
const (
	// Echo is a prompt and a command that the user did not type there and then: a line of a
	// script or of a paste, or a command that had to wait for its client.
	Echo Kind = iota
	// Reply is Redis's reply, or a message to a subscriber.
	Reply
	// Note is what the simulator adds under a reply.
	Note
	// Shown is what a ':' command was asked to show.
	Shown
	// Failure is the simulator's own refusal of a line.
	Failure
	// Progress replaces the previous Progress entry; one with no lines ends the long work.
	Progress
	// Clear asks for an empty screen.
	Clear
)

// Entry is one piece of a session's output.
type Entry struct {
	Kind Kind
	// Client names the client that the entry belongs to.
	Client string
	// Lines are harmless on a terminal, and not wrapped yet.
	Lines []styled.Line
	// Narrower holds a picture's Lines as drawn for less room, widest first.
	Narrower [][]styled.Line
	// Hang is the indent of a wrapped line's continuation.
	Hang int
	// RESP is a Reply as the engine gave it.
	RESP []byte
	// Text stands in for the Lines of a Reply under Options.Exact: redis-cli's very bytes.
	Text []byte
	// Err is the cause of a Failure.
	Err error
}

// Fitted gives the entry with the widest drawing of its picture that fits, if it has one.
func (e Entry) Fitted(width int) Entry {
	for len(e.Narrower) > 0 && slices.ContainsFunc(e.Lines, func(l styled.Line) bool { return l.Width() > width }) {
		e.Lines, e.Narrower = e.Narrower[0], e.Narrower[1:]
	}
	return e
}

// Rows fits the entry to a width: prose is wrapped, and a command or a reply is cut as a terminal cuts it.
func (e Entry) Rows(width int) []styled.Line {
	var rows []styled.Line
	for _, line := range e.Fitted(width).Lines {
		if e.Kind == Echo || e.Kind == Reply {
			rows = append(rows, line.Chop(width)...)
		} else {
			rows = append(rows, line.Wrap(width, e.Hang)...)
		}
	}
	return rows
}
