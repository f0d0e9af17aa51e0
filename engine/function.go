package engine

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"redisim/engine/internal/glob"
	"redisim/engine/internal/script"
	"redisim/engine/internal/undo"
)

var (
	errNoFunction        = errors.New("ERR Function not found")
	errNoLibrary         = errors.New("ERR Library not found")
	errFunctionKeys      = errors.New("ERR Bad number of keys provided")
	errNoLibraryName     = errors.New("ERR library name argument was not given")
	errFunctionFlushMode = errors.New("ERR FUNCTION FLUSH only supports SYNC|ASYNC option")
	errRestorePolicy     = errors.New("ERR Wrong restore policy given, value should be either FLUSH, APPEND or REPLACE.")
)

// functionSet is the loaded libraries. A change makes a new set, so that a failed one leaves no
// trace and undo is an assignment.
type functionSet struct {
	libraries []*script.Library
	// byName has every function under its name in lower case.
	byName map[string]*script.Function
	world  *script.World
}

func (s functionSet) library(name string) int {
	return slices.IndexFunc(s.libraries, func(library *script.Library) bool { return library.Name == name })
}

func (s functionSet) without(name string) functionSet {
	if at := s.library(name); at >= 0 {
		s.byName = maps.Clone(s.byName)
		for _, f := range s.libraries[at].Functions {
			delete(s.byName, strings.ToLower(f.Name))
		}
		s.libraries = slices.Delete(slices.Clone(s.libraries), at, at+1)
	}
	return s
}

func (s functionSet) with(library *script.Library) (functionSet, error) {
	for _, f := range library.Functions {
		if s.byName[strings.ToLower(f.Name)] != nil {
			return s, fmt.Errorf("ERR Function %s already exists", f.Name)
		}
	}
	if len(s.byName)+len(library.Functions) > MaxFunctions {
		return s, overLimit("the loaded functions", MaxFunctions)
	}
	byName := map[string]*script.Function{}
	maps.Copy(byName, s.byName)
	for _, f := range slices.Backward(library.Functions) {
		byName[strings.ToLower(f.Name)] = f
	}
	return functionSet{append(slices.Clip(s.libraries), library), byName, s.world}, nil
}

// loadLibrary gives a set with one more library, which is its last. taken words the error for a
// name that is in use; if it is "", the library takes the other's place.
func (e *Engine) loadLibrary(s functionSet, code, taken string) (functionSet, error) {
	library, err := script.ParseLibrary(code)
	if err != nil {
		return s, err
	}
	if taken != "" && s.library(library.Name) >= 0 {
		return s, fmt.Errorf(taken, library.Name)
	}
	if s.world == nil || s.world.Version() != e.Version() {
		s.world = script.NewLibraryWorld(e.Version())
	}
	if err := s.world.Load(library); err != nil {
		return s, err
	}
	return s.without(library.Name).with(library)
}

func (e *Engine) setFunctions(s functionSet) {
	if len(s.libraries)+len(e.scripts.functions.libraries) > 0 {
		e.changes++
	}
	e.stats.dirty++
	undo.Set(e.trail, &e.scripts.functions, s)
}

func (e *Engine) libraryCodes() (codes []string) {
	for _, library := range e.scripts.functions.libraries {
		codes = append(codes, library.Code)
	}
	return codes
}

func fcall(c *Client, args [][]byte) error {
	function := c.engine.scripts.functions.byName[string(bytes.ToLower(args[1]))]
	if function == nil {
		return errNoFunction
	}
	call, err := c.scriptCall(args[2:])
	if errors.Is(err, errNotInteger) {
		return errFunctionKeys
	} else if err != nil {
		return err
	}
	return c.runScript(function.Flags, function, func() error { return function.Run(call) })
}

func functionLoad(c *Client, args [][]byte) error {
	e, taken, last := c.engine, "ERR Library '%s' already exists", len(args)-1
	for _, option := range args[2:last] {
		if taken = ""; !is(option, "REPLACE") {
			return fmt.Errorf("ERR Unknown option given: %s", option)
		}
	}
	s, err := e.loadLibrary(e.scripts.functions, string(args[last]), taken)
	if err != nil {
		return err
	}
	e.setFunctions(s)
	c.Out.BulkString(s.libraries[len(s.libraries)-1].Name)
	return nil
}

