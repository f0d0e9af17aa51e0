// Package termtest runs a program on a pseudo-terminal, types at it and reads its screen, for
// tests and for the manual's pictures. It imports nothing of the project.
package termtest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience bounds every wait. It is long because only a failure uses it up.
const patience = 20 * time.Second

// Terminal is an emulated terminal with a program running on it.
type Terminal struct {
	cmd     *exec.Cmd
	master  *os.File
	tty     *os.File
	cooked  term.State // the line discipline before the program ran
	changed chan struct{}
	exited  chan struct{}

	mu       sync.Mutex // guards the fields below
	emulator *vt.Emulator
	output   []byte
	modes    map[ansi.Mode]bool
}

// Open starts cmd on a terminal of the given size. The caller must Close it.
func Open(cmd *exec.Cmd, width, height int) (*Terminal, error) {
	master, tty, err := pty.Open()
	if err != nil {
		return nil, err
	}
	cooked, err := term.GetState(int(tty.Fd()))
	if err != nil {
		return nil, errors.Join(err, master.Close(), tty.Close())
	}
	t := &Terminal{
		cmd: cmd, master: master, tty: tty, cooked: *cooked,
		changed:  make(chan struct{}, 1),
		exited:   make(chan struct{}),
		emulator: vt.NewEmulator(width, height),
		modes:    map[ansi.Mode]bool{},
	}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { t.modes[m] = true },
		DisableMode: func(m ansi.Mode) { t.modes[m] = false },
	})
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	takeAsControllingTerminal(cmd)
	if err := errors.Join(t.resize(width, height), cmd.Start()); err != nil {
		return nil, errors.Join(err, master.Close(), tty.Close())
	}
	go func() {
		_ = cmd.Wait() // ExitCode reads the outcome
		close(t.exited)
	}()
	go func() { _, _ = io.Copy(master, t.emulator) }() // the terminal's answers to queries
	go t.emulate()
	return t, nil
}

func (t *Terminal) emulate() {
	buf := make([]byte, 32<<10)
	for {
		n, err := t.master.Read(buf)
		if err != nil {
			return
		}
		t.mu.Lock()
		t.output = append(t.output, buf[:n]...)
		_, _ = t.emulator.Write(buf[:n]) // fails only once closed
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
	}
}

// Close ends the program, if it still runs, and frees the terminal.
func (t *Terminal) Close() error {
	_ = t.cmd.Process.Kill() // it may have ended already
	<-t.exited
	return errors.Join(t.tty.Close(), t.master.Close(), t.emulator.InputPipe().(io.Closer).Close())
}

// Send types keys, which may be text or this package's key constants.
func (t *Terminal) Send(keys ...string) error {
	_, err := t.master.WriteString(strings.Join(keys, ""))
	return err
}

func (t *Terminal) resize(width, height int) error {
	t.mu.Lock()
	t.emulator.Resize(width, height)
	t.mu.Unlock()
	return pty.Setsize(t.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// Await waits until the screen is as wanted, and returns it.
func (t *Terminal) Await(wanted func(Screen) bool) (Screen, error) {
	timeout := time.After(patience)
	for {
		screen := t.Screen()
		if wanted(screen) {
			return screen, nil
		}
		select {
		case <-t.changed:
		case <-timeout:
			return screen, fmt.Errorf("after %v the screen is:\n%s", patience, screen)
		}
	}
}

// Settle waits until the program has drawn nothing for the given time, and returns the screen.
func (t *Terminal) Settle(quiet time.Duration) Screen {
	for {
		select {
		case <-t.changed:
		case <-time.After(quiet):
			return t.Screen()
		}
	}
}

// ExitCode waits for the program to end.
func (t *Terminal) ExitCode() (int, error) {
	select {
	case <-t.exited:
		return t.cmd.ProcessState.ExitCode(), nil
	case <-time.After(patience):
		return 0, fmt.Errorf("the program still runs; the screen is:\n%s", t.Screen())
	}
}

// Output returns every byte that the program has written.
func (t *Terminal) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}
