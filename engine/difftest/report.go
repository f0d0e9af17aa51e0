package difftest

import (
	"fmt"
	"slices"
	"strings"

	"redisim/engine/difftest/generate"
)

// Report is the outcome of a run.
type Report struct {
	// Commands counts the generated commands that both sides ran, and Successes those that were no error.
	Commands, Successes int
	// Differences break the promise for the version, and Allowed ones do not.
	Differences, Allowed []*Difference

	options   Options
	unreached map[string][]string // for each command, its name and options that have not succeeded
}

func newReport(options Options, commands []*generate.Command) *Report {
	r := &Report{options: options, unreached: map[string][]string{}}
	for _, command := range commands {
		r.unreached[command.Name] = append([]string{""}, command.Tokens()...)
	}
	return r
}

func (r *Report) succeeded(words []string) {
	r.Successes++
	name := generate.Of(words).Name
	r.unreached[name] = slices.DeleteFunc(r.unreached[name], func(token string) bool {
		return token == "" || slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, token) })
	})
}

// Unreached lists the commands and options that never ran without an error.
func (r *Report) Unreached() (list []string) {
	for name, tokens := range r.unreached {
		if len(tokens) > 0 && tokens[0] == "" {
			tokens = tokens[:1]
		}
		for _, token := range tokens {
			list = append(list, strings.TrimSpace(strings.ToUpper(name)+" "+token))
		}
	}
	slices.Sort(list)
	return list
}

// String gives one example of each difference, and the figures.
func (r *Report) String() string {
	var text strings.Builder
	for _, difference := range r.Allowed {
		if r.options.Others {
			fmt.Fprintf(&text, "(allowed) %s\n", difference)
		} else {
			fmt.Fprintf(&text, "Real Redis itself failed at %s; -others shows how.\n", strings.ToUpper(difference.command()))
		}
	}
	for _, difference := range r.Differences {
		fmt.Fprintln(&text, difference)
	}
	if unreached := r.Unreached(); len(unreached) > 0 {
		fmt.Fprintf(&text, "Never succeeded: %s\n", strings.Join(unreached, ", "))
	}
	protocol := 2
	if r.options.RESP3 {
		protocol = 3
	}
	fmt.Fprintf(&text, "Redis %s, RESP%d, seed %d: %d commands (%d%% succeeded), %d distinct differences\n",
		r.options.Version, protocol, r.options.Seed, r.Commands, 100*r.Successes/max(1, r.Commands), len(r.Differences))
	return text.String()
}
