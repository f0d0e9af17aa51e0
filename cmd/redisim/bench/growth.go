package main

import (
	"os"
	"strconv"
	"strings"
	"time"
)

// growth times each kind of long work beside itself at a tenth of the size. A ratio near 10 means
// that the cost grows as the job does.
func (b *bench) growth() error {
	t := table{b.only, "growth", "a tenth | full size | times as long"}
	for _, job := range []struct {
		name, script string
		size         int
	}{
		{"run, 200,000 commands", "SIZE INCR n", 200_000},
		{":fill, a sorted set of 1M", ":fill z zset SIZE", 1_000_000},
		{":fill, 1M keys", ":fill k keys SIZE", 1_000_000},
		{":fill, a hash of 1M; 100 edits, each with :undo", ":fill h hash SIZE\n" + strings.Repeat("HDEL h f1\n:undo\n", 100), 1_000_000},
		{":fill, 1M keys; :save and :load", ":fill k keys SIZE\n:save FILE\n:load FILE", 1_000_000},
		{":fill, a list of 1M; :versions", ":fill l list SIZE\n:versions l", 1_000_000},
	} {
		if t.wants(job.name) {
			times, err := race(b.runs, b.play(job.script, job.size/10), b.play(job.script, job.size))
			if err != nil {
				return err
			}
			t.printTimes(job.name, times)
		}
	}
	return nil
}

// play makes the trial of `redisim run` on a script of some size.
func (b *bench) play(script string, size int) trial {
	script = strings.NewReplacer("SIZE", strconv.Itoa(size), "FILE", b.path("saved")).Replace(script)
	return func() (time.Duration, error) {
		if err := os.WriteFile(b.path("growth.txt"), []byte(script), 0o600); err != nil {
			return 0, err
		}
		return b.feed(b.redisim("run", b.path("growth.txt")), "")
	}
}
