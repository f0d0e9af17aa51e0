package repl

import (
	"strings"
	"sync"

	"redisim/engine"
	"redisim/engine/syntax"
	"redisim/repl/input"
)

// grammar gives the cleaner the syntax of the command table.
var grammar input.Grammar = func(words []string) (*syntax.Node, int) {
	command, nameWords := engine.Lookup(words[0]), 1
	if command == nil || strings.ContainsAny(words[0], " |") {
		return nil, 0
	}
	if len(command.Subcommands) > 0 && len(words) > 1 {
		if sub := engine.Lookup(words[0] + "|" + words[1]); sub != nil {
			command, nameWords = sub, 2
		}
	}
	return syntaxOf(command), nameWords
}

var parsedSyntax sync.Map // *engine.Command to *syntax.Node

// syntaxOf parses a command's syntax on first use.
func syntaxOf(command *engine.Command) *syntax.Node {
	node, parsed := parsedSyntax.Load(command)
	if !parsed {
		node, _ = parsedSyntax.LoadOrStore(command, syntax.MustParse(command.Syntax))
	}
	return node.(*syntax.Node)
}
