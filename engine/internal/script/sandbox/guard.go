package sandbox

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// MaxMemory bounds the bytes by which the program may grow during one script.
const MaxMemory = 512 << 20

const (
	// stepsBetweenLooks is how many instructions pass between two looks at the clock.
	stepsBetweenLooks = 64
	// bytesPerStep is how much work on a string counts as one instruction.
	bytesPerStep = 64
	// largeValue is the size from which a single instruction, such as a comparison, can be slow.
	largeValue = 1 << 20
	// checkEvery is how often the supervisor is asked and the memory measured.
	checkEvery = time.Millisecond
)

// guard ends a script that takes too long or too much. No pcall can catch that.
type guard struct {
	supervisor Supervisor
	began      time.Time
	checked    time.Duration
	steps      int
	stride     int
	// baseline is the memory in use at the first check. A short script never measures it.
	baseline int
	stopped  error
}

// Supervisor decides whether a script may go on.
type Supervisor interface {
	// Poll is called about every millisecond. An error ends the script.
	Poll(elapsed time.Duration) error
}

// Begin starts the count for a new script.
func (g *guard) Begin(supervisor Supervisor) {
	*g = guard{supervisor: supervisor, began: time.Now(), steps: stepsBetweenLooks, stride: stepsBetweenLooks}
}

// Spend accounts for one step that is about to read or allocate so many bytes.
func (g *guard) Spend(bytes int) {
	if g.steps -= 1 + bytes/bytesPerStep; g.steps < 0 {
		g.look(bytes)
	}
}

// Look checks the limits now, after work of unknown cost.
func (g *guard) Look() { g.look(0) }

func (g *guard) look(wanted int) {
	if wanted >= largeValue {
		g.stride = 2
	}
	g.steps = g.stride
	if elapsed := time.Since(g.began); g.stopped == nil && (elapsed-g.checked >= checkEvery || wanted >= largeValue) {
		if g.stopped = g.supervisor.Poll(elapsed); g.stopped == nil && !g.fits(wanted) {
			g.stopped = fmt.Errorf("redisim limits the memory of a script to %d MB", MaxMemory>>20)
		}
		g.checked = time.Since(g.began)
	}
	if g.stopped != nil {
		g.steps = 0
		Throw(lua.LString(g.stopped.Error()))
	}
}

func (g *guard) fits(wanted int) bool {
	used := MemoryInUse()
	if g.baseline == 0 {
		g.baseline = used
	}
	if wanted > MaxMemory {
		return false
	}
	if used-g.baseline+wanted <= MaxMemory {
		return true
	}
	runtime.GC()
	// Without some room to spare, a script just under the limit would collect at every check.
	return MemoryInUse()-g.baseline+wanted <= MaxMemory*7/8
}

// MemoryInUse measures the heap and the stacks of the whole program.
func MemoryInUse() int {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64() + samples[1].Value.Uint64())
}

// Spend accounts for one step of a library function that reads or allocates so many bytes.
func Spend(l *lua.LState, bytes int) { Of(l).Spend(bytes) }

// Append is append for a text that a script can make grow without end.
func Append(l *lua.LState, text []byte, more string) []byte {
	if size := len(text) + len(more); size > cap(text) {
		Spend(l, size+size/4)
	}
	return append(text, more...)
}

// hook is the context of a stack. gopher-lua has no hooks, but asks Done before each instruction.
type hook struct {
	vm *VM
	// fresh is the stack until its first instruction.
	fresh *lua.LState
}

var _ context.Context = (*hook)(nil)

func (h *hook) Done() <-chan struct{} {
	if h.fresh != nil {
		h.fresh.Panic, h.fresh = rethrow, nil // the first resume of a coroutine replaces Panic
	}
	h.vm.Spend(0)
	return nil
}

func (*hook) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*hook) Err() error                  { return nil }
func (*hook) Value(any) any               { return nil }
