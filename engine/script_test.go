package engine

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"redisim/engine/realredis"
	"redisim/engine/resp"
	"redisim/engine/version"
)

const (
	releaseLock = `if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0`
	echoLibrary = "#!lua name=tools\nredis.register_function('echo', function(_, args) return args[1] end)"
)

// expectScriptError also checks that the data is kept and that the next script works.
func expectScriptError(t *testing.T, c *Client, source, want string) {
	t.Helper()
	play(t, c, "set kept v")
	if got := c.Do("eval", source, "0"); got.Kind != resp.Error || !strings.Contains(got.Text, want) {
		t.Errorf("%.200s\n got %.200s\nwant an error with %q", source, got, want)
	}
	play(t, c, `eval "return redis.call('get', 'kept')" 0 => "v"`)
}

func TestEndlessScriptsEndAtTheTimeLimit(t *testing.T) {
	c := newTestEngine(version.V88).NewClient()
	c.engine.scripts.timeLimit = 10 * time.Millisecond
	for _, source := range []string{
		"while true do end",
		"local function f() return f() end f()",
		"while true do pcall(function() while true do end end) end",
		"return pcall(function() while true do end end)",
		"local function f() while true do end end return xpcall(f, f)",
		"return coroutine.resume(coroutine.create(function() while true do end end))",
		"while true do redis.pcall('ping') end",
		"return ('a'):rep(40):find(('a*'):rep(40) .. 'b')",
		"return ('a'):rep(1e6):gsub('.-b', '')",
		"return ('('):rep(1e6):find('%b()')",
		"table.insert({}, -2e9, 1)",
		"load(function() return ' ' end)",
		"local t = {} for i = 1, 99 do t = {t, t} end return t",
		"local t = {} for i = 1, 99 do t = {t, t} end return cjson.encode(t)",
		"local t = {} for i = 1, 9 do t[i] = t end return cmsgpack.pack(t)",
		"local c = cjson.new() c.encode_sparse_array(false, 0) return c.encode{[2e9] = 1}",
	} {
		expectScriptError(t, c, source, "redisim limits the run time of a script to 0.01 seconds")
	}
}

func TestHungryOrDeepScriptsNameTheirLimit(t *testing.T) {
	const memory = "redisim limits the memory of a script to 512 MB"
	c := newTestEngine(version.V88).NewClient()
	c.engine.scripts.timeLimit = time.Minute
	for source, want := range map[string]string{
		"return ('x'):rep(1e12)":                                                                memory,
		"return pcall(string.rep, 'xyz', 1e9)":                                                  memory,
		"local s = ('x'):rep(2^23) return s" + strings.Repeat("..s", 80):                        memory,
		"local function f() return 1 + f() end f()":                                             "stack overflow",
		"local function f() return 1 + f() end coroutine.wrap(f)()":                             "stack overflow",
		"local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) return t.x": "stack overflow",
		"local function f() coroutine.wrap(f)() end f()":                                        "C stack overflow",
		"local function f() ('a'):gsub('.', f) end f()":                                         "C stack overflow",
		"local t = {} setmetatable(t, {__index = t}) return t.x":                                "loop in gettable",
		"local c = cjson.new() c.decode_max_depth(1e9) c.decode(('['):rep(1e6))":                "too many nested data structures (4001)",
		"local c, t = cjson.new(), {} t[1] = t c.encode_max_depth(1e9) c.encode(t)":             "excessive nesting (4001)",
		"cmsgpack.unpack(('\\145'):rep(1e6))":                                                   "nesting of MessagePack to 4000",
		"('a'):find(('a?'):rep(1e6))":                                                           "bytes of a pattern to 100000",
		"return " + strings.Repeat("{", 1e6):                                                    "too many syntax levels",
		"return 1" + strings.Repeat("+1", 1e6):                                                  "operators of an expression to 1000",
		strings.Repeat("f() ", 1e6):                                                             "tokens of a script to 50000",
	} {
		expectScriptError(t, c, source, want)
	}
}

func TestAReplyThatHoldsItselfIsCutWhereRedisCutsIt(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	c.Exec(resp.Args([]string{"eval", "local t = {} t[1] = t return t", "0"}))
	if string(c.Out.Bytes) != strings.Repeat("*1\r\n", 7995)+"-ERR reached lua stack limit\r\n" {
		t.Errorf("got %d bytes that end in %q", len(c.Out.Bytes), c.Out.Bytes[max(len(c.Out.Bytes)-40, 0):])
	}
}

