package linkedlist_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/linkedlist"
	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func check(t *rapid.T, l *linkedlist.List[int], model []int) {
	forward, backward := l.Head(), l.Tail()
	for i, want := range model {
		if forward.Value != want || forward != l.Seek(i) || backward.Value != model[len(model)-1-i] {
			t.Fatalf("node %d is wrong in %v", i, model)
		}
		forward, backward = forward.Next(), backward.Prev()
	}
	if forward != nil || backward != nil || l.Len() != len(model) {
		t.Fatalf("the list does not end after %d nodes", len(model))
	}
}

func TestEditsMatchASliceAndRollBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var l linkedlist.List[int]
		var trail undo.Trail
		var model []int
		var marks []undo.Mark
		var states [][]int
		for value := range 30 {
			marks, states = append(marks, trail.Mark()), append(states, slices.Clone(model))
			switch index := rapid.IntRange(0, len(model)).Draw(t, "index"); {
			case index == len(model):
				l.Append(&trail, value)
				model = append(model, value)
			case rapid.Bool().Draw(t, "insert"):
				l.Insert(&trail, l.Seek(index), true, value)
				model = slices.Insert(model, index, value)
			default:
				l.Remove(&trail, l.Seek(index))
				model = slices.Delete(model, index, index+1)
			}
			check(t, &l, model)
		}
		for i, state := range slices.Backward(states) {
			trail.Rollback(marks[i])
			check(t, &l, state)
		}
	})
}
