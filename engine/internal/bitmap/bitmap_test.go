package bitmap

import (
	"bytes"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

// bitmaps have long stretches of one byte, to reach the loops that work by words.
var bitmaps = rapid.Custom(func(t *rapid.T) []byte {
	var data []byte
	for range rapid.IntRange(1, 4).Draw(t, "stretches") {
		b := rapid.OneOf(rapid.SampledFrom([]byte{0, 0xff}), rapid.Byte()).Draw(t, "byte")
		data = append(data, bytes.Repeat([]byte{b}, rapid.IntRange(1, 200).Draw(t, "length"))...)
	}
	return data
})

func bitAt(data []byte, at int64) bool {
	return at/8 < int64(len(data)) && data[at/8]&(0x80>>(at%8)) != 0
}

func TestCountAndFindAgreeWithAWalk(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		data := bitmaps.Draw(t, "data")
		last := int64(len(data))*8 - 1 - rapid.Int64Range(0, int64(len(data))*8-1).Draw(t, "cut")
		first := rapid.Int64Range(0, last).Draw(t, "first")
		ones, found := int64(0), map[bool]int64{false: -1, true: -1}
		for at := last; at >= first; at-- {
			if found[bitAt(data, at)] = at; bitAt(data, at) {
				ones++
			}
		}
		if got := Count(data, first, last); got != ones {
			t.Fatalf("Count = %d, want %d", got, ones)
		}
		for bit, want := range found {
			if got := Find(data, bit, first, last); got != want {
				t.Fatalf("Find(%v) = %d, want %d", bit, got, want)
			}
		}
	})
}

func TestCombineAgreesWithEachBit(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		sources := rapid.SliceOfN(bitmaps, 2, 4).Draw(t, "sources")
		op := Op(rapid.IntRange(0, int(One)).Draw(t, "op"))
		if op == Not || (op < Not || op == One) && rapid.Bool().Draw(t, "alone") {
			sources = sources[:1]
		}
		sources[0] = bytes.Repeat(sources[0], 4)
		result := make([]byte, 2500)
		Combine(op, result, sources)
		for at := range int64(len(result) * 8) {
			first, ones := bitAt(sources[0], at), 0
			for _, source := range sources {
				ones += int(Bit(at).Get(source))
			}
			want := [...]bool{
				And: ones == len(sources), Or: ones > 0, Xor: ones%2 == 1, Not: !first,
				Diff: first && ones == 1, Diff1: !first && ones > 0, AndOr: first && ones > 1, One: ones == 1,
			}
			if bitAt(result, at) != want[op] {
				t.Fatalf("bit %d is wrong", at)
			}
		}
	})
}

func drawField(t *rapid.T) Field {
	f := Field{rapid.Int64Range(0, 60).Draw(t, "offset"), rapid.IntRange(1, 64).Draw(t, "width"), true}
	f.Signed = f.Width == 64 || rapid.Bool().Draw(t, "signed")
	return f
}

func TestSetTouchesOnlyItsFieldAndRollsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		f, value := drawField(t), rapid.Int64().Draw(t, "value")
		before := rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "data")
		data, trail := slices.Clone(before), new(undo.Trail)
		f.Set(trail, data, value)
		for at := range int64(128) {
			want := bitAt(before, at)
			if below := f.Offset + int64(f.Width) - 1 - at; at >= f.Offset && below >= 0 {
				want = value>>below&1 == 1
			}
			if bitAt(data, at) != want {
				t.Fatalf("bit %d is wrong", at)
			}
		}
		if got := f.Get(data); got != f.wrap(value) {
			t.Fatalf("Get = %d", got)
		}
		if trail.Rollback(0); !bytes.Equal(data, before) {
			t.Fatalf("rolled back to %x", data)
		}
	})
}

func TestAddAgreesWithBigIntegers(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		f := drawField(t)
		old, step := f.wrap(rapid.Int64().Draw(t, "old")), rapid.Int64().Draw(t, "step")
		span, low := new(big.Int).Lsh(big.NewInt(1), uint(f.Width)), new(big.Int)
		if f.Signed {
			low.Neg(low.Rsh(span, 1))
		}
		above := new(big.Int).Add(big.NewInt(old), big.NewInt(step))
		above.Sub(above, low)
		wrapped := low.Int64() + int64(new(big.Int).Mod(above, span).Uint64())
		saturated, fits := wrapped, above.Sign() >= 0 && above.Cmp(span) < 0
		if above.Sign() < 0 {
			saturated = low.Int64()
		} else if !fits {
			saturated = low.Int64() + int64(span.Sub(span, big.NewInt(1)).Uint64())
		}
		for overflow, want := range []int64{Wrap: wrapped, Saturate: saturated, Fail: wrapped} {
			got, ok := f.Add(old, step, Overflow(overflow))
			if got != want || ok != (fits || Overflow(overflow) != Fail) {
				t.Fatalf("overflow %d gives %d, %v, want %d", overflow, got, ok, want)
			}
		}
	})
}