func functionDelete(c *Client, args [][]byte) error {
	s, name := c.engine.scripts.functions, string(args[2])
	if s.library(name) < 0 {
		return errNoLibrary
	}
	c.engine.setFunctions(s.without(name))
	c.Out.OK()
	return nil
}

func functionFlush(c *Client, args [][]byte) error {
	if len(args) > 3 {
		return c.subcommandSyntax()
	}
	if checkFlushMode(args[2:]) != nil {
		return errFunctionFlushMode
	}
	c.engine.setFunctions(functionSet{})
	c.Out.OK()
	return nil
}

func functionDump(c *Client, _ [][]byte) error {
	c.Out.Bulk(script.Dump(c.engine.libraryCodes()))
	return nil
}

func functionRestore(c *Client, args [][]byte) error {
	e, s, taken := c.engine, c.engine.scripts.functions, "ERR Library %s already exists"
	switch policy := words(args[3:]); {
	case len(policy) > 1:
		return c.subcommandSyntax()
	case policy.take("FLUSH"):
		s = functionSet{}
	case policy.take("REPLACE"):
		taken = ""
	case len(policy) == 1 && !policy.take("APPEND"):
		return errRestorePolicy
	}
	codes, err := script.Undump(args[2])
	for i := 0; i < len(codes) && err == nil; i++ {
		s, err = e.loadLibrary(s, codes[i], taken)
	}
	if err != nil {
		return err
	}
	e.setFunctions(s)
	c.Out.OK()
	return nil
}

func functionList(c *Client, args [][]byte) error {
	pattern, named, withCode := []byte("*"), false, false
	for rest := words(args[2:]); len(rest) > 0; {
		switch {
		case !withCode && rest.take("WITHCODE"):
			withCode = true
		case named || !rest.take("LIBRARYNAME"):
			return fmt.Errorf("ERR Unknown argument %s", rest[0])
		case len(rest) == 0:
			return errNoLibraryName
		default:
			pattern, named = bytes.ToLower(rest.next()), true
		}
	}
	header, count := c.Out.Later(), 0
	for _, library := range c.engine.scripts.functions.libraries {
		if glob.Match(pattern, []byte(strings.ToLower(library.Name))) {
			c.writeLibrary(library, withCode)
			count++
		}
	}
	c.Out.Finish(header, c.Out.Array, count)
	return nil
}

func (c *Client) writeLibrary(library *script.Library, withCode bool) {
	c.Out.Map(3 + oneIf(withCode))
	c.Out.TextField("library_name", library.Name)
	c.Out.TextField("engine", "LUA")
	c.Out.BulkString("functions")
	c.Out.Array(len(library.Functions))
	for _, f := range library.Functions {
		c.Out.Map(3)
		c.Out.TextField("name", f.Name)
		if c.Out.BulkString("description"); f.Description == nil {
			c.Out.Null()
		} else {
			c.Out.BulkString(*f.Description)
		}
		c.Out.BulkString("flags")
		c.Out.Set(len(f.Flags.Names()))
		for _, name := range f.Flags.Names() {
			c.Out.Status(name)
		}
	}
	if withCode {
		c.Out.TextField("library_code", library.Code)
	}
}

func functionStats(c *Client, _ [][]byte) error {
	run, s := &c.engine.scripts.run, c.engine.scripts.functions
	if run.client != nil && run.function == nil {
		return errScriptBusy
	}
	c.Out.Map(2)
	if c.Out.BulkString("running_script"); run.client == nil {
		c.Out.Null()
	} else {
		c.writeRun(run)
	}
	c.Out.BulkString("engines")
	c.Out.Map(1)
	c.Out.BulkString("LUA")
	c.Out.Map(2)
	c.Out.IntField("libraries_count", int64(len(s.libraries)))
	c.Out.IntField("functions_count", int64(len(s.byName)))
	return nil
}

func (c *Client) writeRun(run *scriptRun) {
	c.Out.Map(3)
	c.Out.TextField("name", run.function.Name)
	c.Out.BulkString("command")
	c.Out.Array(len(run.args))
	for _, arg := range run.args {
		c.Out.Bulk(arg)
	}
	c.Out.IntField("duration_ms", run.elapsed.Milliseconds())
}
