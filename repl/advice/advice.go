// Package advice explains errors and surprising replies. Each note follows from the command, its
// reply and the data as they are; where the cause is not certain there is none. It changes nothing,
// and may import the engine and the helpers of repl.
package advice

import (
	"slices"
	"strconv"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/repl/narrate"
	"redisim/repl/styled"
	"redisim/repl/typed"
)

// MaxLooks is the number of errors, and of other replies, that one Advisor looks into closely. It keeps
// a long script quick.
const MaxLooks = 300

// Note is one piece of advice.
type Note struct {
	Text i18n.Text
	// Topic is the same for notes that differ only in the names and numbers in them.
	Topic string
	// Mistake tells that the student slipped, rather than that Redis did something surprising.
	Mistake bool
}

func note(text i18n.Text, args ...any) []Note {
	if len(args) == 0 {
		return []Note{{Text: text, Topic: text.EN}}
	}
	return []Note{{Text: text.With(args...), Topic: text.EN}}
}

func mistake(notes []Note) []Note {
	for i := range notes {
		notes[i].Mistake = true
	}
	return notes
}

// Exchange is a command that has just run, with its reply.
type Exchange struct {
	Engine   *engine.Engine
	DB       int
	Narrator narrate.Narrator
	// Verbs gives the commands that are not Redis's.
	Verbs func() []typed.Verb
	// Command is nil if the name is unknown.
	Command *engine.Command
	Args    [][]byte
	// Reply is RESP.
	Reply []byte
	// Before is what Measure gave before the command ran.
	Before Size
}

// Advisor gives the notes for one line, paste or script.
type Advisor struct{ errorLooks, otherLooks int }

// Advise gives the notes about one exchange, if there are any.
func (a *Advisor) Advise(x Exchange) []Note {
	first, _, err := resp.Next(x.Reply)
	if err != nil || first.Kind == resp.Status && string(first.Text) == "QUEUED" {
		return nil
	}
	if first.Kind == resp.Error {
		if a.errorLooks >= MaxLooks {
			return nil
		}
		return mistake((&scene{Exchange: x, first: first, looks: &a.errorLooks}).explainError())
	}
	if x.Command == nil {
		return nil
	}
	notes := longWalk(&x, first)
	if a.otherLooks >= MaxLooks {
		return notes
	}
	return append((&scene{Exchange: x, first: first, looks: &a.otherLooks}).explainReply(), notes...)
}

// scene is an exchange with what has been found out about it.
type scene struct {
	Exchange
	// first is the reply, or its header.
	first resp.Token
	looks *int
	read  *typed.Call
}

// maxWord is the size in bytes beyond which an argument is not looked at in full.
const maxWord = 1024

func (s *scene) words() []string {
	words := make([]string, min(len(s.Args), typed.MaxWords+3))
	for i := range words {
		words[i] = s.arg(i)
	}
	return words
}

// call lays the words over the syntax, which counts as a close look.
func (s *scene) call() typed.Call {
	if s.read == nil {
		call := typed.Read(s.words(), s.Engine.Version())
		// The line has ended, so a reading that is complete beats a likelier one that is not.
		if at := slices.IndexFunc(call.Readings, syntax.Reading.Complete); at > 0 {
			call.Labels = call.Readings[at].Labels()
		}
		s.read = &call
		*s.looks++
	}
	return *s.read
}

func (s *scene) arg(i int) string { return styled.Excerpt(s.Args[i], maxWord, "...") }

func (s *scene) number(i int) int64 { return atoi(s.arg(i)) }

func atoi(word string) int64 {
	n, _ := strconv.ParseInt(word, 10, 64)
	return n
}

// name spells a key or any other word as it would be typed.
func (s *scene) name(word string) string { return s.Narrator.Name(word) }

func (s *scene) glance(key string) (engine.Description, bool) { return s.Engine.Glance(s.DB, key) }

// keys gives the command's keys, less one that it is to make, and less any too long to speak of.
func (s *scene) keys() (keys []string) {
	call := s.call()
	nameWords := len(s.words()) - len(call.Args)
	for _, at := range s.Command.Keys.Places(s.Args) {
		if at-nameWords < len(call.Labels) && !call.Labels[at-nameWords].IsDestination() && len(s.Args[at]) <= maxWord {
			keys = append(keys, s.arg(at))
		}
	}
	return keys
}

// subject describes the key that is the command's first argument.
func (s *scene) subject() (facts engine.Description, exists bool) {
	return s.glance(string(s.Args[1]))
}

// is reports whether the reply is this integer.
func (s *scene) is(integer string) bool {
	return s.first.Kind == resp.Int && string(s.first.Text) == integer
}

func (s *scene) isNil() bool { return s.first.Kind == resp.Null }

func (s *scene) isEmpty() bool {
	return s.first.Kind.IsAggregate() && s.first.Len == 0 || s.first.Kind == resp.Bulk && len(s.first.Text) == 0
}

// noteIf gives a note that needs no names if the condition holds.
func noteIf(condition bool, text i18n.Text) []Note {
	if !condition {
		return nil
	}
	return note(text)
}

// firstOf gives the notes of the first rule that has any.
func firstOf(rules ...func() []Note) []Note {
	for _, rule := range rules {
		if notes := rule(); notes != nil {
			return notes
		}
	}
	return nil
}
