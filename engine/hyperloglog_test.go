package engine

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/shape"
	"redisim/engine/version"
)

func TestHyperLogLogIsAStringWithACachedCount(t *testing.T) {
	playOn(t, version.V88, `
		PFADD h => 1
		GET h => "HYLL\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\x7f\xff"
		PFADD h a b c => 1
		PFADD h a => 0
		PFCOUNT h => 3
		GETRANGE h 8 15 => "\x03\x00\x00\x00\x00\x00\x00\x00"
		PFADD other c d
		PFCOUNT h other none => 4
		PFMERGE other h => OK
		PFCOUNT other => 4
		APPEND h x
		PFCOUNT h other => (error) INVALIDOBJ Corrupted HLL object detected
		SET h 12
		PFADD h a => (error) WRONGTYPE Key is not a valid HyperLogLog string value.
		OBJECT ENCODING h => "int"
	`)
}

func TestGoingDenseIsAConversionWithItsCause(t *testing.T) {
	e := newTestEngine(version.Default)
	c := e.NewClient()
	play(t, c, "CONFIG SET hll-sparse-max-bytes 22\nPFADD h a\nPFADD sum a")
	events, mark := recordEvents(e), e.Mark()
	play(t, c, "PFADD h b\nPFMERGE sum h\nSTRLEN sum => 12304")
	causes := []shape.Cause{
		{Reason: shape.OverLimit, Gauge: shape.Gauge{Measure: shape.BlockBytes, Limit: shape.SparseBytes, Now: 24, Max: 22}},
		{Reason: shape.MergedDense},
	}
	if len(*events) != len(causes) {
		t.Fatalf("events %+v", *events)
	}
	for i, event := range *events {
		if event.From != shape.Sparse || event.To != shape.Dense || event.Cause != causes[i] || event.MemoryAfter <= event.MemoryBefore {
			t.Errorf("event %+v, want the cause %+v", event, causes[i])
		}
	}
	e.Rollback(mark)
	play(t, c, "STRLEN h => 21\nPFCOUNT sum => 1")
}

func TestHyperLogLogBytesAreRealRedis(t *testing.T) {
	for _, v := range []version.Version{version.V62, version.V88} {
		c, server := newTestEngine(v).NewClient(), realredis.Open(t, v)
		for size := 1; size < 20_000; size = size*3/2 + 1 {
			name := strconv.Itoa(size)
			add := []string{"PFADD", name}
			for i := range size {
				add = append(add, fmt.Sprint("访客", size, ":", i))
			}
			for _, words := range [][]string{
				add, {"PFCOUNT", name}, {"GET", name}, {"PFCOUNT", name, "all"}, {"PFMERGE", "all", name}, {"GET", "all"},
			} {
				if got, want := c.Do(words...), server.Do(words...); got.Text != want.Text {
					t.Fatalf("%s: %s differs at %d elements", v, words[0], size)
				}
			}
		}
	}
}

func BenchmarkHyperLogLog(b *testing.B) {
	benchmarkOnFilled(b, func(r *rand.Rand, i int) string { return fmt.Sprintf("PFADD h%d u%d", max(0, r.IntN(200)-100), i) },
		"PFCOUNT h0", "PFCOUNT h0 h0", "PFCOUNT h1 h2", "PFMERGE all h0 h1")
}

func TestAMergeIntoANewKeyConvertsAnEmptySparseOne(t *testing.T) {
	e := newTestEngine(version.V62)
	c := e.NewClient()
	play(t, c, "pfadd new\nconfig set hll-sparse-max-bytes 0\npfadd dense a")
	empty, _ := e.Describe(0, "new")
	events := recordEvents(e)
	play(t, c, "del new\npfmerge new dense")
	if last := (*events)[len(*events)-1]; last.Kind != Converted || last.MemoryBefore != empty.Memory {
		t.Errorf("the last event is %+v, want %d bytes before", last, empty.Memory)
	}
}
