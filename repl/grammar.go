package repl

import (
	"redisim/engine/syntax"
	"redisim/repl/input"
	"redisim/repl/typed"
)

// grammar gives the cleaner the syntax of the command table.
var grammar input.Grammar = func(words []string) (*syntax.Node, int) {
	command, nameWords := typed.Find(words)
	if command == nil {
		return nil, 0
	}
	return typed.Syntax(command), nameWords
}
