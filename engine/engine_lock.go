package engine

import (
	"runtime"
	"sync"
)

// lock guards an engine. A script that runs for long holds it throughout, yet outside clients
// must be able to hear BUSY and to kill the script, so the script lends the lock to them alone.
type lock struct {
	mutex sync.Mutex
	// whileBusy is nil unless a server has the engine, and so every caller holds the lock.
	whileBusy func()
	// busy is the error for most commands while the lock is lent; returned is signalled afterwards.
	busy     error
	returned sync.Cond
}

// Lock waits until nobody else uses the engine.
func (l *lock) Lock() {
	l.mutex.Lock()
	for l.busy != nil {
		l.returned.Wait()
	}
}

// LockEvenIfBusy is Lock for outside clients, which may also get it in the middle of a slow script.
// Its holder may connect clients, close them and give them commands, and nothing else.
func (l *lock) LockEvenIfBusy() { l.mutex.Lock() }

// Unlock ends Lock or LockEvenIfBusy.
func (l *lock) Unlock() { l.mutex.Unlock() }

// yield lets outside clients in for a moment. Time stands still for them, and their commands get
// the busy error unless they have the flag AllowBusy.
func (e *Engine) yield(busy error) {
	if e.whileBusy == nil {
		return
	}
	e.busy = busy
	e.mutex.Unlock()
	e.whileBusy()
	runtime.Gosched()
	e.mutex.Lock()
	e.busy = nil
	e.returned.Broadcast()
}
