package engine

import (
	"errors"
	"slices"
	"strings"

	"redisim/engine/internal/num"
	"redisim/engine/resp"
)

// keyUses gives the row's uses, one for each group of keys.
func (c *Command) keyUses() []string {
	if c.uses != "" {
		return strings.Split(c.uses, ", ")
	}
	if c.Keys.First == 0 && !c.Keys.Movable() {
		return nil
	}
	return []string{"RO access"}
}

// keyUse says what one call does to the nth of its keys.
func (c *Command) keyUse(args [][]byte, nth int) string {
	switch uses := c.keyUses(); {
	case c.Name == "set" && !hasWord(args[3:], "GET"):
		return "OW update"
	case c.Name == "bitfield" && !hasWord(args[2:], "SET") && !hasWord(args[2:], "INCRBY"):
		return "RO access"
	case nth == 0:
		return strings.TrimSuffix(uses[0], " variable_flags")
	default:
		return uses[len(uses)-1]
	}
}

// writeKeySpecs tells where each group of keys is. Those that only a search of the arguments finds
// are "unknown", which sends a client to COMMAND GETKEYS.
func writeKeySpecs(out *resp.Writer, command *Command) {
	keys, uses := command.Keys, command.keyUses()
	out.Set(len(uses))
	for nth, use := range uses {
		out.Map(3)
		out.BulkString("flags")
		writeWordSet(out, strings.Fields(use))
		first, last := keys.First+nth, keys.Last
		if nth < len(uses)-1 {
			last = first
		}
		switch {
		case keys.First > 0 && (nth == 0 || !keys.Movable()):
			if last > 0 {
				last -= first
			}
			writeSearch(out, "begin_search", "index", "index", first)
			writeSearch(out, "find_keys", "range", "lastkey keystep limit", last, keys.Step, 0)
		case keys.Count > 0:
			writeSearch(out, "begin_search", "index", "index", keys.Count)
			writeSearch(out, "find_keys", "keynum", "keynumidx firstkey keystep", 0, 1, 1)
		default:
			writeSearch(out, "begin_search", "unknown", "")
			writeSearch(out, "find_keys", "unknown", "")
		}
	}
}

func writeSearch(out *resp.Writer, step, kind, names string, values ...int) {
	out.BulkString(step)
	out.Map(2)
	out.TextField("type", kind)
	out.BulkString("spec")
	out.Map(len(values))
	for i, name := range strings.Fields(names) {
		out.IntField(name, int64(values[i]))
	}
}

var (
	errKeysOfUnknown = errors.New("ERR Invalid command specified")
	errKeysOfKeyless = errors.New("ERR The command has no key arguments")
	errKeysArity     = errors.New("ERR Invalid number of arguments specified for command")
	errKeysNotFound  = errors.New("ERR Invalid arguments specified for command")
)

func commandKeys(withFlags bool) handler {
	return func(c *Client, args [][]byte) error {
		call := args[2:]
		command, places, err := keysOfCall(call)
		c.Out.Array(len(places))
		for nth, at := range places {
			if withFlags {
				c.Out.Array(2)
			}
			if c.Out.Bulk(call[at]); withFlags {
				writeWordSet(&c.Out, strings.Fields(command.keyUse(call, nth)))
			}
		}
		return err
	}
}

func keysOfCall(call [][]byte) (command *Command, places []int, err error) {
	switch command = LookupArgs(call); {
	case command == nil || len(command.Subcommands) > 0 && len(call) > 1:
		return nil, nil, errKeysOfUnknown
	case !command.Simulated():
		return nil, nil, unsimulatedError(command)
	case command.keyUses() == nil || slices.Contains(command.keyUses(), "not_key"):
		return nil, nil, errKeysOfKeyless
	case !command.accepts(len(call)):
		return nil, nil, errKeysArity
	}
	if at := command.Keys.Count; at == 0 || countsKeys(call, at) {
		places = command.Keys.Places(call)
	}
	if len(places) == 0 && !command.Has(NoMandatoryKeys) {
		err = errKeysNotFound
	}
	return command, places, err
}

// countsKeys reports whether an argument is a number of keys that do follow it.
func countsKeys(call [][]byte, at int) bool {
	count, _ := num.ParseInt(call[at])
	return 0 < count && count < int64(len(call)-at)
}
