package types

import (
	"redisim/engine/internal/bitmap"
	"redisim/engine/internal/hll"
	"redisim/engine/internal/undo"
)

// tally is the result of the last count of a long string: its ones, or else its registers.
// SETBIT, BITFIELD and PFADD keep it up to date, so that a count after each need not read the
// whole string again. Any other edit drops it. Nothing but speed depends on it.
type tally struct {
	ones      int64
	registers *hll.Histogram
}

// talliedBytes is the length from which a string is worth the memory of a tally.
const talliedBytes = 256

func (s *RawString) dropTally() {
	if s.tally != nil {
		undo.Set(s.env.Trail, &s.tally, nil)
	}
}

func (s *RawString) talliesOnes() bool { return s.tally != nil && s.tally.registers == nil }

func (s *RawString) talliesRegisters() bool { return s.tally != nil && s.tally.registers != nil }

// Ones counts the bits that are 1 in a string that is not empty.
func (s *RawString) Ones() int64 {
	if s.talliesOnes() {
		return s.tally.ones
	}
	ones := bitmap.Count(s.bytes, 0, 8*int64(len(s.bytes))-1)
	if len(s.bytes) >= talliedBytes {
		undo.Set(s.env.Trail, &s.tally, &tally{ones: ones})
	}
	return ones
}

// SetField overwrites bits that lie inside the string.
func (s *RawString) SetField(field bitmap.Field, value int64) {
	if s.talliesOnes() {
		undo.Set(s.env.Trail, &s.tally.ones, s.tally.ones+field.Ones(value)-field.Ones(field.Get(s.bytes)))
	} else {
		s.dropTally()
	}
	field.Set(s.env.Trail, s.bytes, value)
}

// tallyRaise is told of a value that has been offered to a register.
func (h *HyperLogLog) tallyRaise(was, value byte) {
	if !h.talliesRegisters() {
		h.dropTally()
	} else if t, counts := h.env.Trail, h.tally.registers; was < value {
		undo.Set(t, &counts[was], counts[was]-1)
		undo.Set(t, &counts[value], counts[value]+1)
	}
}

func (h *HyperLogLog) estimate() (int64, error) {
	if h.talliesRegisters() {
		return h.tally.registers.Estimate(), nil
	}
	h.dropTally()
	histogram, err := hll.HistogramOf(h.bytes)
	if err != nil {
		return 0, err
	}
	if len(h.bytes) >= talliedBytes {
		kept := histogram
		undo.Set(h.env.Trail, &h.tally, &tally{registers: &kept})
	}
	return histogram.Estimate(), nil
}
