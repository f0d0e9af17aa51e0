package live

import (
	"time"

	"redisim/repl"
)

// The lines that a lesson's keys stand for.
const (
	nextStep     = ":next"
	previousStep = ":back"
)

// autoplay times the steps of a lesson that plays by itself.
type autoplay struct {
	held     bool
	lastLine time.Time
}

// due gives the time until the next step.
func (a *autoplay) due(lesson repl.LessonStatus) (time.Duration, bool) {
	return time.Until(a.lastLine.Add(lesson.AutoDelay)), lesson.AutoDelay > 0 && !a.held
}

// restart gives the class a whole delay to read what has just been shown.
func (a *autoplay) restart() { a.lastLine = time.Now() }

func (a *autoplay) toggle() {
	a.held = !a.held
	a.restart()
}
