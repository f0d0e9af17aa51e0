package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"redisim/repl"
	"redisim/repl/history"
	"redisim/repl/live"
	"redisim/repl/plain"
	"redisim/repl/styled"
	tt "redisim/repl/termtest"
	"redisim/repl/tui"
)

// starter starts redisim at a prompt, with more flags.
type starter func(width, height int, flags ...string) *tt.User

// inBothPrompts runs a test in the full-screen UI and in --plain.
func inBothPrompts(t *testing.T, test func(t *testing.T, start starter)) {
	t.Parallel()
	for name, flag := range map[string]string{"full-screen": "--plain=false", "plain": "--plain"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			state := "REDISIM_STATE_DIR=" + t.TempDir()
			test(t, func(width, height int, flags ...string) *tt.User {
				cmd := exec.Command("redisim", append(flags, flag)...)
				cmd.Env = []string{state}
				u := tt.Start(t, cmd, width, height)
				u.Until("a prompt", func(s tt.Screen) bool { return strings.HasSuffix(s.BeforeCursor(), "> ") })
				return u
			})
		})
	}
}

func TestAHashConvertsAfter22ChineseCharacters(t *testing.T) {
	inBothPrompts(t, func(t *testing.T, start starter) {
		u := start(80, 24)
		u.Enter("hset user:1 bio "+strings.Repeat("字", 21), "object encoding user:1")
		if screen := u.See(`"ziplist"`); screen.Has("→ hashtable") {
			t.Fatalf("21 characters converted the hash:\n%s", screen)
		}
		u.Enter("hset user:1 bio " + strings.Repeat("字", 22))
		u.See("ziplist → hashtable", "66 bytes", "hash-max-ziplist-value (64)")
	})
}

func TestTheWelcomeLeadsToAConversion(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24, "--lang", "zh")
		u.See("依次试试", "set n 100", "append n km", ":lessons")
		u.Enter("set n 100", "append n km")
		u.See("int → raw")
	})
}

func TestEditingChineseKeepsTheCursorInItsCell(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24, "--raw")
		u.Type("cho 你好，世界", tt.Left, tt.Left)
		u.SeeCursorAfter("> cho 你好，")
		u.Type(tt.Backspace, tt.Delete, "！")
		u.SeeCursorAfter("> cho 你好！")
		u.Type(tt.Home, "e")
		u.SeeCursorAfter("> e")
		u.Type(tt.End, " 多余", tt.Ctrl('w'))
		u.SeeCursorAfter("> echo 你好！界 ")
		u.Type(tt.Backspace, strings.Repeat("长", 55), "尾巴", tt.Left)
		u.SeeCursorAfter("长长尾")
	})
}

func TestStrayKeysDoNotEndThePrompt(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Enter("set kept yes")
		u.See("OK")
		u.Type(tt.Delete, "\x00", tt.Ctrl('z'), "x", tt.Ctrl('t'), tt.Ctrl('d'), "y", tt.Ctrl('c'), tt.Ctrl('c'))
		u.See("To leave, press Ctrl-D")
		u.Enter("get kept")
		u.See(`"yes"`)
	})
}

func TestHistoryIsRecalledAndSearchedInTheNextRun(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Enter("echo 苹果一", "echo 苹果二", "echo pear")
		u.Type(tt.Ctrl('d'))
		u.SeeExit(0)

		u = start(80, 24)
		u.Type("draft", tt.Up, tt.Up)
		u.SeeCursorAfter("> echo 苹果二")
		u.Type(tt.Down, tt.Down)
		u.SeeCursorAfter("> draft")
		u.Type(tt.Ctrl('r'), "苹果", tt.Ctrl('r'))
		u.See("> echo 苹果一")
		u.SeeCursorAfter("search history: 苹果")
		u.Type("三")
		u.See("no match")
		u.Type(tt.Ctrl('g'))
		u.SeeCursorAfter("> draft")
		u.Type(tt.Ctrl('r'), "PEA", tt.Enter)
		u.See(`"pear"`)
	})
}

