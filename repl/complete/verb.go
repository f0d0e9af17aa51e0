package complete

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"redisim/engine"
	"redisim/engine/version"
	"redisim/lessons"
	"redisim/repl/manual"
	"redisim/repl/typed"
)

// maxFiles is the number of a folder's entries that are looked at.
const maxFiles = 5000

// verbArgument offers what may follow the arguments of one of the simulator's commands, or of HELP.
func (s *search) verbArgument(verb typed.Verb, args []string) {
	if command, _ := typed.Find(args); strings.HasSuffix(verb.Name, "help") && command != nil && len(args) == 1 {
		for _, sub := range typed.Subcommands(command) {
			s.word(typed.LastName(sub), sub.Summary.In(s.Lang))
		}
	}
	for _, kind := range verb.Slot(len(args)) {
		s.slot(kind)
	}
}

func (s *search) slot(kind string) {
	switch kind {
	case "KEY":
		s.keys("")
	case "TYPE":
		s.literals(engine.FillKinds()...)
	case "VERSION":
		s.literals(version.Names()...)
	case "NAME":
		s.literals(s.Clients...)
	case "TIME":
		s.literals("1s", "10s", "1m", "1h", "1d")
	case "FILE":
		s.files()
	case "COMMAND":
		s.commands()
		s.verbs()
	case "@GROUP":
		for _, group := range manual.Groups() {
			s.literal("@"+group.Name, group.Title.In(s.Lang))
		}
	case "ID":
		for _, l := range lessons.Course() {
			s.literal(l.ID, l.Title.In(s.Lang))
		}
		if len(s.choices) == 0 && !typed.HasPrefixFold("off", s.prefix) {
			s.files() // a teacher's own lesson
		}
	case "TOPIC":
		for _, l := range lessons.Course() {
			s.literals(l.Topic)
		}
	default:
		if kind == strings.ToLower(kind) {
			s.literals(kind)
		}
	}
}

// files offers the entries of the folder that the word is in. Hidden ones need their dot typed.
func (s *search) files() {
	folder, base := filepath.Split(s.prefix)
	// The dot makes sure of a folder: opening a named pipe would wait for its writer.
	opened, err := os.Open(cmp.Or(folder, "./") + ".")
	if err != nil {
		return
	}
	defer opened.Close()
	entries, _ := opened.ReadDir(maxFiles) // what could be read is still of use
	s.partial = s.partial || len(entries) == maxFiles
	var found []Choice
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, base) || base == "" && name[0] == '.' || len(found) > MaxChoices {
			continue
		}
		choice := Choice{Text: folder + name}
		if info, err := os.Stat(choice.Text); err == nil && info.IsDir() {
			choice.Text, choice.Unfinished = choice.Text+"/", true
		}
		found = append(found, choice)
	}
	s.addNames(found)
}
