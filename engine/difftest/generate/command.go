package generate

import (
	"slices"
	"strings"
	"sync"

	"redisim/engine"
	"redisim/engine/resp"
	"redisim/engine/syntax"
	"redisim/engine/version"
)

// Command is a row of the command table that can be generated.
type Command struct {
	*engine.Command
	// Name has the words that start the command, such as "xgroup create".
	Name string
	Tree *syntax.Node
}

// administrative lists the only commands of the server, CLIENT and cluster families that are
// generated. The others tell about the process itself, or would end or stall a connection.
const administrative = "dbsize flushdb flushall swapdb time config|set config|get " +
	"client|id client|getname client|setname client|setinfo client|no-evict client|no-touch"

func testable(row *engine.Command) bool {
	if row.Group == "server" || row.Group == "cluster" || strings.HasPrefix(row.Name, "client|") {
		return isOneOf(row.Name, administrative)
	}
	return row.Simulated() && !isOneOf(row.Name, "quit script|debug function|dump function|restore")
}

// All lists the commands that can be generated. A container gives way to its subcommands.
var All = sync.OnceValue(func() (all []*Command) {
	add := func(row *engine.Command) {
		if len(row.Subcommands) == 0 && testable(row) {
			all = append(all, &Command{row, strings.ReplaceAll(row.Name, "|", " "), syntax.MustParse(row.Syntax)})
		}
	}
	for _, row := range engine.Commands() {
		add(row)
		for i := range row.Subcommands {
			add(&row.Subcommands[i])
		}
	}
	return all
})

var byName = sync.OnceValue(func() map[string]*Command {
	index := map[string]*Command{}
	for _, command := range All() {
		index[command.Name] = command
	}
	return index
})

func named(name string) *Command { return byName()[name] }

// Of gives the command of a step's words, or nil.
func Of(words []string) *Command {
	if command := named(words[0]); command != nil || len(words) < 2 {
		return command
	}
	return named(words[0] + " " + words[1])
}

// Matches reports whether a name is that of the command, of its container or of its group.
// Where a group and a command share a name, as "set" does, it means the group.
func (c *Command) Matches(name string) bool {
	return c.Group == name || c.Name == name && kindOfGroup(name) == nil || strings.HasPrefix(c.Name, name+" ")
}

// Tokens lists the command's options, each once.
func (c *Command) Tokens() (tokens []string) {
	for word := range c.Tree.Words() {
		if word.Kind == syntax.Token && !slices.Contains(tokens, word.Word) {
			tokens = append(tokens, word.Word)
		}
	}
	return tokens
}

// disrupts is true of commands that take a client from its data, or always say the same.
func (c *Command) disrupts() bool {
	return strings.HasSuffix(c.Name, " help") || isOneOf(c.Name, "flushall flushdb swapdb select reset hello")
}

// available reports whether the table has a step's command, and the version has it in that form.
// The engine runs every form under every version, so the sides would part.
func available(v version.Version, words []string) bool {
	command := Of(words)
	if command == nil {
		return false
	}
	_, refused := command.RefusalIn(v, resp.Args(words))
	return !refused && (Relayed(words) == nil || available(v, Relayed(words)))
}
