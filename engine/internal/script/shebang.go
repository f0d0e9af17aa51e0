package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"redisim/engine/resp"
)

// Flags are what a script or a function declares about itself.
type Flags uint8

// The flags, in the order in which FUNCTION LIST names them.
const (
	NoWrites Flags = 1 << iota
	AllowOOM
	_
	_
	_
	// Undeclared marks a script without a shebang line, whose commands are checked one by one.
	Undeclared
)

// flagNames include three that mean nothing without replicas or a cluster.
var flagNames = [...]string{"no-writes", "allow-oom", "allow-stale", "no-cluster", "allow-cross-slot-keys"}

// Has reports whether any of some flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// Names lists the declared flags.
func (f Flags) Names() (names []string) {
	for i, name := range flagNames {
		if f.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

func (f *Flags) add(name string) (known bool) {
	at := slices.Index(flagNames[:], name)
	if at >= 0 {
		*f |= 1 << at
	}
	return at >= 0
}

// HasShebang reports whether a script's text starts with a line that declares its flags.
func HasShebang(text string) bool { return strings.HasPrefix(text, "#!") }

// cutShebang splits the first line into words. The body keeps the line break, and so its line numbers.
func cutShebang(text, noLineBreak, badQuotes string) (words []string, body string, err error) {
	end := strings.IndexByte(text, '\n')
	if end < 0 {
		return nil, "", errors.New(noLineBreak)
	}
	words, ok := resp.Split(text[:end])
	if !ok {
		return nil, "", errors.New(badQuotes)
	}
	return words, text[end:], nil
}

// Declared gives the flags of a script without compiling it. A bad first line declares none.
func Declared(text string) Flags {
	flags, _, err := parseScriptShebang(text)
	if err != nil {
		return Undeclared
	}
	return flags
}

func parseScriptShebang(text string) (flags Flags, body string, err error) {
	if !HasShebang(text) {
		return Undeclared, text, nil
	}
	words, body, err := cutShebang(text, "ERR Invalid script shebang", "ERR Invalid engine in script shebang")
	if err != nil {
		return 0, "", err
	}
	if words[0] != "#!lua" {
		return 0, "", fmt.Errorf("ERR Unexpected engine in script shebang: %s", words[0])
	}
	for _, option := range words[1:] {
		list, ok := strings.CutPrefix(option, "flags=")
		if !ok {
			return 0, "", fmt.Errorf("ERR Unknown lua shebang option: %s", option)
		}
		for name := range strings.SplitSeq(list, ",") {
			if list != "" && !flags.add(name) {
				return 0, "", fmt.Errorf("ERR Unexpected flag in script shebang: %s", name)
			}
		}
	}
	return flags, body, nil
}

const badName = "Library names can only contain letters, numbers, or underscores(_) and must be at least one character long"

func isName(name string) bool {
	return name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == ""
}

// ParseLibrary reads the first line of a library, which can then be loaded.
func ParseLibrary(code string) (*Library, error) {
	if !HasShebang(code) {
		return nil, errors.New("ERR Missing library metadata")
	}
	words, body, err := cutShebang(code, "ERR Invalid library metadata", "ERR Invalid library metadata")
	if err != nil {
		return nil, err
	}
	library := &Library{Code: code, body: body}
	for i, option := range words[1:] {
		key, name, ok := strings.Cut(option, "=")
		if !ok || !strings.EqualFold(key, "name") {
			return nil, fmt.Errorf("ERR Invalid metadata value given: %s", option)
		} else if i > 0 {
			return nil, errors.New("ERR Invalid metadata value, name argument was given multiple times")
		}
		library.Name = name
	}
	switch {
	case len(words) == 1:
		return nil, errors.New("ERR Library name was not given")
	case !isName(library.Name):
		return nil, errors.New("ERR " + badName)
	case !strings.EqualFold(words[0], "#!lua"):
		return nil, fmt.Errorf("ERR Engine '%s' not found", words[0][2:])
	}
	return library, nil
}
