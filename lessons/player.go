package lessons

import (
	"context"
	"errors"

	"redisim/engine/i18n"
)

// Stage is where a Player shows a lesson.
type Stage interface {
	// Open makes a console that nobody sees.
	Open(Start) Console
	// Show makes a console the one that the student sees and types into.
	Show(Console)
	// Heading starts a step, counted from 1.
	Heading(step int)
	// Explain shows Markdown.
	Explain(i18n.Text)
	// Propose shows a command behind its prompt, without running it.
	Propose(*Command)
	// Say shows a remark of the player's.
	Say(Tone, i18n.Text)
	// Compare shows a reply beside the one that was wanted.
	Compare(expected, actual []string)
	// Keep records progress.
	Keep(Progress)
}

// Tone is the kind of a remark.
type Tone uint8

// The tones. A Guide tells which keys to press, which is of no use when nobody presses any.
const (
	Remark Tone = iota
	Guide
	Praise
	Miss
)

var (
	sayAnyOrder  = i18n.Text{EN: "Real Redis may give these in another order.", ZH: "真实的 Redis 可能以别的顺序返回。"}
	sayVaries    = i18n.Text{EN: "Real Redis may answer differently: this reply is not always the same.", ZH: "真实的 Redis 可能给出不同的结果：这个返回值不是固定的。"}
	sayMistake   = i18n.Text{EN: "That command was wrong on purpose.", ZH: "这条命令是故意写错的。"}
	sayRestored  = i18n.Text{EN: "The lesson goes on from its own data; what you typed is taken back.", ZH: "课程从它自己的数据继续；你刚才的改动已撤销。"}
	sayExercised = i18n.Text{EN: "The lesson goes on with its data as it was before the exercise.", ZH: "数据已恢复到练习之前的样子，课程继续。"}
	errNoStep    = i18n.Text{EN: "there is no step %d: the lesson has steps 1 to %d", ZH: "没有第 %d 步：这一课只有第 1 到 %d 步"}
)

// Player plays one lesson, a key press at a time.
type Player struct {
	Lesson *Lesson
	// Lecture makes Next show the solution of an exercise, where it would skip it.
	Lecture bool

	stage  Stage
	replay *replay
	step   int // index into the lesson's steps
	ran    int // how many of the step's commands have run
	// strayed tells that the console has run lines that are not the lesson's,
	// and altered that the student has to be told when they are taken back.
	strayed, altered bool
	exercised        bool         // an exercise has ended, and left changes to take back
	exercise         *sitting     // the exercise being asked
	revealed         map[int]bool // exercises whose solutions were shown
}

// NewPlayer makes a player. Go starts it.
func NewPlayer(l *Lesson, stage Stage) *Player {
	return &Player{Lesson: l, stage: stage, revealed: map[int]bool{}}
}

// CheckStep tells whether the lesson has a step, counted from 1.
func (l *Lesson) CheckStep(step int) error {
	if step < 1 || step > len(l.Steps) {
		return errNoStep.With(step, len(l.Steps))
	}
	return nil
}

// Step gives the number of the step on show, counted from 1.
func (p *Player) Step() int { return p.step + 1 }

// Finished reports whether nothing is left to show.
func (p *Player) Finished() bool {
	return p.Step() == len(p.Lesson.Steps) && p.Pending() == nil && p.exercise == nil
}

// Pending gives the command that the next key press runs, or nil.
func (p *Player) Pending() *Command {
	if commands := p.current().Commands; p.ran < len(commands) {
		return commands[p.ran]
	}
	return nil
}

// Proposing reports whether the pending command is still the last one that was shown.
func (p *Player) Proposing() bool { return p.Pending() != nil && !p.strayed }

func (p *Player) current() *Step { return p.Lesson.Steps[p.step] }

// Go jumps to a step that CheckStep has passed.
func (p *Player) Go(ctx context.Context, step int) {
	p.rebuild(func(r *replay) {
		for _, earlier := range p.Lesson.Steps[:step-1] {
			r.skip(ctx, earlier.commands())
		}
	})
	p.begin(ctx, step-1)
}

