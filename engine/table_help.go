package engine

import (
	"strings"

	"redisim/engine/i18n"
)

// helpRow is the HELP subcommand of a command, which answers from the table.
func helpRow(parent, since string) Command {
	return Command{
		Name: parent + "|help", Arity: 2, Flags: Loading | Stale, Since: since, Complexity: "O(1)", run: help,
		Summary: i18n.Text{EN: "Lists the subcommands.", ZH: "列出所有子命令。"},
		Example: strings.ToUpper(parent) + " HELP",
	}
}

func help(c *Client, _ [][]byte) error {
	parent := c.engine.running.command.parent
	header, count := c.Out.Later(), 1
	c.Out.Status(parent.Title() + " <subcommand> [<arg> [value] [opt] ...]. Subcommands are:")
	for i := range parent.Subcommands {
		if sub := &parent.Subcommands[i]; sub.Simulated() {
			c.Out.Status(strings.TrimSpace(sub.Title()[len(parent.Name):] + " " + sub.Syntax))
			c.Out.Status("    " + sub.Summary.EN)
			count += 2
		}
	}
	c.Out.Finish(header, c.Out.Array, count)
	return nil
}
