// Package config knows the settings of a real server: their names, their defaults and the values
// that they take. The table is read on first use. It imports only num and version.
package config

import (
	_ "embed"
	"strings"
	"sync"

	"redisim/engine/version"
)

//go:embed settings.txt
var table string

// Setting is one name that CONFIG knows.
type Setting struct {
	Name string
	// Target is the name under which the value is kept, which for an alias is another one.
	Target string
	// In has the versions whose CONFIG GET finds the name by a pattern.
	In   version.Trait
	Rule Rule

	initial, oldInitial string
}

// Default gives the value on a fresh server.
func (s Setting) Default(v version.Version) string {
	if v < version.V70 && s.oldInitial != "" {
		return s.oldInitial
	}
	return s.initial
}

var parsed struct {
	once     sync.Once
	settings []Setting
}

// All lists the settings, sorted by name.
func All() []Setting {
	parsed.once.Do(func() { parsed.settings = parseTable() })
	return parsed.settings
}

func parseTable() (settings []Setting) {
	byName := map[string]Setting{}
	for line := range strings.Lines(table) {
		if line[0] != '#' {
			s := parseRow(line)
			settings, byName[s.Name] = append(settings, s), s
		}
	}
	for i, alias := range settings {
		if target, ok := strings.CutPrefix(string(alias.Rule), "alias "); ok {
			settings[i] = byName[target]
			settings[i].Name, settings[i].In = alias.Name, alias.In
		}
	}
	return settings
}

func parseRow(line string) Setting {
	var cells [5]string
	for i, cell := range strings.Split(line, "|") {
		cells[i] = strings.TrimSpace(cell)
	}
	s := Setting{Name: cells[0], Target: cells[0], Rule: Rule(cells[2]), initial: cells[3], oldInitial: cells[4]}
	if first, last, isRange := strings.Cut(cells[1], "-"); isRange {
		s.In.First, _ = version.Parse(first)
		s.In.Last, _ = version.Parse(last)
	} else if cells[1] == "all" {
		s.In = version.Trait{First: version.V30, Last: version.V88}
	}
	return s
}
