package engine

import (
	"slices"
	"strings"

	"redisim/engine/internal/glob"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// flagNames has the names of the exported flags, in the order of their bits.
const flagNames = `write readonly denyoom admin pubsub noscript blocking loading stale
	skip_monitor skip_slowlog fast no_auth no_mandatory_keys no_async_loading no_multi allow_busy`

// listed reports whether a word is among those of a text.
func listed(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

func writeWordSet(out *resp.Writer, words []string) {
	out.Set(len(words))
	for _, word := range words {
		out.Status(word)
	}
}

func (c *Command) flagWords(v version.Version) (words []string) {
	for at, name := range strings.Fields(flagNames) {
		if c.flagsIn(v)&(1<<at) != 0 {
			words = append(words, name)
		}
	}
	if c.Keys.Movable() {
		words = append(words, "movablekeys")
	}
	return words
}

// categories gives the command's ACL categories, in Redis's order.
func (c *Command) categories() (names []string) {
	sorts, flushes := listed("sort sort_ro", c.Name), listed("flushall flushdb swapdb", c.Name)
	group := c.Group
	if len(c.Subcommands) > 0 && c.run == nil {
		group = ""
	}
	add := func(name string, applies bool) {
		if applies {
			names = append(names, "@"+name)
		}
	}
	add("keyspace", group == "generic" && !sorts || flushes || c.Name == "dbsize")
	add("read", c.Has(ReadOnly) && group != "scripting")
	add("write", c.Has(Write))
	for name := range strings.FieldsSeq("set sorted-set list hash string bitmap hyperloglog geo stream") {
		add(strings.ReplaceAll(name, "-", ""), group == name || sorts && listed("set sorted-set list", name))
	}
	add("pubsub", c.Has(PubSub))
	add("admin", c.Has(Admin))
	add("fast", c.Has(Fast))
	add("slow", !c.Has(Fast))
	add("blocking", c.Has(Blocking))
	add("dangerous", c.Has(Admin) || sorts || flushes || listed("info keys", c.Name))
	add("connection", group == "connection" || group == "cluster" && c.Has(Fast) || strings.HasPrefix(c.Name, "command"))
	add("transaction", group == "transactions")
	add("scripting", group == "scripting")
	return names
}

func (c *Command) simulatedSubcommands() (subcommands []*Command) {
	for i := range c.Subcommands {
		if sub := &c.Subcommands[i]; sub.Simulated() {
			subcommands = append(subcommands, sub)
		}
	}
	return subcommands
}

// namedCommands gives the rows of some names, with nil for one that is not simulated, or all rows for no names.
func namedCommands(names [][]byte) []*Command {
	if len(names) == 0 {
		return slices.Clone(Commands())
	}
	commands := make([]*Command, len(names))
	for i, name := range names {
		if command := Lookup(string(name)); command != nil && command.Simulated() {
			commands[i] = command
		}
	}
	return commands
}

func commandInfo(c *Client, args [][]byte) error {
	c.writeCommandInfos(namedCommands(args[min(2, len(args)):]))
	return nil
}

func (c *Client) writeCommandInfos(commands []*Command) {
	c.Out.Array(len(commands))
	for _, command := range commands {
		if command == nil {
			c.Out.Null()
		} else if !c.Out.Cut {
			c.writeCommandInfo(command)
		}
	}
}

func (c *Client) writeCommandInfo(command *Command) {
	const withoutCategories, withoutKeySpecs = 6, 7
	out, parts := &c.Out, version.CommandInfoParts.In(c.engine.Version())
	out.Array(parts)
	out.BulkString(command.Name)
	out.Int(command.Arity)
	writeWordSet(out, command.flagWords(c.engine.Version()))
	out.Int(command.Keys.First)
	out.Int(command.Keys.Last)
	out.Int(command.Keys.Step)
	if parts > withoutCategories {
		writeWordSet(out, command.categories())
	}
	if parts > withoutKeySpecs {
		out.Set(0) // the tips, which are for clusters and proxies
		writeKeySpecs(out, command)
		c.writeCommandInfos(command.simulatedSubcommands())
	}
}

func commandCount(c *Client, _ [][]byte) error {
	c.Out.Int(len(Commands()))
	return nil
}

func commandList(c *Client, args [][]byte) error {
	passes, err := commandFilter(args[2:])
	if err != nil {
		return err
	}
	header, count := c.Out.Later(), 0
	for _, command := range c.engine.commands.rows {
		if command.Simulated() && passes(command) {
			c.Out.BulkString(command.Name)
			count++
		}
	}
	c.Out.Finish(header, c.Out.Array, count)
	return nil
}

func commandFilter(rest words) (func(*Command) bool, error) {
	switch {
	case len(rest) == 0:
		return func(*Command) bool { return true }, nil
	case len(rest) != 3 || !rest.take("FILTERBY"):
		return nil, errSyntax
	}
	wanted := strings.ToLower(string(rest[1]))
	switch {
	case is(rest[0], "MODULE"):
		return func(*Command) bool { return false }, nil
	case is(rest[0], "ACLCAT"):
		return func(command *Command) bool { return slices.Contains(command.categories(), "@"+wanted) }, nil
	case is(rest[0], "PATTERN"):
		return func(command *Command) bool { return glob.Match([]byte(wanted), []byte(command.Name)) }, nil
	}
	return nil, errSyntax
}
