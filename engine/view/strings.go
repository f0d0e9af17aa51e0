package view

import "redisim/engine/shape"

// Text is a string. Its rows are bytes.
type Text struct {
	Extent
	Bytes []byte
	// Characters counts them, or is -1 for a string that is too long to count.
	Characters int
	// Cause says why the string has its encoding.
	Cause shape.Cause
	// Shared says that the value is one of Redis's ready-made small integers.
	Shared bool
	// Changed is the run of bytes that was last written in place.
	Changed Window
}

// Bitmap is a string that bit commands have used, or that is not text. Its rows are bytes.
type Bitmap struct {
	Extent
	Bytes []byte
	// Ones counts the bits that are set, or is -1 for a string that is too long to count.
	Ones int64
	// Touched are the bits that the last command read or wrote. They may lie past the end.
	Touched []Bits
}

// Bits is a run of bits that a command read or wrote.
type Bits struct {
	Offset, Len int64
	Written     bool
	// Field says that the bits are one of BITFIELD's integers, which may be Signed, and now holds Value.
	Field, Signed bool
	Value         int64
}

// HyperLogLog is a string that holds one. It is always copied whole.
type HyperLogLog struct {
	Extent
	Dense bool
	// Size measures its bytes against the limit of the sparse form.
	Size shape.Gauge
	// Registers counts the registers of each value, up to the greatest in use.
	Registers []int
	// Raised has a bit for each value to which the last command raised a register.
	Raised   uint64
	Estimate int64
	// Cached says that the header holds the estimate, so that PFCOUNT has nothing to work out.
	Cached bool
}
