package server

import (
	"syscall"
	"unsafe"
)

// These calls never wait, so they go round Go's scheduler, which would otherwise wake its monitor
// thread and hand the processor on during many of them.

// writeAtOnce writes as much as the socket takes without waiting. An error shows at the next write.
func writeAtOnce(fd uintptr, data []byte) (written int) {
	written, _ = transfer(syscall.SYS_WRITE, fd, data)
	return written
}

// transfer reads or writes a socket that does not block.
func transfer(call, fd uintptr, data []byte) (int, error) {
	return countOf(syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(&data[0])), uintptr(len(data))))
}

// readyEvents fills in the events that an epoll instance has now.
func readyEvents(epoll uintptr, events []syscall.EpollEvent) (int, error) {
	return countOf(syscall.RawSyscall6(syscall.SYS_EPOLL_PWAIT, epoll, uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), 0, 0, 0))
}

func countOf(count, _ uintptr, errno syscall.Errno) (int, error) {
	if errno != 0 {
		return 0, errno
	}
	return int(count), nil
}
