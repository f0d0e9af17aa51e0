package termtest

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// User drives a Terminal in a test, which fails, showing the screen, when a step does.
type User struct {
	*Terminal
	t testing.TB
}

// Environment returns the variables of an English colour terminal whose user lives in home.
func Environment(home string) []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TERM=xterm-256color", "LANG=en_US.UTF-8"}
}

// Start runs cmd until the test ends. It gets a fresh Environment, and on top of it cmd.Env.
func Start(t testing.TB, cmd *exec.Cmd, width, height int) *User {
	t.Helper()
	cmd.Env = append(Environment(t.TempDir()), cmd.Env...)
	terminal, err := Open(cmd, width, height)
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skip("this system has no pseudo-terminals")
	}
	u := &User{Terminal: terminal, t: t}
	u.must(err)
	t.Cleanup(func() { u.must(terminal.Close()) })
	return u
}

// Type sends keys.
func (u *User) Type(keys ...string) {
	u.t.Helper()
	u.must(u.Send(keys...))
}

// Enter types each line and the Enter key.
func (u *User) Enter(lines ...string) {
	u.t.Helper()
	u.Type(strings.Join(lines, Enter), Enter)
}

// Resize changes the terminal's size, and so signals the program.
func (u *User) Resize(width, height int) {
	u.t.Helper()
	u.must(u.resize(width, height))
}

// Kill sends the program a signal.
func (u *User) Kill(sig os.Signal) {
	u.t.Helper()
	u.must(u.cmd.Process.Signal(sig))
}

// Until waits for the screen to be as described.
func (u *User) Until(description string, wanted func(Screen) bool) Screen {
	u.t.Helper()
	screen, err := u.Await(wanted)
	if err != nil {
		u.t.Fatalf("wanted %s, but %v", description, err)
	}
	return screen
}

// See waits until all the texts are on the screen.
func (u *User) See(texts ...string) Screen {
	u.t.Helper()
	return u.Until(strings.Join(texts, " and "), func(s Screen) bool { return s.Has(texts...) })
}

// SeeNo waits until a text has left the screen.
func (u *User) SeeNo(text string) Screen {
	u.t.Helper()
	return u.Until("no "+text, func(s Screen) bool { return !s.Has(text) })
}

// SeeCursorAfter waits until the cursor stands in the cell just after a text.
func (u *User) SeeCursorAfter(text string) Screen {
	u.t.Helper()
	return u.Until("the cursor after "+text, func(s Screen) bool { return strings.HasSuffix(s.BeforeCursor(), text) })
}

// SeeExit waits for the program to end with a code, and checks that it gave the terminal back.
func (u *User) SeeExit(wanted int) {
	u.t.Helper()
	code, err := u.ExitCode()
	u.must(err)
	if code != wanted {
		u.t.Fatalf("exit code %d, want %d; the screen is:\n%s", code, wanted, u.Screen())
	}
	u.Until("the terminal's modes restored", func(s Screen) bool { return !s.Borrowed })
	state, err := term.GetState(int(u.tty.Fd()))
	u.must(err)
	if *state != u.cooked {
		u.t.Fatal("the terminal was left in raw mode")
	}
}

func (u *User) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}
