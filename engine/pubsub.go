package engine

import (
	"errors"
	"slices"

	"redisim/engine/internal/glob"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
)

// channelKind tells the three kinds of subscription apart. Channels belong to no database.
type channelKind uint8

const (
	plainChannel channelKind = iota
	patternChannel
	shardChannel
	channelKinds
)

var errShardInTransaction = errors.New("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client")

// word gives "subscribe", "unsubscribe" or "message" with the kind's first letter.
func (kind channelKind) word(plain string) string { return [...]string{"", "p", "s"}[kind] + plain }

// Subscribed reports whether the client listens to any channel or pattern.
func (c *Client) Subscribed() bool {
	return c.subscriptionCount(plainChannel)+c.subscriptionCount(shardChannel) > 0
}

// subscriptionCount counts channels together with patterns, and shard channels apart.
func (c *Client) subscriptionCount(kind channelKind) int {
	if kind == shardChannel {
		return len(c.subscriptions[shardChannel])
	}
	return len(c.subscriptions[plainChannel]) + len(c.subscriptions[patternChannel])
}

// Unsubscribe ends all the client's subscriptions and its MONITOR, without a reply.
func (c *Client) Unsubscribe() {
	c.save()
	c.engine.monitors.remove(place{}, c)
	c.monitoring = false
	for kind, names := range c.subscriptions {
		for _, name := range names {
			c.engine.subscribers[kind].remove(place{name: name}, c)
		}
		c.subscriptions[kind] = nil
	}
}

func (c *Client) confirm(kind channelKind, verb string, name []byte, named bool) {
	c.Out.Push(3)
	c.Out.BulkString(kind.word(verb))
	c.Out.BulkOrNull(name, named)
	c.Out.Int(c.subscriptionCount(kind))
}

func subscribe(kind channelKind) handler {
	return func(c *Client, args [][]byte) error {
		if kind == shardChannel && c.atomic {
			return errShardInTransaction
		}
		for _, name := range args[1:] {
			if c.engine.subscribers[kind].add(place{name: string(name)}, c) {
				c.subscriptions[kind] = append(c.subscriptions[kind], string(name))
			}
			c.confirm(kind, "subscribe", name, true)
		}
		return nil
	}
}

func unsubscribe(kind channelKind) handler {
	return func(c *Client, args [][]byte) error {
		if len(args) == 1 && len(c.subscriptions[kind]) == 0 {
			c.confirm(kind, "unsubscribe", nil, false)
		}
		for len(args) == 1 && len(c.subscriptions[kind]) > 0 {
			c.leave(kind, c.subscriptions[kind][0])
		}
		for _, name := range args[1:] {
			c.leave(kind, string(name))
		}
		return nil
	}
}

func (c *Client) leave(kind channelKind, name string) {
	if at := slices.Index(c.subscriptions[kind], name); at >= 0 {
		c.engine.subscribers[kind].remove(place{name: name}, c)
		if at == 0 { // so that leaving them all takes linear time
			c.subscriptions[kind] = c.subscriptions[kind][1:]
		} else {
			undo.Splice(c.trail(), &c.subscriptions[kind], at, 1, 0)
		}
	}
	c.confirm(kind, "unsubscribe", []byte(name), true)
}

func publish(c *Client, args [][]byte) error {
	c.Out.Int(c.engine.publish(args[1], args[2]))
	return nil
}

func spublish(c *Client, args [][]byte) error {
	c.Out.Int(c.engine.deliver(shardChannel, args[1], args[2]))
	return nil
}

func (e *Engine) publish(channel, message []byte) (receivers int) {
	receivers = e.deliver(plainChannel, channel, message)
	for _, p := range e.subscribers[patternChannel].places() {
		if pattern := []byte(p.name); glob.Match(pattern, channel) {
			receivers += e.deliver(patternChannel, pattern, channel, message)
		}
	}
	return receivers
}

// deliver sends a message's parts to those who subscribed to the first of them.
func (e *Engine) deliver(kind channelKind, parts ...[]byte) (receivers int) {
	subscribers := e.subscribers[kind].at(0, parts[0])
	for _, c := range subscribers {
		c.push(func(out *resp.Writer) {
			out.Push(1 + len(parts))
			out.BulkString(kind.word("message"))
			for _, part := range parts {
				out.Bulk(part)
			}
		})
	}
	return len(subscribers)
}

func listChannels(kind channelKind) handler {
	return func(c *Client, args [][]byte) error {
		if len(args) > 3 {
			return c.subcommandSyntax()
		}
		channels := slices.DeleteFunc(c.engine.subscribers[kind].places(), func(p place) bool {
			return len(args) == 3 && !glob.Match(args[2], []byte(p.name))
		})
		c.Out.Array(len(channels))
		for _, channel := range channels {
			c.Out.BulkString(channel.name)
		}
		return nil
	}
}

func countSubscribers(kind channelKind) handler {
	return func(c *Client, args [][]byte) error {
		c.Out.Array(2 * len(args[2:]))
		for _, name := range args[2:] {
			c.Out.Bulk(name)
			c.Out.Int(len(c.engine.subscribers[kind].at(0, name)))
		}
		return nil
	}
}

func countPatterns(c *Client, _ [][]byte) error {
	c.Out.Int(len(c.engine.subscribers[patternChannel].clients))
	return nil
}
