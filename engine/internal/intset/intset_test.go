package intset_test

import (
	"bytes"
	"encoding/hex"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/intset"
	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func TestEditsMatchAMapAndRollBack(t *testing.T) {
	numbers := rapid.OneOf(rapid.Int64Range(-5, 5), rapid.Int64Range(32766, 32769), rapid.Int64())
	property.Check(t, func(t *rapid.T) {
		s, model := intset.New(), map[int64]bool{}
		var trail undo.Trail
		var marks []undo.Mark
		var states []intset.Set
		for _, n := range rapid.SliceOfN(numbers, 20, 60).Draw(t, "numbers") {
			marks, states = append(marks, trail.Mark()), append(states, s.Clone())
			if s.Has(n) != model[n] {
				t.Fatalf("Has(%d) is wrong", n)
			}
			if rapid.Bool().Draw(t, "add") {
				if s.Add(&trail, n) == model[n] {
					t.Fatalf("Add(%d) is wrong", n)
				}
				model[n] = true
			} else {
				if s.Remove(&trail, n) != model[n] {
					t.Fatalf("Remove(%d) is wrong", n)
				}
				delete(model, n)
			}
		}
		var members []int64
		for i := range s.Len() {
			members = append(members, s.At(i))
		}
		if want := slices.Sorted(maps.Keys(model)); !slices.Equal(members, want) {
			t.Fatalf("members %v, want %v", members, want)
		}
		for i, state := range slices.Backward(states) {
			if trail.Rollback(marks[i]); !bytes.Equal(s.Bytes(), state.Bytes()) {
				t.Fatalf("edit %d was not taken back", i)
			}
		}
	})
}

func TestASetWidensAndNeverNarrows(t *testing.T) {
	s := intset.New()
	s.Add(nil, -2)
	for _, step := range []struct {
		visitor int64
		want    string
	}{
		{32767, "0200000001000000feff"},
		{32768, "0400000001000000feffffff"},
		{-1<<31 - 1, "0800000001000000feffffffffffffff"},
	} {
		s.Add(nil, step.visitor)
		s.Remove(nil, step.visitor)
		var joined []byte
		for _, part := range append(s.HeaderParts(), s.MemberPart(0)) {
			joined = append(joined, part.Bytes...)
		}
		if got := hex.EncodeToString(s.Bytes()); got != step.want || !bytes.Equal(joined, s.Bytes()) {
			t.Errorf("after %d: bytes %s, parts %x, want %s", step.visitor, got, joined, step.want)
		}
	}
}

func TestFromBytes(t *testing.T) {
	for text, sound := range map[string]bool{
		"020000000200000001000200": true,
		"020000000200000002000100": false, // out of order
		"020000000200000001000100": false, // repeated
		"020000000300000001000200": false, // cut
		"0300000001000000010000":   false, // no such width
		"0201000000000000":         false,
		"02":                       false,
	} {
		data, _ := hex.DecodeString(text)
		if _, err := intset.FromBytes(data); (err == nil) != sound {
			t.Errorf("%s gave %v", text, err)
		}
	}
}
