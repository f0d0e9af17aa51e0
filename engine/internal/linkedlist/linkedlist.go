// Package linkedlist is a doubly linked list whose edits can be rolled back. It holds the elements
// of Redis 3.0's long lists and the nodes of a quicklist. It may import undo.
package linkedlist

import "redisim/engine/internal/undo"

// Node is one link. Its owner changes Value through the same trail as the list.
type Node[T any] struct {
	prev, next *Node[T]
	Value      T
}

// Prev gives the node before, or nil.
func (n *Node[T]) Prev() *Node[T] { return n.prev }

// Next gives the node after, or nil.
func (n *Node[T]) Next() *Node[T] { return n.next }

// Neighbour gives the node before or after, or nil.
func (n *Node[T]) Neighbour(before bool) *Node[T] {
	if before {
		return n.prev
	}
	return n.next
}

// List is ready to use, and must not move while a trail refers to it.
type List[T any] struct {
	head, tail *Node[T]
	length     int
}

// Len gives the number of nodes.
func (l *List[T]) Len() int { return l.length }

// Head gives the first node, or nil.
func (l *List[T]) Head() *Node[T] { return l.head }

// Tail gives the last node, or nil.
func (l *List[T]) Tail() *Node[T] { return l.tail }

// End gives the first or the last node, or nil.
func (l *List[T]) End(first bool) *Node[T] {
	if first {
		return l.head
	}
	return l.tail
}

// Seek gives the node with an index from 0 to Len-1, walking from the nearer end.
func (l *List[T]) Seek(index int) *Node[T] {
	backward := index > l.length/2
	if backward {
		index = l.length - 1 - index
	}
	node := l.End(!backward)
	for range index {
		node = node.Neighbour(backward)
	}
	return node
}

// Insert adds a node before or after another, which is nil when the list is empty.
func (l *List[T]) Insert(t *undo.Trail, beside *Node[T], before bool, value T) *Node[T] {
	node := &Node[T]{Value: value}
	switch {
	case beside == nil:
	case before:
		node.prev, node.next = beside.prev, beside
	default:
		node.prev, node.next = beside, beside.next
	}
	l.join(t, node.prev, node)
	l.join(t, node, node.next)
	undo.Set(t, &l.length, l.length+1)
	return node
}

// Append adds a node at the end.
func (l *List[T]) Append(t *undo.Trail, value T) *Node[T] { return l.Insert(t, l.tail, false, value) }

// Remove takes a node out. It keeps its own links, so a walk can go on from it.
func (l *List[T]) Remove(t *undo.Trail, node *Node[T]) {
	l.join(t, node.prev, node.next)
	undo.Set(t, &l.length, l.length-1)
}

// join makes two nodes neighbours; nil stands for an end of the list.
func (l *List[T]) join(t *undo.Trail, left, right *Node[T]) {
	forward, backward := &l.head, &l.tail
	if left != nil {
		forward = &left.next
	}
	if right != nil {
		backward = &right.prev
	}
	undo.Set(t, forward, right)
	undo.Set(t, backward, left)
}
