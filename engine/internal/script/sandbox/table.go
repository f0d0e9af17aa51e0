package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// ReadOnlyMessage is the error for a change to a read-only table.
const ReadOnlyMessage = "Attempt to modify a readonly table"

// Functions are the members of a library.
type Functions map[string]lua.LGFunction

// NewTable makes an empty table.
func NewTable() *lua.LTable { return NewTableFor(0, 0) }

// NewTableFor makes a table with room for so many elements and named fields. Without a size,
// gopher-lua makes room for 32 of either at the first one.
func NewTableFor(elements, fields int) *lua.LTable {
	return (*lua.LState)(nil).CreateTable(elements, fields)
}

// Record makes a table with one field.
func Record(name string, value lua.LValue) *lua.LTable {
	table := NewTableFor(0, 1)
	table.RawSetString(name, value)
	return table
}

// Table makes a table of the functions.
func (f Functions) Table() *lua.LTable {
	table := NewTableFor(0, len(f))
	f.AddTo(table)
	return table
}

// AddTo puts the functions into a table, in an order that is the same in every run.
func (f Functions) AddTo(table *lua.LTable) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		table.RawSetString(name, Function(f[name]))
	}
}

// ReadOnly gives a table through which scripts can read contents and cannot change them.
func (vm *VM) ReadOnly(contents *lua.LTable) *lua.LTable {
	front := NewTable()
	front.Metatable = NewTableFor(0, 2)
	vm.OnWrite(front, func(l *lua.LState) int {
		Raise(l, ReadOnlyMessage)
		return 0
	})
	vm.Show(front, contents)
	return front
}

// OnWrite replaces the function that refuses a change to a read-only table.
func (vm *VM) OnWrite(front *lua.LTable, refuse lua.LGFunction) {
	front.Metatable.(*lua.LTable).RawSetString("__newindex", Function(refuse))
}

// Show gives a read-only table other contents.
func (vm *VM) Show(front, contents *lua.LTable) {
	front.Metatable.(*lua.LTable).RawSetString("__index", contents)
	vm.contents[front] = contents
}

// Contents gives the table that holds a table's fields: itself, unless it is read-only.
func (vm *VM) Contents(table *lua.LTable) *lua.LTable {
	if _, has := table.Metatable.(*lua.LTable); has {
		if contents := vm.contents[table]; contents != nil {
			return contents
		}
	}
	return table
}

// Metatable gives a value's metatable as scripts see it, or nil.
func (vm *VM) Metatable(value lua.LValue) lua.LValue {
	var meta lua.LValue
	switch value := value.(type) {
	case lua.LString:
		meta = vm.stringMeta
	case *lua.LTable:
		meta = vm.Contents(value).Metatable
	}
	if _, has := meta.(*lua.LTable); !has {
		return lua.LNil
	}
	return meta
}

// Metafield gives a field of a value's metatable, or nil.
func (vm *VM) Metafield(value lua.LValue, name string) lua.LValue {
	if meta, has := vm.Metatable(value).(*lua.LTable); has {
		return vm.Contents(meta).RawGetString(name)
	}
	return lua.LNil
}

// At gives table[index], without metamethods.
func At(table *lua.LTable, index int) lua.LValue {
	if 0 < index && index < arrayLimit {
		return table.RawGetInt(index)
	}
	return table.RawGetH(lua.LNumber(index))
}

// Length gives #table. With holes Lua allows any border, and mostly finds the one beyond a
// single hole. gopher-lua's own Len gives the greatest index, and may take linear time.
func Length(table *lua.LTable) (length int) {
	for {
		step := 1
		for ; step < 1<<32 && At(table, length+step) != lua.LNil; step *= 2 {
			length += step
		}
		for step /= 2; step > 0; step /= 2 {
			if At(table, length+step) != lua.LNil {
				length += step
			}
		}
		if length == 0 || At(table, length+2) == lua.LNil {
			return length
		}
		length += 2
	}
}
