package engine

import (
	"strings"
	"sync"
)

// group is a section of the command table, named as in COMMAND DOCS.
type group struct {
	name string
	rows []Command
}

func groups() []group {
	return []group{
		{"", unsimulatedCommands()},
		{"generic", keyCommands()},
		{"generic", expiryCommands()},
		{"generic", sortCommands()},
		{"string", stringCommands()},
		{"hash", hashCommands()},
		{"hash", fieldExpiryCommands()},
		{"list", listCommands()},
		{"set", setCommands()},
		{"sorted-set", zsetCommands()},
		{"geo", geoCommands()},
		{"hyperloglog", hyperLogLogCommands()},
		{"bitmap", bitmapCommands()},
		{"stream", streamCommands()},
		{"transactions", transactionCommands()},
		{"pubsub", pubsubCommands()},
		{"scripting", scriptCommands()},
		{"scripting", functionCommands()},
		{"connection", connectionCommands()},
		{"connection", clientCommands()},
		{"server", serverCommands()},
		{"server", introspectionCommands()},
		{"server", memoryCommands()},
		{"cluster", clusterCommands()},
	}
}

// table is the command table with its index.
type table struct {
	// simulated lists the commands that work, group by group.
	simulated []*Command
	// rows lists every command and subcommand.
	rows []*Command
	// byName is a hash table with open addressing. A map would need each name in lower case first,
	// and take three times as long.
	byName [2048]*Command
}

var built struct {
	once  sync.Once
	table table
}

// commandTable builds the table on first use. sync.OnceValue would be an initialisation cycle,
// since the table holds handlers that look commands up.
func commandTable() *table {
	built.once.Do(func() {
		for _, g := range groups() {
			for i := range g.rows {
				built.table.add(&g.rows[i], g.name)
			}
		}
	})
	return &built.table
}

func (t *table) add(command *Command, group string) {
	command.Group = group
	t.number(command)
	for i := range command.Subcommands {
		sub := &command.Subcommands[i]
		sub.Group, sub.parent = group, command
		t.number(sub)
	}
	*t.place([]byte(command.Name)) = command
	if command.Simulated() {
		t.simulated = append(t.simulated, command)
	}
}

func (t *table) number(command *Command) {
	command.index, t.rows = len(t.rows), append(t.rows, command)
	command.findVersions()
}

// find looks a name up in any letter case, without allocating.
func (t *table) find(name []byte) *Command {
	const longestName = 32
	if len(name) > longestName {
		return nil
	}
	return *t.place(name)
}

// place gives the cell of byName that holds a name, or else the empty one where it belongs.
func (t *table) place(name []byte) **Command {
	var hash uint
	for _, b := range name {
		hash = hash*31 + uint(b|caseBit)
	}
	for ; ; hash++ {
		if cell := &t.byName[hash%uint(len(t.byName))]; *cell == nil || is(name, (*cell).Name) {
			return cell
		}
	}
}

// Commands lists the commands that redisim simulates, group by group. The rows are for reading.
func Commands() []*Command { return commandTable().simulated }

// Lookup finds a command such as "GET", or a subcommand such as "object|encoding" or
// "OBJECT ENCODING", whether simulated or not. It gives nil for a name that Redis does not know.
func Lookup(name string) *Command {
	name, sub, nested := strings.Cut(strings.Replace(name, " ", "|", 1), "|")
	command := commandTable().find([]byte(name))
	if command != nil && nested {
		return command.subcommand([]byte(sub))
	}
	return command
}

// LookupArgs finds the row that a line's words would run: the subcommand if they name one.
func LookupArgs(args [][]byte) *Command {
	command := commandTable().find(args[0])
	if command != nil && len(args) > 1 {
		if sub := command.subcommand(args[1]); sub != nil {
			return sub
		}
	}
	return command
}
