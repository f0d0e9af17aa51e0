package syntax

import (
	"slices"
	"strings"
)

// Accepts reports whether the words have the shape of the syntax. It does not judge their values.
// Options that start with a token may come in any order, as they mostly may in Redis.
func (n *Node) Accepts(words []string) bool {
	return slices.Contains(n.advance(words, []int{0}), len(words))
}

// advance gives each place in the words where n can end, when it starts at one of the given places.
func (n *Node) advance(words []string, starts []int) (ends []int) {
	switch n.Kind {
	case Token, Argument:
		for _, at := range starts {
			if at < len(words) && (n.Kind == Argument || strings.EqualFold(words[at], n.Word)) {
				ends = append(ends, at+1)
			}
		}
		return ends
	case Sequence:
		return advanceAll(n.Parts, words, starts)
	case Repeat:
		return repeat(n.Parts[0], words, starts)
	case Optional:
		ends = slices.Clone(starts)
	}
	for _, part := range n.Parts {
		ends = append(ends, part.advance(words, starts)...)
	}
	slices.Sort(ends)
	return slices.Compact(ends)
}

func advanceAll(parts []*Node, words []string, places []int) []int {
	for len(parts) > 0 {
		next, options := parts[0], 0
		for options < len(parts) && parts[options].isOption() {
			options++
		}
		if options > 1 {
			next = &Node{Kind: Repeat, Parts: []*Node{{Kind: Choice, Parts: parts[:options]}}}
		}
		places, parts = next.advance(words, places), parts[max(1, options):]
	}
	return places
}

func (n *Node) isOption() bool {
	for first := range n.Words() {
		return n.Kind == Optional && first.Kind == Token
	}
	return false
}

func repeat(part *Node, words []string, starts []int) (ends []int) {
	reached := map[int]bool{}
	for len(starts) > 0 {
		starts = slices.DeleteFunc(part.advance(words, starts), func(at int) bool { return reached[at] })
		for _, at := range starts {
			reached[at] = true
		}
		ends = append(ends, starts...)
	}
	return ends
}
