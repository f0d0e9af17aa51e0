package engine

import (
	"bytes"
	"errors"
	"fmt"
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

func (e *Engine) functionsChanged() {
	e.changes++
	e.stats.dirty++
}

func (e *Engine) setFunctions(s *functionSet) {
	if len(s.libraries)+len(e.scripts.functions.libraries) > 0 {
		e.functionsChanged()
	}
	undo.Set(e.trail, &e.scripts.functions, s)
}

func (e *Engine) findFunction(name []byte) *script.Function {
	return e.scripts.functions.byName[string(bytes.ToLower(name))]
}

func fcall(c *Client, args [][]byte) error {
	function := c.engine.findFunction(args[1])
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
			return fmt.Errorf("ERR Unknown option given: %s", beforeZero(option))
		}
	}
	name, err := e.scripts.functions.load(e.trail, e.Version(), string(args[last]), taken)
	if err != nil {
		return err
	}
	e.functionsChanged()
	c.Out.BulkString(name)
	return nil
}

func functionDelete(c *Client, args [][]byte) error {
	e := c.engine
	library := e.scripts.functions.libraries[string(args[2])]
	if library == nil {
		return errNoLibrary
	}
	e.scripts.functions.remove(e.trail, library)
	e.functionsChanged()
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
	c.engine.setFunctions(newFunctionSet())
	c.Out.OK()
	return nil
}

func functionDump(c *Client, _ [][]byte) error {
	c.Out.Bulk(script.Dump(c.engine.scripts.functions.codes()))
	return nil
}

// functionRestore works on a copy, so that one bad library leaves all as they were.
func functionRestore(c *Client, args [][]byte) error {
	e, s, taken := c.engine, c.engine.scripts.functions.clone(), "ERR Library %s already exists"
	switch policy := words(args[3:]); {
	case len(policy) > 1:
		return c.subcommandSyntax()
	case policy.take("FLUSH"):
		s = newFunctionSet()
	case policy.take("REPLACE"):
		taken = ""
	case len(policy) == 1 && !policy.take("APPEND"):
		return errRestorePolicy
	}
	codes, err := script.Undump(args[2])
	for i := 0; i < len(codes) && err == nil; i++ {
		_, err = s.load(nil, e.Version(), codes[i], taken)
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
			return fmt.Errorf("ERR Unknown argument %s", beforeZero(rest[0]))
		case len(rest) == 0:
			return errNoLibraryName
		default:
			pattern, named = bytes.ToLower(rest.next()), true
		}
	}
	header, count := c.Out.Later(), 0
	for _, library := range c.engine.scripts.functions.sorted() {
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
