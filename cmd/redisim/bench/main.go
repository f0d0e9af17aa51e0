// Command bench measures the built program beside a real Redis 8.8, in one run, and prints the
// ratios as Markdown tables. Run it from the project's root, on Linux, after .ci/install-redis.
// It imports engine/realredis and engine/version.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

// bench holds what all measurements share.
type bench struct {
	// folder holds the program, the scripts and their output.
	folder string
	// redis is the version that redisim simulates.
	redis string
	only  *regexp.Regexp
	runs  int
	seed  uint64
	// realBin is the folder of real Redis's programs.
	realBin string
}

func main() {
	b := bench{only: regexp.MustCompile("")}
	flag.Func("only", "measure only the rows whose `table: name` matches this pattern", func(pattern string) (err error) {
		b.only, err = regexp.Compile(pattern)
		return err
	})
	flag.IntVar(&b.runs, "runs", 5, "take the best of so many runs")
	flag.Uint64Var(&b.seed, "seed", 1, "seed of the scripts")
	flag.StringVar(&b.redis, "redis", version.Default.String(), "the version to simulate")
	flag.StringVar(&b.folder, "keep", "", "work in this `folder`, and leave the scripts there")
	flag.Parse()
	if err := b.run(); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run() (err error) {
	if b.realBin, err = realredis.Find(version.V88); err != nil {
		return err
	}
	if b.folder == "" {
		if b.folder, err = os.MkdirTemp("", "redisim-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.folder)
	}
	if out, err := exec.Command("go", "build", "-o", b.path("redisim"), "./cmd/redisim").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return errors.Join(b.scripts(), b.startUp(), b.serving(), b.memory(), b.growth())
}

func (b *bench) path(name string) string { return filepath.Join(b.folder, name) }

// redisim prepares a run of the built program.
func (b *bench) redisim(args ...string) *exec.Cmd {
	command := exec.Command(b.path("redisim"), append([]string{"--redis", b.redis}, args...)...)
	command.Env = append(os.Environ(), "REDISIM_STATE_DIR="+b.path("state"))
	return command
}

func (b *bench) realProgram(name string, args ...string) *exec.Cmd {
	return exec.Command(filepath.Join(b.realBin, name), args...)
}

// feed runs a program on a script, with both outputs going to files, and times the whole process.
func (b *bench) feed(command *exec.Cmd, script string) (time.Duration, error) {
	in, inErr := os.Open(cmp.Or(script, os.DevNull))
	out, outErr := os.Create(b.path("stdout"))
	notes, notesErr := os.Create(b.path("stderr"))
	if err := errors.Join(inErr, outErr, notesErr); err != nil {
		return 0, err
	}
	command.Stdin, command.Stdout, command.Stderr = in, out, notes
	start := time.Now()
	err := command.Run()
	took := time.Since(start)
	if err != nil {
		err = fmt.Errorf("%s: %w", command, err)
	}
	return took, errors.Join(err, in.Close(), out.Close(), notes.Close())
}

// trial is one timed piece of work.
type trial func() (time.Duration, error)

// race gives the best time of each of two trials. They take turns, so that noise falls on both.
func race(runs int, first, second trial) (best [2]time.Duration, err error) {
	for run := range 2 * runs {
		took, err := [2]trial{first, second}[run%2]()
		if err != nil {
			return best, err
		}
		best[run%2] = min(took, cmp.Or(best[run%2], took))
	}
	return best, nil
}

// table prints its header before the first row that is wanted.
type table struct {
	only         *regexp.Regexp
	name, header string
}

func (t *table) wants(row string) bool { return t.only.MatchString(t.name + ": " + row) }

func (t *table) print(row, unit string, first, second, ratio float64) {
	if t.header != "" {
		fmt.Printf("\n| %s | %s |\n|---|--:|--:|--:|\n", t.name, t.header)
		t.header = ""
	}
	fmt.Printf("| %s | %.1f %s | %.1f %s | %.2f |\n", row, first, unit, second, unit, ratio)
}

// printTimes prints a row whose ratio is the second time over the first.
func (t *table) printTimes(row string, times [2]time.Duration) {
	first, second := times[0].Seconds()*1000, times[1].Seconds()*1000
	t.print(row, "ms", first, second, second/first)
}
