// Package complete finds what Tab offers. Its work is bounded whatever the size of the data, and it
// changes nothing. It may import the engine, lessons and the helpers of repl.
package complete

import (
	"slices"
	"strings"
	"unicode"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/lessons/linestart"
	"redisim/repl/typed"
)

// Choice is one thing that Tab offers.
type Choice struct {
	// Text goes into the line as it stands, so it carries its own quotes, and no control character.
	Text string
	// Detail stands beside it in the menu.
	Detail string
	// Unfinished tells that the word goes on after it, as it does after a folder's name.
	Unfinished bool
}

// Sources are what the choices come from.
type Sources struct {
	Engine  *engine.Engine
	DB      int
	Lang    i18n.Lang
	Verbs   []typed.Verb
	Clients []string
	// Recent is the key of the latest command, which is found however many keys there are.
	Recent string
}

// search is one press of Tab.
type search struct {
	Sources
	// prefix is the word at the cursor without its quotes, and name the first word of the line.
	prefix, name string
	choices      []Choice
	// partial tells that there may be more choices than were found.
	partial bool
}

// Complete gives the choices for the text before the cursor. Each replaces it from byte start on.
func (from Sources) Complete(before string) (start int, choices []Choice) {
	line := typed.Split(before)
	words, s := line.Texts(), search{Sources: from}
	if start = len(before); line.MidWord {
		last := len(words) - 1
		start, s.prefix, words = line.Words[last].Start, words[last], words[:last]
	}
	if len(words) == 0 {
		s.firstWord()
		return start, s.choices
	}
	s.name = words[0]
	if verb, found := typed.FindVerb(s.Verbs, s.name); found {
		s.verbArgument(verb, words[1:])
	} else if call := typed.Read(words, s.Engine.Version()); call.Command != nil && call.Fits() {
		s.argument(call)
	}
	if s.partial {
		// This row also keeps the only choice that was found from being taken for the only one there is.
		more := i18n.Text{EN: "(there may be more: too many to search)", ZH: "（数量太多，没有全部查找，可能还有其他匹配）"}
		s.choices = append(s.choices, Choice{before[start:], more.In(s.Lang), true})
	}
	return start, s.choices
}

func (s *search) add(choice Choice) {
	if !slices.ContainsFunc(s.choices, func(other Choice) bool { return other.Text == choice.Text }) {
		s.choices = append(s.choices, choice)
	}
}

// word offers a word that Redis takes in any letter case, in the case that the student is using.
func (s *search) word(word, detail string) {
	if !typed.HasPrefixFold(word, s.prefix) {
		return
	}
	rest := strings.ToLower(word[len(s.prefix):])
	sample := s.name + s.prefix
	if at := strings.LastIndexFunc(sample, unicode.IsLetter); at >= 0 && 'A' <= sample[at] && sample[at] <= 'Z' {
		rest = strings.ToUpper(rest)
	}
	s.add(Choice{Text: s.prefix + rest, Detail: detail})
}

// literals offers words as they are spelt.
func (s *search) literals(words ...string) {
	for _, word := range words {
		s.literal(word, "")
	}
}

func (s *search) literal(word, detail string) {
	if typed.HasPrefixFold(word, s.prefix) {
		s.add(Choice{Text: word, Detail: detail})
	}
}

func (s *search) firstWord() {
	s.prefix = linestart.NarrowColon(s.prefix)
	s.commands()
	s.verbs()
}

func (s *search) verbs() {
	for _, verb := range s.Verbs {
		s.word(verb.Name, verb.Summary.In(s.Lang))
	}
}

// commands offers those that the version has, in alphabetical order, and then the newer ones.
func (s *search) commands() {
	all := slices.SortedFunc(slices.Values(engine.Commands()), func(a, b *engine.Command) int { return strings.Compare(a.Name, b.Name) })
	for _, available := range []bool{true, false} {
		for _, command := range all {
			if s.Engine.Version().Reaches(command.Since) != available {
				continue
			}
			detail := command.Summary.In(s.Lang)
			if !available {
				detail = needs(command.Release()) + detail
			}
			s.word(command.Name, detail)
		}
	}
}

func needs(release string) string { return "(Redis " + release + ") " }
