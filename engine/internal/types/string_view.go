package types

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"redisim/engine/internal/bitmap"
	"redisim/engine/internal/hll"
	"redisim/engine/shape"
	"redisim/engine/view"
)

// maxCounted is the length up to which a string's characters or bits are counted.
const maxCounted = 64 << 10

// Inspect implements Value.
func (s *ShortString) Inspect(look *Look) view.Structure {
	return s.env.inspectString(s.Text(nil), look, view.Text{Cause: s.Cause(), Shared: s.Shared()})
}

// Inspect implements Value. Its Cause knows nothing of the key, whose length counts from Redis 8.8.
func (s *RawString) Inspect(look *Look) view.Structure {
	return s.env.inspectString(s.bytes, look, view.Text{Cause: shape.Cause{Reason: shape.EditedInPlace}})
}

// inspectString picks the view: Redis does not know what a string is used for, but its bytes tell.
func (env *Env) inspectString(data []byte, look *Look, text view.Text) view.Structure {
	if hll.Valid(data) && len(data) <= maxCounted && len(look.Bits) == 0 {
		if histogram, err := hll.HistogramOf(data); err == nil {
			return env.inspectHyperLogLog(data, &histogram, look)
		}
	}
	first, end := look.Within(len(data))
	window := slices.Clone(data[first:end])
	if look.AsBits || text.Cause.Reason == shape.EditedInPlace && look.Edits.run.Count == 0 && isBinary(data) {
		return inspectBitmap(data, window, look)
	}
	text.Rows, text.Focus = len(data), look.Edits.run.First
	text.Bytes, text.Changed, text.Characters = window, look.Edits.run, -1
	if len(data) <= maxCounted {
		text.Characters = utf8.RuneCount(data)
	}
	return &text
}

// isBinary reports whether a string starts with something other than text.
func isBinary(data []byte) bool {
	const sample = 32
	start := bytes.Runes(data[:min(len(data), sample*utf8.UTFMax)])
	return slices.ContainsFunc(start[:min(len(start), sample)], func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
	})
}

func inspectBitmap(data, window []byte, look *Look) *view.Bitmap {
	seen := &view.Bitmap{Extent: view.Extent{Rows: len(data)}, Bytes: window, Touched: slices.Clone(look.Bits)}
	if len(data) > maxCounted {
		seen.Ones = -1
	} else if len(data) > 0 {
		seen.Ones = bitmap.Count(data, 0, 8*int64(len(data))-1)
	}
	if run := look.Edits.run; len(seen.Touched) == 0 && run.Count > 0 {
		seen.Touched = []view.Bits{{Offset: 8 * int64(run.First), Len: 8 * int64(run.Count), Written: true}}
	}
	for i, bits := range seen.Touched {
		if seen.Focus = int(bits.Offset / 8); bits.Field || bits.Len == 1 {
			seen.Touched[i].Value = bitmap.Field{Offset: bits.Offset, Width: int(bits.Len), Signed: bits.Signed}.Get(data)
		}
	}
	return seen
}

func (env *Env) inspectHyperLogLog(data []byte, histogram *hll.Histogram, look *Look) *view.HyperLogLog {
	values := len(histogram)
	for histogram[values-1] == 0 {
		values--
	}
	seen := &view.HyperLogLog{
		Dense: hll.Dense(data), Size: env.gauge(shape.BlockBytes, shape.SparseBytes, len(data)),
		Registers: histogram[:values], Raised: look.Edits.registers,
	}
	if seen.Estimate, seen.Cached = hll.Cached(data); !seen.Cached {
		seen.Estimate = histogram.Estimate()
	}
	return seen
}
