package hll

import (
	"bytes"
	"crypto/sha1"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

func raise(t *undo.Trail, data *[]byte, index int, value byte, limit int) (byte, error) {
	was, err := Raise(t, data, index, value, limit)
	if _, outgrown := errors.AsType[Outgrown](err); outgrown && MakeDense(t, data) == nil {
		return Raise(t, data, index, value, limit)
	}
	return was, err
}

// The digests and counts are those of Redis 8.8 after PFADD of 1 to n.
func TestBytesAndEstimateAreRealRedis(t *testing.T) {
	for n, want := range map[int]string{
		1000:   "a1ca97c185891bb106aa0d3d2ae440fa978b6c54 1001",
		100000: "1d94839986ff23184bb929d15b297bae45f27d0c 99562",
	} {
		data := Empty()
		for i := range n {
			index, value := Place([]byte(strconv.Itoa(i + 1)))
			if _, err := raise(nil, &data, index, value, 3000); err != nil {
				t.Fatal(err)
			}
		}
		histogram, err := HistogramOf(data)
		if got := fmt.Sprintf("%x %d", sha1.Sum(data), histogram.Estimate()); got != want || err != nil {
			t.Errorf("%d elements give %s, %v; want %s", n, got, err, want)
		}
	}
}

func TestRegistersFollowAnArrayAndRollBack(t *testing.T) {
	indexes := rapid.OneOf(rapid.IntRange(0, 20), rapid.IntRange(0, 400), rapid.IntRange(0, RegisterCount-1))
	values := rapid.OneOf(rapid.ByteRange(1, 2), rapid.ByteRange(1, 33))
	property.Check(t, func(t *rapid.T) {
		var model, got [RegisterCount]byte
		var union Registers
		var trail undo.Trail
		data, limit := Empty(), rapid.SampledFrom([]int{60, 3000}).Draw(t, "limit")
		for range rapid.IntRange(1, 150).Draw(t, "steps") {
			index, value := indexes.Draw(t, "index"), values.Draw(t, "value")
			if was, err := raise(&trail, &data, index, value, limit); err != nil || was != model[index] {
				t.Fatalf("Raise = %v, %v", was, err)
			}
			model[index] = max(model[index], value)
		}
		var want Histogram
		for _, value := range model {
			want[value]++
		}
		mergeErr := union.Merge(data)
		for index, value := range union.Raised {
			got[index] = value
		}
		if histogram, err := HistogramOf(data); err != nil || mergeErr != nil || got != model || histogram != want {
			t.Fatalf("the registers differ (%v)", err)
		}
		if trail.Rollback(0); !bytes.Equal(data, Empty()) {
			t.Fatalf("rolled back to %x", data)
		}
	})
}

func TestMaxRegistersTakesEachLargerOne(t *testing.T) {
	groups := rapid.Uint64Range(0, 1<<(8*groupBytes)-1)
	property.Check(t, func(t *rapid.T) {
		a, b := groups.Draw(t, "a"), groups.Draw(t, "b")
		var want uint64
		for mask := uint64(registerMask); mask < 1<<(8*groupBytes); mask <<= registerBits {
			want |= max(a&mask, b&mask)
		}
		if got := maxRegisters(a, b); got != want {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestFindRunAgreesWithAPlainWalk(t *testing.T) {
	codes := rapid.SliceOfN(rapid.OneOf(rapid.Byte(), rapid.ByteRange(longZeros, longZeros+1)), 0, 60)
	property.Check(t, func(t *rapid.T) {
		data := append(Empty()[:HeaderSize], codes.Draw(t, "codes")...)
		for at, first, previous := HeaderSize, 0, HeaderSize; at < len(data); {
			r := runAt(data, at)
			for _, before := range []int{0, r.length - 1} {
				if a, b, p := findRun(data, first+before); a != at || b != before || p != previous {
					t.Fatalf("register %d: got %d %d %d, want %d %d %d", first+before, a, b, p, at, before, previous)
				}
			}
			at, first, previous = at+r.size, first+r.length, at
		}
	})
}

func TestDamagedCodesAreReported(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		data := slices.Concat(Empty(), rapid.SliceOfN(rapid.Byte(), 1, 40).Draw(t, "surplus"))
		if rapid.Bool().Draw(t, "short") {
			data = append(data[:HeaderSize], 0x80, 0x41)
		}
		_, _ = raise(nil, &data, rapid.IntRange(0, RegisterCount-1).Draw(t, "index"), 1, 3000)
		if _, err := HistogramOf(data); !errors.Is(err, ErrCorrupt) {
			t.Fatalf("%x gives %v", data, err)
		}
	})
}
