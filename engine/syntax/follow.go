package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Reading is one way to lay typed words over a syntax. Options that start with a token may come in
// any order, as they mostly may in Redis, and a count such as numkeys says how many follow it.
type Reading struct {
	rest []step
	last *label
	// Fit grows with each token, and with each number that stands where one belongs.
	Fit int
}

// step is a part of the syntax that is still to come.
type step struct {
	node *Node
	// For a Repeat: again tells that it has come once, and times, unless 0, how often it must still come.
	again bool
	times int
}

// label is the Token or Argument that a word stands for, with those of the words before it.
type label struct {
	node   *Node
	before *label
}

// Accepts reports whether the words have the shape of the syntax. It does not judge their values.
func (n *Node) Accepts(words []string) bool {
	readings, taken := n.Follow(words)
	return taken == len(words) && slices.ContainsFunc(readings, Reading.Complete)
}

// Follow takes as many of the words as the syntax has a place for, and gives their readings, the
// likeliest first. There is always one.
func (n *Node) Follow(words []string) (readings []Reading, taken int) {
	readings = []Reading{{rest: stepsOf(n, nil)}}
	for _, word := range words {
		var next []Reading
		for _, r := range readings {
			next = r.take(word, next)
		}
		if len(next) == 0 {
			break
		}
		slices.SortStableFunc(next, func(a, b Reading) int { return cmp.Compare(b.Fit, a.Fit) })
		readings, taken = next, taken+1
	}
	return readings, taken
}

// take adds the readings in which the word comes next. Of two with the same future, the better stays.
func (r Reading) take(word string, readings []Reading) []Reading {
	expand(r.rest, func(node *Node, rest []step) {
		if node.Kind == Token && !strings.EqualFold(word, node.Word) {
			return
		}
		next := Reading{counted(node, word, rest), &label{node, r.last}, r.Fit + node.fit(word)}
		at := slices.IndexFunc(readings, func(other Reading) bool { return slices.Equal(other.rest, next.rest) })
		if at < 0 {
			readings = append(readings, next)
		} else if next.Fit > readings[at].Fit {
			readings[at] = next
		}
	})
	return readings
}

// counted lets a count fix the length of the list that follows it.
func counted(node *Node, word string, rest []step) []step {
	if !node.IsCount() || len(rest) == 0 || rest[0].node.Kind != Repeat {
		return rest
	}
	times, _ := strconv.Atoi(word)
	return slices.Concat([]step{{node: rest[0].node, times: max(times, 0)}}, rest[1:])
}

func stepsOf(n *Node, rest []step) []step {
	steps := make([]step, 0, len(n.Items())+len(rest))
	for _, item := range n.Items() {
		steps = append(steps, step{node: item})
	}
	return append(steps, rest...)
}

// expand visits each Token or Argument that may come next, with what would then be left.
func expand(steps []step, visit func(word *Node, rest []step)) {
	options := 0
	for options < len(steps) && steps[options].isOption() {
		options++
	}
	for i, option := range steps[:options] {
		option.enter(slices.Concat(steps[:i], steps[i+1:]), visit)
	}
	if steps = steps[options:]; len(steps) > 0 {
		steps[0].enter(steps[1:], visit)
		if steps[0].isOptional() {
			expand(steps[1:], visit)
		}
	}
}

// enter is expand for the words that a step itself can start with.
func (s step) enter(rest []step, visit func(*Node, []step)) {
	switch s.node.Kind {
	case Token, Argument:
		visit(s.node, rest)
		return
	case Repeat:
		if s.times != 1 {
			rest = slices.Concat([]step{{s.node, s.times == 0, max(s.times-1, 0)}}, rest)
		}
	}
	for _, part := range s.node.Parts {
		expand(stepsOf(part, nil), func(word *Node, inner []step) { visit(word, slices.Concat(inner, rest)) })
	}
}

func (s step) isOptional() bool { return s.again || s.node.Kind == Optional }

func (s step) isOption() bool {
	for first := range s.node.Words() {
		return s.isOptional() && first.Kind == Token
	}
	return false
}

// Complete reports whether the words could end here.
func (r Reading) Complete() bool {
	return !slices.ContainsFunc(r.rest, func(s step) bool { return !s.isOptional() })
}

// Labels gives the Token or Argument that each word stands for.
func (r Reading) Labels() (labels []*Node) {
	for l := r.last; l != nil; l = l.before {
		labels = append(labels, l.node)
	}
	slices.Reverse(labels)
	return labels
}

// Next gives each Token and Argument that may come next.
func (r Reading) Next() (next []*Node) {
	expand(r.rest, func(word *Node, _ []step) { next = append(next, word) })
	return next
}

// Rest writes the syntax that is still to come.
func (r Reading) Rest() string { return writeSteps(r.rest, true) }

// Missing writes the part of Rest that may not be left out.
func (r Reading) Missing() string { return writeSteps(r.rest, false) }

func writeSteps(steps []step, withOptional bool) string {
	var texts []string
	for _, s := range steps {
		switch {
		case s.isOptional() && !withOptional:
		case s.again:
			texts = append(texts, "["+s.node.Parts[0].String()+" "+ellipsis+"]")
		case s.times > 1:
			texts = append(texts, s.node.Parts[0].String()+" "+ellipsis)
		case s.times == 1, s.node.Kind == Repeat && !withOptional:
			texts = append(texts, s.node.Parts[0].String())
		default:
			texts = append(texts, s.node.String())
		}
	}
	return strings.Join(texts, " ")
}
