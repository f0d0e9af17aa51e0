package syntax

import (
	"errors"
	"fmt"
	"strings"
)

const ellipsis = "..."

// Parse reads a syntax string. A word with no lower-case letter is a Token. The empty string
// gives a Sequence of no parts.
func Parse(text string) (*Node, error) {
	p := parser{rest: text}
	node, err := p.sequence()
	if err == nil && p.peek() != "" {
		err = fmt.Errorf("unexpected %q", p.peek())
	}
	if err != nil {
		return nil, fmt.Errorf("syntax %q: %w", text, err)
	}
	return node, nil
}

// MustParse is Parse for the strings of the command table, which a test has read already.
func MustParse(text string) *Node {
	node, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return node
}

type parser struct{ rest string }

// peek gives the next word or mark, or "" at the end.
func (p *parser) peek() string {
	p.rest = strings.TrimLeft(p.rest, " ")
	end := strings.IndexAny(p.rest, " []<>|")
	if end < 0 {
		return p.rest
	}
	return p.rest[:max(end, 1)]
}

// accept moves past the next word or mark if it is the wanted one.
func (p *parser) accept(wanted string) bool {
	if p.peek() != wanted {
		return false
	}
	p.rest = p.rest[len(wanted):]
	return true
}

func (p *parser) sequence() (*Node, error) {
	var items []*Node
	for {
		var err error
		switch word := p.peek(); word {
		case "", "]", ">", "|", ellipsis:
			return group(Sequence, items), nil
		case "[":
			items, err = p.squareBrackets(items)
		case "<":
			items, err = p.angleBrackets(items)
		default:
			p.accept(word)
			items = append(items, leaf(word))
		}
		if err != nil {
			return nil, err
		}
	}
}

func (p *parser) angleBrackets(items []*Node) ([]*Node, error) {
	p.accept("<")
	inside, err := p.alternatives()
	switch {
	case err != nil:
		return nil, err
	case !p.accept(">"):
		return nil, errors.New("a < has no >")
	case inside.Kind != Choice:
		return nil, fmt.Errorf("<%s> offers no choice", inside)
	}
	return append(items, inside), nil
}

// squareBrackets adds an Optional to the items, or turns the last of them into a Repeat.
func (p *parser) squareBrackets(items []*Node) ([]*Node, error) {
	p.accept("[")
	inside, err := p.alternatives()
	if err != nil {
		return nil, err
	}
	repeats := p.accept(ellipsis)
	if !p.accept("]") {
		return nil, errors.New("a [ has no ]")
	}
	if !repeats {
		return append(items, &Node{Kind: Optional, Parts: []*Node{inside}}), nil
	}
	start := len(items) - len(inside.Items())
	if start < 0 || join(items[start:], " ") != inside.String() {
		return nil, fmt.Errorf("[%s ...] does not repeat what stands before it", inside)
	}
	return append(items[:start], &Node{Kind: Repeat, Parts: []*Node{inside}}), nil
}

func (p *parser) alternatives() (*Node, error) {
	var parts []*Node
	for more := true; more; more = p.accept("|") {
		part, err := p.sequence()
		if err != nil {
			return nil, err
		}
		if len(part.Items()) == 0 {
			return nil, errors.New("brackets hold an empty part")
		}
		parts = append(parts, part)
	}
	return group(Choice, parts), nil
}

func group(kind Kind, parts []*Node) *Node {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Node{Kind: kind, Parts: parts}
}

func leaf(word string) *Node {
	if word == strings.ToUpper(word) {
		return &Node{Kind: Token, Word: word}
	}
	return &Node{Kind: Argument, Word: word}
}
