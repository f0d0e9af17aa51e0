package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"redisim/engine/internal/num"
	"redisim/engine/version"
)

var errBadClientID = errors.New("ERR Invalid client ID")

// socket gives the client's link, or one that stands for the console.
func (c *Client) socket() Link {
	if c.Outside() {
		return *c.link
	}
	return Link{Addr: "console:0", LocalAddr: "console:0", FD: -1, Buffers: func() Buffers { return Buffers{} }}
}

func (c *Client) addr() string { return c.socket().Addr }

func (c *Client) ageSeconds() int64 { return (c.engine.now - c.connected) / 1000 }

func (c *Client) flagLetters() string {
	letters := ""
	add := func(letter string, set bool) {
		if set {
			letters += letter
		}
	}
	add("O", c.monitoring)
	add("P", c.Subscribed())
	add("x", c.transaction.open)
	add("b", c.Waiting())
	add("d", c.transaction.outdated)
	add("e", c.noEvict)
	add("T", c.noTouch)
	return cmp.Or(letters, "N")
}

// listLine describes the client as CLIENT LIST does, with the fields that the version has.
func (c *Client) listLine() string {
	e, link := c.engine, c.socket()
	buffers, queued, queuedBytes, argBytes := link.Buffers(), -1, 0, 0
	if c.transaction.open {
		queued = len(c.transaction.queue)
	}
	for _, call := range c.transaction.queue {
		queuedBytes += totalLen(call.args)
	}
	if e.running.client == c {
		argBytes = totalLen(e.running.args)
	}
	command := "NULL"
	if c.last != nil {
		command = c.last.nameIn(e.Version())
	}
	fields := []string{}
	add := func(since version.Version, format string, values ...any) {
		if e.Version() >= since {
			fields = append(fields, fmt.Sprintf(format, values...))
		}
	}
	add(version.V30, "id=%d addr=%s laddr=%s fd=%d name=%s age=%d idle=%d flags=%s db=%d sub=%d psub=%d",
		c.id, link.Addr, link.LocalAddr, link.FD, c.name, max(c.ageSeconds(), 0), max(e.now-c.lastActive, 0)/1000,
		c.flagLetters(), c.db, len(c.subscriptions[plainChannel]), len(c.subscriptions[patternChannel]))
	add(version.V70, "ssub=%d", len(c.subscriptions[shardChannel]))
	add(version.V30, "multi=%d", queued)
	add(version.V74, "watch=%d", len(c.transaction.watched))
	add(version.V30, "qbuf=%d qbuf-free=%d argv-mem=%d", buffers.In, buffers.Free, argBytes)
	add(version.V70, "multi-mem=%d", queuedBytes)
	add(version.V30, "obl=%d oll=%d omem=%d tot-mem=%d events=%s cmd=%s user=%s redir=-1",
		len(c.Out.Bytes), oneIf(buffers.Out > 0), buffers.Out, buffers.In+buffers.Free+buffers.Out+cap(c.Out.Bytes)+queuedBytes,
		"rw"[:1+oneIf(buffers.Out > 0)], command, defaultUser)
	add(version.V70, "resp=%d", c.protocol())
	add(version.V72, "lib-name=%s lib-ver=%s", c.library.name, c.library.version)
	return strings.Join(fields, " ") + "\n"
}

func totalLen(args [][]byte) (total int) {
	for _, arg := range args {
		total += len(arg)
	}
	return total
}

// nameIn gives the name under which a version lists and counts the command.
func (c *Command) nameIn(v version.Version) string {
	if c.parent != nil && !v.Has(version.Subcommands) {
		return c.parent.Name
	}
	return c.Name
}

func clientInfo(c *Client, _ [][]byte) error {
	c.Out.Verbatim("txt", c.listLine())
	return nil
}

func clientList(c *Client, args [][]byte) error {
	clients, err := c.engine.listedClients(args[2:])
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, listed := range clients {
		text.WriteString(listed.listLine())
	}
	c.Out.Verbatim("txt", text.String())
	return nil
}

func (e *Engine) listedClients(rest words) (clients []*Client, err error) {
	switch {
	case len(rest) == 0:
		return e.clients, nil
	case len(rest) == 2 && rest.take("TYPE"):
		filter, err := typeFilter(rest[0])
		return e.clientsWhere(filter), err
	case !rest.takeBefore("ID", 1):
		return nil, errSyntax
	}
	for _, arg := range rest {
		id, ok := num.ParseInt(arg)
		if !ok {
			return nil, errBadClientID
		}
		clients = append(clients, e.clientsWhere(idFilter(id))...)
	}
	return clients, nil
}

// clientFilter chooses clients for CLIENT LIST and CLIENT KILL.
type clientFilter func(*Client) bool

func (e *Engine) clientsWhere(filters ...clientFilter) []*Client {
	return slices.DeleteFunc(slices.Clone(e.clients), func(c *Client) bool {
		return slices.ContainsFunc(filters, func(passes clientFilter) bool { return !passes(c) })
	})
}

func idFilter(id int64) clientFilter { return func(c *Client) bool { return c.id == id } }

func addrFilter(addr []byte) clientFilter {
	return func(c *Client) bool { return c.addr() == string(addr) }
}

func typeFilter(name []byte) (filter clientFilter, err error) {
	kind := keywordIndex(name, "NORMAL", "PUBSUB", "MASTER", "REPLICA", "SLAVE")
	if kind < 0 {
		err = fmt.Errorf("ERR Unknown client type '%s'", beforeZero(name))
	}
	return func(c *Client) bool { return kind == oneIf(c.Subscribed()) }, err
}
