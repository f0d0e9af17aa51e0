package lessons

import (
	"context"
	"maps"
	"slices"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/resp"
)

var noteNewError = i18n.Text{
	EN: "%s replies with an error; mark it [mistake] if it is wrong on purpose",
	ZH: "%s 返回了错误；如果是故意写错的，请标上 [mistake]",
}

// Update gives the lesson's text with the engine's replies and their marks filled in,
// and the errors among the replies that the file did not expect.
func (l *Lesson) Update(ctx context.Context, open Opener) (text string, notes []*Problem) {
	records := l.record(ctx, func() Console { return open(l.start()) })
	for n := range probes {
		for line, other := range l.record(ctx, func() Console { return l.probe(open, n) }) {
			if r := records[line]; r != nil {
				r.loosen(r.variation(r.result, other.result))
			}
		}
	}
	var lines []string
	next := 1
	for _, line := range slices.Sorted(maps.Keys(records)) {
		r := records[line]
		if r.isNewError() {
			notes = append(notes, l.problem(len(lines)+line-next+1, noteNewError, excerpt(r.Text)))
		}
		lines = append(append(lines, l.lines[next-1:line]...), r.lines()...)
		next = r.end + 1
	}
	return strings.Join(append(lines, l.lines[next-1:]...), "\n"), notes
}

// A record is a place in the file for a reply, with the result that belongs there.
type record struct {
	Command
	result Result
	// A prediction has its marks under its command, and its reply under [solution].
	marksOnly, replyOnly bool
	// A task is judged on the lesson's own clock and seed, where [varies] would only let any answer pass.
	judges bool
}

func (r *record) isNewError() bool {
	isPredicted := r.marksOnly || r.replyOnly
	return r.result.last().Value.Kind == resp.Error && !r.Mistake && !isPredicted && !r.Agrees(r.result)
}

func (r *record) loosen(rule Match) {
	if rule != Varies || !r.judges {
		r.Match = max(r.Match, rule)
	}
}

func (r *record) lines() []string {
	r.Waits = r.IsRedis() && r.result.Waiting
	if r.dependsOnServer(r.result) {
		r.loosen(Varies)
	}
	if r.is("config get") && len(r.result.last().Value.Elements) > 2 {
		r.loosen(AnyOrder) // a real server walks a hash table of its settings
	}
	switch {
	case r.marksOnly:
		return r.marks()
	case r.replyOnly:
		return r.result.transcript()
	case r.Match == AnyOrder && r.Agrees(r.result):
		return append(r.marks(), r.Lines...)
	}
	return append(r.marks(), r.result.transcript()...)
}

// record plays the whole lesson, solutions included, and gives the records by their lines.
func (l *Lesson) record(ctx context.Context, fresh func() Console) map[int]*record {
	var records []*record
	r := &replay{console: fresh()}
	for _, step := range l.Steps {
		for _, c := range step.commands() {
			records = append(records, &record{Command: *c, result: r.run(ctx, c)})
		}
		switch e := step.Exercise; {
		case e == nil:
		case e.Kind != Task:
			records = append(records, e.predictionRecords(l.try(ctx, fresh(), step, e.Commands))...)
		case len(e.Solution) > 0:
			records = append(records, e.taskRecords(l.try(ctx, fresh(), step, e.commandsOf(e.Solution)))...)
		}
	}
	byLine := map[int]*record{}
	for _, r := range records {
		if r.result.Err == nil {
			byLine[r.Line] = r
		}
	}
	return byLine
}

func (e *Exercise) predictionRecords(t trial) []*record {
	records := []*record{{Command: *e.asked(), result: t.last(), marksOnly: true}}
	if e.prediction != nil {
		solution := *e.asked()
		solution.Expected = *e.prediction
		records = append(records, &record{Command: solution, result: t.last(), replyOnly: true})
	}
	return records
}

func (e *Exercise) taskRecords(t trial) []*record {
	var records []*record
	for i, result := range t.checks {
		records = append(records, &record{Command: *e.Checks[i], result: result, judges: true})
	}
	if e.Reply != nil {
		records = append(records, &record{Command: *e.replyTo(t), result: t.last(), judges: true})
	}
	return records
}
