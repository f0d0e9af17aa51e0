package quicklist_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/block"
	"redisim/engine/internal/quicklist"
	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func layout(l *quicklist.List) (nodes []string) {
	for node := l.Head(); node != nil; node = node.Next() {
		nodes = append(nodes, string(node.Value.Bytes()))
	}
	return nodes
}

func walk(l *quicklist.List, from int, way block.Direction) (elements []string) {
	l.Walk(from, way, func(element block.Entry) bool {
		elements = append(elements, element.String())
		return true
	})
	return elements
}

func edit(t *rapid.T, trail *undo.Trail, l *quicklist.List, model []string) []string {
	text := rapid.SampledFrom([]string{"", "7", "a", "李", strings.Repeat("m", 1500), strings.Repeat("L", 9000)}).Draw(t, "text")
	front, kind := rapid.Bool().Draw(t, "front"), rapid.IntRange(0, 7).Draw(t, "kind")
	if len(model) == 0 || kind < 2 {
		if l.Push(trail, []byte(text), front); front {
			return slices.Insert(model, 0, text)
		}
		return append(model, text)
	}
	index := rapid.IntRange(0, len(model)-1).Draw(t, "index")
	switch kind {
	case 2:
		l.Replace(trail, index, []byte(text))
		return slices.Replace(model, index, index+1, text)
	case 3:
		n := rapid.IntRange(0, len(model)-index).Draw(t, "n")
		l.DeleteRange(trail, index, n)
		return slices.Delete(model, index, index+n)
	case 4:
		l.Remove(trail, block.Text([]byte(text)), len(model), block.Direction(front))
		return slices.DeleteFunc(model, func(element string) bool { return element == text })
	}
	if l.Insert(trail, index, []byte(text), front); !front {
		index++
	}
	return slices.Insert(model, index, text)
}

func check(t *rapid.T, l *quicklist.List, model []string) {
	if nodes := layout(l); l.Len() != len(model) || l.NodeCount() != len(nodes) || l.Size() != len(strings.Join(nodes, "")) {
		t.Fatalf("wrong totals: %d elements, %d nodes, %d bytes", l.Len(), l.NodeCount(), l.Size())
	}
	for node := l.Head(); node != nil; node = node.Next() {
		if n := node.Value.Entries.Len(); n == 0 || n > l.Rules().Fill.MaxCount() {
			t.Fatalf("a node has %d entries", n)
		}
	}
	if len(model) == 0 {
		return
	}
	index := rapid.IntRange(0, len(model)-1).Draw(t, "from")
	front := walk(l, index, block.Backward)
	slices.Reverse(front)
	if !slices.Equal(append(front[:index], walk(l, index, block.Forward)...), model) || l.At(index).String() != model[index] {
		t.Fatal("the elements differ from the model")
	}
}

func TestEditsMatchASliceAndRollBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]quicklist.Rules{{Format: block.Ziplist}, {}, {PlainNodes: true}}).Draw(t, "rules")
		rules.Fill = quicklist.Fill(rapid.IntRange(-2, 5).Draw(t, "fill"))
		l := quicklist.New(rules)
		var trail undo.Trail
		var model []string
		var marks []undo.Mark
		var states []*quicklist.List
		for range 50 {
			marks, states = append(marks, trail.Mark()), append(states, l.Clone())
			model = edit(t, &trail, l, model)
			check(t, l, model)
		}
		for i, state := range slices.Backward(states) {
			if trail.Rollback(marks[i]); !reflect.DeepEqual(l, state) {
				t.Fatalf("edit %d was not taken back", i)
			}
		}
	})
}

func TestAnInsertionSplitsAFullNode(t *testing.T) {
	l := quicklist.New(quicklist.Rules{Fill: 4})
	for _, letter := range []byte("abcdefgh") {
		l.Push(nil, []byte{letter}, false)
	}
	l.Insert(nil, 1, []byte("x"), false)
	var counts []int
	for i := range l.NodeCount() {
		counts = append(counts, l.Node(i).Value.Entries.Len())
	}
	if want := []int{2, 3, 4}; !slices.Equal(counts, want) {
		t.Errorf("the nodes hold %v, want %v", counts, want)
	}
}
