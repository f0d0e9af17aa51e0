package engine

import (
	"testing"

	"redisim/engine/version"
)

func TestDeclaredFlagsDecideWhatMultiQueues(t *testing.T) {
	e := newTestEngine(version.V74)
	c := e.NewClient()
	sha := c.Do("script", "load", "#!lua\nreturn 1").Text
	play(t, c, `
		function load "#!lua name=l\nredis.register_function('f', function() return 1 end)"
		multi
		fcall f 0 => QUEUED`)
	play(t, e.NewClient(), "config set maxmemory 1")
	play(t, c, `
		exec => (error) EXECABORT Transaction discarded because of: `+errOutOfMemory.Error()+`
		multi
		eval "return 1" 0 => QUEUED
		eval "#!lua flags=allow-oom\nreturn 1" 0 => QUEUED
		eval "#!lua\nreturn 1" 0 => (error) `+errOutOfMemory.Error()+`
		evalsha `+sha+` 0 => (error) `+errOutOfMemory.Error())
}

func TestAPauseOfWritesLetsReadingScriptsRun(t *testing.T) {
	c := newTestEngine(version.V74).NewClient()
	play(t, c, `
		client pause 1000 write
		eval "#!lua flags=no-writes\nreturn 1" 0 => 1`)
	if c.Do("eval", "return 1", "0"); !c.Waiting() {
		t.Error("a script that may write ran during the pause")
	}
}

func TestScriptsCannotResetTheCluster(t *testing.T) {
	playOn(t, version.V74, `
		eval "return redis.pcall('cluster', 'reset')" 0 => (error) ERR This Redis command is not allowed from script
		eval "return redis.pcall('cluster', 'info')" 0 => (error) `+errNoCluster.Error())
}
