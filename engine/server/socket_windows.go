package server

import "golang.org/x/sys/windows"

const errPortInUse = windows.WSAEADDRINUSE

// writeAtOnce leaves all to the outbox's goroutine, since Go's sockets on Windows always wait.
func writeAtOnce(uintptr, []byte) (written int) { return 0 }
