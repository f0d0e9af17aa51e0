package linestart

import (
	"slices"
	"testing"
)

func TestPromptsAreCutAndCommandsAreNot(t *testing.T) {
	for _, prompt := range []string{
		">", "> ", "127.0.0.1:6379> ", "[::1]:6379[2](TX)>", "redis 10.0.0.1:6380> ", "redis /tmp/redis.sock> ", "REDIS> ", "valkey> ",
		"not connected> ", "\u3000redisim(subscribed mode)>\u00a0", "B redisim> ", "worker redisim[3]> ", "甲 redisim> ",
	} {
		if command, found := CutPrompt(prompt + "get a>b"); !found || command != "get a>b" {
			t.Errorf("after %q: got %q", prompt, command)
		}
	}
	for _, line := range []string{" get a", "get redisim>x", `echo "redisim> x"`, "get a:1> b", "xreadgroup group g c streams s >", "<a:1> b"} {
		if command, found := CutPrompt(line); found || command != line {
			t.Errorf("%q became %q", line, command)
		}
	}
}

func TestCommand(t *testing.T) {
	for line, want := range map[string][]string{
		"get a": {"get", "a"}, `"+3" get a`: {"get", "a"}, "3": {"3"}, "3x get": {"3x", "get"},
		"": nil, "get it's": nil, ":keys": nil, "\u200b：keys": nil,
	} {
		if got := Command(line); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", line, got)
		}
	}
}
