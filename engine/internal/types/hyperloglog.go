package types

import (
	"errors"

	"redisim/engine/internal/hll"
	"redisim/engine/internal/undo"
	"redisim/engine/shape"
	"redisim/engine/version"
)

// HyperLogLog is a view, for the length of one command, of a raw string with a valid header.
type HyperLogLog struct {
	*RawString
	// Promotion says why it has gone from sparse to dense, if it has.
	Promotion shape.Cause
}

// Add offers an element, and reports whether a register changed.
func (h *HyperLogLog) Add(element []byte) (changed bool, err error) {
	return h.raise(hll.Place(element))
}

func (h *HyperLogLog) raise(index int, value byte) (bool, error) {
	env := h.env
	if !hll.Dense(h.bytes) {
		h.reserveSparse()
	}
	was, err := hll.Raise(env.Trail, &h.bytes, index, value, env.Limits[shape.SparseBytes])
	if err == nil {
		if was < value && env.Observed {
			env.editsIn(h.RawString).registers |= 1 << value
		}
		h.tallyRaise(was, value)
		return was < value, nil
	}
	outgrown, ok := errors.AsType[hll.Outgrown](err)
	if !ok {
		return false, err
	}
	cause := shape.Cause{Reason: shape.OverLimit, Gauge: env.gauge(shape.BlockBytes, shape.SparseBytes, outgrown.Bytes)}
	if outgrown.Value > 0 {
		cause.Gauge = shape.Gauge{Measure: shape.Register, Now: int(outgrown.Value), Max: hll.MaxSparseValue}
	}
	if err := h.promote(cause); err != nil {
		return false, err
	}
	return h.raise(index, value)
}

// reserveSparse follows Redis, which makes room for the most that one register can add.
func (h *HyperLogLog) reserveSparse() {
	const mostAdded, mostSlack = 3, 300
	v, needed, limit := h.env.Version, len(h.bytes)+mostAdded, h.env.Limits[shape.SparseBytes]
	if !v.Has(version.SparseStep) {
		h.reserve(needed)
	} else if room := h.capacity(); room < needed && room < limit {
		if room = min(needed+min(needed, mostSlack), limit); !v.Has(version.SparseStepIsExact) {
			room = usable(room)
		}
		undo.Set(h.env.Trail, &h.reserved, room)
	}
}

func (h *HyperLogLog) promote(cause shape.Cause) error {
	h.dropTally()
	err := hll.MakeDense(h.env.Trail, &h.bytes)
	if err == nil {
		undo.Set(h.env.Trail, &h.reserved, 0)
		h.Promotion = cause
	}
	return err
}

// Assign raises the registers to those of a union that includes them. It turns dense if a source was.
func (h *HyperLogLog) Assign(union *hll.Registers, fromDense bool) (err error) {
	h.MarkStale()
	if fromDense && !hll.Dense(h.bytes) {
		err = h.promote(shape.Cause{Reason: shape.MergedDense})
	}
	for index, value := range union.Raised {
		if err != nil || hll.Dense(h.bytes) {
			break
		}
		_, err = h.raise(index, value)
	}
	if hll.Dense(h.bytes) {
		union.Pack(h.env.Trail, h.bytes)
	}
	return err
}

// MarkStale makes the next Count work its answer out.
func (h *HyperLogLog) MarkStale() {
	h.dropTally()
	hll.MarkStale(h.env.Trail, h.bytes)
}

// Count estimates the number of distinct elements, and reports whether it had to refresh the
// count in the header.
func (h *HyperLogLog) Count() (count int64, refreshed bool, err error) {
	if count, fresh := hll.Cached(h.bytes); fresh {
		return count, false, nil
	}
	if count, err = h.estimate(); err != nil {
		return 0, false, err
	}
	hll.Cache(h.env.Trail, h.bytes, count)
	return count, true, nil
}
