package engine

import (
	"redisim/engine/i18n"
	"redisim/engine/internal/num"
	"redisim/engine/version"
)

// handler carries out a command. It writes one reply to c.Out, returns an error that becomes the
// reply, or blocks. args[0] is the command's name, and the arity has been checked.
type handler func(c *Client, args [][]byte) error

// Command is a row of the one table that drives dispatch, COMMAND, HELP, hints, completion and
// the reference page.
type Command struct {
	// Name is in lower case; a subcommand's is "object|encoding".
	Name  string
	Group string
	// Arity counts the words with the name; -n means at least n.
	Arity int
	Flags Flag
	Keys  Keys
	// Since is the Redis release that brought the command, and Added has the forms that came later.
	Since string
	Added []Addition
	// Replaced, for a deprecated command, says what to write instead.
	Replaced string
	// Complexity is a formula in which N is the size of the value (or of the database, for a
	// command without a key), M the number of elements given or returned, and K that of the keys.
	Complexity string
	// Syntax is what follows the name, in the notation of redis-cli's hints.
	Syntax  string
	Summary i18n.Text
	// Example is one or more lines that succeed on an empty server; the last uses the command.
	Example     string
	Subcommands []Command

	run handler
	// event names the keyspace notification that key.changed sends.
	event string
	// uses says what the command does to each group of its keys, in the words of COMMAND INFO.
	// Left out, it is "RO access": the contents are read.
	uses string
	// former has the flags that older versions set the other way.
	former formerFlags
	// flagsFor, if set, adjusts the flags to the first argument.
	flagsFor func(e *Engine, flags Flag, first []byte) Flag
	// misused, if set, makes the checks that come before the error for a bad subcommand, in
	// versions that leave subcommands to the handler.
	misused handler
	parent  *Command
	// index is the row's place among all commands and subcommands.
	index int
	// first is the first version that has the command, and complete the first with all its forms.
	first, complete version.Version
	// variadic, unless it is 0, is the first version that takes more words than the arity requires.
	variadic version.Version
}

// Flag is a property of a command.
type Flag uint32

// The flags that COMMAND INFO reports, in its order.
const (
	Write Flag = 1 << iota
	ReadOnly
	DenyOOM
	Admin
	PubSub
	NoScript
	Blocking
	Loading
	Stale
	SkipMonitor
	SkipSlowlog
	Fast
	NoAuth
	NoMandatoryKeys
	NoAsyncLoading
	NoMulti
	AllowBusy

	// neverQueued commands run at once inside MULTI.
	neverQueued
	// whileSubscribed commands are the only ones that a RESP2 subscriber may send.
	whileSubscribed
	// mayWrite commands lack the flag Write, yet CLIENT PAUSE WRITE holds them back.
	mayWrite
	// unsimulated commands are known, but only say that they do nothing here.
	unsimulated
)

// Has reports whether the command has any of the flags.
func (c *Command) Has(flags Flag) bool { return c.Flags&flags != 0 }

// formerFlags are those that a command has in some versions and lacks in 8.8, or the reverse.
type formerFlags struct {
	in      version.Trait
	flipped Flag
}

func (c *Command) flagsIn(v version.Version) Flag {
	if v.Has(c.former.in) {
		return c.Flags ^ c.former.flipped
	}
	return c.Flags
}

// Simulated reports whether redisim carries the command out.
func (c *Command) Simulated() bool { return !c.Has(unsimulated) }

func (c *Command) accepts(words int) bool {
	return words == c.Arity || c.Arity < 0 && words >= -c.Arity
}

// acceptsIn is accepts for one version. The forms that it lacks still work in it.
func (c *Command) acceptsIn(v version.Version, args [][]byte) bool {
	if v < c.variadic && len(args) > -c.Arity {
		_, isLaterForm := c.RefusalIn(v, args)
		return isLaterForm
	}
	return c.accepts(len(args))
}

func (c *Command) subcommand(name []byte) *Command {
	for i := range c.Subcommands {
		if sub := &c.Subcommands[i]; is(name, sub.Name[len(c.Name)+1:]) {
			return sub
		}
	}
	return nil
}

// Keys says which arguments of a command are keys.
type Keys struct {
	// First, Last and Step give the keys at fixed places. A negative Last counts from the end.
	First, Last, Step int
	// Count is the place of a "numkeys" argument that keys follow, or 0.
	Count int
	// find gives the places of further keys, such as those after a keyword.
	find func(args [][]byte) []int
}

var (
	oneKey    = Keys{First: 1, Last: 1, Step: 1}
	secondKey = Keys{First: 2, Last: 2, Step: 1}
	twoKeys   = Keys{First: 1, Last: 2, Step: 1}
	allKeys   = Keys{First: 1, Last: -1, Step: 1}
)

// Movable reports whether the places of the keys depend on the arguments.
func (k Keys) Movable() bool { return k.Count > 0 || k.find != nil }

// Places gives the indexes of the keys among a command's words, which need not be complete.
func (k Keys) Places(args [][]byte) (places []int) {
	if k.First > 0 {
		places = everyPlace(k.First, k.end(args), k.Step)
	}
	if k.Count > 0 {
		places = append(places, countedPlaces(args, k.Count, 1)...)
	}
	if k.find != nil {
		places = append(places, k.find(args)...)
	}
	return places
}

// end gives the index after the last key at a fixed place.
func (k Keys) end(args [][]byte) int {
	if k.Last < 0 {
		return len(args) + k.Last + 1
	}
	return min(k.Last+1, len(args))
}

// countedPlaces gives the places of the keys that follow the count at args[at].
func countedPlaces(args [][]byte, at, step int) []int {
	if at >= len(args) {
		return nil
	}
	count, _ := num.ParseInt(args[at])
	return everyPlace(at+1, min(at+1+step*int(min(max(count, 0), int64(len(args)))), len(args)), step)
}

func everyPlace(from, end, step int) (places []int) {
	for at := from; at < end; at += step {
		places = append(places, at)
	}
	return places
}
