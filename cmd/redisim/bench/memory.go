package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

// memory compares the peak resident memory of the two processes.
func (b *bench) memory() error {
	t := table{b.only, "peak memory", "redisim | Redis | times as much"}
	var tenFields strings.Builder
	for field := range 10 {
		fmt.Fprintf(&tenFields, " field%d {text 10}", field)
	}
	for _, w := range []workload{
		{"1M strings", []string{"SET key:{i} {text 12}"}, 1_000_000},
		{"100,000 hashes of 10", []string{"HSET user:{i}" + tenFields.String()}, 100_000},
		{"a sorted set of 1M", []string{"ZADD board {int 1000000000} member:{i}"}, 1_000_000},
	} {
		longer := workload{w.name + ", overwritten", []string{strings.ReplaceAll(w.templates[0], "{text", "longer{text")}, w.lines}
		for _, parts := range [][]workload{{w}, {w, longer}} {
			if name := parts[len(parts)-1].name; t.wants(name) {
				script := b.path("memory.txt")
				err := writeScript(script, b.seed, parts...)
				ours, ourErr := b.peakOfRedisim(script)
				theirs, theirErr := b.peakOfRealRedis(script)
				if err := errors.Join(err, ourErr, theirErr); err != nil {
					return err
				}
				t.print(name, "MiB", ours, theirs, ours/theirs)
			}
		}
	}
	return nil
}

func (b *bench) peakOfRealRedis(script string) (float64, error) {
	server, err := realredis.Start(version.V88)
	if err != nil {
		return 0, err
	}
	defer server.Stop()
	if _, err := b.feed(b.realProgram("redis-cli", "-p", server.Port, "--pipe"), script); err != nil {
		return 0, err
	}
	return peak(server.Pid())
}

// peakOfRedisim keeps the input open after the script, so that the process can still be looked at.
func (b *bench) peakOfRedisim(script string) (float64, error) {
	const lastReply = "end-of-script"
	command := b.redisim()
	file, fileErr := os.Open(script)
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(fileErr, inErr, outErr, command.Start()); err != nil {
		return 0, err
	}
	go func() { _, _ = io.Copy(in, io.MultiReader(file, strings.NewReader("ECHO "+lastReply+"\n"))) }()
	for replies := bufio.NewScanner(out); replies.Scan() && replies.Text() != lastReply; {
	}
	mebibytes, err := peak(command.Process.Pid)
	return mebibytes, errors.Join(err, in.Close(), command.Wait(), file.Close())
}

func peak(pid int) (mebibytes float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if found == nil {
		return 0, fmt.Errorf("no peak memory for process %d: %w", pid, err)
	}
	kibibytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kibibytes / 1024, err
}
