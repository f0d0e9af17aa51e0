//go:build !linux

package realredis

import "os/exec"

// endWithParent does nothing: only Linux can tie a process to its parent's life.
func endWithParent(*exec.Cmd) {}
