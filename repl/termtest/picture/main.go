// Picture builds redisim, types at it on a pseudo-terminal and saves the screen as an SVG. Run it
// in the project's folder. With no -o it makes the README's pictures:
//
//	go run ./repl/termtest/picture
//	go run ./repl/termtest/picture -o zset.svg -size 120x40 -flags '--redis 7.4' ':fill z zset 200' F4
//
// It may import termtest.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"redisim/repl/termtest"
)

// quiet is how long the screen must stand still before the next line is typed.
const quiet = 300 * time.Millisecond

// scene is one picture.
type scene struct {
	file          string
	width, height int
	flags         string
	light         bool
	// steps are lines to enter, or names of keys. A line that ends with a space is left unentered.
	steps []string
}

func readmeScenes() []scene {
	steps := func(name, bio string) []string {
		return []string{
			"Ctrl-L", "set code 4821 ex 60", "sadd likes 7 12 30",
			"hset user:1 name " + name + " age 20", "hget user:1 name", "hset user:1 bio " + bio, "hdel ",
		}
	}
	return []scene{
		{file: "docs/screen.svg", width: 100, height: 28, flags: "--lang en",
			steps: steps("Ada", `"Wrote the first program, for an engine that nobody has ever built"`)},
		{file: "docs/screen.zh-CN.svg", width: 100, height: 28, flags: "--lang zh",
			steps: steps("李四", "二十一个汉字刚好放得下而第二十二个就放不下了")},
	}
}

func main() {
	var custom scene
	flag.StringVar(&custom.file, "o", "", "the SVG `file` to write")
	flag.StringVar(&custom.flags, "flags", "", "redisim's flags")
	flag.BoolVar(&custom.light, "light", false, "draw a light terminal")
	size := flag.String("size", "80x24", "the terminal's columns and rows")
	flag.Parse()
	if _, err := fmt.Sscanf(*size, "%dx%d", &custom.width, &custom.height); err != nil {
		log.Fatalf("-size %s: %v", *size, err)
	}
	scenes := readmeScenes()
	if custom.steps = flag.Args(); custom.file != "" {
		scenes = []scene{custom}
	}
	if err := shootAll(scenes); err != nil {
		log.Fatal(err)
	}
}

func shootAll(scenes []scene) (err error) {
	dir, err := os.MkdirTemp("", "redisim-picture")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	program := filepath.Join(dir, "redisim")
	if out, err := exec.Command("go", "build", "-o", program, "./cmd/redisim").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	for _, s := range scenes {
		if err := s.shoot(program, filepath.Join(dir, "home-"+filepath.Base(s.file))); err != nil {
			return err
		}
	}
	return nil
}

func (s scene) shoot(program, home string) (err error) {
	cmd := exec.Command(program, strings.Fields("--seed 1 "+s.flags)...)
	cmd.Env = termtest.Environment(home)
	terminal, err := termtest.Open(cmd, s.width, s.height)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, terminal.Close()) }()
	screen, err := terminal.Await(func(s termtest.Screen) bool { return s.Has("redisim") })
	if err != nil {
		return err
	}
	for _, step := range s.steps {
		if err := terminal.Send(keysOf(step)); err != nil {
			return err
		}
		screen = terminal.Settle(quiet)
	}
	palette := termtest.Dark()
	if s.light {
		palette = termtest.Light()
	}
	return os.WriteFile(s.file, []byte(screen.SVG(palette)), 0o644)
}

func keysOf(step string) string {
	named := map[string]string{
		"F1": termtest.F1, "F2": termtest.F2, "F3": termtest.F3, "F4": termtest.F4, "Ctrl-L": termtest.Ctrl('l'),
		"Tab": termtest.Tab, "Shift-Tab": termtest.ShiftTab, "Down": termtest.Down, "PgDn": termtest.PageDown,
	}
	if keys, ok := named[step]; ok {
		return keys
	}
	if strings.HasSuffix(step, " ") {
		return step
	}
	return step + termtest.Enter
}
