package rax

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

// shape prints the whole tree, and counts its nodes afresh by Redis's rule.
func shape(n *node[string]) (text string, nodes int) {
	text, nodes = fmt.Sprintf("(%q %q %v", n.path, n.value, n.isKey), 1
	for _, e := range n.edges {
		childText, childNodes := shape(e.child)
		text, nodes = text+childText, nodes+childNodes
		if len(n.edges) > 1 && len(e.child.path) > len(n.path)+1 {
			nodes++
		}
	}
	return text + ")", nodes
}

func TestTreeFollowsASortedMapAndRollsBack(t *testing.T) {
	keys := rapid.StringOfN(rapid.RuneFrom([]rune("abcd")), 0, 5, -1)
	property.Check(t, func(t *rapid.T) {
		var tree Tree[string]
		var trail undo.Trail
		var shapes []string
		var marks []undo.Mark
		model := map[string]bool{}
		for range rapid.IntRange(1, 60).Draw(t, "steps") {
			text, _ := shape(&tree.root)
			shapes, marks = append(shapes, fmt.Sprint(text, tree.size)), append(marks, trail.Mark())
			if key := keys.Draw(t, "key"); rapid.Bool().Draw(t, "put") {
				tree.Put(&trail, key, key)
				model[key] = true
			} else if tree.Delete(&trail, key) != model[key] {
				t.Fatalf("Delete(%q) disagrees", key)
			} else {
				delete(model, key)
			}
			compare(t, &tree, slices.Sorted(maps.Keys(model)), keys.Draw(t, "probe"))
		}
		for i, mark := range slices.Backward(marks) {
			trail.Rollback(mark)
			if text, _ := shape(&tree.root); fmt.Sprint(text, tree.size) != shapes[i] {
				t.Fatalf("rolled back to %s, want %s", text, shapes[i])
			}
		}
	})
}

func compare(t *rapid.T, tree *Tree[string], sorted []string, probe string) {
	var fresh Tree[string]
	for _, key := range sorted {
		fresh.Put(nil, key, key)
	}
	text, nodes := shape(&tree.root)
	if want, _ := shape(&fresh.root); text != want || nodes != tree.Nodes() || tree.Len() != len(sorted) {
		t.Fatalf("tree %s counts %v, want %s with %d nodes", text, tree.size, want, nodes)
	}
	at, present := slices.BinarySearch(sorted, probe)
	if _, found := tree.Get(probe); found != present {
		t.Fatalf("Get(%q) = %v", probe, found)
	}
	if got := slices.Collect(tree.Ascend(probe)); !slices.Equal(got, sorted[at:]) {
		t.Fatalf("Ascend(%q) = %q", probe, got)
	}
	if got, found := tree.Ceiling(probe); found != (at < len(sorted)) || found && got != sorted[at] {
		t.Fatalf("Ceiling(%q) = %q, %v", probe, got, found)
	}
	if !present {
		at--
	}
	if got, found := tree.Floor(probe); found != (at >= 0) || found && got != sorted[at] {
		t.Fatalf("Floor(%q) = %q, %v", probe, got, found)
	}
}
