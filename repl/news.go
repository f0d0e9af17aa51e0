package repl

import (
	"slices"
	"strconv"

	"redisim/engine"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// news holds the engine's events until they are told.
type news struct {
	events []event
	// room is the number of further events that are told one by one; the rest are only counted.
	// A conversion by one of the session's own clients needs no room.
	room   int
	untold eventCounts
}

type eventCounts [engine.Flushed + 1]int

type event struct {
	narrate.Facts
	db  int
	key string
	// by labels the outside client that caused the event, unless its command stands right before it.
	by string
	// visit, if set, stands in for an event.
	visit *visit
}

// newsRoom gives the room of one command, or of all piped input.
func newsRoom(mode Mode) int {
	if mode == Piped {
		return 100
	}
	return 12
}

// hear is the engine's listener. It may run on the goroutine of an outside client.
func (w *workspace) hear(e *engine.Event) {
	isChange := e.Kind == engine.Converted || e.Kind == engine.Replaced
	by := ""
	switch {
	case e.Client != nil && e.Client.Outside() || e.Client == nil && w.traffic.flooding:
		if !w.traffic.admits(e.Kind) {
			return
		}
		if e.Client != nil {
			by = labelOf(e.Client)
		}
	case isChange && w.owns(e.Client):
	case w.news.room > 0:
		w.news.room--
	default:
		w.news.untold[e.Kind]++
		return
	}
	if len(w.news.events) == 0 && !w.owns(e.Client) {
		w.poke()
	}
	// One byte more than a name shows, so that it is seen to be cut.
	key := string(e.Key[:min(len(e.Key), narrate.MaxName+1)])
	w.news.events = append(w.news.events, event{Facts: narrate.FactsOf(e), db: e.DB, key: key, by: by})
}

// tellNews puts the events so far into words.
func (s *Session) tellNews() {
	news := &s.bench.news
	for _, e := range news.events {
		if e.visit != nil {
			s.tellVisit(e.visit)
		} else if !s.notes.off {
			sign, story := s.narrator().Event(e.Facts)
			story[0] = slices.Concat(sign, e.subject(s.narrator(), s.bench.current.DB()), story[0])
			s.emit(Entry{Kind: Note, Lines: story, Hang: narrate.EventIndent})
		}
	}
	news.events = news.events[:0]
	s.summariseTraffic()
	if s.options.Mode != Piped {
		s.summariseNews()
	}
}

// subject names an event's key, with its database unless that is the current one.
func (e *event) subject(n narrate.Narrator, currentDB int) styled.Line {
	if e.Kind == engine.Flushed {
		return styled.Key.Line("db " + strconv.Itoa(e.db))
	}
	name := styled.Key.Line(n.Name(e.key))
	if e.by != "" {
		name = name.Add(styled.Faint, " ("+e.by+")")
	}
	if e.db != currentDB && e.Kind != engine.OverDataLimit && e.Kind != engine.IdleSetting {
		return name.Add(styled.Faint, " (db "+strconv.Itoa(e.db)+")")
	}
	return name
}

func (s *Session) summariseNews() {
	s.summarise(&s.bench.news.untold)
	s.bench.news.room = newsRoom(s.options.Mode)
}

func (s *Session) summarise(untold *eventCounts) {
	for kind, count := range untold {
		if count > 0 && !s.notes.off {
			s.note(narrate.Summary(engine.EventKind(kind), count))
		}
	}
	clear(untold[:])
}

// dropNews forgets the events of a change that speaks for itself.
func (s *Session) dropNews() { s.bench.news = news{room: newsRoom(s.options.Mode)} }
