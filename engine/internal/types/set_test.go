package types

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/property"
	"redisim/engine/shape"
	"redisim/engine/version"
)

func setMembers(s *Set) map[string]bool {
	members := map[string]bool{}
	s.Each(func(member, _ []byte) { members[string(member)] = true })
	return members
}

func setMemberTexts() *rapid.Generator[[]byte] {
	integers := rapid.Map(rapid.IntRange(-3, 12), func(n int) string { return strconv.Itoa(n * n * n * 100) })
	texts := rapid.OneOf(integers, integers, integers, rapid.SampledFrom([]string{"", "01", "a", "李四", "longer than 12"}))
	return rapid.Map(texts, func(text string) []byte { return []byte(text) })
}

func TestSetMatchesAMapAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		env, s, model := tightEnv(t, shape.IntsetEntries, shape.SetEntries, shape.SetValue), new(Set), map[string]bool{}
		s.Attach(env)
		checkRollback(t, env, s, func() {
			member := setMemberTexts().Draw(t, "member")
			had := model[string(member)]
			right := s.Has(member) == had
			switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
			case kind == 9 && len(model) > 0:
				staying := rapid.IntRange(0, len(model)-1).Draw(t, "staying")
				s.Pop(len(model)-staying, func(member, _ []byte) { delete(model, string(member)) })
				right = right && len(model) == staying
			case kind == 8:
				right = right && s.Remove(member) == had
				delete(model, string(member))
			default:
				right = right && s.Add(member) != had
				model[string(member)] = true
			}
			if !right || !maps.Equal(setMembers(s), model) || s.Len() != len(model) {
				t.Fatalf("the %s holds %v, want %v", s.Encoding(), setMembers(s), model)
			}
		})
	})
}

func TestSetAlgebraMatchesMaps(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		env := tightEnv(t, shape.IntsetEntries, shape.SetEntries, shape.SetValue)
		var sets []*Set
		holders := map[string]int{}
		for _, members := range rapid.SliceOfN(rapid.SliceOf(setMemberTexts()), 1, 5).Draw(t, "sets") {
			s := &Set{attached: attached{env}}
			for _, member := range members {
				if s.Add(member) {
					holders[string(member)]++
				}
			}
			sets = append(sets, s)
		}
		first := setMembers(sets[0])
		check := func(name string, result *Set, belongs func(member string) bool) {
			want := map[string]bool{}
			for member := range holders {
				if belongs(member) {
					want[member] = true
				}
			}
			if got := setMembers(result); !maps.Equal(got, want) || result.Len() != len(want) {
				t.Fatalf("the %s is %v, want %v", name, got, want)
			}
		}
		check("union", Union(env, sets), func(string) bool { return true })
		check("difference", Difference(env, sets), func(member string) bool { return first[member] && holders[member] == 1 })
		check("intersection", Intersection(env, sets), func(member string) bool { return holders[member] == len(sets) })
	})
}

func TestSetConversionsHaveTheirCause(t *testing.T) {
	long := strings.Repeat("李", 22)
	for _, c := range []struct {
		version  version.Version
		members  string
		encoding shape.Encoding
		cause    shape.Cause
	}{
		{version.V62, "1 a", shape.Hashtable, shape.Cause{Reason: shape.NotInteger}},
		{version.V72, "1 a", shape.Listpack, shape.Cause{Reason: shape.NotInteger}},
		{version.V72, "1 " + long, shape.Hashtable, shape.Cause{Reason: shape.OverLimit, Gauge: shape.Gauge{Measure: shape.ElementBytes, Limit: shape.SetValue, Now: 66, Max: 64}}},
		{version.V62, strings.Repeat("1 ", 513), shape.Intset, shape.Cause{}},
		{version.V72, strings.Repeat("1 ", 513), shape.Hashtable, shape.Cause{Reason: shape.AskedOverLimit, Gauge: shape.Gauge{Measure: shape.Elements, Limit: shape.IntsetEntries, Now: 513, Max: 512}}},
		{version.V72, strings.Repeat("a ", 129), shape.Hashtable, shape.Cause{Reason: shape.AskedOverLimit, Gauge: shape.Gauge{Measure: shape.Elements, Limit: shape.SetEntries, Now: 129, Max: 128}}},
	} {
		env, s := NewEnv(c.version, rand.New(rand.NewPCG(1, 2))), new(Set)
		s.Attach(env)
		s.AddAll(bytes.Fields([]byte(c.members)))
		if s.Encoding() != c.encoding || env.CauseFor(s) != c.cause {
			t.Errorf("%s, %.10s: %s for %+v", c.version, c.members, s.Encoding(), env.CauseFor(s))
		}
	}
}
