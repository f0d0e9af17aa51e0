package engine

import (
	"errors"
	"fmt"
	"slices"

	"redisim/engine/resp"
)

var (
	errMonitorInTransaction = errors.New("ERR MONITOR isn't allowed for DENY BLOCKING client")
	errMonitorUsesKeys      = errors.New("ERR Replica can't interact with the keyspace")
)

func monitor(c *Client, _ [][]byte) error {
	if c.atomic {
		return errMonitorInTransaction
	}
	if !c.monitoring {
		c.monitoring = c.engine.monitors.add(place{}, c)
		c.Out.OK()
	}
	return nil
}

// Monitoring reports whether the client gets a line for each command of any client.
func (c *Client) Monitoring() bool { return c.monitoring }

// feedMonitors sends the line that MONITOR prints for a command.
func (c *Client) feedMonitors(command *Command, args [][]byte) {
	e, source := c.engine, c.addr()
	if c.scripted {
		source = "lua"
	}
	line := fmt.Appendf(nil, "%d.%06d [%d %s]", e.now/1000, e.now%1000*1000, c.db, source)
	for _, arg := range command.Redacted(args) {
		line = resp.AppendQuoted(append(line, ' '), arg)
	}
	for _, watcher := range e.monitors.clients[place{}] {
		watcher.push(func(out *resp.Writer) { out.Status(string(line)) })
	}
}

// Redacted gives the command's words with its credentials hidden.
func (c *Command) Redacted(args [][]byte) [][]byte {
	var from, count int
	switch c.Name {
	case "auth":
		from, count = 1, len(args)
	case "hello":
		from, count = 1+slices.IndexFunc(args, func(arg []byte) bool { return is(arg, "AUTH") }), 2
	case "config|set":
		from, count = 1+slices.IndexFunc(args, func(arg []byte) bool { return is(arg, "requirepass") }), 1
	}
	if from == 0 {
		return args
	}
	args = slices.Clone(args)
	for at := from; at < min(from+count, len(args)); at++ {
		args[at] = []byte("(redacted)")
	}
	return args
}
