package types

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// tightEnv draws a version, and limits low enough for a few edits to cross.
func tightEnv(t *rapid.T, limits ...shape.Limit) *Env {
	env := NewEnv(rapid.SampledFrom(version.All).Draw(t, "version"), rand.New(rand.NewPCG(1, 2)))
	env.Trail = new(undo.Trail)
	for _, limit := range limits {
		env.Limits[limit] = rapid.IntRange(0, 12).Draw(t, "limit")
	}
	return env
}

// checkRollback runs edit many times, and then checks that each is taken back exactly.
func checkRollback(t *rapid.T, env *Env, value Value, edit func()) {
	var marks []undo.Mark
	var states []Value
	for range 40 {
		marks, states = append(marks, env.Trail.Mark()), append(states, value.Clone())
		edit()
	}
	for i, state := range slices.Backward(states) {
		if env.Trail.Rollback(marks[i]); !reflect.DeepEqual(value, state) {
			t.Fatalf("edit %d was not taken back", i)
		}
	}
}

func listElements(l *List, from End) (elements []string) {
	for element := range l.From(from) {
		elements = append(elements, element.String())
	}
	return elements
}

// editList changes a list at one end, and a model in which that end comes first.
func editList(t *rapid.T, l *List, end End, model []string) []string {
	texts := rapid.SampledFrom([]string{"", "7", "a", "李四", "longer than 12", strings.Repeat("L", 9000)})
	text, n := texts.Draw(t, "text"), rapid.IntRange(0, len(model)).Draw(t, "n")
	var matches []int
	for passed, element := range model[:n] {
		if element == text {
			matches = append(matches, l.Index(end, passed))
		}
	}
	if got := slices.Collect(l.Matches([]byte(text), end, n)); !slices.Equal(got, matches) {
		t.Fatalf("matches at %v, want %v", got, matches)
	}
	switch kind := rapid.IntRange(0, 7).Draw(t, "kind"); {
	case kind == 0:
		l.Drop(end, n)
		return model[n:]
	case kind == 1 && n < len(model):
		l.Set(int64(l.Index(end, n)), []byte(text))
		return slices.Replace(model, n, n+1, text)
	case kind == 2 && n > 0:
		l.Move(end, l, !end)
		return append(model[1:], model[0])
	case kind == 3:
		removed := l.Remove([]byte(text), n, end)
		for range removed {
			at := slices.Index(model, text)
			model = slices.Delete(model, at, at+1)
		}
		if removed < n && slices.Contains(model, text) {
			t.Fatalf("Remove stopped after %d of %d", removed, n)
		}
		return model
	case kind == 4 && n < len(model) && end == Head:
		l.Insert([]byte(model[n]), []byte(text), Tail)
		return slices.Insert(model, slices.Index(model, model[n])+1, text)
	default:
		l.Push(end, []byte(text), []byte("b"))
		return slices.Insert(model, 0, "b", text)
	}
}

func TestListMatchesASliceAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		env, l := tightEnv(t, shape.ListSize, shape.ListEntries, shape.ListValue), new(List)
		l.Attach(env)
		checkRollback(t, env, l, func() {
			end := End(rapid.Bool().Draw(t, "end"))
			want := editList(t, l, end, listElements(l, end))
			got := listElements(l, !end)
			if slices.Reverse(got); !slices.Equal(got, want) || l.Len() != len(want) {
				t.Fatalf("the %s holds %.20q, want %.20q", l.Encoding(), got, want)
			}
		})
	})
}

func TestAListConvertsBackAtHalfOfTheLimit(t *testing.T) {
	env, l := NewEnv(version.V72, rand.New(rand.NewPCG(1, 2))), new(List)
	l.Attach(env)
	env.Limits[shape.ListSize] = 4
	expect := func(encoding shape.Encoding, cause shape.Cause) {
		t.Helper()
		if l.Encoding() != encoding || env.CauseFor(l) != cause {
			t.Errorf("at length %d: %s for %+v, want %s for %+v", l.Len(), l.Encoding(), env.CauseFor(l), encoding, cause)
		}
		env.ForgetCauses()
	}
	l.Push(Tail, make([][]byte, 4)...)
	expect(shape.Listpack, shape.Cause{})
	l.Push(Tail, nil)
	expect(shape.Quicklist, shape.Cause{Reason: shape.OverLimit, Gauge: shape.Gauge{Measure: shape.Elements, Limit: shape.ListSize, Now: 5, Max: 4}})
	l.Drop(Tail, 2)
	expect(shape.Quicklist, shape.Cause{})
	l.Drop(Tail, 1)
	expect(shape.Listpack, shape.Cause{Reason: shape.UnderLimit, Gauge: shape.Gauge{Measure: shape.Elements, Limit: shape.ListSize, Now: 2, Max: 4}})
}
