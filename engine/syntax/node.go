// Package syntax reads the syntax strings of the command table, which are written as redis-cli
// writes its hints, without the command's name:
//
//	key [NX|XX] <LEFT|RIGHT> [COUNT count] field value [field value ...]
//
// It imports nothing of the project.
package syntax

import (
	"iter"
	"strings"
)

// Kind says what a Node stands for.
type Kind uint8

// The kinds of node.
const (
	Token    Kind = iota + 1 // a word typed as it stands, in any letter case: NX, $
	Argument                 // a word that the user chooses: key
	Sequence                 // all its parts, in order; it has none, or two or more
	Choice                   // one of its parts: <a|b>
	Optional                 // its one part, or nothing: [a]
	Repeat                   // its one part, once or more: a [a ...]
)

// Node is a piece of a command's syntax.
type Node struct {
	Kind  Kind
	Word  string // of a Token or an Argument
	Parts []*Node
}

// Items gives the parts of a Sequence, and any other node as a sequence of one.
func (n *Node) Items() []*Node {
	if n.Kind == Sequence {
		return n.Parts
	}
	return []*Node{n}
}

// Words yields each Token and Argument under n, in order. Those of a Repeat come once.
func (n *Node) Words() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if n.Kind == Token || n.Kind == Argument {
		return yield(n)
	}
	for _, part := range n.Parts {
		if !part.walk(yield) {
			return false
		}
	}
	return true
}

// String writes the node as Parse reads it.
func (n *Node) String() string {
	switch n.Kind {
	case Sequence:
		return join(n.Parts, " ")
	case Choice:
		return "<" + join(n.Parts, "|") + ">"
	case Optional:
		if inside := n.Parts[0]; inside.Kind == Choice {
			return "[" + join(inside.Parts, "|") + "]"
		}
		return "[" + n.Parts[0].String() + "]"
	case Repeat:
		once := n.Parts[0].String()
		return once + " [" + once + " " + ellipsis + "]"
	default:
		return n.Word
	}
}

func join(nodes []*Node, between string) string {
	texts := make([]string, len(nodes))
	for i, node := range nodes {
		texts[i] = node.String()
	}
	return strings.Join(texts, between)
}
