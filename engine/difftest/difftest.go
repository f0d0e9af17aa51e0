// Package difftest plays generated commands on a real Redis and on redisim, and reports where they
// differ: in replies, encodings, contents, notifications, and what other clients receive. Replies
// that depend on chance, the clock or hash order are compared by their rule. It imports the engine
// and its public subpackages; only tests and its own command import it.
package difftest

import (
	"fmt"
	"slices"

	"redisim/engine/difftest/generate"
	"redisim/engine/version"
)

// Options describe a run.
type Options struct {
	Version version.Version
	RESP3   bool
	Seed    uint64
	// Count is the least number of commands to compare.
	Count int
	// Only names groups or commands to exercise, and Except those to leave out.
	Only, Except []string
	// Others also reports the differences that an older version is allowed.
	Others bool
	// Most ends the run at this many distinct differences, unless it is 0.
	Most int
}

type tester struct {
	Options
	targets [2]Target
	keys    []string
	report  *Report
	known   map[string]*Difference
}

// Run compares a subject with a reference, which is a real server of the same version.
func Run(reference, subject Target, options Options) (*Report, error) {
	commands, err := choose(options)
	if err != nil {
		return nil, err
	}
	t := &tester{
		Options: options, targets: [2]Target{reference, subject}, keys: generate.Keys(),
		report: newReport(options, commands), known: map[string]*Difference{},
	}
	generator := &generate.Generator{Commands: commands, Version: options.Version, RESP3: options.RESP3}
	for number := uint64(0); t.report.Commands < t.Count && (t.Most == 0 || len(t.known) < t.Most); number++ {
		if err := t.episode(generator.Episode(t.Seed, number), number%4 == 0); err != nil {
			return nil, err
		}
	}
	return t.report, nil
}

func choose(options Options) ([]*generate.Command, error) {
	isNamed := func(c *generate.Command, names ...string) bool { return slices.ContainsFunc(names, c.Matches) }
	for _, name := range slices.Concat(options.Only, options.Except) {
		if !slices.ContainsFunc(generate.All(), func(c *generate.Command) bool { return c.Matches(name) }) {
			return nil, fmt.Errorf("%q is no group or command that can be tested", name)
		}
	}
	commands := slices.DeleteFunc(slices.Clone(generate.All()), func(c *generate.Command) bool {
		return !options.Version.Reaches(c.Since) || isNamed(c, options.Except...) ||
			len(options.Only) > 0 && !isNamed(c, options.Only...)
	})
	if len(commands) == 0 {
		return nil, fmt.Errorf("none of the chosen commands is in Redis %s", options.Version)
	}
	return commands, nil
}

func (t *tester) episode(steps []generate.Step, thorough bool) error {
	g := &game{tester: t, thorough: thorough, succeeded: t.report.succeeded}
	if err := g.play(steps); err != nil {
		return err
	}
	t.report.Commands += len(g.played)
	if g.apart && !thorough { // The cause may be an earlier write, whose result nobody read.
		again := &game{tester: t, thorough: true}
		if err := again.play(steps); err != nil {
			return err
		}
		if again.apart {
			g = again
		}
	}
	for _, difference := range g.found {
		t.record(difference)
	}
	return nil
}

func (t *tester) record(d *Difference) {
	counts := d.counts(t.Version)
	if !counts && !t.Others && d.Aspect != RealFailure {
		return
	}
	signature := d.signature()
	if t.known[signature] == nil {
		if d.Aspect != RealFailure { // Each replay would cost a restart.
			d = t.shrink(d)
		}
		t.known[signature] = d
		if counts {
			t.report.Differences = append(t.report.Differences, d)
		} else {
			t.report.Allowed = append(t.report.Allowed, d)
		}
	}
	t.known[signature].Count++
}
