package repl

import (
	"cmp"
	"context"
	"math"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/version"
	"redisim/repl/advice"
	"redisim/repl/format"
	"redisim/repl/narrate"
	"redisim/repl/styled"
)

// Mode says where a session's lines come from, and so how they are cleaned and how a client waits.
type Mode uint8

// The modes.
const (
	// Interactive lines are typed or pasted. Run returns while a client waits.
	Interactive Mode = iota
	// Script lines come from `redisim run`. An error reply counts as a failure.
	Script
	// Piped lines run as in redis-cli; notation is pointed out, but not cleaned.
	Piped
	// Lesson lines run exactly as they stand.
	Lesson
)

// Options configure a Session.
type Options struct {
	Mode    Mode
	Version version.Version
	Seed    uint64
	Clock   func() time.Time
	Lang    i18n.Lang
	Style   format.Style
	// RESP3, DB and Password hold for each new client. The engine starts with that password.
	RESP3    bool
	DB       int
	Password string
	// Strict turns all cleaning off.
	Strict bool
	ASCII  bool
	// Shared says that outside clients use the engine too, so that they may end any wait.
	Shared bool
	// PageLines, unless 0, is the number of lines after which a reply waits for :more.
	PageLines int
	// Echo gives a single line an Echo entry too, as the lines of a paste have.
	Echo bool
	// Exact gives replies as Entry.Text instead of Entry.Lines, for an output that is no terminal.
	Exact bool
	// Delay is the pause before each line of a script.
	Delay time.Duration
	// AutoDelay, unless 0, is the time after which a lesson goes on by itself.
	AutoDelay time.Duration
	// KeepsKeys keeps the student's keys in a private file when they leave, for :load.
	KeepsKeys bool
	// Output gets each entry, on the caller's goroutine. Only Progress comes under the engine's lock.
	Output func(Entry)
}

// FixedSeed gives the Options.Seed for a seed that a user has chosen. There, 0 asks for a fresh one.
func FixedSeed(chosen uint64) uint64 { return cmp.Or(chosen, math.MaxUint64) }

// Session runs lines on an engine and says what happened. Its methods are for one goroutine at a
// time. Each holds the lock of the student's engine, which outside clients may share; its
// unexported methods all run under that lock.
type Session struct {
	options Options
	// home is the student's own workspace, and bench the one in use, which may be a lesson's.
	home, bench *workspace
	// ctx belongs to the call in hand, and ends on Ctrl-C.
	ctx    context.Context
	outbox []Entry
	wake   chan struct{}

	// lesson is nil unless one is being played.
	lesson   *lessonRun
	question *question
	notes    noteLimits
	// advisor is new for each call, which bounds the work that one script or paste causes.
	advisor advice.Advisor
	// unread is the rest of a reply that was longer than a page.
	unread *format.Pager
	// place is the file and line of a script that is being played.
	place        place
	failed, quit bool
	keeping      keeping
}

// New starts a session on an empty engine.
func New(options Options) *Session {
	s := &Session{options: options, ctx: context.Background(), wake: make(chan struct{}, 1)}
	s.home = s.newWorkspace(options.Version, options.Seed, options.Clock)
	s.bench = s.home
	if options.Password != "" {
		s.home.current.Do("config", "set", "requirepass", options.Password)
	}
	s.home.current.connect(s.home, options)
	s.home.undo.seen = s.home.engine.Changes()
	return s
}

// do runs one call of a front end under the lock, and then delivers its output.
func (s *Session) do(ctx context.Context, work func()) {
	s.lock()
	defer s.unlock()
	s.ctx, s.advisor = ctx, advice.Advisor{}
	work()
	s.flush()
}

func (s *Session) lock() {
	s.home.engine.Lock()
	s.home.undo.noticeOutsiders(s.home.engine)
}

func (s *Session) unlock() {
	s.home.undo.seen = s.home.engine.Changes()
	s.home.engine.Unlock()
}

// unlocked does something that may take long, such as writing, while outside clients go on.
func (s *Session) unlocked(work func()) {
	s.unlock()
	defer s.lock()
	work()
}

// flush delivers the entries so far.
func (s *Session) flush() {
	entries := s.outbox
	if s.outbox = nil; len(entries) == 0 || s.options.Output == nil {
		return
	}
	s.unlocked(func() {
		for _, entry := range entries {
			s.options.Output(entry)
		}
	})
}

// stopped reports whether the rest of a script, a paste or a repeat must not run.
func (s *Session) stopped() bool { return s.quit || s.ctx.Err() != nil }

// Look calls a function with the engine in use, under its lock. The function must not change it.
func (s *Session) Look(look func(*engine.Engine)) {
	s.do(context.Background(), func() { look(s.bench.engine) })
}

// Engine gives the student's own engine, for a server to share.
func (s *Session) Engine() *engine.Engine { return s.home.engine }

// Failed reports whether a script had an error, or stopped at a wait that nothing could end.
func (s *Session) Failed() bool { return s.failed }

func (s *Session) glyphs() *styled.Glyphs { return styled.GlyphsFor(s.options.ASCII) }

func (s *Session) narrator() narrate.Narrator {
	return narrate.Narrator{Lang: s.options.Lang, Glyphs: s.glyphs(), Version: s.bench.engine.Version()}
}