func TestAnInterruptEndsAScriptAndKeepsItsWrites(t *testing.T) {
	c := New(Options{Interrupted: func() bool { return true }}).NewClient()
	got := c.Do("eval", "redis.call('set', 'a', 1) while true do pcall(type, 1) end", "0")
	if !strings.HasSuffix(got.Text, errInterrupted.Error()) {
		t.Errorf("got %s", got)
	}
	play(t, c, `get a => "1"`)
}

func TestResp3RepliesOfScripts(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	c.Do("hello", "3")
	const values = "return {true, false, {double=1.5}, {map={a=1}}, {set={a=1}}, {big_number='12'}, {verbatim_string={format='md', string='a'}}}"
	for prefix, booleans := range map[string]string{"": ":1 _", "redis.setresp(3) ": "#t #f"} {
		want := "[" + booleans + ` ,1.5 %["a" :1] ~["a"] (12 =md :a]`
		if got := showWithKinds(c.Do("eval", prefix+values, "0")); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestScriptsAndFunctionsRollBack(t *testing.T) {
	e := newTestEngine(version.V74)
	c, empty := e.NewClient(), e.Mark()
	c.Do("function", "load", echoLibrary)
	play(t, c, `script load "return 1"`)
	loaded := e.Mark()
	for range 2 {
		play(t, c, `
			eval "return redis.call('incrby', 'n', math.random(1000000))" 0 => 396465
			function flush
			script flush`)
		e.Rollback(loaded)
		play(t, c, "exists n => 0\nfcall echo 0 a => \"a\"\nevalsha "+exampleSHA+" 0 => 1")
	}
	e.Rollback(empty)
	play(t, c, "function list => []\nscript exists "+exampleSHA+" => [0]")
}

func TestEvalKeepsOnlyItsLatestScripts(t *testing.T) {
	e := newTestEngine(version.V74)
	c := e.NewClient()
	loaded := c.Do("script", "load", "return 'loaded'").Text
	play(t, c, `eval "return 1" 0`)
	mark := e.Mark()
	for i := range 500 {
		c.Do("eval", fmt.Sprint("return -", i), "0")
	}
	play(t, c, "script exists "+exampleSHA+" "+loaded+" => [0 1]")
	if info := c.Do("info").Text; !strings.Contains(info, "number_of_cached_scripts:501\r") || !strings.Contains(info, "evicted_scripts:1\r") {
		t.Errorf("INFO has other counts:\n%s", info)
	}
	e.Rollback(mark)
	play(t, c, "script exists "+exampleSHA+" "+loaded+" => [1 1]")
}

func TestAnErrorThatAScriptHandsOnIsCountedOnce(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	for _, source := range []string{"redis.call('select', 99)", "return redis.pcall('select', 99)", "redis.pcall('nosuch')", "error('x')"} {
		c.Do("eval", source, "0")
	}
	if info := c.Do("info", "errorstats").Text; !strings.Contains(info, "errorstat_ERR:count=4\r") {
		t.Errorf("got %s", info)
	}
}

func TestWaitersAreServedAfterTheWholeScript(t *testing.T) {
	e := newTestEngine(version.V74)
	waiter, c := e.NewClient(), e.NewClient()
	waiter.Do("blpop", "l", "0")
	play(t, c, `eval "redis.call('rpush', 'l', 'a', 'b') return redis.call('lpop', 'l')" 0 => "a"`)
	expectPending(t, waiter, `["l" "b"]`)
}

func TestFunctionsAreSavedAndOutliveASwitchOfVersion(t *testing.T) {
	e, other := newTestEngine(version.V74), newTestEngine(version.V62)
	e.NewClient().Do("function", "load", echoLibrary)
	var file bytes.Buffer
	if err := e.Save(&file, nil); err != nil {
		t.Fatal(err)
	}
	if err := other.Load(&file, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := other.SetVersion(version.V88, nil); err != nil {
		t.Fatal(err)
	}
	play(t, other.NewClient(), `fcall echo 0 a => "a"`)
}

func TestFunctionRestoreHeedsItsPolicy(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	c.Do("function", "load", echoLibrary)
	payload := resp.Quote(c.Do("function", "dump").Text)
	play(t, c, `
		function restore `+payload+` => (error) ERR Library tools already exists
		function restore `+payload+` replace => OK
		function delete tools
		function load "#!lua name=other\nredis.register_function('echo', function() return 7 end)"
		function restore `+payload+` replace => (error) ERR Function echo already exists
		fcall echo 0 a => 7
		function restore `+payload+` flush => OK
		fcall echo 0 a => "a"`)
}

func TestFunctionDumpsMoveToRealRedisAndBack(t *testing.T) {
	for _, padding := range []int{0, 100, 20_000} {
		real, c := realredis.Open(t, version.V88), newTestEngine(version.V88).NewClient()
		code := echoLibrary + strings.Repeat(" ", padding)
		c.Do("function", "load", code)
		if got := real.Do("function", "restore", c.Do("function", "dump").Text); got.Text != "OK" {
			t.Fatalf("Redis answers %s", got)
		}
		if got := c.Do("function", "restore", real.Do("function", "dump").Text, "flush"); got.Text != "OK" || c.engine.scripts.functions.codes()[0] != code {
			t.Errorf("restoring its dump gives %s", got)
		}
	}
}

func TestALibraryThatNeverFinishesLoadingTimesOut(t *testing.T) {
	playOn(t, version.V74, `function load "#!lua name=a\nwhile true do end" => (error) ERR Error registering functions: ERR FUNCTION LOAD timeout`)
}

// FuzzScript reaches the Lua parser, the shebang line and every library.
func FuzzScript(f *testing.F) {
	for _, name := range []string{"language", "libraries", "redis"} {
		for _, c := range readRecordedCases(f, "testdata/scripts/"+name+".txt") {
			if words := c.words(); c.versions != nil && words[0] == "EVAL" {
				f.Add(words[1])
			}
		}
	}
	f.Fuzz(func(t *testing.T, source string) { expectNoFault(t, "eval", source, "0") })
}

// FuzzScriptFormats gives each little language of the libraries a text of its own.
func FuzzScriptFormats(f *testing.F) {
	f.Add(`{"a":[1.5e3,"\ud83d\ude00",null]}`, "^(%b[])%f[%w]%1[^a-z]-$")
	f.Add("\x92\xa1a\x81\x01\xcd\x01\x02", ">!4i3c0sBd")
	f.Add("#!lua name=a\nredis.register_function('a', type)", "%-5.2s %#x %q")
	f.Fuzz(func(t *testing.T, text, format string) {
		expectNoFault(t, "function", "load", text)
		expectNoFault(t, "eval", `
			local text, format = unpack(ARGV)
			return {
				{pcall(cjson.decode, text)}, {pcall(cmsgpack.unpack, text)}, {pcall(string.gsub, text, format, format)},
				{pcall(struct.unpack, format, text)}, {pcall(struct.pack, format, 1, text)}, {pcall(string.format, format, 1, 2, text)},
			}`, "0", text, format)
	})
}

// expectNoFault looks for the words of a Go panic, which a script would get as an ordinary error.
func expectNoFault(t *testing.T, words ...string) {
	c := newTestEngine(version.V88).NewClient()
	c.engine.scripts.timeLimit = 20 * time.Millisecond
	got := c.Do(words...).String()
	for _, sign := range []string{FaultPrefix, "runtime error", "interface conversion"} {
		if strings.Contains(got, sign) && !strings.Contains(strings.Join(words, " "), sign) {
			t.Errorf("%q gives %.300s", words, got)
		}
	}
}

func BenchmarkLockRelease(b *testing.B) {
	c := newTestEngine(version.V74).NewClient()
	take := resp.Args([]string{"set", "lock", "token"})
	release := resp.Args([]string{"evalsha", c.Do("script", "load", releaseLock).Text, "1", "lock", "token"})
	for b.Loop() {
		c.Out.Bytes = c.Out.Bytes[:0]
		c.Exec(take)
		c.Exec(release)
	}
}

func BenchmarkFirstScript(b *testing.B) {
	for b.Loop() {
		newTestEngine(version.V74).NewClient().Do("eval", releaseLock, "1", "lock", "token")
	}
}
