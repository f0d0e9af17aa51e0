// Package history keeps the lines typed at a prompt, in a private file that several programs can
// share. Of the project it imports lessons/statedir and repl/styled.
package history

import (
	"errors"
	"os"
	"strings"

	"redisim/lessons/statedir"
	"redisim/repl/styled"
)

const (
	// MaxLines is the number of lines that are kept.
	MaxLines = 1000
	// MaxLineSize is the size in bytes of the longest line that is written to the file.
	MaxLineSize = 4096
)

// History is the lines of earlier runs and of this one, oldest first.
type History struct {
	path  string
	lines []string
}

// Open reads the history at path. With an empty path, the history stays in memory.
func Open(path string) *History {
	data, _ := os.ReadFile(path) // Add reports a file that cannot be used
	return &History{path, parse(data)}
}

// OpenDefault opens the history in the user's state folder.
func OpenDefault() *History {
	path, _ := statedir.Path("history")
	return Open(path)
}

// Lines gives the history, which the caller must not change.
func (h *History) Lines() []string { return h.lines }

// Add remembers a line, unless it is blank, repeats the last one or holds a password.
// After the first error, which the prompt should mention, the history goes on in memory.
func (h *History) Add(line string) error {
	if strings.TrimSpace(line) == "" || !styled.IsSafe(line) || holdsPassword(line) {
		return nil
	}
	h.lines = extend(h.lines, line)
	if h.path == "" || len(line) > MaxLineSize {
		return nil
	}
	err := h.store(line)
	if err != nil {
		h.path = ""
	}
	return err
}

func extend(lines []string, line string) []string {
	if len(lines) == 0 || lines[len(lines)-1] != line {
		lines = append(lines, line)
	}
	return lines[max(0, len(lines)-MaxLines):]
}

// store appends the line, which costs no wait for the disk, and trims a file that has doubled.
func (h *History) store(line string) error {
	unlock, err := statedir.Lock(h.path)
	if err != nil {
		return err
	}
	defer unlock()
	file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(line + "\n")
	if err := errors.Join(err, file.Chmod(0o600), file.Close()); err != nil {
		return err
	}
	data, err := os.ReadFile(h.path)
	if err != nil || strings.Count(string(data), "\n") <= 2*MaxLines {
		return err
	}
	return statedir.WriteFile(h.path, []byte(strings.Join(parse(data), "\n")+"\n"))
}

func parse(data []byte) (lines []string) {
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && styled.IsSafe(line) {
			lines = extend(lines, line)
		}
	}
	return lines
}

// holdsPassword looks at words, not at commands, so that it also finds a password in a line
// that is mistyped, or that has a pasted prompt or several commands.
func holdsPassword(line string) bool {
	isBreak := func(r rune) bool { return strings.ContainsRune(" \t\u00a0\u3000;；>\"'", r) }
	words := strings.FieldsFunc(strings.ToLower(line), isBreak)
	for _, word := range words[:max(0, len(words)-1)] {
		switch word {
		case "auth", "auth2", "setuser", "-a", "--pass", "requirepass", "masterauth", "tls-key-file-pass", "tls-client-key-file-pass":
			return true
		}
	}
	return false
}
