package rax

import (
	"iter"
	"strings"
)

// Ascend yields the values whose keys are from or greater, in order.
// The tree must not change meanwhile.
func (tree *Tree[V]) Ascend(from string) iter.Seq[V] {
	return func(yield func(V) bool) { tree.root.ascend(from, yield) }
}

// All yields every value, in order. The tree must not change meanwhile.
func (tree *Tree[V]) All() iter.Seq[V] { return tree.Ascend("") }

func (n *node[V]) ascend(from string, yield func(V) bool) bool {
	edges := n.edges
	switch {
	case n.path >= from:
		if n.isKey && !yield(n.value) {
			return false
		}
		from = ""
	case strings.HasPrefix(from, n.path):
		at, _ := n.find(from[len(n.path)])
		edges = edges[at:]
	default:
		return true
	}
	for _, e := range edges {
		if !e.child.ascend(from, yield) {
			return false
		}
	}
	return true
}

// Ceiling finds the value of the least key that is key or greater.
func (tree *Tree[V]) Ceiling(key string) (value V, found bool) {
	tree.root.ascend(key, func(first V) bool {
		value, found = first, true
		return false
	})
	return value, found
}

// Floor finds the value of the greatest key that is key or less.
func (tree *Tree[V]) Floor(key string) (value V, found bool) { return tree.root.floor(key) }

func (n *node[V]) floor(key string) (value V, found bool) {
	if n.path > key {
		return value, false
	}
	last := len(n.edges) - 1
	if len(key) > len(n.path) && strings.HasPrefix(key, n.path) {
		at, _ := n.find(key[len(n.path)])
		last = min(at, last)
	}
	for at := last; at >= 0; at-- {
		if value, found = n.edges[at].child.floor(key); found {
			return value, true
		}
	}
	return n.value, n.isKey
}
