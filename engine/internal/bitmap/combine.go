package bitmap

import "encoding/binary"

// Op is one of BITOP's operations.
type Op uint8

// The operations. "The others" are the sources after the first.
const (
	And   Op = iota
	Or       // in any source
	Xor      // in an odd number of sources
	Not      // not in the only source
	Diff     // in the first and in none of the others
	Diff1    // in any of the others and not in the first
	AndOr    // in the first and in any of the others
	One      // in exactly one source
)

// chunk is as much of a bitmap as is worked on at a time. Its fixed size lets the compiler drop
// the bounds checks, and it stays in the cache while every source passes over it.
type chunk [1024]byte

// Combine fills result from the sources, the shorter of which go on with zeros. None may overlap it.
// Not takes one source, and Diff, Diff1 and AndOr at least two.
func Combine(op Op, result []byte, sources [][]byte) {
	var last, twice, padded chunk
	for at := 0; at < len(result); at += len(last) {
		sum := &last
		if at+len(last) <= len(result) {
			sum = (*chunk)(result[at:])
		}
		copy(sum[:], chunkAt(sources[len(sources)-1], at, &padded)[:])
		if op == One {
			twice = chunk{}
		}
		for i := len(sources) - 2; i > 0; i-- {
			sum.gather(op, chunkAt(sources[i], at, &padded), &twice)
		}
		if op == Not {
			sum.invert()
		} else if len(sources) > 1 {
			sum.finish(op, chunkAt(sources[0], at, &padded), &twice)
		}
	}
	copy(result[len(result)/len(last)*len(last):], last[:])
}

func chunkAt(source []byte, at int, padded *chunk) *chunk {
	rest := source[min(at, len(source)):]
	if len(rest) >= len(padded) {
		return (*chunk)(rest)
	}
	clear(padded[copy(padded[:], rest):])
	return padded
}

// gather takes in one of the others. For One, twice collects the bits seen more than once.
func (c *chunk) gather(op Op, source, twice *chunk) {
	switch op {
	case And:
		c.apply(source, func(a, b uint64) uint64 { return a & b })
	case Xor:
		c.apply(source, func(a, b uint64) uint64 { return a ^ b })
	case One:
		both := *c
		both.gather(And, source, nil)
		twice.gather(Or, &both, nil)
		fallthrough
	default:
		c.apply(source, func(a, b uint64) uint64 { return a | b })
	}
}

// finish takes in the first source.
func (c *chunk) finish(op Op, first, twice *chunk) {
	switch op {
	case Diff:
		c.invert()
		fallthrough
	case AndOr:
		c.gather(And, first, nil)
	case Diff1:
		c.remove(first)
	case One:
		c.gather(One, first, twice)
		c.remove(twice)
	default:
		c.gather(op, first, nil)
	}
}

func (c *chunk) invert()            { c.apply(c, func(a, _ uint64) uint64 { return ^a }) }
func (c *chunk) remove(bits *chunk) { c.apply(bits, func(a, b uint64) uint64 { return a &^ b }) }

func (c *chunk) apply(other *chunk, op func(a, b uint64) uint64) {
	words := binary.LittleEndian
	for at := 0; at <= len(c)-8; at += 8 {
		words.PutUint64(c[at:], op(words.Uint64(c[at:]), words.Uint64(other[at:])))
	}
}
