package repl

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/repl/complete"
	"redisim/repl/styled"
	"redisim/repl/typed"
)

// Completion is one choice that Tab offers.
type Completion = complete.Choice

// helpSyntax is that of HELP and of :help.
const helpSyntax = "[COMMAND|@GROUP]"

var verbTable struct {
	once  sync.Once
	verbs []typed.Verb
}

// verbs lists redis-cli's own commands and the simulator's. sync.OnceValue would be an
// initialisation cycle, since those commands use the list.
func verbs() []typed.Verb {
	verbTable.once.Do(func() {
		verbTable.verbs = []typed.Verb{
			{Name: "help", Syntax: helpSyntax, Summary: i18n.Text{EN: "Describes a command or a group.", ZH: "查看一个命令或一组命令的说明。"}},
			{Name: "clear", Summary: i18n.Text{EN: "Clears the screen.", ZH: "清屏。"}},
			{Name: "exit", Summary: i18n.Text{EN: "Leaves redisim.", ZH: "退出 redisim。"}},
		}
		for _, c := range colonCommands() {
			verbTable.verbs = append(verbTable.verbs, typed.Verb{Name: ":" + c.name, Syntax: c.syntax, Summary: c.summary})
		}
	})
	return verbTable.verbs
}

// Decorate colours a line that is being typed, and gives the hint that stands after it. It runs
// for each frame on the screen's goroutine, so it reads the command table but never the engine.
// The coloured line has the text of styled.Safe(line).
func (s Status) Decorate(line string) (coloured styled.Line, hint string) {
	return typed.Decorate(line, cmp.Or(s.Version, version.Default), verbs())
}

// Complete gives the choices for the text before the cursor. Each replaces it from byte start on.
func (s *Session) Complete(before string) (start int, choices []Completion) {
	s.do(context.Background(), func() {
		// An answer is no command, and the keys would give a prediction away.
		if s.question != nil || s.lesson.predicting() && strings.Contains(before, " ") {
			return
		}
		w := s.bench
		from := complete.Sources{Engine: w.engine, DB: w.current.DB(), Lang: s.options.Lang, Verbs: verbs(), Recent: w.touched.Key}
		for _, c := range w.clients {
			from.Clients = append(from.Clients, c.name)
		}
		start, choices = from.Complete(before)
	})
	return start, choices
}