func TestHintAndMenu(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Type("hincrby", tt.Tab)
		u.See(" hincrby ", " hincrbyfloat ")
		u.Type(tt.Tab, tt.Enter)
		u.See("hincrbyfloat key field")
		u.SeeCursorAfter("> hincrbyfloat ")
	})
}

func TestAPasteRunsLineByLine(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Type(tt.Paste("127.0.0.1:6379> incrby n 40\n(integer) 7\n127.0.0.1:6379> incrby n 2\n"))
		u.See("(integer) 42", "not run")
		u.Type("echo ", tt.Paste("半行"))
		u.SeeCursorAfter("> echo 半行")
		u.Type(tt.Paste(strings.Repeat("x", live.MaxLine)))
		u.See("Not pasted")
		u.SeeCursorAfter("> echo 半行")
	})
}

func TestAWaitEndsByCtrlCOrByItsTimeout(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(120, 24)
		u.Enter("blpop jobs 0")
		u.See("waiting for jobs (no. 1 in line)")
		u.Type(tt.Ctrl('c'))
		u.See("stopped waiting")
		u.Enter("blpop jobs 0.05")
		u.See("(nil)")
		u.Enter("blpop jobs 0")
		u.Type(tt.Ctrl('d'))
		u.SeeExit(0)
	})
}

func TestAnExpiryIsToldWithoutAKeyPress(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Type("set brief v px 50", tt.Enter, "half a li")
		u.See("expired")
		u.SeeCursorAfter("> half a li")
	})
}

func TestCtrlCStopsLongWork(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Enter("1000000000 ping")
		u.See("PONG")
		u.Type(tt.Ctrl('c'))
		u.Enter("echo alive")
		u.See(`"alive"`)
		u.Enter(":fill z zset 5000000")
		u.See("of 5000000 (Ctrl-C stops)")
		u.Type(tt.Ctrl('c'))
		u.See("stopped early")
	})
}

func TestALongReplyIsPaged(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(80, 24)
		u.Enter(":fill l list 1500", "lrange l 0 -1")
		u.See(`1000) "e1000"`, "500 lines left")
		u.Enter(":more")
		u.See(`1500) "e1500"`)
	})
}

func TestDataCannotControlTheTerminal(t *testing.T) {
	inBothPrompts(t, func(t *testing.T, start starter) {
		const attack = `"\x1b]0;owned\x07\xc2\x9b31m"`
		u := start(160, 40, "--raw")
		u.Enter("hset "+attack+" "+attack+" "+attack, "hgetall "+attack, ":keys", "keys *", "echo done")
		u.Type("hget ", tt.Tab, tt.Paste("\u009b31m\u202e"), "!")
		u.See("done", "!")
		for _, sequence := range []string{"\x1b]0;owned", "\u009b", "\u202e"} {
			if strings.Contains(u.Output(), sequence) {
				t.Errorf("%q reached the terminal", sequence)
			}
		}
	})
}

func TestATinyTerminalWorks(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		u := start(12, 3)
		u.Resize(10, 3)
		u.Enter("echo 你好 x", "ping")
		u.See("PONG")
	})
}

func TestSignalsGiveTheTerminalBack(t *testing.T) {
	inBothPrompts(t, func(_ *testing.T, start starter) {
		for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
			u := start(80, 24)
			u.Kill(sig)
			u.SeeExit(0)
		}
	})
}

func TestAPanicGivesTheTerminalBack(t *testing.T) {
	t.Parallel()
	for _, prompt := range []string{"tui", "plain"} {
		u := tt.Start(t, exec.Command("faulty-prompt", prompt), 80, 100)
		u.SeeCursorAfter("redisim> ")
		u.Kill(syscall.SIGHUP)
		u.SeeExit(exitFailed)
		u.See("a planted fault")
	}
}

// faultyPrompt is a program whose session panics on SIGHUP.
func faultyPrompt() {
	loop := live.Start(repl.Options{})
	fault, _ := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	context.AfterFunc(fault, func() { loop.Do(func(*repl.Session) { panic("a planted fault") }) })
	show := tui.Run
	if os.Args[1] == "plain" {
		show = plain.Run
	}
	if err := show(context.Background(), loop, history.Open(""), styled.Color); err != nil {
		fmt.Println(err)
		os.Exit(exitFailed)
	}
}
