//go:build unix

package termtest

import (
	"os/exec"
	"syscall"
)

// takeAsControllingTerminal lets Ctrl-C and resizes reach the program as signals.
func takeAsControllingTerminal(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
}
