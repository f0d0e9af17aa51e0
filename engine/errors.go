package engine

import (
	"errors"
	"fmt"
	"strings"

	"redisim/engine/version"
)

// FaultPrefix starts the reply of a command in which the simulator itself failed.
const FaultPrefix = "ERR redisim has a fault"

// The errors that several groups of commands share. An error's text is the reply, with its code.
var (
	errSyntax           = errors.New("ERR syntax error")
	errWrongType        = errors.New("WRONGTYPE Operation against a key holding the wrong kind of value")
	errNoSuchKey        = errors.New("ERR no such key")
	errNotInteger       = errors.New("ERR value is not an integer or out of range")
	errNotFloat         = errors.New("ERR value is not a valid float")
	errNotPositive      = errors.New("ERR value is out of range, must be positive")
	errOutOfRange       = errors.New("ERR value is out of range")
	errNoAuth           = errors.New("NOAUTH Authentication required.")
	errNotInTransaction = errors.New("ERR Command not allowed inside a transaction")
	errNoReplicas       = errors.New("NOREPLICAS Not enough good replicas to write.")
	errOutOfMemory      = errors.New("OOM command not allowed when used memory > 'maxmemory'.")
)

// overLimit refuses a request that would freeze or exhaust the machine, and names the limit.
func overLimit(what string, limit int) error {
	return fmt.Errorf("ERR redisim limits %s to %d", what, limit)
}

// wording gives an error's text as the version has it.
func (e *Engine) wording(err error) string {
	text := err.Error()
	for _, phrase := range &version.Phrases {
		if e.Version().Has(phrase.In) {
			text = strings.Replace(text, phrase.Now, phrase.Old, 1)
		}
	}
	return text
}

func withoutErrCode(err error) string { return strings.TrimPrefix(err.Error(), "ERR ") }

func wrongArity(command *Command) error {
	return fmt.Errorf("ERR wrong number of arguments for '%s' command", command.Name)
}

// wrongArity is for a handler whose arguments must come in pairs or the like.
func (c *Client) wrongArity() error {
	command := c.engine.running.command
	for _, old := range version.OddPairsNames {
		if old.Command == command.Name && c.engine.Version().Has(version.OldErrors) {
			return fmt.Errorf("ERR wrong number of arguments for %s", old.Name)
		}
	}
	return wrongArity(command)
}

// quotedLimit is the number of bytes of a client's words that an error repeats.
const quotedLimit = 128

// excerpt gives a word as C's "%.*s" prints it: up to a zero byte or a length.
func excerpt(word []byte, limit int) string {
	return string(beforeZero(word[:min(len(word), limit)]))
}

func (e *Engine) unknownCommand(args [][]byte) error {
	name := excerpt(args[0], quotedLimit)
	if e.Version().Has(version.BareUnknownCommand) {
		return fmt.Errorf("ERR unknown command '%s'", name)
	}
	quote, separator := "'", " "
	if e.Version().Has(version.OldErrors) {
		quote, separator = "`", ", "
	}
	quoted := ""
	for _, arg := range args[1:] {
		if len(quoted) >= quotedLimit {
			break
		}
		quoted += quote + excerpt(arg, quotedLimit-len(quoted)) + quote + separator
	}
	if len(args) == 1 && e.Version().Has(version.OmitsAbsentArguments) {
		return fmt.Errorf("ERR unknown command '%s'", name)
	}
	return fmt.Errorf("ERR unknown command %s, with args beginning with: %s", quote+name+quote, quoted)
}

func (e *Engine) unknownSubcommand(parent *Command, name []byte) error {
	problem := "unknown subcommand"
	if e.Version().Has(version.OldErrors) {
		problem = "Unknown subcommand or wrong number of arguments for"
	}
	return fmt.Errorf("ERR %s '%s'. Try %s HELP.", problem, excerpt(name, quotedLimit), strings.ToUpper(parent.Name))
}

// subcommandSyntax is the error of a subcommand that got arguments which it does not take.
func (c *Client) subcommandSyntax() error {
	running := c.engine.running
	return fmt.Errorf("ERR unknown subcommand or wrong number of arguments for '%s'. Try %s HELP.",
		excerpt(running.args[1], quotedLimit), strings.ToUpper(running.command.parent.Name))
}

func (c *Client) invalidExpireTime() error {
	return fmt.Errorf("ERR invalid expire time in %s", c.commandInError())
}

// commandInError names the running command as the version's errors do.
func (c *Client) commandInError() string {
	name := c.engine.running.command.Name
	if c.engine.Version().Has(version.OldErrors) {
		return name
	}
	return "'" + name + "' command"
}
