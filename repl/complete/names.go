package complete

import (
	"iter"
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/resp"
	"redisim/engine/shape"
	"redisim/repl/styled"
)

const (
	// MaxChoices is the number of names of one kind that are offered.
	MaxChoices = 200
	// MaxName is the size in bytes of the longest name that is offered.
	MaxName = 1024

	maxDetail = 80
)

func (s *search) matches(name []byte) bool {
	return len(name) >= len(s.prefix) && len(name) <= MaxName && string(name[:len(s.prefix)]) == s.prefix
}

// names offers stored names, in which letter case counts.
func (s *search) names(list iter.Seq2[[]byte, []byte]) {
	var found []Choice
	seen := 0
	for name, detail := range list {
		if seen++; s.matches(name) {
			found = append(found, Choice{Text: string(name), Detail: styled.Excerpt(detail, maxDetail, "...")})
		}
		if len(found) > MaxChoices {
			break
		}
	}
	s.partial = s.partial || seen == engine.MaxNames
	s.addNames(found)
}

// keys offers those of the wanted type first.
func (s *search) keys(wanted shape.Type) {
	var right, others []Choice
	take := func(name []byte, kind shape.Type) {
		list := &others
		if kind == wanted || wanted == "" {
			list = &right
		}
		if len(*list) <= MaxChoices && s.matches(name) {
			*list = append(*list, Choice{Text: string(name), Detail: string(kind)})
		}
	}
	for _, likely := range []string{s.prefix, s.Recent} {
		if facts, exists := s.Engine.Glance(s.DB, likely); exists {
			take([]byte(likely), facts.Type)
		}
	}
	for name, kind := range s.Engine.KeyNames(s.DB) {
		if take(name, kind); len(right) > MaxChoices {
			break
		}
	}
	s.partial = s.partial || s.Engine.KeyCount(s.DB) > engine.MaxNames
	s.addNames(right)
	s.addNames(others)
}

// addNames sorts and quotes names. More than MaxChoices tell that the search was cut short.
func (s *search) addNames(found []Choice) {
	if len(found) > MaxChoices {
		found, s.partial = found[:MaxChoices], true
	}
	slices.SortFunc(found, func(a, b Choice) int { return strings.Compare(a.Text, b.Text) })
	for _, choice := range found {
		if choice.Text = resp.Quote(choice.Text); choice.Unfinished {
			choice.Text = strings.TrimSuffix(choice.Text, `"`)
		}
		s.add(choice)
	}
}
