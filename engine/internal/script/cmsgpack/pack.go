// Package cmsgpack is the Lua library of that name: MessagePack as Redis has it, without the
// binary and extension types. It imports only sandbox.
package cmsgpack

import (
	"encoding/binary"
	"math"

	lua "github.com/yuin/gopher-lua"

	"redisim/engine/internal/script/sandbox"
)

// Library makes the table of functions.
func Library() *lua.LTable {
	table := sandbox.Functions{"pack": pack, "unpack": unpackAll, "unpack_one": unpackOne, "unpack_limit": unpackLimit}.Table()
	table.RawSetString("_NAME", lua.LString("cmsgpack"))
	table.RawSetString("_VERSION", lua.LString("lua-cmsgpack 0.4.0"))
	return table
}

// The first bytes of MessagePack's formats. Those of one type with ever wider fields are consecutive.
const (
	shortMap    = 0x80
	shortArray  = 0x90
	shortString = 0xa0
	null        = 0xc0
	no          = 0xc2
	yes         = 0xc3
	single      = 0xca
	double      = 0xcb
	unsigned8   = 0xcc
	signed8     = 0xd0
	string8     = 0xd9
	array16     = 0xdc
	map16       = 0xde
	negative    = 0xe0
)

// maxPackDepth is where a table, such as one that holds itself, becomes nil.
const maxPackDepth = 16

type packer struct {
	l    *lua.LState
	data []byte
}

func pack(l *lua.LState) int {
	if l.GetTop() == 0 {
		sandbox.ArgError(l, 0, "MessagePack pack needs input.")
	}
	p := packer{l: l}
	for _, value := range sandbox.Args(l, 1) {
		p.value(value, 0)
	}
	return sandbox.Return(l, lua.LString(p.data))
}

func (p *packer) value(value lua.LValue, depth int) {
	sandbox.Spend(p.l, 0)
	switch value := value.(type) {
	case lua.LString:
		p.header(len(value), shortString, 32, string8, 1)
		p.data = sandbox.Append(p.l, p.data, string(value))
	case lua.LNumber:
		p.number(float64(value))
	case *lua.LTable:
		p.table(sandbox.Of(p.l).Contents(value), depth)
	case lua.LBool:
		if p.data = append(p.data, no); value {
			p.data[len(p.data)-1] = yes
		}
	default:
		p.data = append(p.data, null)
	}
}

// field writes a first byte, and the last bytes of a big-endian number.
func (p *packer) field(first byte, bits uint64, width int) {
	var room [8]byte
	binary.BigEndian.PutUint64(room[:], bits)
	p.data = append(append(p.data, first), room[8-width:]...)
}

// narrowest writes bits in the first format that has room for magnitude, from the one given on.
func (p *packer) narrowest(first byte, width int, bits, magnitude uint64) {
	for width < 8 && magnitude>>(8*width) != 0 {
		first, width = first+1, 2*width
	}
	p.field(first, bits, width)
}

func (p *packer) header(length int, short byte, shortLimit int, first byte, width int) {
	if length < shortLimit {
		p.data = append(p.data, short|byte(length))
	} else {
		p.narrowest(first, width, uint64(length), uint64(length))
	}
}

func (p *packer) number(n float64) {
	switch whole := sandbox.Truncate(n); {
	case float64(whole) != n && float64(float32(n)) == n:
		p.field(single, uint64(math.Float32bits(float32(n))), 4)
	case float64(whole) != n:
		p.field(double, math.Float64bits(n), 8)
	case -32 <= whole && whole < 128:
		p.data = append(p.data, byte(whole))
	case whole > 0:
		p.narrowest(unsigned8, 1, uint64(whole), uint64(whole))
	default:
		p.narrowest(signed8, 1, uint64(whole), uint64(^whole)<<1)
	}
}

func (p *packer) table(table *lua.LTable, depth int) {
	if depth == maxPackDepth {
		p.data = append(p.data, null)
		return
	}
	keys := sandbox.Keys(p.l, table)
	if last, ok := sandbox.LastIndex(keys); ok && last == len(keys) {
		p.header(last, shortArray, 16, array16, 2)
		for i := range last {
			p.value(sandbox.At(table, i+1), depth+1)
		}
		return
	}
	p.header(len(keys), shortMap, 16, map16, 2)
	for _, key := range keys {
		p.value(key, depth+1)
		p.value(table.RawGet(key), depth+1)
	}
}
