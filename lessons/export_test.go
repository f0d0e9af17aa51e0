package lessons_test

import (
	"slices"
	"testing"

	"redisim/engine"
	"redisim/engine/resp"
	"redisim/lessons"
	"redisim/repl"
	"redisim/repl/typed"
)

func TestExport(t *testing.T) {
	l := parse(t, block("console setup", "> FlushAll", `> "config" set maxmemory 1gb`, "> 2 flushdb")+
		block("console", "> :fill 'a b' list 2", "> get other", "> :keys", "> clear", "> :wait 1s", "> blpop q 0", "[waits]", "> :client B", "> del k")+
		block("task", "[reply]", "OK", "[solution]", "> set secret 1"))
	lines := func(x lessons.Export) (text []string) {
		for _, line := range x.Lines {
			text = append(text, line.Text)
		}
		return text
	}
	safe := l.Export(t.Context(), repl.OpenConsole, false)
	if want := []string{`RPUSH "a b" e1`, `RPUSH "a b" e2`, "get other", "del k"}; !slices.Equal(lines(safe), want) {
		t.Errorf("got %q", lines(safe))
	}
	if !slices.Equal(safe.Keys, []string{`"a b"`, "k"}) || len(safe.Notes) != 6 {
		t.Errorf("the keys are %q, and the notes %v", safe.Keys, safe.Notes)
	}
	if all := l.Export(t.Context(), repl.OpenConsole, true); len(all.Lines) != 8 || len(all.Notes) != 2 {
		t.Errorf("--all gives %q and %v", lines(all), all.Notes)
	}
}

func TestExportKeepsOnlyWhatIsKnownToBeSafe(t *testing.T) {
	eval := func(script string) string { return resp.Join([]string{"eval", script, "1", "k", "v"}) }
	for line, safe := range map[string]bool{
		"config get port": true, "3 incr n": true, "eval": true, "script load x": true,
		"bgsave": false, "shutdown": false, "wait 1 0": false, "FT.DROPINDEX i": false, "connect h 1": false,
		`"2\x00" flushall`: false, `"+2" FLUSHDB`: false, "client reply off": false, "client unblock 3": false, "script debug sync": false,
		"function delete f": false, "fcall f 0": false, "evalsha 0 0": false, "subscribe c": false,
		"gte k": false, "gte k\n[mistake]": true, "connect h 1\n[mistake]": false, "ft.dropindex i\n[mistake]": false, "save\n[mistake]": false,

		eval(`return 1`): true,
		eval(`if redis.call('get', KEYS[1]) == ARGV[1] then return redis.pcall("set", KEYS[1], 'x', "PX", 10) end`): true,

		eval(`redis.call('flush' .. 'all')`):                       false,
		eval(`redis.call('\102lushall', KEYS[1])`):                 false,
		eval(`redis.call('FlushAll', KEYS[1])`):                    false,
		eval(`redis.call('replicaof', KEYS[1], 1)`):                false,
		eval(`redis.call(ARGV[1])`):                                false,
		eval(`local call = redis.call call(ARGV[1])`):              false,
		eval(`_G['re' .. 'dis'].call(ARGV[1])`):                    false,
		eval(`getfenv()[ARGV[1]].call(ARGV[2])`):                   false,
		eval(`loadstring(ARGV[1])()`):                              false,
		eval(`server.call(ARGV[1])`):                               false,
		eval(`redis.call('del', KEYS[1], unpack(names))`):          false,
		eval("--redis.call('get', KEYS[1], '\nredis.call(x) --')"): false,
		eval(`while ARGV[2] do redis.call('del', KEYS[1], k) end`): false,
	} {
		x := parse(t, block("console", "> "+line)).Export(t.Context(), repl.OpenConsole, false)
		if len(x.Lines)+len(x.Notes) != 1 || (len(x.Lines) == 1) != safe {
			t.Errorf("%s: got the lines %v and the notes %v", line, x.Lines, x.Notes)
		}
	}
}

func TestExportLeavesOutEveryAdministrativeCommandThatChangesTheServer(t *testing.T) {
	harmless := []string{"CONFIG GET", "CLIENT LIST", "CLIENT NO-EVICT"}
	for _, parent := range engine.Commands() {
		for _, command := range append(typed.Subcommands(parent), parent) {
			if !command.Has(engine.Admin) || slices.Contains(harmless, command.Title()) {
				continue
			}
			if x := parse(t, block("console", "> "+command.Title())).Export(t.Context(), repl.OpenConsole, false); len(x.Lines) > 0 {
				t.Errorf("%s is exported", command.Title())
			}
		}
	}
}

func TestExportSpellsOutWhatATerminalWouldActOn(t *testing.T) {
	x := parse(t, block("console", "> 2 set 李四 'a\u202eb'")).Export(t.Context(), repl.OpenConsole, false)
	if got := x.Lines[0].Text; got != `2 set 李四 "a\xe2\x80\xaeb"` {
		t.Errorf("got %q", got)
	}
}
