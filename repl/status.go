package repl

import (
	"context"
	"strconv"
	"time"

	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/repl/format"
)

// Status is what a prompt shows around the console. Making one costs the same whatever the data.
type Status struct {
	// Prompt is the current client's, or that of an open question.
	Prompt     string
	Version    version.Version
	DB         int
	Lang       i18n.Lang
	ASCII, Raw bool
	// Client names the current client, and Waiting tells whether it is blocked.
	Client  string
	Waiting bool
	Clients []ClientStatus
	// Paused and Shift tell how the clock differs from the real one.
	Paused  bool
	Shift   time.Duration
	Touched Touched
	// Lesson is the zero value outside a lesson.
	Lesson LessonStatus
	// Quit tells the front end to end.
	Quit bool
}

// LessonStatus tells where the student is in a lesson.
type LessonStatus struct {
	ID, Title   string
	Step, Steps int
	// Asking tells that the next line is an answer, and HideViews that the keys would give it away.
	Asking, HideViews bool
	// Proposing tells that a command has been shown and not run yet, and Task that one is wanted.
	Proposing, Task bool
	// AutoDelay, unless 0, is the time after which a prompt goes to the next step by itself.
	AutoDelay time.Duration
}

// ClientStatus describes one client. Waiting is empty unless it is blocked.
type ClientStatus struct{ Name, Prompt, Waiting string }

// Status describes the session as it stands.
func (s *Session) Status() (status Status) {
	s.do(context.Background(), func() {
		w := s.bench
		status = Status{
			Prompt: s.prompt(), Version: w.engine.Version(), DB: w.current.DB(),
			Lang: s.options.Lang, ASCII: s.options.ASCII, Raw: s.options.Style == format.Raw,
			Client: w.current.name, Waiting: w.current.Waiting(),
			Paused: w.engine.Paused(), Shift: w.engine.Shift(), Touched: w.touched, Quit: s.quit,
			Lesson: s.lesson.status(),
		}
		for _, c := range w.clients {
			row := ClientStatus{Name: c.name, Prompt: w.promptOf(c)}
			if c.Waiting() {
				row.Waiting = s.narrator().Wait(c.Wait())
			}
			status.Clients = append(status.Clients, row)
		}
	})
	return status
}

func (s *Session) prompt() string {
	if s.question != nil {
		return s.question.prompt
	}
	if s.lesson.predicting() {
		return s.say(i18n.Text{EN: "answer> ", ZH: "答案> "})
	}
	return s.bench.promptOf(s.bench.current)
}

// promptOf follows redis-cli, and starts with the client's name once there are several.
func (w *workspace) promptOf(c *client) string {
	prompt := "redisim"
	if len(w.clients) > 1 {
		prompt = c.name + " " + prompt
	}
	if c.DB() != 0 {
		prompt += "[" + strconv.Itoa(c.DB()) + "]"
	}
	if c.InTransaction() {
		prompt += "(TX)"
	}
	if c.Subscribed() {
		prompt += "(subscribed mode)"
	}
	return prompt + "> "
}
