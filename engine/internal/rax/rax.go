// Package rax is a compressed radix tree: an ordered map in which keys that start alike share a
// path. Streams index their blocks, groups, consumers and pending entries with it.
// It may import undo.
package rax

import (
	"strings"

	"redisim/engine/internal/undo"
)

// Tree maps keys to values, in the order of their bytes. The zero value is empty.
type Tree[V any] struct {
	root node[V]
	size size
}

// size is what a tree counts as it changes. Nodes leaves out the root.
type size struct{ keys, nodes int }

// node is a key, or a point where keys part. The bytes between its parent's path and its own
// are the compressed part; holding the whole path costs nothing, as it is a piece of some key.
type node[V any] struct {
	path  string
	edges []edge[V] // by label
	value V
	isKey bool
}

// edge leads to the keys that go on with the byte label.
type edge[V any] struct {
	label byte
	child *node[V]
}

// Len gives the number of keys.
func (tree *Tree[V]) Len() int { return tree.size.keys }

// Nodes gives the number of nodes as Redis counts them: it spends a node of its own on each
// compressed part that follows a fork.
func (tree *Tree[V]) Nodes() int { return tree.size.nodes + 1 }

// Get finds the value of a key.
func (tree *Tree[V]) Get(key string) (value V, found bool) {
	n := &tree.root
	for len(n.path) < len(key) {
		at, found := n.find(key[len(n.path)])
		if !found {
			return value, false
		}
		n = n.edges[at].child
	}
	if n.path != key {
		return value, false
	}
	return n.value, n.isKey
}

// find gives the place of the edge with a label, or the place where it would go.
func (n *node[V]) find(label byte) (at int, found bool) {
	low, high := 0, len(n.edges)
	if high > 0 && n.edges[high-1].label <= label {
		low = high - 1 // streams mostly work at their newest end
	}
	for low < high {
		if middle := (low + high) / 2; n.edges[middle].label < label {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(n.edges) && n.edges[low].label == label
}

// Put sets the value of a key.
func (tree *Tree[V]) Put(t *undo.Trail, key string, value V) {
	undo.Save(t, &tree.size)
	n := &tree.root
	for len(n.path) < len(key) {
		at, found := n.find(key[len(n.path)])
		if !found {
			tree.link(t, n, at, &node[V]{path: key})
		} else if child := n.edges[at].child; !strings.HasPrefix(key, child.path) {
			fork := &node[V]{path: sharedPrefix(key, child.path), edges: make([]edge[V], 0, 2)}
			tree.relink(t, n, at, fork)
			tree.link(nil, fork, 0, child)
		}
		n = n.edges[at].child
	}
	if !n.isKey {
		tree.size.keys++
	}
	undo.Save(t, n)
	n.value, n.isKey = value, true
}

func sharedPrefix(a, b string) string {
	length := 0
	for length < len(a) && length < len(b) && a[length] == b[length] {
		length++
	}
	return a[:length]
}

// Delete removes a key and reports whether it was there.
func (tree *Tree[V]) Delete(t *undo.Trail, key string) bool { return tree.delete(t, &tree.root, key) }

func (tree *Tree[V]) delete(t *undo.Trail, n *node[V], key string) bool {
	if len(n.path) >= len(key) {
		if !n.isKey || n.path != key {
			return false
		}
		undo.Set(t, &tree.size, size{tree.size.keys - 1, tree.size.nodes})
		undo.Set(t, n, node[V]{path: n.path, edges: n.edges})
		return true
	}
	at, found := n.find(key[len(n.path)])
	if !found || !tree.delete(t, n.edges[at].child, key) {
		return false
	}
	switch child := n.edges[at].child; {
	case child.isKey:
	case len(child.edges) == 0:
		tree.size.nodes -= n.cost(at)
		undo.Splice(t, &n.edges, at, 1, 0)
	case len(child.edges) == 1:
		tree.size.nodes -= child.cost(0)
		tree.relink(t, n, at, child.edges[0].child)
	}
	return true
}

func (tree *Tree[V]) link(t *undo.Trail, n *node[V], at int, child *node[V]) {
	undo.Splice(t, &n.edges, at, 0, 1)[0] = edge[V]{child.path[len(n.path)], child}
	tree.size.nodes += n.cost(at)
}

func (tree *Tree[V]) relink(t *undo.Trail, n *node[V], at int, child *node[V]) {
	tree.size.nodes -= n.cost(at)
	undo.Set(t, &n.edges[at].child, child)
	tree.size.nodes += n.cost(at)
}

// cost gives how many nodes Redis has for the sake of one edge. A second edge also makes a fork
// of n, which until then was itself the compressed part of the first.
func (n *node[V]) cost(at int) int {
	switch len(n.edges) {
	case 1:
		return 1
	case 2:
		return 1 + n.compressedParts(0) + n.compressedParts(1)
	default:
		return 1 + n.compressedParts(at)
	}
}

func (n *node[V]) compressedParts(at int) int {
	return min(1, len(n.edges[at].child.path)-len(n.path)-1)
}
