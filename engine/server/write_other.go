//go:build unix && !linux

package server

import "syscall"

// writeAtOnce writes as much as the socket takes without waiting. An error shows at the next write.
func writeAtOnce(fd uintptr, data []byte) (written int) {
	written, _ = syscall.Write(int(fd), data)
	return max(written, 0)
}
