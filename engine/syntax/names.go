package syntax

import (
	"slices"
	"strings"
)

// The arguments have the names of COMMAND DOCS, which tell what kind of word belongs there.

// IsKey reports whether the node is an argument that names a key.
func (n *Node) IsKey() bool {
	return n.IsDestination() || n.named("key", "key1", "key2", "source", "src", "sourcekey")
}

// IsDestination reports whether the node names a key that the command is to make.
func (n *Node) IsDestination() bool { return n.named("destination", "dst", "destkey", "newkey") }

// IsCount reports whether the node says how long the list after it is.
func (n *Node) IsCount() bool { return n.named("numkeys", "numfields", "numids") }

// IsNumber reports whether the node is a number, an end of a range or a stream ID.
func (n *Node) IsNumber() bool {
	return n.IsCount() || n.named(
		"seconds", "milliseconds", "ms", "unix-time-seconds", "unix-time-milliseconds", "timeout", "min-idle-time",
		"count", "limit", "len", "rank", "num-matches", "min-match-len", "threshold", "cursor", "protover",
		"db", "destination-db", "index", "index1", "index2", "offset", "bit", "start", "stop", "end", "min", "max",
		"increment", "decrement", "integer", "float", "lowerbound", "upperbound", "score", "weight",
		"longitude", "latitude", "radius", "width", "height",
		"id", "last-id", "lastid", "max-deleted-id", "entries-added", "entries-read")
}

func (n *Node) named(names ...string) bool {
	return n.Kind == Argument && slices.Contains(names, n.Word)
}

// fit says how likely the word is meant for a Token or an Argument that can take it.
func (n *Node) fit(word string) int {
	switch {
	case n.Kind == Token:
		return 2
	case !n.IsNumber():
		return 0
	case word != "" && strings.ContainsRune("0123456789+-.($>", rune(word[0])):
		return 1
	}
	return -1
}

// Without gives the syntax less the options and choices that need a token for which drop holds.
// It gives nil if the whole needs one.
func (n *Node) Without(drop func(token string) bool) *Node {
	if n.Kind == Token && drop(n.Word) {
		return nil
	}
	kept := &Node{Kind: n.Kind, Word: n.Word}
	for _, part := range n.Parts {
		if less := part.Without(drop); less != nil {
			kept.Parts = append(kept.Parts, less)
		} else if n.Kind != Choice && (n.Kind != Sequence || part.Kind != Optional) {
			return nil
		}
	}
	switch {
	case n.Kind == Choice && len(kept.Parts) == 0:
		return nil
	case (n.Kind == Choice || n.Kind == Sequence) && len(kept.Parts) == 1:
		return kept.Parts[0]
	}
	return kept
}
