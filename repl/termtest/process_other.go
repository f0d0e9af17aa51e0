//go:build !unix

package termtest

import "os/exec"

// takeAsControllingTerminal is never reached here: pty.Open fails first.
func takeAsControllingTerminal(*exec.Cmd) {}
