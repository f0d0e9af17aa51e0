package engine

import (
	"errors"
	"fmt"
	"strings"

	"redisim/engine/i18n"
	"redisim/engine/version"
)

// UnsimulatedPrefix starts the reply to a command that Redis has and redisim has not.
const UnsimulatedPrefix = "ERR redisim does not simulate"

func unsimulatedCommands() []Command {
	outsideMulti := unsimulatedRows("", "save shutdown sync psync")
	for i := range outsideMulti {
		outsideMulti[i].Flags |= NoMulti
		outsideMulti[i].former = formerFlags{version.MultiTakesAll, NoMulti}
	}
	return append(outsideMulti, unsimulatedRows("", `
		dump restore restore-asking migrate wait waitaof pfdebug pfselftest xcfgset xidmprecord
		acl debug module latency slowlog hotkeys lolwut trimslots
		bgsave bgrewriteaof lastsave replconf replicaof slaveof failover role
		arcount ardel ardelrange arget argetrange argrep arinfo arinsert arlastitems arlen armget armset
		arnext arop arring arscan arseek arset
		vadd vcard vdim vemb vgetattr vinfo vismember vlinks vrandmember vrange vrem vsetattr vsim`)...)
}

// unsimulatedRows makes a row for each name. The prefix of subcommands is their parent's name and "|".
func unsimulatedRows(prefix, names string) (rows []Command) {
	for name := range strings.FieldsSeq(names) {
		rows = append(rows, Command{Name: prefix + name, Arity: -1, Flags: unsimulated, run: notSimulated})
	}
	return rows
}

func notSimulated(c *Client, _ [][]byte) error { return unsimulatedError(c.engine.running.command) }

func unsimulatedError(command *Command) error {
	return fmt.Errorf("%s '%s'", UnsimulatedPrefix, command.Name)
}

var errNoCluster = errors.New("ERR This instance has cluster support disabled")

// clusterCommands answer as those of a real server without cluster support do.
func clusterCommands() []Command {
	row := func(name string, arity int, flags Flag) Command {
		return Command{
			Name: name, Arity: arity, Flags: flags, Since: "3.0.0", Complexity: "O(1)",
			run:     func(*Client, [][]byte) error { return errNoCluster },
			Summary: i18n.Text{EN: "Answers that cluster support is disabled.", ZH: "回答：未启用集群功能。"},
		}
	}
	cluster := row("cluster", -2, 0)
	cluster.flagsFor = func(_ *Engine, flags Flag, subcommand []byte) Flag {
		if is(subcommand, "reset") {
			return flags | NoScript
		}
		return flags
	}
	return []Command{
		cluster, row("asking", 1, Fast),
		row("readonly", 1, Loading|Stale|Fast), row("readwrite", 1, Loading|Stale|Fast),
	}
}
