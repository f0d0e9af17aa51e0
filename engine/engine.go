package engine

import (
	"cmp"
	"math/rand/v2"
	"time"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/types"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

// Databases is the number of keyspaces that SELECT chooses from.
const Databases = 16

// Options configure an Engine. The zero Options give Redis 6.2 on the real clock, with a fresh seed.
type Options struct {
	Version version.Version
	// Seed decides every random choice and the order of hash tables. 0 picks a fresh one.
	Seed uint64
	// Clock is read once a command.
	Clock func() time.Time
	// Password is the first value of requirepass.
	Password string
	// Interrupted, if set, is asked while a script runs for a client that is not an outside one.
	// When it reports true, as after Ctrl-C, the script ends with an error.
	Interrupted func() bool
}

// Engine is one simulated server. It is not safe for concurrent use: owners that share it between
// goroutines hold its lock around every call, those on its clients too.
type Engine struct {
	lock
	commands *table
	dbs      [Databases]*database
	env      *types.Env
	random   rand.PCG
	settings settings
	stats    stats
	scripts  scripting
	uses     useClock
	// memory is the modelled size of all keys and values.
	memory int
	// discarded adds up the memory of all data that was ever removed or replaced.
	discarded int
	// replyExcess is MaxReplyExcess, except in tests.
	replyExcess int
	// changes counts what there is to undo.
	changes int64
	trail   *undo.Trail
	// journal is nil unless one is kept.
	journal *journal

	clock clock
	// now is the time of the running command, in Unix milliseconds.
	now int64
	// due is a time before which no deadline falls.
	due      int64
	timeouts deadline.Queue[*Client]

	clients      []*Client
	lastClientID int64
	watchers     roster
	waiters      roster
	// ready holds keys that have changed while somebody waits for them.
	ready       []place
	subscribers [channelKinds]roster
	// monitors and postponed keep their clients at the zero place.
	monitors, postponed roster
	pause               clientPause
	// port is where a server offers the engine, and started is when the engine was made.
	port    int
	started int64

	running  invocation
	openKeys keyStack
	empties  []types.Value
	// viewed is room to look at a short string that is not open.
	viewed types.ShortString
	// digits is room to print a number into.
	digits    [64]byte
	listeners []func(*Event)
	overhear  func(Exchange)
	observer  observer
	event     Event
}

// New makes an empty engine.
func New(options Options) *Engine {
	e := &Engine{commands: commandTable(), settings: defaultSettings(), clock: clock{source: options.Clock}}
	if options.Clock == nil {
		e.clock.source = time.Now
	}
	e.random.Seed(cmp.Or(options.Seed, rand.Uint64()), 0)
	e.env = types.NewEnv(cmp.Or(options.Version, version.Default), rand.New(&e.random))
	for index := range e.dbs {
		e.dbs[index] = e.newDatabase()
	}
	e.now = e.clock.read()
	e.started, e.returned.L = e.now, &e.mutex
	e.settings.password, e.scripts = options.Password, newScripting(options.Interrupted)
	e.replyExcess = MaxReplyExcess
	e.resetStats()
	return e
}

// Version gives the Redis that the engine simulates.
func (e *Engine) Version() version.Version { return e.env.Version }

// Reset empties all databases, forgets scripts and functions, and restores the default settings. It can be rolled back.
func (e *Engine) Reset() {
	for index := range e.dbs {
		e.flush(index)
	}
	undo.Set(e.trail, &e.settings, defaultSettings())
	undo.Set(e.trail, &e.env.Limits, types.DefaultLimits())
	e.unpause(e.trail)
	e.flushScripts()
	undo.Set(e.trail, &e.scripts.functions, newFunctionSet())
	e.serveWaiters()
}
