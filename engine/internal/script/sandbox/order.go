package sandbox

import (
	"math"
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Keys lists a table's keys. Lua promises no order, but Lua 5.1's is the same in every run and
// shows in replies such as cjson.encode's. So string keys come as its hash table would hold them
// had none been removed. They follow the other keys, which come as gopher-lua has them.
func Keys(l *lua.LState, table *lua.LTable) (keys []lua.LValue) {
	var model hashModel
	if size, sized := table.Metatable.(lua.LNumber); sized {
		model.resize(int(size))
	}
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		Spend(l, 0)
		if name, isString := key.(lua.LString); isString {
			model.insert(slot{key: key, hash: hashOf(string(name))})
		} else {
			keys = append(keys, key)
		}
	}
	for _, s := range model.slots {
		if s.key != nil {
			keys = append(keys, s.key)
		}
	}
	return keys
}

// noteSize remembers how many named fields a constructor had, since Lua makes room for them at
// once. The number stands in for the missing metatable: gopher-lua heeds only a table there.
func noteSize(l *lua.LState) int {
	table := l.Get(1).(*lua.LTable)
	table.Metatable = l.Get(2)
	return Return(l, table)
}

func hashOf(text string) uint32 {
	hash := uint32(len(text) & math.MaxUint32)
	for i := len(text) - 1; i >= 0; i-- {
		hash ^= hash<<5 + hash>>2 + uint32(text[i])
	}
	return hash
}

type slot struct {
	key  lua.LValue
	hash uint32
}

// hashModel places keys as Lua 5.1 does. A key has a home slot. When that is taken, the key
// there keeps it if it is at home too, and the loser goes to the highest free slot.
type hashModel struct {
	slots []slot
	// free is above every slot that may still be free.
	free int
}

func (m *hashModel) resize(keys int) {
	old := m.slots
	m.slots = make([]slot, 1<<bits.Len(uint(keys-1)))
	m.free = len(m.slots)
	for _, s := range slices.Backward(old) {
		m.insert(s)
	}
}

func (m *hashModel) insert(s slot) {
	for m.free > 0 && m.slots[m.free-1].key != nil {
		m.free--
	}
	if m.free == 0 {
		m.resize(len(m.slots) + 1)
		m.insert(s)
		return
	}
	mask := uint32(len(m.slots) - 1)
	home := &m.slots[s.hash&mask]
	if home.key == nil || home.hash&mask != s.hash&mask {
		s, *home = *home, s
	}
	if s.key != nil {
		m.slots[m.free-1] = s
	}
}

// LastIndex gives the greatest of some keys, if they are all whole numbers from 1 on.
func LastIndex(keys []lua.LValue) (last int, ok bool) {
	for _, key := range keys {
		n, isNumber := key.(lua.LNumber)
		if !isNumber || n < 1 || n > math.MaxInt32 || float64(n) != math.Floor(float64(n)) {
			return 0, false
		}
		last = max(last, int(n))
	}
	return last, true
}
