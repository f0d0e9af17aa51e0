package engine

import (
	"slices"

	"redisim/engine/internal/deadline"
	"redisim/engine/internal/undo"
	"redisim/engine/resp"
	"redisim/engine/version"
)

// Client is one connection to an engine.
type Client struct {
	// Out collects replies and messages. The owner takes them from Out.Bytes and truncates it.
	Out resp.Writer
	// OnOutput, if set, is called when Out grows outside the client's own Exec: a wait has ended,
	// or a message has come. It runs inside the engine, so it must neither block nor call it.
	OnOutput func()

	engine *Engine
	id     int64
	// link is nil unless the client is an outside one.
	link                  *Link
	library               library
	connected, lastActive int64
	connection
	last    *Command
	timeout deadline.Ticket
	// deferred holds messages that must not cut into the reply that is being written.
	deferred resp.Writer
	// atomic is set while the client runs a transaction or a script, which cannot wait.
	atomic bool
	// scripted is set while the client runs a script, inside a transaction or not.
	scripted bool
}

// connection is the state that commands change. Each Exec saves it for Rollback as a whole, so
// its slices are only appended to, replaced, or edited through the trail.
type connection struct {
	db               int
	name             string
	authenticated    bool
	quit             bool
	monitoring       bool
	noTouch, noEvict bool
	replies          replyMode
	transaction      transaction
	wait             *wait
	subscriptions    [channelKinds][]string
}

// library is what CLIENT SETINFO tells.
type library struct{ name, version string }

// NewClient connects a client to database 0.
func (e *Engine) NewClient() *Client {
	e.lastClientID++
	c := &Client{engine: e, id: e.lastClientID, connected: e.clock.read()}
	c.lastActive = c.connected
	e.stats.connections++
	c.authenticated = e.settings.password == ""
	e.clients = append(e.clients, c)
	return c
}

// Close disconnects the client. It leaves every queue and takes no element with it.
func (c *Client) Close() {
	c.Reset()
	c.engine.clients = slices.DeleteFunc(c.engine.clients, func(other *Client) bool { return other == c })
}

// Reset gives the client the state of a new connection.
func (c *Client) Reset() {
	c.save()
	c.StopWaiting()
	c.endTransaction()
	c.Unsubscribe()
	c.connection = connection{authenticated: c.engine.settings.password == ""}
	c.Out.RESP3 = false
}

func (c *Client) save() {
	if trail := c.trail(); trail != nil {
		undo.Save(trail, &c.connection)
		undo.Save(trail, &c.Out.RESP3)
	}
}

// ID gives the number that CLIENT ID answers.
func (c *Client) ID() int64 { return c.id }

// Name gives the name that the client gave itself, or "".
func (c *Client) Name() string { return c.name }

// DB gives the selected database.
func (c *Client) DB() int { return c.db }

// HasQuit reports whether the connection must be closed, after QUIT or CLIENT KILL.
func (c *Client) HasQuit() bool { return c.quit }

// LastCommand gives the row of the command that Exec last got, or nil if it was unknown.
func (c *Client) LastCommand() *Command { return c.last }

// Do runs one command and decodes its first reply. When the client has to wait, it gives the
// zero Value, and the reply comes to Out later.
func (c *Client) Do(words ...string) resp.Value {
	start := len(c.Out.Bytes)
	c.Exec(resp.Args(words))
	reply, rest, _ := resp.Decode(c.Out.Bytes[start:])
	c.Out.Bytes = append(c.Out.Bytes[:start], rest...)
	return reply
}

// push sends the client something that answers no command of its own.
func (c *Client) push(write func(out *resp.Writer)) {
	if e := c.engine; len(c.Out.Bytes)+len(c.deferred.Bytes) > e.replyRoom() && (c.Subscribed() || c.monitoring) {
		c.Unsubscribe() // where Redis would close the connection
		write = func(out *resp.Writer) { out.Error(e.replyTooLong().Error()) }
	}
	if running := c.engine.running; running.client == c && !c.hearsAtOnce(running.command) {
		if !c.scripted { // in a script, Out is the script's and has its protocol
			c.deferred.RESP3 = c.Out.RESP3
		}
		write(&c.deferred)
		return
	}
	write(&c.Out)
	c.outputCame()
}

// hearsAtOnce reports whether a message that a client publishes to itself comes before the reply.
func (c *Client) hearsAtOnce(command *Command) bool {
	return command.Has(PubSub) && !c.atomic && c.engine.Version().Has(version.OwnMessagesFirst)
}

func (c *Client) outputCame() {
	if c.OnOutput != nil {
		c.OnOutput()
	}
}

// finishReply takes back a reply that CLIENT REPLY has turned off, and appends the messages that
// the command sent to its own client.
func (c *Client) finishReply(start int) {
	if c.replies != repliesOn && !c.Waiting() {
		c.silence(start)
	}
	if len(c.deferred.Bytes) > 0 {
		c.Out.Bytes = append(c.Out.Bytes, c.deferred.Bytes...)
		c.deferred.Bytes = nil
	}
}
