package engine

import "cmp"

// makeRoom reports whether the data is within its limit.
func (e *Engine) makeRoom() bool { return e.memory <= cmp.Or(e.settings.maxMemory, DataLimit) }

// needsMemory reports whether a command must be refused while the data is over its limit.
// A queue takes memory too, whatever is put into it.
func (c *Client) needsMemory(command *Command) bool {
	if !c.transaction.open {
		return command.Has(DenyOOM)
	}
	if command.Name == "exec" {
		return c.transaction.flags&DenyOOM != 0
	}
	return command.Name != "discard" && command.Name != "quit" && command.Name != "reset"
}
