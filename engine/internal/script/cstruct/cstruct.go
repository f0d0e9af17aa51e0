// Package cstruct is the Lua library "struct", which packs values as C lays them out on x86-64.
// It imports only sandbox.
package cstruct

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// Library makes the table of functions.
func Library() *lua.LTable {
	return sandbox.Functions{"pack": pack, "unpack": unpack, "size": size}.Table()
}

const maxIntSize = 32

// layout reads a format, one field at a time.
type layout struct {
	l         *lua.LState
	rest      string
	bigEndian bool
	alignment int

	// option and size describe the present field.
	option byte
	size   int
}

func newLayout(l *lua.LState) *layout {
	format, _, _ := strings.Cut(sandbox.String(l, 1), "\x00")
	return &layout{l: l, rest: format, alignment: 1}
}

func (f *layout) number(otherwise int) (n int) {
	start := len(f.rest)
	for ; f.rest != "" && '0' <= f.rest[0] && f.rest[0] <= '9'; f.rest = f.rest[1:] {
		if n = 10*n + int(f.rest[0]-'0'); n > math.MaxInt32 {
			sandbox.Raise(f.l, "integral size overflow")
		}
	}
	if len(f.rest) == start {
		return otherwise
	}
	return n
}

// next goes to the next field, and heeds the options before it.
func (f *layout) next() bool {
	for f.rest != "" {
		sandbox.Spend(f.l, 0)
		switch f.option, f.rest = f.rest[0], f.rest[1:]; f.option {
		case ' ':
		case '<', '>':
			f.bigEndian = f.option == '>'
		case '!':
			if f.alignment = f.number(8); f.alignment == 0 || f.alignment&(f.alignment-1) != 0 {
				sandbox.Raise(f.l, "alignment %d is not a power of 2", f.alignment)
			}
		default:
			f.size = f.measure()
			return true
		}
	}
	return false
}

func (f *layout) measure() int {
	switch f.option {
	case 's':
		return 0
	case 'b', 'B', 'x':
		return 1
	case 'h', 'H':
		return 2
	case 'f':
		return 4
	case 'l', 'L', 'T', 'd':
		return 8
	case 'c':
		return f.number(1)
	case 'i', 'I':
		size := f.number(4)
		if size > maxIntSize {
			sandbox.Raise(f.l, "integral size %d is larger than limit of %d", size, maxIntSize)
		}
		return size
	}
	sandbox.ArgError(f.l, 1, "invalid format option '"+string([]byte{f.option})+"'")
	return 0
}

// padding gives the bytes that come between an offset and the present field.
func (f *layout) padding(offset int) int {
	if f.size == 0 || f.option == 'c' {
		return 0
	}
	unit := min(f.size, f.alignment)
	return (unit - offset&(unit-1)) & (unit - 1)
}

// ordered turns little-endian bytes into the format's order, or back.
func (f *layout) ordered(field []byte) []byte {
	if f.bigEndian {
		slices.Reverse(field)
	}
	return field
}

func size(l *lua.LState) int {
	total := 0
	for f := newLayout(l); f.next(); total += f.padding(total) + f.size {
		if f.option == 's' {
			sandbox.ArgError(l, 1, "option 's' has no fixed size")
		} else if f.option == 'c' && f.size == 0 {
			sandbox.ArgError(l, 1, "option 'c0' has no fixed size")
		}
	}
	return sandbox.Return(l, lua.LNumber(total))
}

func pack(l *lua.LState) int {
	f, arg := newLayout(l), 2
	l.Push(lua.LNil) // so the first missing argument is called nil, as in Redis
	var data []byte
	for f.next() {
		if data = append(data, make([]byte, f.padding(len(data)))...); f.option == 'x' {
			data = append(data, 0)
			continue
		}
		data = sandbox.Append(l, data, f.encode(arg))
		arg++
	}
	return sandbox.Return(l, lua.LString(data))
}

func (f *layout) encode(arg int) string {
	switch f.option {
	case 's':
		return sandbox.String(f.l, arg) + "\x00"
	case 'c':
		text := sandbox.String(f.l, arg)
		if len(text) < f.size {
			sandbox.ArgError(f.l, arg+1, "string too short")
		}
		return text[:cmp.Or(f.size, len(text))]
	}
	var field [maxIntSize]byte
	binary.LittleEndian.PutUint64(field[:], f.bitsOf(sandbox.Number(f.l, arg)))
	return string(f.ordered(field[:f.size]))
}

func (f *layout) bitsOf(n float64) uint64 {
	switch f.option {
	case 'f':
		return uint64(math.Float32bits(float32(n)))
	case 'd':
		return math.Float64bits(n)
	}
	return sandbox.TruncateUnsigned(n)
}

func unpack(l *lua.LState) int {
	f, data, at := newLayout(l), sandbox.String(l, 2), sandbox.Optional(l, 3, sandbox.Int, 1)-1
	if at == -1 {
		sandbox.ArgError(l, 3, "offset must be 1 or greater")
	}
	l.SetTop(0)
	for ; f.next(); at += f.size {
		if at += f.padding(at); f.option == 'c' && f.size == 0 {
			f.size = previousSize(l)
		}
		if at < 0 || f.size < 0 || f.size > len(data)-at {
			sandbox.ArgError(l, 2, "data string too short")
		}
		if l.GetTop() > sandbox.MaxValues {
			sandbox.Raise(l, "stack overflow (too many results)")
		}
		if f.option != 'x' {
			l.Push(f.decode(data[at:]))
		}
	}
	l.Push(lua.LNumber(at + 1))
	return l.GetTop()
}

// previousSize takes the last result back, as the length of a "c0".
func previousSize(l *lua.LState) int {
	n, ok := sandbox.ToNumber(l.Get(-1))
	if !ok {
		sandbox.Raise(l, "format 'c0' needs a previous size")
	}
	l.Pop(1)
	return int(sandbox.Truncate(n))
}

func (f *layout) decode(data string) lua.LValue {
	switch f.option {
	case 's':
		if f.size = strings.IndexByte(data, 0) + 1; f.size == 0 {
			sandbox.Raise(f.l, "unfinished string in data")
		}
		return lua.LString(data[:f.size-1])
	case 'c':
		return lua.LString(data[:f.size])
	}
	var field [maxIntSize]byte
	f.ordered(append(field[:0], data[:f.size]...))
	bits, unused := binary.LittleEndian.Uint64(field[:]), 8*max(8-f.size, 0)
	switch {
	case f.option == 'f':
		return lua.LNumber(math.Float32frombits(uint32(bits)))
	case f.option == 'd':
		return lua.LNumber(math.Float64frombits(bits))
	case f.option < 'a':
		return lua.LNumber(bits)
	}
	return lua.LNumber(int64(bits<<unused) >> unused)
}
