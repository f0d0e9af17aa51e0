// Package typed lays the words of a line over the command table: which command they name, what
// each stands for, and what may follow. From that it colours a line and gives its hint. It reads
// no data, and may import the engine, lessons/linestart and repl/styled.
package typed

import (
	"slices"
	"strings"
	"sync"

	"redisim/engine"
	"redisim/engine/shape"
	"redisim/engine/syntax"
	"redisim/engine/version"
)

// MaxWords is the number of a command's words that are laid over its syntax.
const MaxWords = 256

// Call is a command's words, as far as they have been typed.
type Call struct {
	// Command is nil if the first word names none.
	Command *engine.Command
	// Args are the words after the name. Labels has what each stands for, up to the first that has no place.
	Args   []string
	Labels []*syntax.Node
	// Readings has the likeliest first.
	Readings []syntax.Reading
}

// Find gives the command that the words start with, and the number of words in its name.
func Find(words []string) (command *engine.Command, nameWords int) {
	if len(words) == 0 || strings.ContainsAny(words[0], " |") {
		return nil, 0
	}
	if command = engine.Lookup(words[0]); command == nil {
		return nil, 0
	}
	if len(command.Subcommands) > 0 && len(words) > 1 {
		if sub := engine.Lookup(words[0] + "|" + words[1]); sub != nil {
			return sub, 2
		}
	}
	return command, 1
}

// Read prefers the syntax as the version has it, and takes the newest if only that fits the words.
func Read(words []string, v version.Version) Call {
	command, nameWords := Find(words)
	if command == nil {
		return Call{}
	}
	call := Call{Command: command, Args: words[nameWords:]}
	args := call.Args[:min(len(call.Args), MaxWords)]
	readings, taken := syntaxIn(command, v).Follow(args)
	if newest, more := Syntax(command).Follow(args); more > taken || more == taken && newest[0].Fit > readings[0].Fit {
		readings = newest
	}
	call.Readings, call.Labels = readings, readings[0].Labels()
	return call
}

// Fits reports whether each word has a place.
func (c Call) Fits() bool { return len(c.Labels) == len(c.Args) }

// IsKeyword reports whether the syntax has the word as a token in any place.
func (c Call) IsKeyword(word string) bool {
	for node := range Syntax(c.Command).Words() {
		if node.Kind == syntax.Token && strings.EqualFold(node.Word, word) {
			return true
		}
	}
	return false
}

// All gives the arguments whose label passes the test.
func (c Call) All(test func(*syntax.Node) bool) (args []string) {
	for i, label := range c.Labels {
		if test(label) {
			args = append(args, c.Args[i])
		}
	}
	return args
}

// Named gives the arguments that stand for any of the syntax's words, such as "field" or "NX".
func (c Call) Named(names ...string) []string {
	return c.All(func(label *syntax.Node) bool { return slices.Contains(names, label.Word) })
}

// Has reports whether any of the syntax's words has been given.
func (c Call) Has(names ...string) bool { return len(c.Named(names...)) > 0 }

// Arg gives the first argument that Named finds, or "".
func (c Call) Arg(names ...string) string { return append(c.Named(names...), "")[0] }

// Sources gives the keys, less any that the command is to make.
func (c Call) Sources() []string {
	return c.All(func(label *syntax.Node) bool { return label.IsKey() && !label.IsDestination() })
}

// Key gives the first of Sources, or "".
func (c Call) Key() string { return append(c.Sources(), "")[0] }

// TypeFor gives the type of the keys that a command is for, or "" if it is for any.
func TypeFor(command *engine.Command) shape.Type {
	switch command.Group {
	case "string", "bitmap", "hyperloglog":
		return shape.String
	case "sorted-set", "geo":
		return shape.ZSet
	case "hash", "list", "set", "stream":
		return shape.Type(command.Group)
	}
	return ""
}

// Subcommands lists those of a command that are simulated.
func Subcommands(command *engine.Command) (subs []*engine.Command) {
	for i := range command.Subcommands {
		if sub := &command.Subcommands[i]; sub.Simulated() {
			subs = append(subs, sub)
		}
	}
	return subs
}

// LastName gives a subcommand's own word, or a command's name, in capitals.
func LastName(command *engine.Command) string {
	return strings.ToUpper(command.Name[strings.IndexByte(command.Name, '|')+1:])
}

var parsed sync.Map // *engine.Command to *syntax.Node

// Syntax parses a command's syntax on first use. That of a command with subcommands is the choice among them.
func Syntax(command *engine.Command) *syntax.Node {
	node, known := parsed.Load(command)
	if !known {
		text := command.Syntax
		var names []string
		for _, sub := range Subcommands(command) {
			names = append(names, LastName(sub))
		}
		if len(names) > 1 {
			text = "<" + strings.Join(names, "|") + ">"
		}
		node, _ = parsed.LoadOrStore(command, syntax.MustParse(text))
	}
	return node.(*syntax.Node)
}

// syntaxIn leaves out the keywords that a version lacks, as redis-cli's hints do.
func syntaxIn(command *engine.Command, v version.Version) *syntax.Node {
	whole := Syntax(command)
	if less := whole.Without(func(token string) bool { return Needs(command, token, v) != "" }); less != nil {
		return less
	}
	return whole
}

// Needs gives the release that brought a command's keyword or subcommand if the version lacks it, or else "".
func Needs(command *engine.Command, token string, v version.Version) string {
	since := command.KeywordSince(token)
	if len(command.Subcommands) > 0 {
		if sub := engine.Lookup(command.Name + "|" + token); sub != nil && sub.Simulated() {
			since = sub.Release()
		}
	}
	if since == "" || v.Reaches(since) {
		return ""
	}
	return since
}

// Usage writes a command's name with its syntax as the version has it.
func Usage(command *engine.Command, v version.Version) string {
	return strings.TrimSpace(command.Title() + " " + syntaxIn(command, v).String())
}
