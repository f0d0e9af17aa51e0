// Package generate makes seeded sequences of Redis commands from the syntax strings of the
// command table, so that a new row is exercised with no more work. Most commands meet populated
// keys of the right type; the rest are wrong on purpose. It imports engine, engine/syntax and
// engine/version.
package generate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"redisim/engine"
	"redisim/engine/version"
)

// Clients is the most clients that an episode uses.
const Clients = 4

// Step is one command of one client.
type Step struct {
	Client int
	Words  []string
}

// Generator makes episodes: sequences that start from an empty server.
type Generator struct {
	// Commands are those to exercise. Others appear only to set up keys and limits.
	Commands []*Command
	// Version chooses the settings to lower and leaves out the options that it lacks.
	Version version.Version
	// RESP3 makes each client begin with HELLO 3.
	RESP3 bool
}

// episode holds the choices that give one sequence its character, so that its commands meet.
type episode struct {
	*Generator
	dice
	steps   []Step
	theme   []*Command // what most steps are drawn from
	kind    *kind      // what most keys hold
	clients int
	material
}

// Episode gives the same steps for the same seed.
func (g *Generator) Episode(seed, number uint64) []Step {
	e := &episode{Generator: g, dice: dice{rand.New(rand.NewPCG(seed, number))}, clients: 1}
	e.chooseTheme()
	e.material = newMaterial(e.dice)
	e.setUp()
	for end := len(e.steps) + e.between(30, 150); len(e.steps) < end; {
		e.move()
	}
	return e.steps
}

func (e *episode) chooseTheme() {
	lead := pick(e.dice, e.Commands...)
	e.theme = e.inGroup(lead.Group)
	if e.kind = kindOfGroup(lead.Group); e.kind == nil {
		e.kind = pick(e.dice, kinds...)
		if lead.Group != "generic" {
			e.theme = append(slices.Repeat(e.theme, 2), e.inGroup(e.kind.group)...)
		}
	}
	if lead.Group == "pubsub" || lead.Group == "transactions" || e.percent(25) {
		e.clients = Clients
	}
}

func (e *episode) inGroup(group string) []*Command {
	return slices.DeleteFunc(slices.Clone(e.Commands), func(c *Command) bool { return c.Group != group })
}

func (e *episode) setUp() {
	for client := range e.clients {
		if e.RESP3 {
			e.say(client, "hello", "3")
		}
	}
	if e.percent(50) {
		e.lowerLimits()
	}
	if e.percent(40) {
		e.say(0, "config", "set", "notify-keyspace-events", e.eventClasses())
	}
	for _, key := range e.kind.keys {
		e.populate(e.kind, key)
	}
	for range 3 {
		other := pick(e.dice, kinds...)
		e.populate(other, other.keys[0])
	}
}

// move adds one command, or a few that belong together.
func (e *episode) move() {
	switch roll := e.IntN(1000); {
	case roll < 40:
		key := e.keyOf(e.kind)
		if e.percent(50) {
			e.say(0, "del", key)
		}
		e.populate(e.kind, key)
	case roll < 55 && e.exercises("multi"):
		e.transaction(e.IntN(e.clients))
	case roll < 57:
		e.lowerLimits()
	default:
		command := e.anyCommand()
		client := e.clientFor(command)
		if command.Name == "multi" {
			e.transaction(client)
		} else {
			e.call(client, command)
		}
	}
}

func (e *episode) exercises(name string) bool { return slices.Contains(e.Commands, named(name)) }

func (e *episode) anyCommand() *Command {
	for {
		command := pick(e.dice, e.Commands...)
		if e.percent(75) {
			command = pick(e.dice, e.theme...)
		}
		if !command.disrupts() || e.percent(15) {
			return command
		}
	}
}

// clientFor leaves the first client free to serve those that wait or listen.
func (e *episode) clientFor(command *Command) int {
	if e.clients > 1 && (command.Has(engine.Blocking) || strings.HasSuffix(command.Name, "subscribe") || e.percent(12)) {
		return e.between(1, e.clients-1)
	}
	return 0
}

func (e *episode) transaction(client int) {
	if e.percent(50) {
		e.say(client, "watch", e.keyOf(e.kind))
		for range e.IntN(3) {
			e.call(e.IntN(e.clients), e.anyCommand())
		}
	}
	e.say(client, "multi")
	for range e.IntN(6) {
		e.call(client, e.anyCommand())
	}
	e.say(client, pick(e.dice, "exec", "exec", "exec", "exec", "exec", "discard"))
}

func (e *episode) call(client int, command *Command) {
	words := e.newCall(command).write(command.Tree)
	for try := 0; try < 5 && !available(e.Version, words); try++ {
		words = e.newCall(command).write(command.Tree)
	}
	if e.percent(12) && !command.Matches("config") {
		words = e.spoil(command, words)
	}
	if e.percent(3) && e.exercises("eval") && command.Group != "scripting" {
		words = append([]string{"eval", pick(e.dice, relays...), "0"}, words...)
	}
	e.say(client, words...)
	if command.Name == "reset" && e.RESP3 {
		e.say(client, "hello", "3")
	}
}

// say adds a step, unless it is unsafe or not available.
func (e *episode) say(client int, words ...string) {
	if Safe(words) && available(e.Version, words) {
		e.steps = append(e.steps, Step{client, words})
	}
}
