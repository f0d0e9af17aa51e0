package main

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"redisim/engine/realredis"
	tt "redisim/repl/termtest"
)

// announced waits for the address that the program listens on.
func announced(u *tt.User) string {
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	whole := regexp.MustCompile(address.String() + `[:;：，]`)
	return address.FindString(u.Until("an address", func(s tt.Screen) bool { return whole.MatchString(s.String()) }).String())
}

func TestServeAnswersUntilCtrlC(t *testing.T) {
	t.Parallel()
	u := tt.Start(t, exec.Command("redisim", "serve", "--port", "0", "--redis", "7.2", "-a", "secret"), 100, 24)
	c := realredis.Connect(t, announced(u))
	if got := c.Do("ping").Text + c.Do("auth", "secret").Text; got != "NOAUTH Authentication required.OK" {
		t.Error(got)
	}
	if got := c.Do("info", "server").Text; !strings.Contains(got, "redis_version:7.2.") {
		t.Error(got)
	}
	u.Kill(os.Interrupt)
	u.SeeExit(0)
}

func TestAPortInUseIsNamed(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)
	for _, args := range [][]string{{"serve", "--port", port}, {"--listen", port}} {
		u := tt.Start(t, exec.Command("redisim", append(args, "--lang", "en")...), 120, 24)
		u.See("port " + port + " is in use")
		u.SeeExit(1)
	}
}

func TestThePromptAnswersDuringAFlood(t *testing.T) {
	inBothPrompts(t, func(t *testing.T, start starter) {
		u := start(120, 40, "--listen", "0")
		flood := realredis.Connect(t, announced(u)).Conn
		go func() {
			for err := error(nil); err == nil; { // until the test ends and closes the connection
				_, err = flood.Do("incr", "hits")
			}
		}()
		u.See("too many commands to show")
		u.Enter("strlen nothing")
		u.See("(integer) 0")
	})
}

// fenced gives the first block of a language in a page of the manual.
func fenced(t *testing.T, page, language string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	_, block, found := strings.Cut(string(text), "```"+language+"\n")
	if block, _, _ = strings.Cut(block, "```"); !found {
		t.Fatalf("%s has no %s block", page, language)
	}
	return block
}

func TestTheManualsProgramIsSeenAsPrinted(t *testing.T) {
	t.Parallel()
	source, program := fenced(t, "clients.md", "go"), filepath.Join(t.TempDir(), "shop")
	patched := strings.NewReplacer(`"127.0.0.1:6380"`, "os.Args[1]", `"log"`, `"log"; "os"`).Replace(source)
	if err := os.WriteFile(program+".go", []byte(patched), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-ldflags=-s", "-o", program, program+".go").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for page, lang := range map[string]string{"clients.md": "en", "clients.zh-CN.md": "zh"} {
		cmd := exec.Command("redisim", "--plain", "--listen", "0", "--lang", lang)
		cmd.Env = []string{"REDISIM_STATE_DIR=" + t.TempDir()}
		u := tt.Start(t, cmd, 200, 60)
		if fenced(t, page, "go") != source {
			t.Errorf("%s has another program", page)
		}
		if out, err := exec.Command(program, announced(u)).CombinedOutput(); err != nil || string(out) != "3\n" {
			t.Fatalf("%v\n%s", err, out)
		}
		u.See(strings.Split(strings.TrimSpace(fenced(t, page, "text")), "\n")...)
	}
}
