package engine

import (
	"bytes"
	"container/list"
	"errors"
	"time"

	"redisim/engine/internal/script"
	"redisim/engine/internal/undo"
	"redisim/engine/version"
)

var (
	errNoScript        = errors.New("NOSCRIPT No matching script. Please use EVAL.")
	errScriptFlushMode = errors.New("ERR SCRIPT FLUSH only support SYNC|ASYNC option")
	errScriptDebugMode = errors.New("ERR Use SCRIPT DEBUG YES/SYNC/NO")
)

// scripting is the engine's Lua. No Lua state exists before the first script needs one.
type scripting struct {
	cache       *scriptCache
	functions   *functionSet
	random      script.Random
	run         scriptRun
	timeLimit   time.Duration
	interrupted func() bool
}

func newScripting(interrupted func() bool) scripting {
	return scripting{
		cache: &scriptCache{}, functions: newFunctionSet(), random: script.FreshRandom,
		timeLimit: MaxScriptTime, interrupted: interrupted,
	}
}

// scriptCache holds the scripts that EVALSHA can name, and the world in which they run.
type scriptCache struct {
	bySHA map[string]*cachedScript
	// evictable has the scripts that came by EVAL, the one used longest ago first.
	evictable list.List
	world     *script.World
}

type cachedScript struct {
	*script.Script
	// place is nil for a script that came by SCRIPT LOAD, which is never evicted.
	place *list.Element
}

func (s *scriptCache) add(trail *undo.Trail, compiled *script.Script, evictable bool) {
	if s.bySHA == nil {
		s.bySHA = map[string]*cachedScript{}
	}
	cached := &cachedScript{Script: compiled}
	if s.bySHA[compiled.SHA] = cached; evictable {
		cached.place = s.evictable.PushBack(compiled)
	}
	trail.OnRollback(func() { s.remove(nil, compiled) })
}

func (s *scriptCache) remove(trail *undo.Trail, compiled *script.Script) {
	if place := s.bySHA[compiled.SHA].place; place != nil {
		s.evictable.Remove(place)
	}
	delete(s.bySHA, compiled.SHA)
	trail.OnRollback(func() { s.add(nil, compiled, true) })
}

func (s *scriptCache) find(sha []byte) *cachedScript {
	if cached := s.bySHA[string(sha)]; cached != nil || len(sha) != shaLength {
		return cached
	}
	return s.bySHA[string(bytes.ToLower(sha))]
}

const shaLength = 40

// cacheScript compiles a script, unless it is known.
func (e *Engine) cacheScript(text []byte, evictable bool) (*cachedScript, error) {
	cache, sha := e.scripts.cache, script.SHA(text)
	if cached := cache.bySHA[sha]; cached != nil {
		return cached, nil
	}
	compiled, err := script.Compile(text, e.Version())
	if err != nil {
		return nil, err
	}
	if !evictable && len(cache.bySHA)-cache.evictable.Len() >= MaxLoadedScripts {
		return nil, overLimit("the loaded scripts", MaxLoadedScripts)
	}
	for evictable && cache.evictable.Len() >= version.EvalCacheSize.In(e.Version()) {
		cache.remove(e.trail, cache.evictable.Front().Value.(*script.Script))
		e.stats.evictedScripts++
	}
	cache.add(e.trail, compiled, evictable)
	return cache.bySHA[sha], nil
}

func eval(c *Client, args [][]byte) error {
	call, err := c.scriptCall(args[2:])
	if err != nil {
		return err
	}
	cached, err := c.engine.cacheScript(args[1], true)
	if err != nil {
		return err
	}
	return c.evaluate(cached, call)
}

func evalsha(c *Client, args [][]byte) error {
	call, err := c.scriptCall(args[2:])
	if err != nil && len(args[1]) == shaLength {
		return err
	}
	cached := c.engine.scripts.cache.find(args[1])
	if cached == nil {
		return errNoScript
	}
	return c.evaluate(cached, call)
}

func (c *Client) evaluate(cached *cachedScript, call script.Call) error {
	cache, v := c.engine.scripts.cache, c.engine.Version()
	if cache.world == nil || cache.world.Version() != v {
		cache.world = script.NewWorld(v)
	}
	if cached.place != nil {
		cache.evictable.MoveToBack(cached.place)
	}
	return c.runScript(cached.Flags, nil, func() error { return cache.world.Eval(cached.Script, call) })
}

func scriptLoad(c *Client, args [][]byte) error {
	e, before := c.engine, len(c.engine.scripts.cache.bySHA)
	cached, err := e.cacheScript(args[2], false)
	if err != nil {
		return err
	}
	e.changes += int64(len(e.scripts.cache.bySHA) - before)
	c.Out.BulkString(cached.SHA)
	return nil
}

func scriptExists(c *Client, args [][]byte) error {
	c.Out.Array(len(args) - 2)
	for _, sha := range args[2:] {
		c.Out.Flag(c.engine.scripts.cache.find(sha) != nil)
	}
	return nil
}

func scriptFlush(c *Client, args [][]byte) error {
	if checkFlushMode(args[2:]) != nil {
		return errScriptFlushMode
	}
	c.engine.flushScripts()
	c.Out.OK()
	return nil
}

func (e *Engine) flushScripts() {
	e.changes += int64(len(e.scripts.cache.bySHA))
	undo.Set(e.trail, &e.scripts.cache, &scriptCache{})
}

// scriptDebug can only turn the debugger off.
func scriptDebug(c *Client, args [][]byte) error {
	switch keywordIndex(args[2], "NO", "YES", "SYNC") {
	case -1:
		return errScriptDebugMode
	case 0:
		c.Out.OK()
		return nil
	}
	return notSimulated(c, args)
}
