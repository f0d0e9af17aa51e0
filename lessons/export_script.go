package lessons

import (
	"regexp"
	"sync"
)

// A Lua script can work out any command's name, and can act otherwise on a real server than here.
// So neither a search for FLUSHALL nor a trial run proves it harmless; only its form can.

// plainCall matches a call with a literal name, one of the script's keys, and operands of one value each.
var plainCall = sync.OnceValue(func() *regexp.Regexp {
	const operand = `\s*,\s*(?:-?\w+(?:\[\d+\])?|'[^'\\]*'|"[^"\\]*")`
	return regexp.MustCompile(`\bredis\.p?call\(\s*(?:'(\w+)'|"(\w+)")\s*,\s*KEYS\[\d+\](?:` + operand + `)*\s*\)`)
})

// powerfulWord matches each of Lua's ways to reach the server, to run made-up code, or to repeat.
var powerfulWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:redis|server|_G|[gs]etfenv|load|loadstring|loadfile|dofile|require|module|package|debug|` +
		`for|while|repeat|function)\b`)
})

// runsPlainScript reports whether an EVAL's script uses no powerful word but in plain calls of
// commands that are safe themselves. Words in its strings and comments count too, which errs on the safe side.
func (r *replay) runsPlainScript(eval []string) bool {
	if len(eval) < 2 {
		return true // it has no script, so it only gets an error
	}
	calls := plainCall().FindAllStringSubmatch(eval[1], -1)
	for _, call := range calls {
		if name := call[1] + call[2]; !r.simulates(name) || affectsServer(name) {
			return false
		}
	}
	return len(powerfulWord().FindAllString(eval[1], -1)) == len(calls)
}

func (r *replay) simulates(name string) bool {
	calls := r.console.Calls(name)
	return len(calls) > 0 && calls[0].Simulated
}
