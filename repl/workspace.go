package repl

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"redisim/engine"
	"redisim/engine/version"
)

// workspace is an engine with the session's clients on it.
type workspace struct {
	engine  *engine.Engine
	clients []*client
	current *client
	undo    undoHistory
	news    news
	traffic traffic
	touched Touched
	// woken lists the clients that have output outside a command of their own, in the order it came.
	woken []*client
	poke  func()
	// driver is the session whose Ctrl-C stops a Lua script: the student's, once a lesson is on show.
	driver *Session
}

// client is one of the connections that :client names.
type client struct {
	*engine.Client
	name string
	// queued are the commands that were typed while it waited.
	queued []string
	// blockedAt and blockedSince tell of its latest wait.
	blockedAt    place
	blockedSince time.Time
}

// Touched names the key that the latest command was about. After SCAN it has a DB and no key.
type Touched struct {
	DB  int
	Key string
	OK  bool
}

// touchBy notes what a command was about, if that is a key or a database's own table.
func (w *workspace) touchBy(command *engine.Command, args [][]byte, db int) {
	if places := command.Keys.Places(args); len(places) > 0 {
		w.touched = Touched{db, string(args[places[0]]), true}
	} else if command.Name == "scan" {
		w.touched = Touched{DB: db}
	}
}

const firstClient = "A"

// newWorkspace makes an empty engine with one client, in database 0.
func (s *Session) newWorkspace(v version.Version, seed uint64, clock func() time.Time) *workspace {
	w := &workspace{driver: s}
	interrupted := func() bool { return w.driver.ctx.Err() != nil }
	w.engine = engine.New(engine.Options{Version: v, Seed: seed, Clock: clock, Interrupted: interrupted})
	w.poke = func() {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
	w.news.room = newsRoom(s.options.Mode)
	w.engine.Listen(w.hear)
	w.engine.KeepJournal(true)
	w.engine.Overhear(w.overhear)
	w.engine.Observe(true)
	w.current = w.addClient(firstClient)
	return w
}

func (w *workspace) addClient(name string) *client {
	c := &client{name: name}
	c.connect(w, Options{})
	w.clients = append(w.clients, c)
	return c
}

func (w *workspace) findClient(name string) *client {
	if at := slices.IndexFunc(w.clients, func(c *client) bool { return strings.EqualFold(c.name, name) }); at >= 0 {
		return w.clients[at]
	}
	return nil
}

func (w *workspace) owns(other *engine.Client) bool {
	return slices.ContainsFunc(w.clients, func(c *client) bool { return c.Client == other })
}

// connect opens the client's connection if it has none, and greets the server as redis-cli would.
func (c *client) connect(w *workspace, options Options) {
	if c.Client == nil {
		c.Client = w.engine.NewClient()
		c.OnOutput = func() {
			if !slices.Contains(w.woken, c) {
				w.woken = append(w.woken, c)
			}
			w.poke()
		}
	}
	if options.Password != "" {
		c.Do("auth", options.Password)
	}
	if options.DB != 0 {
		c.Do("select", strconv.Itoa(options.DB))
	}
	if options.RESP3 {
		c.Do("hello", "3")
	}
}

// connectOptions gives the flags that hold for the clients of the workspace in use. A lesson has none.
func (s *Session) connectOptions() Options {
	if s.bench != s.home {
		return Options{}
	}
	return s.options
}

// takeOutput gives what the engine has written to the client.
func (c *client) takeOutput() []byte {
	output := c.Out.Bytes
	c.Out.Bytes = nil
	return output
}
