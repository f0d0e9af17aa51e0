package server

import (
	"strings"
	"testing"
	"time"

	"redisim/engine/realredis"
)

// startSlow sends a command that never ends, and gives a second client once that one hears BUSY.
func startSlow(t *testing.T, words ...string) (runner, other realredis.Client) {
	s := start(t)
	runner, other = realredis.Connect(t, s.Addr()), realredis.Connect(t, s.Addr())
	expect(t, runner, "config set lua-time-limit 1", "OK")
	runner.Do("function", "load", "#!lua name=a\nredis.register_function('spin', function() while true do end end)")
	runner.Send(words...)
	if err := runner.Flush(); err != nil {
		t.Fatal(err)
	}
	for begin := time.Now(); !strings.HasPrefix(other.Do("ping").Text, "BUSY "); {
		if time.Since(begin) > patience {
			t.Fatal("never busy")
		}
	}
	return runner, other
}

func expectStart(t *testing.T, got, want string) {
	t.Helper()
	if !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s...", got, want)
	}
}

func TestScriptKillEndsAScriptWhateverItCatches(t *testing.T) {
	runner, other := startSlow(t, "eval", "while true do pcall(function() while true do redis.call('ping') end end) end", "0")
	expectStart(t, other.Do("function", "kill").Text, "BUSY Redis is busy running a script. You can only call SCRIPT KILL")
	expect(t, other, "script kill", "OK")
	expectStart(t, runner.Receive().Text, "ERR Script killed by user with SCRIPT KILL... script: ")
	expect(t, other, "ping", "PONG")
}

func TestFunctionKillEndsAFunction(t *testing.T) {
	runner, other := startSlow(t, "fcall", "spin", "0")
	expectStart(t, other.Do("function", "stats").String(), `["running_script" ["name" "spin" "command" ["fcall" "spin" "0"] "duration_ms" `)
	expectStart(t, other.Do("script", "kill").Text, "BUSY Redis is busy running a script. You can only call FUNCTION KILL")
	expect(t, other, "function kill", "OK")
	expectStart(t, runner.Receive().Text, "ERR Script killed by user with SCRIPT KILL... script: spin, on @user_function:2.")
}

func TestAScriptThatHasWrittenCannotBeKilled(t *testing.T) {
	runner, other := startSlow(t, "eval", "redis.call('set', 'k', 1) local t = os.clock() repeat until os.clock() - t > 1 return 1", "0")
	expectStart(t, other.Do("script", "kill").Text, "UNKILLABLE ")
	expectStart(t, runner.Receive().Text, "1")
}
