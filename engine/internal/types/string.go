package types

import (
	"encoding/binary"
	"slices"
	"strconv"

	"redisim/engine/internal/jemalloc"
	"redisim/engine/internal/num"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// ShortString is an int or an embstr. It is only a view: the bytes live in the same allocation
// as the key, and a change replaces them.
type ShortString struct {
	attached
	keyLen int
	// Packed is the encoding in one byte, then eight bytes of an integer or the text.
	Packed []byte
}

// Unpack views the bytes that are stored with a key.
func Unpack(env *Env, key, packed []byte) ShortString {
	return ShortString{attached{env}, len(key), packed}
}

// PackInt appends the packed form of an int to dst.
func PackInt(dst []byte, n int64) []byte {
	return binary.LittleEndian.AppendUint64(append(dst, byte(shape.Int)), uint64(n))
}

// PackString chooses the encoding of a string that replaces a key's value. It appends an int or
// an embstr to dst, or else makes a raw string.
func PackString(env *Env, dst, key, text []byte) (packed []byte, raw *RawString) {
	if n, ok := num.ParseInt(text); ok {
		return PackInt(dst, n), nil
	}
	return PackText(env, dst, key, text)
}

// PackText is PackString for a command that never makes an int.
func PackText(env *Env, dst, key, text []byte) (packed []byte, raw *RawString) {
	gauge := embstrGauge(env, len(key), len(text))
	if !gauge.Over() {
		return append(append(dst, byte(shape.Embstr)), text...), nil
	}
	raw = &RawString{attached: attached{env}, bytes: slices.Clone(text)}
	env.explain(raw, shape.Cause{Reason: shape.OverLimit, Gauge: gauge})
	return dst, raw
}

func embstrGauge(env *Env, keyLen, length int) shape.Gauge {
	gauge := shape.Gauge{Measure: shape.ValueBytes, Now: length, Max: version.EmbstrLimit.In(env.Version)}
	if env.Version.Has(version.EmbstrCountsKey) {
		gauge.Measure, gauge.Now = shape.KeyAndValueBytes, keyLen+length
	}
	return gauge
}

// Type implements Value.
func (s *ShortString) Type() shape.Type { return shape.String }

// Encoding implements Value.
func (s *ShortString) Encoding() shape.Encoding { return shape.Encoding(s.Packed[0]) }

// Int gives the number that the string spells.
func (s *ShortString) Int() (int64, bool) {
	if s.Encoding() == shape.Int {
		return int64(binary.LittleEndian.Uint64(s.Packed[1:])), true
	}
	return num.ParseInt(s.Packed[1:])
}

// Text gives the string's bytes; those of an int are printed into digits.
func (s *ShortString) Text(digits []byte) []byte {
	if s.Encoding() != shape.Int {
		return s.Packed[1:]
	}
	n, _ := s.Int()
	return strconv.AppendInt(digits[:0], n, 10)
}

// Len implements Value.
func (s *ShortString) Len() int {
	var digits [num.MaxIntDigits]byte
	return len(s.Text(digits[:]))
}

// Memory implements Value.
func (s *ShortString) Memory() int {
	const bareHeader = 2
	switch v, length := s.env.Version, len(s.Packed)-1; {
	case s.Encoding() == shape.Int:
		return objectBytes
	case v.Has(version.BareEmbstr):
		return objectBytes + bareHeader + length
	case v.Has(version.EmbeddedKeys):
		return objectBytes + bufferBytes(length) // which is rounded up together with the key
	default:
		return jemalloc.Round(objectBytes + bufferBytes(length))
	}
}

// Gauges implements Value.
func (s *ShortString) Gauges() []shape.Gauge {
	return []shape.Gauge{embstrGauge(s.env, s.keyLen, s.Len())}
}

// Clone implements Value.
func (s *ShortString) Clone() Value {
	return &ShortString{s.attached, s.keyLen, slices.Clone(s.Packed)}
}

// Cause says why the string has its encoding.
func (s *ShortString) Cause() shape.Cause {
	if s.Encoding() == shape.Int {
		return shape.Cause{Reason: shape.IsInteger}
	}
	if _, spellsInteger := s.Int(); spellsInteger {
		return shape.Cause{Reason: shape.FloatText}
	}
	return shape.Cause{Reason: shape.UnderLimit, Gauge: embstrGauge(s.env, s.keyLen, s.Len())}
}

// Shared reports whether real Redis would point at one of its ready-made small integers.
func (s *ShortString) Shared() bool {
	const sharedIntegers = 10_000
	n, _ := s.Int()
	return s.Encoding() == shape.Int && 0 <= n && n < sharedIntegers && s.env.Version.Has(version.SharedIntegers)
}

// RawString is a string in a buffer of its own, which commands can edit in place.
type RawString struct {
	attached
	bytes []byte
	// reserved is the length that real Redis's buffer would have room for, once it has grown.
	reserved int
	tally    *tally
}

// EditableString copies text into a raw string for a command that is about to edit it.
func EditableString(env *Env, text []byte) *RawString {
	raw := &RawString{attached: attached{env}, bytes: slices.Clone(text)}
	env.explain(raw, shape.Cause{Reason: shape.EditedInPlace})
	return raw
}

// offersBuffer reports whether a value of some length may take the buffer: it fits without much
// waste, and nothing can want the old bytes back.
func (s *RawString) offersBuffer(length int) bool {
	return length <= cap(s.bytes) && cap(s.bytes) <= 2*length && s.env.Trail == nil && !s.env.Observed
}

// Reuse turns the string into the one that PackString would make, if that is raw, about as long,
// and nothing needs the old one. A script that overwrites long strings then leaves no garbage.
func (s *RawString) Reuse(key, text []byte) bool {
	gauge := embstrGauge(s.env, len(key), len(text))
	if !s.offersBuffer(len(text)) || !gauge.Over() || len(text) <= num.MaxIntDigits {
		return false
	}
	*s = RawString{attached: s.attached, bytes: append(s.bytes[:0], text...)}
	s.env.explain(s, shape.Cause{Reason: shape.OverLimit, Gauge: gauge})
	return true
}

// StringToFill makes a raw string for a command that is about to overwrite all of it. It takes
// the buffer of the value that it will replace, if it may.
func StringToFill(env *Env, length int, replaced Value) *RawString {
	raw := EditableString(env, nil)
	if old, ok := replaced.(*RawString); ok && old.offersBuffer(length) {
		raw.bytes = old.bytes[:length]
	} else {
		raw.bytes = make([]byte, length)
	}
	return raw
}

// Type implements Value.
func (s *RawString) Type() shape.Type { return shape.String }

// Encoding implements Value.
func (s *RawString) Encoding() shape.Encoding { return shape.Raw }

// Len implements Value.
func (s *RawString) Len() int { return len(s.bytes) }

// Memory implements Value.
func (s *RawString) Memory() int {
	if s.reserved > 0 {
		return objectBytes + jemalloc.Round(bufferBytes(max(len(s.bytes), s.reserved)))
	}
	return objectBytes + s.env.textMemory(len(s.bytes))
}

// Gauges implements Value.
func (s *RawString) Gauges() []shape.Gauge { return []shape.Gauge{embstrGauge(s.env, 0, len(s.bytes))} }

// Clone implements Value.
func (s *RawString) Clone() Value {
	return &RawString{attached: s.attached, bytes: slices.Clone(s.bytes)}
}

// Cause says why the string is raw under a key: it is too long for an embstr, or else it has been edited.
func (s *RawString) Cause(key []byte) shape.Cause {
	_, isInt := num.ParseInt(s.bytes)
	if gauge := embstrGauge(s.env, len(key), len(s.bytes)); gauge.Over() && !isInt {
		return shape.Cause{Reason: shape.OverLimit, Gauge: gauge}
	}
	return shape.Cause{Reason: shape.EditedInPlace}
}

// Bytes gives the string for reading.
func (s *RawString) Bytes() []byte { return s.bytes }

// Edit gives length bytes at an offset for writing, after padding the string with zeros to reach them.
func (s *RawString) Edit(offset, length int) []byte {
	if length > 0 || s.talliesRegisters() { // zeros alone add no ones
		s.dropTally()
	}
	if offset+length > len(s.bytes) {
		s.pad(offset + length)
	}
	window := s.bytes[offset : offset+length]
	undo.SaveElements(s.env.Trail, window)
	s.env.wroteRun(s, offset, length)
	return window
}

// pad lengthens the string with zeros. A new buffer is left untouched, so that a huge offset
// costs neither time nor real memory until the bytes before it are used.
func (s *RawString) pad(length int) {
	s.reserve(length)
	old := s.bytes
	if length <= cap(old) {
		clear(old[len(old):length])
		undo.Set(s.env.Trail, &s.bytes, old[:length])
		return
	}
	undo.Set(s.env.Trail, &s.bytes, make([]byte, length, max(length, len(old)+len(old)/2)))
	copy(s.bytes, old)
}

// capacity gives the length to which real Redis's buffer could grow where it is.
func (s *RawString) capacity() int {
	switch {
	case s.reserved > 0:
		return s.reserved
	case len(s.bytes) < shortText:
		return len(s.bytes)
	default:
		return usable(len(s.bytes))
	}
}

// reserve follows Redis, which doubles a buffer that has to grow, but adds no more than 1 MB.
func (s *RawString) reserve(length int) {
	const maxSlack = 1 << 20
	if len(s.bytes) > 0 && length > s.capacity() {
		undo.Set(s.env.Trail, &s.reserved, usable(length+min(length, maxSlack)))
	}
}
