package repl

import (
	"sync"

	"redisim/repl/format"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

const (
	// A draft is handed over when it holds so many bytes of replies or so many events.
	draftBytes, draftEvents = 32 << 10, 1024
	// hugeReply is the size from which a reply is written at once, to spare the memory of a copy.
	hugeReply = 1 << 20
	// maxStories bounds the wordings that are kept for reuse.
	maxStories = 4096
)

// scribe takes the replies and events of a long script as they come from the engine, and formats
// and writes one draft of them on another goroutine while the next one fills.
type scribe struct {
	printer          *Printer
	filling, writing draft
	working          sync.WaitGroup
	// style and narrator change only through follow.
	style    format.Style
	narrator narrate.Narrator
	stories  map[narrate.Facts]*story
	// latest spares the map, whose keys are long.
	latest [4]*story
}

// draft is output that has yet to be put into words.
type draft struct {
	replies []byte
	events  []draftEvent
}

type draftEvent struct {
	event
	// after is the number of bytes of replies before the event, and currentDB the client's database then.
	after, currentDB int
}

// story is an event's note, as it is drawn before and after the key.
type story struct {
	facts         narrate.Facts
	before, after []byte
}

// follow sets how all that comes from now on is worded.
func (s *scribe) follow(style format.Style, narrator narrate.Narrator) {
	if style != s.style || narrator != s.narrator {
		s.catchUp()
		s.style, s.narrator, s.stories = style, narrator, map[narrate.Facts]*story{}
		clear(s.latest[:])
	}
}

// take copies one command's replies and events.
func (s *scribe) take(replies []byte, events []event, currentDB int) {
	d := &s.filling
	if len(replies) > hugeReply {
		s.catchUp()
		s.writeReplies(replies)
		replies = nil
	}
	d.replies = append(d.replies, replies...)
	for i := range events {
		d.events = append(d.events, draftEvent{events[i], len(d.replies), currentDB})
	}
	if len(d.replies) >= draftBytes || len(d.events) >= draftEvents {
		s.working.Wait()
		s.filling, s.writing = s.writing, s.filling
		s.working.Go(func() { s.write(&s.writing) })
	}
}

// catchUp writes all that has been taken, so that others can use the printer's buffers.
func (s *scribe) catchUp() {
	s.working.Wait()
	s.write(&s.filling)
}

func (s *scribe) write(d *draft) {
	done := 0
	for i := range d.events {
		e := &d.events[i]
		s.writeReplies(d.replies[done:e.after])
		s.writeNote(e)
		done = e.after
	}
	s.writeReplies(d.replies[done:])
	d.replies, d.events = d.replies[:0], d.events[:0]
}

func (s *scribe) writeReplies(replies []byte) {
	if out := s.printer.out; len(replies) > 0 {
		out.room = format.Append(out.room[:0], replies, s.style)
		s.printer.write(out, out.room)
	}
}

func (s *scribe) writeNote(e *draftEvent) {
	notes, story := s.printer.notes, s.storyOf(&e.Facts)
	text := notes.theme.Append(append(notes.room[:0], story.before...), e.subject(s.narrator, e.currentDB))
	notes.room = append(text, story.after...)
	s.printer.write(notes, notes.room)
}

// storyOf words equal facts once, for scripts in which every other line converts a key in the same way.
func (s *scribe) storyOf(facts *narrate.Facts) *story {
	for _, known := range s.latest {
		if known != nil && known.facts == *facts {
			return known
		}
	}
	known := s.stories[*facts]
	if known == nil {
		theme := s.printer.notes.theme
		sign, lines := s.narrator.Event(*facts)
		known = &story{*facts, theme.Append(nil, sign), []byte(theme.Render(append(lines, styled.Line{})...))}
		if len(s.stories) == maxStories {
			clear(s.stories)
		}
		s.stories[*facts] = known
	}
	copy(s.latest[1:], s.latest[:])
	s.latest[0] = known
	return known
}
