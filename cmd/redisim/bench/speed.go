package main

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

const scriptLines = 200_000

// scripts times `redisim < FILE` beside `redis-cli --pipe` into a running server.
func (b *bench) scripts() error {
	t := table{b.only, "script", "redisim | Redis | times as fast"}
	server, err := realredis.Start(version.V88)
	if err != nil {
		return err
	}
	defer server.Stop()
	for _, w := range scriptWorkloads(scriptLines) {
		if !t.wants(w.name) {
			continue
		}
		script := b.path(strings.NewReplacer(" ", "-", ",", "").Replace(w.name) + ".txt")
		if err := writeScript(script, b.seed, w); err != nil {
			return err
		}
		times, err := race(b.runs, func() (time.Duration, error) { return b.feed(b.redisim(), script) }, func() (time.Duration, error) {
			took, err := b.feed(b.realProgram("redis-cli", "-p", server.Port, "--pipe"), script)
			return took, errors.Join(err, b.realProgram("redis-cli", "-p", server.Port, "flushall").Run())
		})
		if err != nil {
			return err
		}
		t.printTimes(w.name, times)
	}
	return nil
}

// startUp times a process from its start to its first reply.
func (b *bench) startUp() error {
	t := table{b.only, "start", "redisim | Redis | times as fast"}
	if !t.wants("first reply") {
		return nil
	}
	times, err := race(10*b.runs, func() (time.Duration, error) { return b.feed(b.redisim("ping"), "") }, b.startRealRedis)
	if err == nil {
		t.printTimes("first reply", times)
	}
	return err
}

func (b *bench) startRealRedis() (time.Duration, error) {
	socket := b.path("redis.sock")
	server := b.realProgram("redis-server", "--port", "0", "--unixsocket", socket, "--save", "")
	start := time.Now()
	if err := server.Start(); err != nil {
		return 0, err
	}
	defer func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}()
	for time.Since(start) < time.Second {
		if probe, err := net.Dial("unix", socket); err == nil {
			err = errors.Join(probe.Close(), b.realProgram("redis-cli", "-s", socket, "ping").Run())
			return time.Since(start), err
		}
	}
	return 0, errors.New("redis-server did not start")
}

// serving compares `redisim serve` with redis-server under redis-benchmark.
func (b *bench) serving() error {
	t := table{b.only, "serve", "redisim | Redis | times as fast"}
	for test := range strings.FieldsSeq("set get incr lpush rpop sadd hset zadd lrange_100 mset") {
		if t.wants(test + " -P 16") {
			times, err := race(b.runs, b.load(b.serveRedisim, test), b.load(serveRealRedis, test))
			if err != nil {
				return err
			}
			t.printTimes(test+" -P 16", times)
		}
	}
	return nil
}

// load makes the trial of one of redis-benchmark's tests on a fresh server.
func (b *bench) load(serve func() (port string, stop func(), err error), test string) trial {
	const requests = 200_000
	return func() (time.Duration, error) {
		port, stop, err := serve()
		if err != nil {
			return 0, err
		}
		defer stop()
		out, err := b.realProgram("redis-benchmark", "-p", port, "-t", test, "-n", strconv.Itoa(requests), "-r", "100000", "-P", "16", "--csv").Output()
		rows, csvErr := csv.NewReader(strings.NewReader(string(out))).ReadAll()
		if err := errors.Join(err, csvErr); err != nil {
			return 0, fmt.Errorf("redis-benchmark -t %s: %w", test, err)
		}
		perSecond, err := strconv.ParseFloat(rows[len(rows)-1][1], 64)
		return time.Duration(requests / perSecond * float64(time.Second)), err
	}
}

func serveRealRedis() (port string, stop func(), err error) {
	server, err := realredis.Start(version.V88)
	if err != nil {
		return "", nil, err
	}
	return server.Port, server.Stop, nil
}

func (b *bench) serveRedisim() (port string, stop func(), err error) {
	server := b.redisim("serve", "--port", "0")
	out, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		return "", nil, err
	}
	greeting, err := bufio.NewReader(out).ReadString('\n')
	return strings.TrimPrefix(regexp.MustCompile(`:\d+`).FindString(greeting), ":"), func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	}, err
}
