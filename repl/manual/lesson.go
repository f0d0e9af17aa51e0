package manual

import (
	"slices"
	"strings"
	"unicode"

	"redisim/engine"
	"redisim/lessons"
	"redisim/repl/typed"
)

// lessonFor finds the lesson that teaches a command, or nil. Of those that run it, that is the
// first that dwells on it, and one on the command's own topic if there is any.
func lessonFor(command *engine.Command) (best *lessons.Lesson) {
	group, _ := FindGroup(command.Group)
	bestScore := 0
	for _, l := range lessons.Course() {
		score := teaches(l, command)
		if score > 0 && group.isCalled(l.Topic) {
			score += 2
		}
		if score > bestScore {
			best, bestScore = l, score
		}
	}
	return best
}

// teaches gives 1 for a lesson that runs a command, and 2 if it also names it or runs it often.
func teaches(l *lessons.Lesson, command *engine.Command) int {
	const often = 4
	title, runs := command.Title()+" ", 0
	for _, step := range l.Steps {
		for _, c := range step.Commands {
			if !c.Mistake && typed.HasPrefixFold(c.Text+" ", title) {
				runs++
			}
		}
	}
	names := func(step *lessons.Step) bool {
		words := strings.FieldsFunc(step.Prose.EN, func(r rune) bool { return !unicode.IsLetter(r) })
		return slices.Contains(words, typed.LastName(command))
	}
	if runs >= often || runs > 0 && slices.ContainsFunc(l.Steps, names) {
		return 2
	}
	return min(runs, 1)
}
