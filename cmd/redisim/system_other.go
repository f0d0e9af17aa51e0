//go:build !windows

package main

import "os"

// systemLocale is empty, since the environment holds the locale.
func systemLocale() string { return "" }

// enableColor reports whether a terminal takes escape sequences.
func enableColor(*os.File) bool { return true }
