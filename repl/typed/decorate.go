package typed

import (
	"slices"
	"strings"
	"unicode"

	"redisim/engine/syntax"
	"redisim/engine/version"
	"redisim/repl/styled"
)

// Decorate colours a line, whose text stays that of styled.Safe, and gives the hint that follows it.
func Decorate(text string, v version.Version, verbs []Verb) (coloured styled.Line, hint string) {
	line := Split(text)
	if len(line.Words) == 0 {
		return styled.Plain.Line(text), ""
	}
	roles, hint := line.judge(v, verbs)
	at := 0
	for i, role := range roles {
		word := line.Words[i]
		coloured = append(coloured, styled.Plain.Span(text[at:word.Start]), role.Span(text[word.Start:word.End]))
		at = word.End
	}
	if line.MidWord && len(line.Words) == 1 || line.Words[len(line.Words)-1].Open {
		hint = ""
	} else if line.MidWord && hint != "" {
		hint = " " + hint
	}
	return append(coloured, styled.Plain.Span(text[at:])), hint
}

// judge gives the roles of the first words, and the syntax that is left.
func (l Line) judge(v version.Version, verbs []Verb) (roles []styled.Role, rest string) {
	words := l.Texts()
	if verb, found := FindVerb(verbs, words[0]); found {
		return verb.roles(len(words) - 1), verb.rest(len(words) - 1)
	}
	call := Read(words, v)
	if call.Command == nil {
		// A word that is still being typed, or the label or comment of a pasted line, is no mistake.
		if isName := !strings.ContainsFunc(words[0], isNoLetter); isName && (len(words) > 1 || !l.MidWord) {
			return []styled.Role{styled.Error}, ""
		}
		return nil, ""
	}
	roles = slices.Repeat([]styled.Role{styled.Command}, len(words)-len(call.Args))
	for i, label := range call.Labels {
		roles = append(roles, roleOf(label, call.Args[i]))
	}
	switch {
	case call.Fits():
		return roles, call.Readings[0].Rest()
	case len(call.Labels) == MaxWords || !call.Command.Simulated():
		return roles, ""
	case l.MidWord && len(roles) == len(words)-1 && startsKeyword(call, words[len(roles)]):
		return roles, call.Readings[0].Rest()
	case call.IsKeyword(words[len(roles)]): // Redis takes more orders than a syntax shows
		return append(roles, styled.Keyword), ""
	}
	return append(roles, styled.Warning), ""
}

func isNoLetter(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }

func startsKeyword(call Call, word string) bool {
	return slices.ContainsFunc(call.Readings[0].Next(), func(next *syntax.Node) bool {
		return next.Kind == syntax.Token && HasPrefixFold(next.Word, word)
	})
}

func roleOf(label *syntax.Node, word string) styled.Role {
	switch {
	case label.Kind == syntax.Token:
		return styled.Keyword
	case label.IsKey():
		return styled.Key
	case label.IsNumber() && !strings.ContainsFunc(word, unicode.IsLetter):
		return styled.Number
	}
	return styled.Value
}

func (v Verb) roles(arguments int) []styled.Role {
	roles := []styled.Role{styled.Command}
	for i := range min(arguments, MaxWords) {
		role := styled.Value
		if slices.Contains(v.Slot(i), "KEY") {
			role = styled.Key
		}
		roles = append(roles, role)
	}
	return roles
}
