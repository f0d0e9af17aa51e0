package engine_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"redisim/engine"
	"redisim/engine/difftest/generate"
	"redisim/engine/property"
	"redisim/engine/version"
)

// stage is an engine on which the differential tester's episodes are played.
type stage struct {
	*engine.Engine
	clients []*engine.Client
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newStage(v version.Version, seed uint64) *stage {
	s := &stage{Engine: engine.New(engine.Options{Version: v, Seed: seed, Clock: func() time.Time { return time.Unix(1_800_000_000, 0) }})}
	s.KeepJournal(true)
	for range generate.Clients {
		s.clients = append(s.clients, s.NewClient())
	}
	return s
}

func episode(v version.Version, seed uint64) []generate.Step {
	return (&generate.Generator{Commands: generate.All(), Version: v}).Episode(seed, 0)
}

func drawEpisode(t *rapid.T) (*stage, []generate.Step) {
	v := rapid.SampledFrom(version.All).Draw(t, "version")
	return newStage(v, 1), episode(v, rapid.Uint64().Draw(t, "seed"))
}

// play gives what the clients got. Time passes between the steps.
func (s *stage) play(steps []generate.Step) (output []string) {
	for _, step := range steps {
		c := s.clients[step.Client]
		c.StopWaiting()
		output = append(output, fmt.Sprintf("%.200q: %s", step.Words, c.Do(step.Words...)))
		s.Advance(time.Duration(len(step.Words)) * 50 * time.Millisecond)
		for _, c := range s.clients {
			output, c.Out.Bytes = append(output, string(c.Out.Bytes)), nil
		}
	}
	return output
}

func (s *stage) saved(t failer) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := s.Save(&file, nil); err != nil {
		t.Fatalf("save: %v", err)
	}
	return file.Bytes()
}

func (s *stage) load(t failer, file []byte) {
	t.Helper()
	if err := s.Load(bytes.NewReader(file), nil); err != nil {
		t.Fatalf("load: %v", err)
	}
}

func (s *stage) allKeys() (keys []engine.Description) {
	for db := range engine.Databases {
		keys = append(keys, s.Keys(db, 0, engine.SortedKeys)...)
	}
	return keys
}

// state tells all that can be seen of the data, both by way of a saved file and without one.
func (s *stage) state(t failer) []string {
	state := []string{fmt.Sprint(s.Version(), s.UsedMemory())}
	for _, key := range s.allKeys() {
		state = append(state, fmt.Sprintf("%+v %x", key, s.Blocks(key.DB, key.Key)))
	}
	return append(state, fmt.Sprintf("%q", s.saved(t)))
}

func expectSame(t failer, what string, got, want []string) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) {
			t.Fatalf("%s: %d lines, want %d", what, len(got), len(want))
		} else if got[i] != want[i] {
			t.Fatalf("%s:\n got %.2000s\nwant %.2000s", what, got[i], want[i])
		}
	}
}

func TestRollbackRestoresTheExactState(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s, steps := drawEpisode(t)
		cuts := rapid.SliceOfN(rapid.IntRange(0, len(steps)), 3, 3).Draw(t, "cuts")
		slices.Sort(cuts)
		s.play(steps[:cuts[0]])
		early, earlyState := s.Mark(), s.state(t)
		output := s.play(steps[cuts[0]:cuts[1]])
		late, lateState := s.Mark(), s.state(t)
		s.play(steps[cuts[1]:cuts[2]])
		if _, err := s.SetVersion(rapid.SampledFrom(version.All).Draw(t, "other"), nil); err != nil {
			t.Fatal(err)
		}
		s.play(steps[cuts[2]:])
		s.Rollback(late)
		expectSame(t, "at the later mark", s.state(t), lateState)
		s.Rollback(early)
		expectSame(t, "at the earlier mark", s.state(t), earlyState)
		expectSame(t, "played again", s.play(steps[cuts[0]:cuts[1]]), output)
	})
}

// :undo takes back only the commands that Changes has counted.
func TestEveryChangeOfDataIsCounted(t *testing.T) {
	data := func(s *stage) (facts []any) {
		for _, key := range s.allKeys() {
			facts = append(facts, key.DB, key.Key, key.Encoding, key.Len, key.TTL, s.Blocks(key.DB, key.Key), string(s.PeekString(key.DB, key.Key)))
		}
		return facts
	}
	check := func(t failer, s *stage, c *engine.Client, words ...string) {
		before, changes := data(s), s.Changes()
		if c.Do(words...); s.Changes() == changes && !reflect.DeepEqual(data(s), before) {
			t.Fatalf("%.200q changed data unseen", words)
		}
	}
	s := newStage(version.V62, 1)
	for _, line := range []string{
		"bitfield b overflow fail set u8 0 999", "bitfield b overflow fail set u8 99 999",
		"zadd z 1 a", "sort z alpha", "hset h f v", "hsetnx h f " + strings.Repeat("v", 65),
	} {
		check(t, s, s.clients[0], strings.Fields(line)...)
	}
	for seed := range uint64(30) {
		v := version.All[seed%uint64(len(version.All))]
		s := newStage(v, 1)
		for _, step := range episode(v, seed) {
			s.clients[step.Client].StopWaiting()
			check(t, s, s.clients[step.Client], step.Words...)
		}
	}
}

