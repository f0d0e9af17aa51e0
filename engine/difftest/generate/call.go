package generate

import (
	"slices"
	"strconv"
	"strings"

	"redisim/engine/syntax"
)

// call writes one command. It first chooses a path through the syntax and then the values, since
// a value may depend on a later option, as ZRANGE's start does on BYLEX.
type call struct {
	*episode
	command *Command
	key     string // if set, the value of every key argument
	bulk    int    // if set, the length of every repetition

	path     []*syntax.Node
	promised int // the length that a numkeys has given to the next repetition, or -1
	keyCount int // the length of the first repetition, which weights and IDs must match
	words    []string
}

func (e *episode) newCall(command *Command) *call {
	return &call{episode: e, command: command, promised: -1}
}

func (c *call) write(tree *syntax.Node) []string {
	c.walk(tree)
	c.words = strings.Fields(c.command.Name)
	previous := ""
	for _, node := range c.path {
		word := node.Word
		switch {
		case node.Kind == syntax.Argument:
			word = c.value(previous, word)
		case c.percent(50):
			word = strings.ToLower(word)
		}
		c.words = append(c.words, word)
		previous = node.Word
	}
	return c.words
}

// has reports whether the chosen path holds a token.
func (c *call) has(token string) bool {
	return slices.ContainsFunc(c.path, func(n *syntax.Node) bool { return n.Word == token })
}

func (c *call) walk(node *syntax.Node) {
	switch node.Kind {
	case syntax.Sequence:
		for _, part := range c.shuffleOptions(node.Parts) {
			c.walk(part)
		}
	case syntax.Choice:
		c.walk(pick(c.dice, node.Parts...))
	case syntax.Optional:
		if c.promised >= 0 || c.percent(optionChance(c.command)) {
			c.walk(node.Parts[0])
		}
	case syntax.Repeat:
		for range c.repetitions(node.Parts[0].Word) {
			c.walk(node.Parts[0])
		}
	default:
		c.path = append(c.path, c.promise(node))
	}
}

// optionChance falls with the number of options, of which many exclude each other.
func optionChance(command *Command) int {
	return max(25, 70-10*strings.Count(command.Syntax, "["))
}

// shuffleOptions sometimes swaps two neighbouring options, which Redis takes in any order.
func (c *call) shuffleOptions(parts []*syntax.Node) []*syntax.Node {
	at := c.IntN(len(parts) + 1)
	if at+1 >= len(parts) || parts[at].Kind != syntax.Optional || parts[at+1].Kind != syntax.Optional {
		return parts
	}
	parts = slices.Clone(parts)
	parts[at], parts[at+1] = parts[at+1], parts[at]
	return parts
}

func isCount(name string) bool { return isOneOf(name, "numkeys numfields numids") }

// promise turns an argument such as numkeys into a number that the next repetition keeps to.
func (c *call) promise(node *syntax.Node) *syntax.Node {
	if !isCount(node.Word) {
		return node
	}
	c.promised = c.between(1, 3)
	return &syntax.Node{Kind: syntax.Token, Word: strconv.Itoa(c.promised)}
}

func (c *call) repetitions(of string) int {
	n := pick(c.dice, 1, 1, 1, 2, 2, 3, 5)
	switch {
	case c.bulk > 0:
		n = c.bulk
	case c.promised >= 0:
		n, c.promised = c.promised, -1
	case c.keyCount > 0 && (of == "weight" || of == "id"):
		n = c.keyCount
	case of == "key":
		n = min(n, 3)
	}
	if of == "key" {
		c.keyCount = n
	}
	return n
}

// spoil makes one of the mistakes that a person might, anywhere after the command's name.
func (e *episode) spoil(command *Command, words []string) []string {
	start := len(strings.Fields(command.Name))
	if len(words) == start {
		return append(words, e.oddWord())
	}
	at, other := e.between(start, len(words)-1), e.between(start, len(words)-1)
	again := e.newCall(command).write(command.Tree)
	switch e.IntN(8) {
	case 0:
		return slices.Delete(words, at, at+1)
	case 1:
		return words[:at]
	case 2:
		return slices.Insert(words, at+e.IntN(2), e.oddWord())
	case 3:
		words[at], words[other] = words[other], words[at]
	case 4: // options that exclude each other, or one given twice
		return append(words, again[e.between(start, len(again)):]...)
	case 5:
		from := e.between(start, len(again))
		return slices.Insert(words, at, again[from:min(from+e.between(1, 2), len(again))]...)
	case 6: // two faults show the order of the checks
		words[other] = e.keyOf(pick(e.dice, kinds...))
		fallthrough
	default:
		words[at] = e.oddWord()
	}
	return words
}
