package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	tt "redisim/repl/termtest"
)

// fullScreen starts the UI. Words with "=" before the flags are variables.
func fullScreen(t *testing.T, width, height int, words ...string) *tt.User {
	t.Helper()
	cmd := exec.Command("redisim", "--seed=1") // the pictures of skip lists and tables depend on it
	for _, word := range words {
		if strings.HasPrefix(word, "-") {
			cmd.Args = append(cmd.Args, word)
		} else {
			cmd.Env = append(cmd.Env, word)
		}
	}
	u := tt.Start(t, cmd, width, height)
	u.SeeCursorAfter("redisim> ")
	return u
}

func seeStraight(u *tt.User, texts ...string) tt.Screen {
	return u.Until("straight borders around "+strings.Join(texts, " and "), func(s tt.Screen) bool {
		return s.Has(texts...) && s.Has("╮") && s.CrookedRow() < 0
	})
}

func TestBordersStayStraightThroughResizes(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24, "--raw", "LANG=zh_CN.UTF-8")
	u.Enter("hset 用户：一个很长很长的名字，放不下 名字 李四", "set 赞❤️ 👍🏽👨‍👩‍👧é", "get 赞❤️")
	seeStraight(u, "控制台", "透视 赞", "ziplist")
	u.Resize(120, 40)
	seeStraight(u, "Shift-Tab", "embstr")
	u.Resize(51, 12)
	u.SeeNo("透视 赞")
	seeStraight(u, "控制台")
}

func TestTheKeyListFollowsTheKeyboardAndTheMouse(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24)
	u.Enter("mset a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8", "rpush z x", "clear")
	u.See("Keys 9", "X-ray z", "z list")
	u.Type(tt.ShiftTab, tt.Up)
	u.See("X-ray h")
	u.Type(tt.Home)
	x, y, _ := u.See("X-ray a", "a  string").Find("c  string")
	u.Type(tt.Click(x, y))
	u.See("X-ray c")
	u.Type(tt.WheelDown(x, y))
	u.See("X-ray d")
	u.Enter("hset k f v")
	u.See("X-ray k", "1/512", "1/64")
}

func TestTheTTLRunsAndTheHeaderShowsTheClock(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 120, 24)
	u.Enter("set code 1 ex 50")
	u.See("ttl 50s")
	u.SeeNo("ttl 50s")
	u.Enter(":wait 20s")
	u.See("clock +20s")
	u.Enter(":pause")
	u.See("clock paused")
}

func TestScrollBack(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24)
	u.Enter(":fill l list 100", "lrange l 0 -1")
	u.See(`100) "e100"`)
	u.Type(tt.PageUp)
	u.See(`70) "e70"`, "more below")
	u.Type(strings.Repeat(tt.WheelUp(5, 5), 40))
	u.See("Try these")
	u.Enter("ping")
	u.See("PONG")
	u.SeeNo("more below")
}

func TestLongHelpOpensAtItsBeginning(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 16)
	u.Enter(":help")
	u.See("redisim> :help", "more below")
	u.Type(tt.F1)
	u.See("Help", "choose a lesson")
	u.Type(tt.End)
	u.See("--ascii")
	u.Enter("ping")
	u.See("PONG")
}

func TestOneKeyFillsTheScreen(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24)
	u.Enter("set k v")
	u.See("X-ray k")
	u.Type(tt.F3)
	u.SeeNo("╭")
	u.Type(tt.F4)
	u.Until("the X-ray at the left edge", func(s tt.Screen) bool { return strings.HasPrefix(s.Row(1), "╭ X-ray k") })
	u.Enter("set other v")
	u.See("X-ray other")
	u.Type(tt.F4)
	seeStraight(u, "Console", "Keys 2")
}

func TestADragCopiesAWrappedCommandAsOneLine(t *testing.T) {
	t.Parallel()
	command := "set k " + strings.Repeat("汉字", 10) + "!"
	u := fullScreen(t, 80, 24)
	u.Enter("clear", command)
	screen := u.See("OK")
	x, y, _ := screen.Find("set k")
	u.Type(tt.Drag(x, y, 79, y+2))
	u.See("Copied")
	u.Until("the text on the clipboard", func(tt.Screen) bool {
		return strings.Contains(u.Output(), ansi.SetSystemClipboard(command+"\nOK"))
	})
}

func TestTwoClientsStandSideBySide(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 120, 40)
	u.Enter("blpop jobs 0", ":client B")
	screen := seeStraight(u, "╭ client A", "╭ client B", "waiting for jobs")
	divide, _, _ := screen.Find("╭ client B")
	u.Enter("rpush jobs 'x y'")
	screen = u.See(`2) "x y"`, "(integer) 1")
	woken, _, _ := screen.Find(`2) "x y"`)
	pushed, _, _ := screen.Find("(integer) 1")
	if woken > divide || pushed < divide {
		t.Errorf("a reply is in the wrong pane:\n%s", screen)
	}
	u.Type(tt.Click(5, 20))
	u.SeeCursorAfter("A redisim> ")
}

func TestASCIIDrawsNoOtherCharacter(t *testing.T) {
	t.Parallel()
	u := fullScreen(t, 80, 24, "--ascii")
	u.Enter("mset a 1 b 2 c 3 d 4 e 5 f 6 a-very-long-name-for-a-key 7", "hset h f v", ":fill h hash 513")
	u.See("hashtable")
	u.Type(tt.PageUp, tt.ShiftTab)
	u.See("choose")
	if at := strings.IndexFunc(u.Output(), func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
		t.Errorf("it drew %.20q", u.Output()[at:])
	}
}

func TestNoColor(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[([0-9;]*;)?([34][0-8]|9[0-7])(;[0-9;]*)?m`)
	for variable, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		u := fullScreen(t, 80, 24, variable)
		u.Enter("set n 1")
		u.See("X-ray n")
		if got := colour.MatchString(u.Output()); got != want {
			t.Errorf("%s: colour is %v", variable, got)
		}
	}
}