func TestLoadRestoresTheExactState(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s, steps := drawEpisode(t)
		cut := rapid.IntRange(0, len(steps)).Draw(t, "cut")
		s.play(steps[:cut])
		file, state, other := s.saved(t), s.state(t), newStage(version.V74, 2)
		other.Advance(s.Shift())
		other.load(t, file)
		expectSame(t, "in another engine", other.state(t), state)

		// A load counts as a change of every key, which the rest must not notice.
		for _, c := range s.clients {
			c.Reset()
		}
		mark := s.Mark()
		output := s.play(steps[cut:])
		s.Rollback(mark)
		s.load(t, file)
		expectSame(t, "going on after a load", s.play(steps[cut:]), output)
		s.Rollback(mark)
		expectSame(t, "with the load taken back", s.state(t), state)
	})
}

func encodings(s *stage) (lines []string) {
	for _, key := range s.allKeys() {
		lines = append(lines, fmt.Sprint(key.DB, key.Key, key.Type, key.Encoding, key.Len, key.TTL))
	}
	return lines
}

// contents reads every key with commands.
func contents(s *stage) (lines []string) {
	c := s.NewClient()
	for _, key := range s.allKeys() {
		read := map[string]string{
			"string": "GET", "hash": "HGETALL", "list": "LRANGE 0 -1", "set": "SMEMBERS", "zset": "ZRANGE 0 -1", "stream": "XRANGE - +",
		}[string(key.Type)]
		c.Do("SELECT", fmt.Sprint(key.DB))
		reply := c.Do(slices.Insert(strings.Fields(read), 1, key.Key)...)
		parts := []string{reply.Text}
		for _, element := range reply.Elements {
			parts = append(parts, element.String())
		}
		if key.Type == "hash" || key.Type == "set" {
			slices.Sort(parts)
		}
		lines = append(lines, fmt.Sprint(key.Key, key.TTL, parts))
	}
	return lines
}

func TestTheJournalExplainsEveryKey(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s, steps := drawEpisode(t)
		s.play(steps)
		own, other := s.Version(), rapid.SampledFrom(version.All).Draw(t, "other")
		wantEncodings, wantContents, state := encodings(s), contents(s), s.state(t)
		foreseen := map[string]engine.Variant{}
		for _, key := range s.allKeys() {
			variants, _ := s.Variants(key.DB, key.Key, nil)
			foreseen[fmt.Sprint(key.DB, key.Key)] = variants[other-1]
		}
		expectSame(t, "after looking", s.state(t), state)

		_, _ = s.SetVersion(other, nil)
		expectSame(t, "on the other version", contents(s), wantContents)
		newStage(other, 1).load(t, s.saved(t))
		for _, key := range s.allKeys() {
			if v := foreseen[fmt.Sprint(key.DB, key.Key)]; v.Encoding != key.Encoding && v.Refusal.What == "" {
				t.Fatalf("%q is %s, and was foreseen as %+v", key.Key, key.Encoding, v)
			}
		}
		if outcome, _ := s.SetVersion(own, nil); outcome.Rebuilt == 0 {
			expectSame(t, "back on its own version", encodings(s), wantEncodings)
		}
	})
}

func TestAFillRollsBackWhateverWasThere(t *testing.T) {
	for _, kind := range engine.FillKinds() {
		s := newStage(version.V74, 1)
		c := s.clients[0]
		for _, line := range []string{"HSET k:2 f v", "HEXPIRE k:2 100 FIELDS 1 f", "HSET h f v", "HEXPIRE h 50 FIELDS 1 f", "SET k:3 v EX 70"} {
			c.Do(strings.Fields(line)...)
		}
		for _, n := range []int{10, 1500} {
			mark, state := s.Mark(), s.state(t)
			_ = c.Fill("k", kind, 2000, nil)
			c.Do("EXPIRE", "k", "60")
			s.Advance(time.Minute + time.Second)
			s.Rollback(mark)
			expectSame(t, kind, s.state(t), state)
			_ = c.Fill("k", kind, n, nil)
		}
	}
}
