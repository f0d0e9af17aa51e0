package block_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"redisim/engine/internal/block"
	"redisim/engine/internal/undo"
	"redisim/engine/property"
)

var formats = []block.Format{block.Listpack, block.Ziplist, block.TightListpack}

func build(format block.Format, texts ...string) block.Block {
	b := block.New(format)
	b.Append(nil, entries(texts)...)
	return b
}

func entries(texts []string) (all []block.Entry) {
	for _, text := range texts {
		all = append(all, block.Text([]byte(text)))
	}
	return all
}

// texts draws values on both sides of each change of encoding, and sizes that start a cascade.
func texts() *rapid.Generator[string] {
	return rapid.OneOf(
		rapid.StringOfN(rapid.RuneFrom([]rune("01-a李")), 0, 3, -1),
		rapid.Custom(func(t *rapid.T) string {
			edge := int64(rapid.SampledFrom([]int{1, -1}).Draw(t, "sign")) << rapid.IntRange(0, 63).Draw(t, "bits")
			return strconv.FormatInt(edge+rapid.Int64Range(-4, 1).Draw(t, "offset"), 10)
		}),
		rapid.Map(rapid.SampledFrom([]int{63, 64, 125, 126, 247, 248, 250, 251, 300, 4095, 4096, 16377, 16378, 16384}),
			func(size int) string { return strings.Repeat("x", size) }),
	)
}

func edit(t *rapid.T, trail *undo.Trail, b *block.Block, model []string) []string {
	index := rapid.IntRange(0, len(model)).Draw(t, "index")
	added := rapid.SliceOfN(texts(), 1, 3).Draw(t, "added")
	switch kind := rapid.IntRange(0, 4).Draw(t, "kind"); {
	case kind == 0:
		n := rapid.IntRange(0, len(model)-index).Draw(t, "n")
		if next := b.Delete(trail, b.Seek(index), n); next != b.Seek(index) {
			t.Fatalf("Delete gave position %d", next)
		}
		return slices.Delete(model, index, index+n)
	case kind == 1 && index < len(model):
		b.Replace(trail, b.Seek(index), block.Text([]byte(added[0])))
		return slices.Replace(model, index, index+1, added[0])
	case kind == 2:
		other := build(b.Format(), added...)
		b.Extend(trail, &other)
		return append(model, added...)
	default:
		if at := b.Insert(trail, b.Seek(index), entries(added)...); at != b.Seek(index) {
			t.Fatalf("Insert gave position %d", at)
		}
		return slices.Insert(model, index, added...)
	}
}

func checkContents(t *rapid.T, b *block.Block, model []string) {
	forward, backward := b.First(), b.Last()
	for i, want := range model {
		if b.At(forward).String() != want || forward != b.Skip(b.First(), i) || backward != b.Seek(-1-i) {
			t.Fatalf("entry %d is %q at %d, want %q", i, b.At(forward), forward, want)
		}
		found, index := b.Locate(block.Text([]byte(want)), 1)
		if found != b.Seek(index) || model[index] != want || slices.Contains(model[index+1:], want) {
			t.Fatalf("found %q at %d, index %d", want, found, index)
		}
		forward, backward = b.Next(forward), b.Prev(backward)
	}
	if forward != block.None || backward != block.None || b.Len() != len(model) {
		t.Fatalf("the block has %d entries, want %d", b.Len(), len(model))
	}
	if loaded, err := block.FromBytes(b.Format(), b.Bytes()); err != nil || loaded.Len() != len(model) {
		t.Fatalf("FromBytes gave %d entries, %v", loaded.Len(), err)
	}
}

func checkParts(t *rapid.T, b *block.Block) {
	parts := b.HeaderParts()
	for at := b.First(); at != block.None; at = b.Next(at) {
		parts = append(parts, b.EntryParts(at)...)
	}
	var joined []byte
	for _, part := range append(parts, b.EndPart()) {
		if part.Offset != len(joined) {
			t.Fatalf("%s is at %d, want %d", part.Name, part.Offset, len(joined))
		}
		joined = append(joined, part.Bytes...)
	}
	if !bytes.Equal(joined, b.Bytes()) {
		t.Fatal("the parts do not make up the block")
	}
}

func TestEditsMatchASliceAndRollBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := block.New(rapid.SampledFrom(formats).Draw(t, "format"))
		var trail undo.Trail
		var model []string
		var marks []undo.Mark
		var states []block.Block
		for range 25 {
			marks, states = append(marks, trail.Mark()), append(states, b.Clone())
			model = edit(t, &trail, &b, model)
			checkContents(t, &b, model)
		}
		checkParts(t, &b)
		for i, state := range slices.Backward(states) {
			trail.Rollback(marks[i])
			if !bytes.Equal(b.Bytes(), state.Bytes()) || b.Len() != state.Len() {
				t.Fatalf("edit %d was not taken back", i)
			}
		}
	})
}

func TestBytes(t *testing.T) {
	for format, want := range map[block.Format]string{
		block.Listpack: "190000000500" + "82616203" + "0c01" + "dfff02" + "f200000104" + "82303103" + "ff",
		block.Ziplist:  "1d000000180000000500" + "00026162" + "04fd" + "02feff" + "03f0000001" + "05023031" + "ff",
	} {
		b := build(format, "ab", "12", "-1", "65536", "01")
		if got := hex.EncodeToString(b.Bytes()); got != want {
			t.Errorf("%s is %s, want %s", format, got, want)
		}
	}
}

func TestFindKeepsToItsStride(t *testing.T) {
	for _, format := range formats {
		b := build(format, "a", "b", "b", "7")
		if b.Find([]byte("b"), 2) != b.Seek(2) || b.Find([]byte("7"), 2) != block.None {
			t.Errorf("%s: Find looked at a value", format)
		}
	}
}

func TestACascadeLeavesWideFieldsBehind(t *testing.T) {
	medium := strings.Repeat("x", 250)
	b := build(block.Ziplist, medium, medium, medium)
	fresh := b.Size()
	b.Insert(nil, b.First(), block.Text(make([]byte, 300)))
	b.Delete(nil, b.First(), 1)
	if grown := b.Size() - fresh; grown != 2*4 {
		t.Errorf("the block is %d bytes longer than a fresh one, want 8", grown)
	}
}

func TestTheHeaderCountSaturates(t *testing.T) {
	for _, format := range formats {
		b := block.New(format)
		b.Append(nil, make([]block.Entry, 70000)...)
		loaded, err := block.FromBytes(format, b.Bytes())
		count := b.Bytes()[format.HeaderSize()-2:][:2]
		if err != nil || loaded.Len() != 70000 || string(count) != "\xff\xff" {
			t.Errorf("%s: count %x, loaded %d entries, %v", format, count, loaded.Len(), err)
		}
	}
}

func FuzzFromBytes(f *testing.F) {
	for _, format := range formats {
		b := build(format, "ab", "12", "-1", "65536", "", strings.Repeat("x", 64))
		for at := range b.Size() {
			for _, wrong := range []byte{0x00, 0x31, 0x80, 0xf0, 0xfe, 0xff} {
				f.Add(uint8(format), slices.Replace(slices.Clone(b.Bytes()), at, at+1, wrong))
			}
		}
	}
	f.Fuzz(func(t *testing.T, format uint8, data []byte) {
		b, err := block.FromBytes(formats[int(format)%len(formats)], data)
		if err != nil {
			return
		}
		seen := 0
		for at := b.Last(); at != block.None; at = b.Prev(at) {
			if b.Find(b.At(at).AppendTo(nil), 1) == block.None {
				t.Errorf("the entry at %d cannot be found", at)
			}
			seen++
		}
		if seen != b.Len() {
			t.Errorf("walked %d entries of %d", seen, b.Len())
		}
	})
}

func TestEditsWithoutATrailDoNotAllocate(t *testing.T) {
	for _, format := range formats {
		b, text := block.NewSized(format, 64), []byte("field")
		allocations := testing.AllocsPerRun(10, func() {
			b.Append(nil, block.Text(text), block.Int(1))
			b.Replace(nil, b.Next(b.Find(text, 2)), block.Int(1000))
			b.Delete(nil, b.First(), 2)
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", format, allocations)
		}
	}
}

func BenchmarkFindAmong100Fields(bench *testing.B) {
	for _, format := range formats {
		b, missing := block.New(format), []byte("field:xx")
		for i := range 100 {
			b.Append(nil, block.Text(fmt.Appendf(nil, "field:%02d", i)), block.Text([]byte("value")))
		}
		bench.Run(format.String(), func(bench *testing.B) {
			for bench.Loop() {
				b.Find(missing, 2)
			}
		})
	}
}
