// Package lessons reads, plays, checks and exports lessons, and holds the built-in course.
// docs/writing-lessons.md describes the file format.
//
// A lesson runs on a Console, which package repl provides. This package may import engine/i18n,
// engine/resp, engine/version and lessons/linestart, and never repl. It opens no file: it takes and
// gives text.
package lessons

import (
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

// Lesson is one parsed lesson file.
type Lesson struct {
	// ID is the file's name without its number and extension; File names it in messages.
	ID, File string
	Title    i18n.Text
	Topic    string
	Version  version.Version
	Seed     uint64
	// Covers and Errata point into the tutorials.
	Covers, Errata []Section
	Steps          []*Step

	lines []string // the source, which Update edits
}

// Section is a numbered part of a tutorial, such as 2.2.1 of 000.
type Section struct{ Tutorial, Number string }

// Step is an explanation with either commands or an exercise. The closing step has neither.
type Step struct {
	// Prose is Markdown.
	Prose i18n.Text
	// Setup runs at once when the step begins, and SetupFirst tells whether it stands above the prose.
	Setup      []*Command
	SetupFirst bool
	Commands   []*Command
	Exercise   *Exercise
}

// Mode is the way in which a reply is printed.
type Mode uint8

// The modes. AnyMode follows the student's choice on the screen, and is Quoted in the file.
const (
	AnyMode Mode = iota
	Quoted
	Raw
)

// Match is the rule by which a reply is compared. Later rules allow more.
type Match uint8

// The rules.
const (
	Exact Match = iota
	AnyOrder
	Varies
)

// Command is one line after a prompt, with what the file says about it.
type Command struct {
	Text    string
	Mode    Mode
	Mistake bool // wrong on purpose
	Waits   bool // its client stays blocked while the lesson goes on
	Expected
}

// Expected is a reply as the file has it.
type Expected struct {
	// Line is that of the command or the section above the reply, counted from 1.
	Line  int
	Match Match
	// Lines are the reply and then, each under its mark, what waiting clients receive.
	Lines []string

	end int // the last line that belongs to it
}

// IsRedis tells a Redis command from a line for the simulator.
func (c *Command) IsRedis() bool { return !isColonLine(c.Text) }

// is reports whether the command has one of the names, such as "get" or "config set".
func (c *Command) is(names ...string) bool { return isCommand(c.Text, names...) }

// ExerciseKind says what an exercise asks for.
type ExerciseKind uint8

// The kinds of exercise.
const (
	PredictReply ExerciseKind = iota
	PredictEncoding
	Task
)

// Exercise is a prediction or a task. Its question is the prose of its step.
type Exercise struct {
	Kind ExerciseKind
	// Number counts the lesson's exercises from 1.
	Number int
	Line   int
	Hints  []i18n.Text
	// Solution and Wrong are answers as a student would type them, one line each. Either may be empty.
	Solution, Wrong []string

	// Commands are those of a prediction, which asks for the reply of the last.
	Commands []*Command

	// Checks and Reply judge a task, and Limit, unless 0, bounds its commands that change data.
	Checks []*Command
	Reply  *Expected
	Limit  int

	mode       Mode
	prediction *Expected // a prediction's [solution] section
}

// asked gives the command whose reply a prediction asks for.
func (e *Exercise) asked() *Command { return e.Commands[len(e.Commands)-1] }

// Source gives the text that the lesson was read from.
func (l *Lesson) Source() string { return strings.Join(l.lines, "\n") }

// Exercises lists the lesson's exercises in order.
func (l *Lesson) Exercises() []*Exercise {
	var all []*Exercise
	for _, step := range l.Steps {
		if step.Exercise != nil {
			all = append(all, step.Exercise)
		}
	}
	return all
}
