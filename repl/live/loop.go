// Package live is what the two prompts share: a Session that runs in real time on a goroutine of
// its own (Loop), and the line at which the student types (Input). It may import repl and its
// helpers, but no terminal library.
package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"redisim/repl"
)

const (
	// backlog is how many events may wait for the screen before the session waits for it.
	backlog = 1024
	// slowAfter is how long a line may run before the prompt says that it is working.
	slowAfter = 300 * time.Millisecond
	// restAfterWake keeps a flood from outside clients to twenty redraws a second.
	restAfterWake = 50 * time.Millisecond
)

// Event is what a Loop reports: a repl.Entry, a State, a Crash, an answer to Ask, or
// something for Input.Observe.
type Event any

// State is the session as it stands once the work so far is done.
type State struct {
	repl.Status
	// Held tells that the student has paused a lesson that plays by itself.
	Held bool
	// Inspection is what the function given to Watch returned.
	Inspection any
}

// InLesson tells whether a lesson is being played.
func (s State) InLesson() bool { return s.Lesson.ID != "" }

// Crash is a panic on the session's goroutine. The prompt gives the terminal back and returns it.
type Crash struct{ error }

// working says that a line is taking long.
type working struct{}

// Loop owns a Session. Its methods never wait for the session, so a prompt stays responsive
// whatever a command costs.
type Loop struct {
	// Events must be read until Close.
	Events <-chan Event

	initial State
	events  chan Event
	pending chan struct{}
	closing chan struct{}
	closed  chan struct{}

	mu     sync.Mutex // guards the fields below
	jobs   []func()
	work   context.Context // shared by the lines queued since the last Ctrl-C
	cancel context.CancelFunc

	// These belong to the loop's goroutine.
	session  *repl.Session
	inspect  func(*repl.Session) any
	autoplay autoplay
}

// Start makes a session with the options, whose output becomes events, and runs it until Close.
func Start(options repl.Options) *Loop {
	l := &Loop{
		events:  make(chan Event, backlog),
		pending: make(chan struct{}, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
	}
	l.Events = l.events
	l.work, l.cancel = context.WithCancel(context.Background())
	options.Output = l.output
	l.session = repl.New(options)
	l.initial = l.state()
	go l.serve()
	return l
}

// Close stops the work in hand and the loop, and hands the session back.
func (l *Loop) Close() *repl.Session {
	l.stopWork()
	close(l.closing)
	<-l.closed
	return l.session
}

// Ended is closed once the loop runs no more jobs, after Close or a Crash.
func (l *Loop) Ended() <-chan struct{} { return l.closed }

// Run queues a line, or a paste of many.
func (l *Loop) Run(text string) {
	work := l.currentWork()
	l.Do(func(*repl.Session) { l.run(work, text) })
}

// Do queues a function that may use the session.
func (l *Loop) Do(job func(*repl.Session)) {
	l.mu.Lock()
	l.jobs = append(l.jobs, func() { job(l.session) })
	l.mu.Unlock()
	select {
	case l.pending <- struct{}{}:
	default:
	}
}

// Ask queues a question to the session, whose answer comes as an event.
func (l *Loop) Ask(question func(*repl.Session) Event) {
	l.Do(func(s *repl.Session) { l.emit(question(s)) })
}

// Watch sets the function that fills in each State's Inspection, and asks for a fresh State.
func (l *Loop) Watch(inspect func(*repl.Session) any) {
	l.Do(func(*repl.Session) { l.inspect = inspect })
}

func (l *Loop) currentWork() context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.work
}

// stopWork cancels the line that is running, and those queued behind it.
func (l *Loop) stopWork() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cancel()
	l.work, l.cancel = context.WithCancel(context.Background())
}

func (l *Loop) serve() {
	defer close(l.closed)
	defer func() {
		if fault := recover(); fault != nil {
			l.emit(Crash{fmt.Errorf("panic: %v\n\n%s", fault, debug.Stack())})
		}
	}()
	var resting <-chan time.Time
	for {
		state := l.state()
		l.emit(state)
		wake := l.session.Wake()
		if resting != nil {
			wake = nil
		}
		select {
		case <-l.closing:
			return
		case <-l.pending:
			l.runJobs()
		case <-wake:
			resting = time.After(restAfterWake)
		case <-resting:
			resting = nil
		case <-after(l.session.NextTick()):
		case <-after(l.autoplay.due(state.Lesson)):
			l.run(l.currentWork(), nextStep)
		}
		l.session.Tick()
	}
}

// after is time.After, or a channel that stays silent when there is nothing to wait for.
func after(d time.Duration, ok bool) <-chan time.Time {
	if !ok {
		return nil
	}
	return time.After(d)
}

func (l *Loop) runJobs() {
	l.mu.Lock()
	jobs := l.jobs
	l.jobs = nil
	l.mu.Unlock()
	for _, job := range jobs {
		job()
	}
}

func (l *Loop) run(work context.Context, text string) {
	if work.Err() != nil || l.session.Status().Quit {
		return
	}
	told := make(chan struct{})
	slow := time.AfterFunc(slowAfter, func() {
		l.emit(working{})
		close(told)
	})
	l.session.Run(work, text)
	if !slow.Stop() {
		<-told // the State that ends the notice must come after it
	}
	l.autoplay.restart()
}

func (l *Loop) state() State {
	state := State{Status: l.session.Status(), Held: l.autoplay.held}
	if l.inspect != nil {
		state.Inspection = l.inspect(l.session)
	}
	return state
}

// output drops progress that the screen has no time for, since it comes under the engine's lock.
func (l *Loop) output(entry repl.Entry) {
	if entry.Kind != repl.Progress || len(l.events) < backlog/2 {
		l.emit(entry)
	}
}

func (l *Loop) emit(event Event) {
	select {
	case l.events <- event:
	case <-l.closing:
	}
}
