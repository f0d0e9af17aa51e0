package difftest

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"redisim/engine"
	"redisim/engine/resp"
	"redisim/engine/server"
	"redisim/engine/version"
)

// Simulator is a Target that calls the engine directly.
type Simulator struct {
	Version version.Version
	// Seed is the same for every episode, so that a difference shows again.
	Seed   uint64
	engine *engine.Engine
}

// Reset implements Target.
func (s *Simulator) Reset() error {
	s.engine = engine.New(engine.Options{Version: s.Version, Seed: cmp.Or(s.Seed, 1)})
	return nil
}

// Connect implements Target.
func (s *Simulator) Connect() (Client, error) {
	return &simulatorClient{engine: s.engine, client: s.engine.NewClient()}, nil
}

type simulatorClient struct {
	engine *engine.Engine
	client *engine.Client
	fault  error
}

func (c *simulatorClient) Send(words ...string) {
	defer func() {
		if fault := recover(); fault != nil {
			c.fault = fmt.Errorf("panic: %v", fault)
		}
	}()
	args := resp.Args(words)
	c.client.Exec(args)
	for _, arg := range args { // A handler that kept an argument without copying it shows so.
		clear(arg)
	}
}

func (c *simulatorClient) ReceiveBytes() ([]byte, error) {
	const briefWait = time.Second
	for c.client.Waiting() && len(c.client.Out.Bytes) == 0 {
		left, due := c.engine.NextDeadline()
		if !due || left > briefWait {
			return nil, errors.New("the client waits, and no reply comes")
		}
		time.Sleep(left)
		c.engine.Tick()
	}
	out := c.client.Out.Bytes
	_, rest, err := resp.Decode(out)
	c.client.Out.Bytes = rest
	return out[: len(out)-len(rest) : len(out)-len(rest)], errors.Join(c.fault, err)
}

func (c *simulatorClient) Waiting() (bool, error) { return c.client.Waiting(), c.fault }

func (c *simulatorClient) Close() error {
	c.client.Close()
	return nil
}

// Served is a Target that reaches an engine through its TCP server.
type Served struct {
	*Remote
	server *server.Server
}

// StartServed serves a new engine on a free loopback port.
func StartServed(v version.Version, seed uint64) (*Served, error) {
	listening, err := server.Listen(engine.New(engine.Options{Version: v, Seed: seed}), 0)
	if err != nil {
		return nil, err
	}
	remote, err := NewRemote(listening.Addr())
	if err != nil {
		listening.Close()
		return nil, err
	}
	return &Served{remote, listening}, nil
}

// Close stops the server.
func (s *Served) Close() {
	s.Remote.Close()
	s.server.Close()
}