// Next runs the pending command, or ends the exercise, or begins the next step.
func (p *Player) Next(ctx context.Context) {
	switch {
	case p.exercise != nil:
		p.pass(ctx)
	case p.Pending() != nil:
		if p.restore(ctx) {
			p.stage.Propose(p.Pending())
		}
		p.runPending(ctx)
		p.proposeNext(ctx)
		if p.Finished() {
			p.keepPlace()
		}
	case !p.Finished():
		p.restore(ctx)
		p.begin(ctx, p.step+1)
	}
}

// Back returns to the start of the step, or from there to the step before.
func (p *Player) Back(ctx context.Context) {
	if p.ran > 0 || p.current().Exercise != nil && p.exercise == nil {
		p.Go(ctx, p.Step())
	} else {
		p.Go(ctx, max(1, p.Step()-1))
	}
}

// Typed tells the player of a line that the student has run on the console, and whether it may have
// changed anything. In a task, the line is a part of the answer.
func (p *Player) Typed(ctx context.Context, line string, changed bool) {
	p.strayed, p.altered = true, p.altered || changed
	if p.exercise != nil && p.exercise.Kind == Task && IsPlayable(line) && !IsView(line) {
		p.attempt(ctx, append(p.exercise.answer, line))
	}
}

// Reset takes back all that the student has typed in this step.
func (p *Player) Reset(ctx context.Context) {
	p.rewind(ctx)
	if p.exercise != nil {
		p.exercise.answer, p.exercise.lastMiss = nil, ""
	}
	if c := p.Pending(); c != nil {
		p.stage.Propose(c)
	}
}

// rebuild shows a fresh console, once it has been brought to some point of the lesson unseen.
func (p *Player) rebuild(advance func(*replay)) {
	p.replay = &replay{console: p.stage.Open(p.Lesson.start())}
	advance(p.replay)
	p.strayed, p.altered, p.exercised = false, false, false
	p.stage.Show(p.replay.console)
}

// rewind rebuilds the lesson's own state at the present point.
func (p *Player) rewind(ctx context.Context) {
	p.rebuild(func(r *replay) {
		r.advanceTo(ctx, p.Lesson, p.current())
		r.skip(ctx, p.current().Commands[:p.ran])
	})
}

// restore rewinds if the console has strayed. Even a read counts: it may use up a random number.
func (p *Player) restore(ctx context.Context) (hadStrayed bool) {
	if !p.strayed {
		return false
	}
	if p.altered {
		p.stage.Say(Guide, sayRestored)
	} else if p.exercised {
		p.stage.Say(Remark, sayExercised)
	}
	p.rewind(ctx)
	return true
}

func (p *Player) begin(ctx context.Context, index int) {
	p.step, p.ran, p.exercise = index, 0, nil
	step := p.current()
	p.stage.Heading(p.Step())
	if !step.SetupFirst {
		p.stage.Explain(step.Prose)
	}
	for _, c := range step.Setup {
		p.stage.Propose(c)
		p.run(ctx, c)
	}
	if step.SetupFirst {
		p.stage.Explain(step.Prose)
	}
	if step.Exercise != nil {
		p.ask()
	}
	p.proposeNext(ctx)
	p.keepPlace()
}

func (p *Player) keepPlace() { p.stage.Keep(Progress{Step: p.Step(), Done: p.Finished()}) }

// proposeNext shows the next command. A change of client has no reply to guess, so it takes no key press.
func (p *Player) proposeNext(ctx context.Context) {
	for c := p.Pending(); c != nil; c = p.Pending() {
		p.stage.Propose(c)
		if !c.is(":client") {
			return
		}
		p.runPending(ctx)
	}
}

func (p *Player) runPending(ctx context.Context) {
	p.run(ctx, p.Pending())
	p.ran++
}

func (p *Player) run(ctx context.Context, c *Command) {
	result := p.replay.run(ctx, c)
	p.strayed = p.strayed || ctx.Err() != nil // it was cut short
	p.altered = p.altered || p.exercise != nil && result.Changed
	switch {
	case errors.Is(result.Err, errEndlessWait):
		p.stage.Say(Miss, errEndlessWait)
	case c.Mistake:
		p.stage.Say(Remark, sayMistake)
	case c.Match == AnyOrder:
		p.stage.Say(Remark, sayAnyOrder)
	case c.Match == Varies:
		p.stage.Say(Remark, sayVaries)
	}
}
